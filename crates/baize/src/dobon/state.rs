//! The rules of a turn, on a state light enough for the Hard rival to play out by the thousand.

use arrayvec::ArrayVec;

use super::rules::MOST_PLAYERS;
use super::{Demand, Ending, Event, Hand, Move, Refusal, Rules};
use crate::cards::{Card, Random, Suit};

const MOST_TURNS: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Phase {
    Turn,
    /// The player has drawn this card, which fits, and has a choice to make about it.
    Drawn(Card),
    /// This player may call the card just played.
    Calling(u8),
}

/// What everyone can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Public {
    pub rules: Rules,
    pub sizes: [u8; MOST_PLAYERS],
    pub top: Card,
    /// The pile under the top card.
    pub discards: Hand,
    pub demand: Demand,
    /// Whose turn it is, or who played the card that may be called.
    pub turn: u8,
    pub clockwise: bool,
    pub phase: Phase,
    pub turns: u16,
}

pub(super) type Moves = ArrayVec<Move, 48>;

impl Public {
    #[inline]
    pub fn after(&self, player: u8) -> u8 {
        let seats = self.rules.seats();
        let next = player + if self.clockwise { 1 } else { seats - 1 };
        if next >= seats { next - seats } else { next }
    }

    #[inline]
    pub fn actor(&self) -> u8 {
        if let Phase::Calling(player) = self.phase { player } else { self.turn }
    }

    /// The cards that the actor, holding `hand`, may play.
    #[inline]
    pub fn playable(&self, hand: Hand) -> Hand {
        match self.phase {
            Phase::Turn => hand.and(self.demand.cards()),
            Phase::Drawn(card) => Hand::just(card),
            Phase::Calling(_) => Hand::default(),
        }
    }

    #[inline]
    pub fn names_suit(&self, card: Card) -> bool {
        self.rules.eights_name_suit && card.rank().number() == 8
    }

    #[inline]
    pub fn check(&self, hand: Hand, play: Move) -> Result<(), Refusal> {
        match (self.phase, play) {
            (Phase::Calling(_), Move::Call | Move::Pass) => Ok(()),
            (Phase::Calling(_), _) => Err(Refusal::CallFirst),
            (Phase::Drawn(_), Move::Pass) if self.rules.draw_one => Ok(()),
            (_, Move::Call | Move::Pass) => Err(Refusal::NoCall),
            (_, Move::Draw)
                if self.playable(hand).is_empty() || matches!(self.demand, Demand::Two(_)) =>
            {
                Ok(())
            }
            (_, Move::Draw) => Err(Refusal::MustPlay),
            (_, Move::Play(card) | Move::Name(card, _)) => match () {
                () if !hand.contains(card) => Err(Refusal::NotHeld),
                () if !self.playable(hand).contains(card) => Err(Refusal::DoesNotFit(self.demand)),
                () if self.names_suit(card) != matches!(play, Move::Name(..)) => {
                    Err(Refusal::Naming)
                }
                () => Ok(()),
            },
        }
    }

