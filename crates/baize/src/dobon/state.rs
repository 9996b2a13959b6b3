//! The rules of a turn, on a state light enough for the Hard rival to play out by the thousand.

use arrayvec::ArrayVec;

use super::public::{Phase, Public};
use super::rules::MOST_PLAYERS;
use super::{Demand, Effect, Ending, Event, Hand, Move, Rules};
use crate::cards::{Card, Random, Suit};

const MOST_TURNS: u16 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub public: Public,
    pub hands: [Hand; MOST_PLAYERS],
    /// Each hand's sum, kept because every play asks for them all.
    sums: [u16; MOST_PLAYERS],
    /// The next card last.
    pub stock: ArrayVec<Card, 52>,
    pub ending: Option<Ending>,
}

impl State {
    pub fn new(mut public: Public, hands: [Hand; MOST_PLAYERS], stock: ArrayVec<Card, 52>) -> Self {
        public.sizes = hands.map(|hand| hand.len() as u8);
        Self { public, hands, sums: hands.map(Hand::sum), stock, ending: None }
    }

    #[inline]
    pub fn actor_hand(&self) -> Hand {
        self.hands[usize::from(self.public.actor())]
    }

    #[inline]
    pub fn actor_sum(&self) -> u16 {
        self.sums[usize::from(self.public.actor())]
    }

    pub fn scores(&self, ending: Ending) -> [i32; MOST_PLAYERS] {
        ending.scores(&self.hands, self.public.top, self.public.rules.effects)
    }

    /// Makes a move that has been checked.
    #[inline]
    pub fn apply(&mut self, play: Move, random: &mut Random, tell: &mut impl FnMut(Event)) {
        match (play, self.public.phase) {
            (Move::Play(card), _) => self.discard(card, None, random, tell),
            (Move::Name(card, suit), _) => self.discard(card, Some(suit), random, tell),
            (Move::Add(card), _) => self.put_down(card, None, tell),
            (Move::Draw, _) => self.draw_for_turn(random, tell),
            (Move::Call, _) => self.call(random, tell),
            (Move::Pass, Phase::Calling(player)) => self.offer_call(player, random, tell),
            (Move::Pass, _) => self.pass(tell),
        }
    }

    #[inline]
    fn put_down(&mut self, card: Card, named: Option<Suit>, tell: &mut impl FnMut(Event)) {
        let seat = usize::from(self.public.turn);
        self.hands[seat] = self.hands[seat].without(Hand::just(card));
        self.sums[seat] -= u16::from(card.rank().number());
        self.public.put_down(card, named);
        tell(Event::Played(self.public.turn, card));
    }

    /// Puts down the last card of a play.
    #[inline]
    fn discard(
        &mut self,
        card: Card,
        named: Option<Suit>,
        random: &mut Random,
        tell: &mut impl FnMut(Event),
    ) {
        self.put_down(card, named, tell);
        let player = self.public.turn;
        self.public.turns += 1;
        if self.public.sizes[usize::from(player)] == 1 {
            tell(Event::Reach(player));
        }
        self.offer_call(player, random, tell);
    }

    #[inline]
    pub fn makes_top(&self, player: u8) -> bool {
        let seat = usize::from(player);
        let rank = self.public.top.rank();
        self.sums[seat] == u16::from(rank.number())
            || self.public.rules.arithmetic && self.hands[seat].works_out_to(rank)
    }

    /// Offers the call to the next player after `last` who is to be asked; if none, the card stands.
    #[inline]
    fn offer_call(&mut self, last: u8, random: &mut Random, tell: &mut impl FnMut(Event)) {
        let Public { rules, turn: discarder, top, .. } = self.public;
        let rank = u16::from(top.rank().number());
        let possible = rules.arithmetic
            | rules.manual_calling
            | self.sums.iter().fold(false, |any, &sum| any | (sum == rank));
        let mut player = if possible { self.public.after(last) } else { discarder };
        while player != discarder {
            if rules.manual_calling || self.makes_top(player) {
                self.public.phase = Phase::Calling(player);
                return;
            }
            player = self.public.after(player);
        }
        if self.hands[usize::from(discarder)].is_empty() {
            if !rules.dobon_only {
                return self.end(Ending::Out { winner: discarder }, tell);
            }
            tell(Event::UncalledLastCard(discarder));
            self.draw_several(discarder, Rules::FORFEIT, random, tell);
        }
        self.take_effect(tell);
        self.next_turn(tell);
    }

