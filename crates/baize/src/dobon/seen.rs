//! A round under way, split into what everyone has seen and what each player has, so that it can be
//! sent to another device. There it is put together again, with placeholders for the hidden cards.

use serde::{Deserialize, Serialize};

use super::public::{Phase, Public};
use super::rules::MOST_PLAYERS;
use super::state::State;
use super::{Demand, Event, Hand, Round, Rules};
use crate::cards::{Card, Random, Seed, Suit};

/// It stands in an event for a card that was dealt or drawn face down.
const PLACEHOLDER: Card = Card::DECK[0];

/// What everyone at the table has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    events: Vec<Event>,
    /// While a card may be called, no event has told which suit it names.
    demand: Demand,
    is_calling: bool,
}

/// What one player has seen besides. Its size tells nothing that the others do not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateView {
    /// Each card that they were dealt or drew, in order.
    cards: Vec<Card>,
    is_asked_to_call: bool,
    /// The last of those cards fits, and they have a choice to make about it.
    has_drawn: bool,
}

impl Round {
    /// Of a round that is not over.
    #[doc(hidden)]
    pub fn public_view(&self) -> PublicView {
        let hide = |&event: &Event| match event {
            Event::Dealt(player, _) => Event::Dealt(player, PLACEHOLDER),
            Event::Drew(player, _) => Event::Drew(player, PLACEHOLDER),
            open => open,
        };
        PublicView {
            events: self.events.iter().map(hide).collect(),
            demand: self.state.public.demand,
            is_calling: self.is_calling(),
        }
    }

    #[doc(hidden)]
    pub fn private_view(&self, player: u8) -> PrivateView {
        let received = |event: &Event| match *event {
            Event::Dealt(to, card) | Event::Drew(to, card) if to == player => Some(card),
            _ => None,
        };
        let Public { phase, turn, .. } = self.state.public;
        PrivateView {
            cards: self.events.iter().filter_map(received).collect(),
            is_asked_to_call: phase == Phase::Calling(player),
            has_drawn: turn == player && matches!(phase, Phase::Drawn(_)),
        }
    }

    /// The round as a player knows it, or with no `own` view as an onlooker does. The other hands
    /// and the stock have the right sizes, and any of the unseen cards. None if no round has these
    /// views.
    ///
    /// While another player is asked whether they call, the actor is whoever played the card, since
    /// who can call is a secret. Under manual calling everyone is asked, so it is not.
    #[doc(hidden)]
    pub fn from_views(
        rules: Rules,
        view: &PublicView,
        own: Option<(u8, &PrivateView)>,
    ) -> Option<Self> {
        let mut events = view.events.clone();
        let player = own.map(|(player, _)| player);
        let private = own.map(|(_, private)| private.clone()).unwrap_or_default();
        let mut cards = private.cards.iter();
        for event in &mut events {
            if let Event::Dealt(to, card) | Event::Drew(to, card) = event
                && Some(*to) == player
            {
                *card = *cards.next()?;
            }
        }
        let (mut public, hand) = follow(rules, &events, player)?;
        public.demand = view.demand;
        public.phase = match (player, private.cards.last()) {
            _ if view.is_calling && rules.manual_calling => {
                Phase::Calling(public.after(public.turn))
            }
            (Some(player), _) if private.is_asked_to_call => Phase::Calling(player),
            _ if view.is_calling => Phase::Calling(public.turn),
            (_, Some(&card)) if private.has_drawn && hand.contains(card) => Phase::Drawn(card),
            _ => Phase::Turn,
        };

        let mut unseen =
            Hand::DECK.without(hand.or(public.discards).or(Hand::just(public.top))).cards();
        let mut hands = [Hand::default(); MOST_PLAYERS];
        for ((held, size), seat) in hands.iter_mut().zip(public.sizes).zip(0..) {
            *held = if Some(seat) == player {
                hand
            } else {
                unseen.by_ref().take(size.into()).collect()
            };
        }
        let state = State::new(public, hands, unseen.collect());
        let fits = state.public.sizes == public.sizes && public.actor() < rules.seats();
        fits.then(|| Self::from_state(state, Random::new(Seed::from(0)), events))
    }
}

/// The table after these events, and the hand of `player`. None if they cannot have happened.
fn follow(rules: Rules, events: &[Event], player: Option<u8>) -> Option<(Public, Hand)> {
    let dealt = rules.hand_size() * usize::from(rules.seats());
    let Some(&[Event::Opened(top), Event::Turn(..)]) = events.get(dealt..dealt + 2) else {
        return None;
    };
    let mut public = Public::opening(rules, top, 0);
    let mut hand = Hand::default();
    let mut stock = Card::DECK.len() - 1;
    let seat = |seat: u8| (seat < rules.seats()).then_some(usize::from(seat));
    for (place, &event) in events.iter().enumerate() {
        let face_up = public.discards.or(Hand::just(public.top));
        match event {
            Event::Dealt(to, card) | Event::Drew(to, card) => {
                stock = stock.checked_sub(1)?;
                public.sizes[seat(to)?] += 1;
                if Some(to) == player {
                    (!hand.or(face_up).contains(card)).then_some(())?;
                    hand = hand.or(Hand::just(card));
                }
            }
            Event::Opened(_) if place == dealt => {}
            _ if place < dealt => return None,
            Event::Turn(whose, _) => {
                seat(whose)?;
                public.turn = whose;
                public.played = 0;
            }
            Event::Played(by, card) if by == public.turn => {
                let is_held =
                    hand.contains(card) == (Some(by) == player) && !face_up.contains(card);
                let is_in_time = usize::from(public.played) < Suit::ALL.len();
                (is_held && is_in_time && public.sizes[seat(by)?] > 0).then_some(())?;
                hand = hand.without(Hand::just(card));
                public.put_down(card, None);
            }
            Event::Reshuffled if stock == 0 => stock = std::mem::take(&mut public.discards).len(),
            Event::Reversed => public.clockwise ^= true,
            Event::Reach(who)
            | Event::Penalised(who, _)
            | Event::Passed(who)
            | Event::Skipped(who)
            | Event::FalseCall(who)
            | Event::UncalledLastCard(who) => {
                seat(who)?;
            }
            _ => return None,
        }
    }
    Some((public, hand))
}
