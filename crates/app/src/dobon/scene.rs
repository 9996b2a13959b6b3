//! The table as one seat has seen it so far. It holds no card that is hidden from that seat.

use std::ops::Range;

use baize::cards::Card;
use baize::dobon::{Demand, Event, Hand};

const RIVAL_MS: u32 = 950;
const DEAL_MS: u32 = 45;
const DRAW_MS: u32 = 280;
const EFFECT_MS: u32 = 450;
const STAGE_MS: u32 = 1900;

/// A card in play, numbered in the order that it left the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub number: usize,
    /// None while it is face down to the viewer.
    pub card: Option<Card>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub viewer: u8,
    /// Even the viewer's cards are face down, while the device changes hands.
    pub is_covered: bool,
    pub hands: Vec<Vec<Laid>>,
    pub pile: Vec<Laid>,
    pub stock: usize,
    pub turn: Option<u8>,
    pub demand: Option<Demand>,
    pub reversed: bool,
    /// The latest skip, reversal, penalty or pass, until the next card is played.
    pub effect: Option<Event>,
    pub caller: Option<u8>,
    pub counterer: Option<u8>,
    pub over: bool,
    drawn: usize,
}

impl Scene {
    /// The cards of the `people` who share the device keep their numbers, whoever is looking.
    pub fn after(
        people: Range<u8>,
        viewer: u8,
        is_covered: bool,
        players: usize,
        events: &[Event],
    ) -> Self {
        let hands = vec![Vec::new(); players];
        let mut scene = Self { viewer, is_covered, hands, stock: 52, ..Self::default() };
        events.iter().for_each(|&event| scene.show(event, &people));
        for player in 0..players as u8 {
            let faces = if scene.is_face_up(player) { held(player, events) } else { Vec::new() };
            let laid = scene.hands[usize::from(player)].iter_mut().enumerate();
            laid.for_each(|(place, laid)| laid.card = faces.get(place).copied());
        }
        scene
    }

    pub fn is_face_up(&self, player: u8) -> bool {
        let is_open = player == self.viewer && !self.is_covered;
        is_open || self.over || [self.caller, self.counterer].contains(&Some(player))
    }

    /// As much of it as is face up.
    pub fn hand(&self, player: u8) -> Hand {
        self.hands[usize::from(player)].iter().filter_map(|laid| laid.card).collect()
    }

    fn show(&mut self, event: Event, people: &Range<u8>) {
        match event {
            Event::Dealt(player, card) | Event::Drew(player, card) => {
                let laid = self.take(people.contains(&player).then_some(card));
                self.hands[usize::from(player)].push(laid);
            }
            Event::Opened(card) => self.pile = vec![self.take(Some(card))],
            Event::Turn(player, demand) => (self.turn, self.demand) = (Some(player), Some(demand)),
            Event::Played(player, card) => {
                // From a hidden hand it is always the last, since its place would tell when it came.
                let hand = &mut self.hands[usize::from(player)];
                let place = hand.iter().rposition(|laid| laid.card.is_none_or(|it| it == card));
                self.pile
                    .extend(place.map(|place| Laid { card: Some(card), ..hand.remove(place) }));
                (self.demand, self.effect) = (None, None);
            }
            Event::Reshuffled => self.stock = self.pile.drain(..self.pile.len() - 1).count(),
            Event::Reversed => (self.reversed, self.effect) = (!self.reversed, Some(event)),
            Event::Skipped(_) | Event::Penalised(..) | Event::Passed(_) => {
                self.effect = Some(event)
            }
            Event::Called(player) => self.caller = Some(player),
            Event::Countered(player) => self.counterer = Some(player),
            Event::Ended => {
                (self.over, self.turn, self.demand, self.effect) = (true, None, None, None)
            }
            Event::Reach(_) => {}
        }
    }

    fn take(&mut self, card: Option<Card>) -> Laid {
        (self.stock, self.drawn) = (self.stock - 1, self.drawn + 1);
        Laid { number: self.drawn, card }
    }
}

/// A player's cards after these events.
fn held(player: u8, events: &[Event]) -> Vec<Card> {
    let mut cards = Vec::new();
    for &event in events {
        if let Event::Dealt(to, card) | Event::Drew(to, card) = event
            && to == player
        {
            cards.push(card);
        } else if let Event::Played(_, card) = event {
            cards.retain(|&it| it != card);
        }
    }
    cards
}

/// How long to wait, at the normal pace, before showing `next` after `last`. So many
/// `people` have the first seats.
pub fn pause(last: Option<Event>, next: Event, people: u8) -> u32 {
    match (last, next) {
        (None, _) => 0,
        (Some(Event::Turn(player, _)), _) if player < people => 0,
        (Some(Event::Called(_) | Event::Countered(_)), _) => STAGE_MS,
        (Some(Event::Turn(..)), _) | (_, Event::Ended) => RIVAL_MS,
        (_, Event::Dealt(..)) => DEAL_MS,
        (_, Event::Drew(..) | Event::Opened(_) | Event::Reshuffled) => DRAW_MS,
        (_, Event::Played(..) | Event::Called(_)) => 2 * DRAW_MS,
        (Some(Event::Skipped(_) | Event::Reversed | Event::Passed(_)), _) => EFFECT_MS,
        (
            _,
            Event::Turn(..)
            | Event::Reach(_)
            | Event::Penalised(..)
            | Event::Passed(_)
            | Event::Skipped(_)
            | Event::Reversed
            | Event::Countered(_),
        ) => 0,
    }
}
