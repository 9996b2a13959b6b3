//! What one player knows, and guesses at the rest.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::cards::{Card, Random};
use crate::dobon::public::{Phase, Public};
use crate::dobon::rules::MOST_PLAYERS;
use crate::dobon::state::State;
use crate::dobon::{Demand, Event, Hand, Move, Rules};

/// How often a guess is tried with every assumption, and then with fewer, before giving them up.
const TRIES: u32 = 12;

/// What the player to move knows: their own hand, the table, and what the public history says
/// about the other hands. It holds no hidden card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub(super) public: Public,
    pub(super) hand: Hand,
    /// For each card that another player holds: the player, and what the card could be.
    held: Vec<(u8, Hand)>,
    /// For each player, as bits, the sums that would have been called by now.
    not_summing_to: [u32; MOST_PLAYERS],
}

impl View {
    pub(in crate::dobon) fn new(public: Public, hand: Hand, events: &[Event]) -> Self {
        let mut view = Self { public, hand, held: Vec::new(), not_summing_to: [0; MOST_PLAYERS] };
        view.read(events);
        let (unseen, me) = (view.unseen(), public.actor());
        view.held.retain(|&(player, _)| player != me);
        view.held.iter_mut().for_each(|(_, could_be)| *could_be = could_be.and(unseen));
        // The most constrained cards choose first.
        let held = std::mem::take(&mut view.held);
        for card in held {
            view.held.insert(view.held.partition_point(|it| it.1.len() <= card.1.len()), card);
        }
        view
    }

    pub(super) fn is_calling(&self) -> bool {
        matches!(self.public.phase, Phase::Calling(_))
    }

    /// Under manual calling: calls only with the sum, and overlooks so many in a hundred of those.
    pub(super) fn spot_call(&self, missed: u32, random: &mut Random) -> Move {
        let can_call = self.hand.calls(self.public.top.rank(), &self.public.rules);
        if can_call && random.below(100) >= missed { Move::Call } else { Move::Pass }
    }

    /// Never looks at which card was dealt or drawn.
    fn read(&mut self, events: &[Event]) {
        let (mut stock, mut pile, mut top) = (Hand::DECK, Hand::default(), Hand::default());
        let (mut fits, mut must_draw, mut last_play) = (Hand::default(), false, None::<(u8, u8)>);
        let rules = self.public.rules;
        let mut may_choose_to_draw = false;
        for &event in events {
            match event {
                Event::Dealt(player, _) => self.held.push((player, stock)),
                Event::Opened(card) => top = Hand::just(card),
                Event::Turn(_, demand) => {
                    (fits, must_draw) =
                        (rules.effects.fitting(demand), !matches!(demand, Demand::Two(_)));
                    may_choose_to_draw = rules.may_draw;
                    // Under manual calling, silence says little.
                    if let Some((discarder, rank)) =
                        last_play.take().filter(|_| !rules.manual_calling)
                    {
                        let others =
                            self.not_summing_to.iter_mut().zip(0..).filter(|it| it.1 != discarder);
                        others.for_each(|(sums, _)| *sums |= 1_u32 << rank);
                    }
                }
                Event::Penalised(player, _) => self.rule_out(player, fits),
                Event::FalseCall(_) | Event::UncalledLastCard(_) => must_draw = false,
                Event::Drew(player, _) => {
                    if must_draw && !std::mem::take(&mut may_choose_to_draw) {
                        self.rule_out(player, fits);
                    }
                    self.held.push((player, stock));
                    self.not_summing_to[usize::from(player)] = 0;
                }
                Event::Reshuffled => {
                    self.held
                        .iter_mut()
                        .for_each(|(_, could_be)| *could_be = could_be.without(pile));
                    stock = std::mem::take(&mut pile);
                }
                Event::Played(player, card) => {
                    self.take_out(player, card);
                    self.not_summing_to[usize::from(player)] >>= card.rank().number();
                    (pile, top, last_play) =
                        (pile.or(top), Hand::just(card), Some((player, card.rank().number())));
                }
                _ => {}
            }
        }
    }

    fn rule_out(&mut self, player: u8, cards: Hand) {
        let own = self.held.iter_mut().filter(|it| it.0 == player);
        own.for_each(|(_, could_be)| *could_be = could_be.without(cards));
    }

    /// Takes the played card for the most constrained one that it could have been.
    fn take_out(&mut self, player: u8, card: Card) {
        let own = self.held.iter().enumerate().filter(|(_, it)| it.0 == player);
        if let Some((place, _)) = own.min_by_key(|(_, it)| (!it.1.contains(card), it.1.len())) {
            self.held.remove(place);
        }
    }

    fn unseen(&self) -> Hand {
        Hand::DECK
            .without(self.hand)
            .without(self.public.discards)
            .without(Hand::just(self.public.top))
    }

    /// One deal of the hidden cards that fits the history. A player may have let a call go or
    /// kept a 2 back, so assumptions that cannot be met are dropped: first sums, then cards.
    pub(super) fn guess(&self, random: &mut Random) -> State {
        let mut attempt = 0;
        loop {
            attempt += 1;
            let (mut hands, mut left, mut fitted) =
                ([Hand::default(); MOST_PLAYERS], self.unseen(), true);
            for &(player, could_be) in &self.held {
                let allowed = Some(left.and(could_be)).filter(|it| !it.is_empty());
                fitted &= allowed.is_some();
                let card = any_card(allowed.unwrap_or(left), random);
                hands[usize::from(player)] = hands[usize::from(player)].or(card);
                left = left.without(card);
            }
            let uncalled = |(hand, sums): (&Hand, &u32)| {
                sums.checked_shr(hand.sum().into()).unwrap_or(0) & 1 == 0
            };
            let sums_fit = attempt > TRIES
                || hands
                    .iter()
                    .zip(&self.not_summing_to)
                    .filter(|it| !it.0.is_empty())
                    .all(uncalled);
            if fitted && sums_fit || attempt > 2 * TRIES {
                hands[usize::from(self.public.actor())] = self.hand;
                let mut stock: ArrayVec<Card, 52> = left.cards().collect();
                random.shuffle(&mut stock);
                // Games are played out as if nobody missed a call.
                let rules = Rules { manual_calling: false, ..self.public.rules };
                return State::new(Public { rules, ..self.public }, hands, stock);
            }
        }
    }
}

fn any_card(cards: Hand, random: &mut Random) -> Hand {
    let rest = (0..random.index(cards.len())).fold(cards.0, |bits, _| bits & bits.wrapping_sub(1));
    Hand(rest & rest.wrapping_neg())
}