    pub fn moves(&self, hand: Hand) -> Moves {
        let mut moves = Moves::new();
        for card in self.playable(hand).cards() {
            if self.names_suit(card) {
                moves.extend(Suit::ALL.map(|suit| Move::Name(card, suit)));
            } else {
                moves.push(Move::Play(card));
            }
        }
        moves.extend(
            [Move::Call, Move::Draw, Move::Pass]
                .into_iter()
                .filter(|&it| self.check(hand, it).is_ok()),
        );
        moves
    }
}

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

    /// Makes a move that has been checked.
    #[inline]
    pub fn apply(&mut self, play: Move, random: &mut Random, tell: &mut impl FnMut(Event)) {
        match (play, self.public.phase) {
            (Move::Play(card), _) => self.discard(card, None, tell),
            (Move::Name(card, suit), _) => self.discard(card, Some(suit), tell),
            (Move::Draw, _) => self.draw_for_turn(random, tell),
            (Move::Call, _) => self.call(tell),
            (Move::Pass, Phase::Calling(player)) => self.offer_call(player, tell),
            (Move::Pass, _) => self.pass(tell),
        }
    }

    #[inline]
    fn discard(&mut self, card: Card, named: Option<Suit>, tell: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        let player = public.turn;
        let seat = usize::from(public.turn);
        let rank = card.rank().number();
        self.hands[seat] = self.hands[seat].without(Hand::just(card));
        self.sums[seat] -= u16::from(rank);
        public.sizes[seat] -= 1;
        public.discards = public.discards.or(Hand::just(public.top));
        public.top = card;
        public.demand = match (rank, public.demand) {
            (2, Demand::Two(chain)) => Demand::Two(chain + 1),
            (2, _) => Demand::Two(1),
            _ => named.map_or(Demand::after(card), Demand::Suit),
        };
        public.turns += 1;
        tell(Event::Played(player, card));
        if public.sizes[seat] == 1 {
            tell(Event::Reach(player));
        }
        self.offer_call(player, tell);
    }

    #[inline]
    fn makes_top(&self, player: u8) -> bool {
        let seat = usize::from(player);
        let rank = self.public.top.rank();
        self.sums[seat] == u16::from(rank.number())
            || self.public.rules.arithmetic && self.hands[seat].works_out_to(rank)
    }

    /// Offers the call to the next player after `last` who can make it; if none, the card stands.
    #[inline]
    fn offer_call(&mut self, last: u8, tell: &mut impl FnMut(Event)) {
        let discarder = self.public.turn;
        let rank = u16::from(self.public.top.rank().number());
        let possible = self.public.rules.arithmetic
            | self.sums.iter().fold(false, |any, &sum| any | (sum == rank));
        let mut player = if possible { self.public.after(last) } else { discarder };
        while player != discarder {
            if self.makes_top(player) {
                self.public.phase = Phase::Calling(player);
                return;
            }
            player = self.public.after(player);
        }
        if self.hands[usize::from(discarder)].is_empty() {
            return self.end(Ending::Out { winner: discarder }, tell);
        }
        match self.public.top.rank().number() {
            1 => {
                self.public.turn = self.public.after(discarder);
                tell(Event::Skipped(self.public.turn));
            }
            11 => {
                self.public.clockwise ^= true;
                tell(Event::Reversed);
            }
            _ => {}
        }
        self.next_turn(tell);
    }

    fn call(&mut self, tell: &mut impl FnMut(Event)) {
        let caller = self.public.actor();
        let discarder = self.public.turn;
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
            for _ in 0..penalty {
                self.draw(random, tell);
            }
            self.public.demand = Demand::Follow(self.public.top);
            self.public.turns += 1;
            return self.next_turn(tell);
        }
        let fits = self.public.demand.cards();
        let draw_one = self.public.rules.draw_one;
        while let Some(card) = self.draw(random, tell) {
            if !fits.contains(card) {
                if draw_one { break } else { continue }
            }
            if draw_one || self.public.names_suit(card) {
                self.public.phase = Phase::Drawn(card);
                return;
            }
            return self.discard(card, None, tell);
        }
        self.pass(tell);
    }

    #[inline]
    fn draw(&mut self, random: &mut Random, tell: &mut impl FnMut(Event)) -> Option<Card> {
        if self.stock.is_empty() && !self.public.discards.is_empty() {
            self.stock.extend(std::mem::take(&mut self.public.discards).cards());
            random.shuffle(&mut self.stock);
            tell(Event::Reshuffled);
        }
        let card = self.stock.pop()?;
        let seat = usize::from(self.public.turn);
        self.hands[seat] = self.hands[seat].or(Hand::just(card));
        self.sums[seat] += u16::from(card.rank().number());
        self.public.sizes[seat] += 1;
        tell(Event::Drew(self.public.turn, card));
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