    /// Skips and reversals. A penalty waits for the next player's answer.
    #[inline]
    fn take_effect(&mut self, tell: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        let cards = std::mem::take(&mut public.played);
        let others = public.rules.seats() - 1;
        let has = |effect| public.rules.effects.has(public.top.rank(), effect);
        if has(Effect::Skip) {
            // Nobody is skipped by their own cards.
            for _ in 0..cards.min(others) {
                public.turn = public.after(public.turn);
                tell(Event::Skipped(public.turn));
            }
        } else if has(Effect::Reverse) && cards % 2 == 1 && others > 1 {
            public.clockwise ^= true;
            tell(Event::Reversed);
        }
    }

    fn call(&mut self, random: &mut Random, tell: &mut impl FnMut(Event)) {
        let caller = self.public.actor();
        let discarder = self.public.turn;
        if !self.makes_top(caller) {
            tell(Event::FalseCall(caller));
            self.draw_several(caller, Rules::FORFEIT, random, tell);
            return self.offer_call(caller, random, tell);
        }
        tell(Event::Called(caller));
        if self.public.rules.counter && self.makes_top(discarder) {
            tell(Event::Countered(discarder));
            self.end(Ending::Counter { winner: discarder, victim: caller }, tell);
        } else {
            self.end(Ending::Dobon { winner: caller, victim: discarder }, tell);
        }
    }

    fn draw_for_turn(&mut self, random: &mut Random, tell: &mut impl FnMut(Event)) {
        if let Demand::Two(chain) = self.public.demand {
            let penalty = self.public.rules.penalty(chain);
            tell(Event::Penalised(self.public.turn, penalty));
            self.draw_several(self.public.turn, penalty, random, tell);
            self.public.demand = Demand::Follow(self.public.top);
            self.public.turns += 1;
            return self.next_turn(tell);
        }
        let Public { rules: Rules { draw_one, effects, .. }, turn, demand, .. } = self.public;
        let fits = effects.fitting(demand);
        if !draw_one && !self.actor_hand().and(fits).is_empty() {
            self.draw(turn, random, tell);
            return self.pass(tell);
        }
        while let Some(card) = self.draw(turn, random, tell) {
            if !fits.contains(card) {
                if draw_one { break } else { continue }
            }
            if draw_one
                || self.public.names_suit(card)
                || self.public.can_add(self.actor_hand(), card)
            {
                self.public.phase = Phase::Drawn(card);
                return;
            }
            return self.discard(card, None, random, tell);
        }
        self.pass(tell);
    }

    fn draw_several(
        &mut self,
        player: u8,
        count: u8,
        random: &mut Random,
        tell: &mut impl FnMut(Event),
    ) {
        for _ in 0..count {
            self.draw(player, random, tell);
        }
    }

    #[inline]
    fn draw(
        &mut self,
        player: u8,
        random: &mut Random,
        tell: &mut impl FnMut(Event),
    ) -> Option<Card> {
        if self.stock.is_empty() && !self.public.discards.is_empty() {
            self.stock.extend(std::mem::take(&mut self.public.discards).cards());
            random.shuffle(&mut self.stock);
            tell(Event::Reshuffled);
        }
        let card = self.stock.pop()?;
        let seat = usize::from(player);
        self.hands[seat] = self.hands[seat].or(Hand::just(card));
        self.sums[seat] += u16::from(card.rank().number());
        self.public.sizes[seat] += 1;
        tell(Event::Drew(player, card));
        Some(card)
    }

    fn pass(&mut self, tell: &mut impl FnMut(Event)) {
        tell(Event::Passed(self.public.turn));
        self.public.turns += 1;
        self.next_turn(tell);
    }

    #[inline]
    fn next_turn(&mut self, tell: &mut impl FnMut(Event)) {
        if self.public.turns >= MOST_TURNS {
            return self.end(Ending::Void, tell);
        }
        self.public.turn = self.public.after(self.public.turn);
        self.public.phase = Phase::Turn;
        tell(Event::Turn(self.public.turn, self.public.demand));
    }

    pub fn end(&mut self, ending: Ending, tell: &mut impl FnMut(Event)) {
        self.ending = Some(ending);
        tell(Event::Ended);
    }
}
