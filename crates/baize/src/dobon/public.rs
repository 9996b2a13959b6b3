//! What everyone at the table can see, and the moves that it allows a hand.

use arrayvec::ArrayVec;

use super::rules::MOST_PLAYERS;
use super::{Demand, Effect, Hand, Move, Refusal, Rules};
use crate::cards::{Card, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Phase {
    Turn,
    /// The player has drawn this card, which fits, and has a choice to make about it.
    Drawn(Card),
    /// The player has put a card down, and is to add another of its rank.
    Adding,
    /// This player is asked whether they call the card just played.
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
    /// How many cards went down in the play whose effect is still to come.
    pub played: u8,
}

pub(super) type Moves = ArrayVec<Move, 80>;

impl Public {
    /// With the opening card turned up, and nobody's cards counted yet.
    pub fn opening(rules: Rules, top: Card, turn: u8) -> Self {
        Self {
            rules,
            sizes: [0; MOST_PLAYERS],
            top,
            discards: Hand::default(),
            demand: rules.effects.demand(top),
            turn,
            clockwise: true,
            phase: Phase::Turn,
            turns: 0,
            played: 0,
        }
    }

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
            Phase::Turn => hand.and(self.rules.effects.fitting(self.demand)),
            Phase::Adding => hand.same_rank(self.top),
            Phase::Drawn(card) => Hand::just(card),
            Phase::Calling(_) => Hand::default(),
        }
    }

    #[inline]
    pub fn names_suit(&self, card: Card) -> bool {
        self.rules.eights_name_suit && self.rules.effects.has(card.rank(), Effect::Wild)
    }

    /// Whether another card of the hand could go down with this one.
    #[inline]
    pub fn can_add(&self, hand: Hand, card: Card) -> bool {
        self.rules.together && !hand.same_rank(card).is_empty()
    }

    /// Moves one of the player's cards to the pile. Their play is not over yet.
    #[inline]
    pub fn put_down(&mut self, card: Card, named: Option<Suit>) {
        self.sizes[usize::from(self.turn)] -= 1;
        self.discards = self.discards.or(Hand::just(self.top));
        self.top = card;
        self.played += 1;
        self.phase = Phase::Adding;
        self.demand = match self.demand {
            Demand::Two(chain) => Demand::Two(chain.saturating_add(1)),
            _ if self.rules.effects.has(card.rank(), Effect::Penalty) => Demand::Two(1),
            _ => named.map_or(self.rules.effects.demand(card), Demand::Suit),
        };
    }

    #[inline]
    pub fn check(&self, hand: Hand, play: Move) -> Result<(), Refusal> {
        match (self.phase, play) {
            (Phase::Calling(_), Move::Call | Move::Pass) => Ok(()),
            (Phase::Calling(_), _) => Err(Refusal::CallFirst),
            (Phase::Drawn(_), Move::Pass) if self.rules.draw_one => Ok(()),
            (_, Move::Call | Move::Pass) => Err(Refusal::NoCall),
            (Phase::Turn, Move::Draw)
                if self.rules.may_draw
                    || self.playable(hand).is_empty()
                    || matches!(self.demand, Demand::Two(_)) =>
            {
                Ok(())
            }
            (_, Move::Draw) => Err(Refusal::MustPlay),
            (_, Move::Play(card) | Move::Name(card, _) | Move::Add(card)) => match () {
                () if !hand.contains(card) => Err(Refusal::NotHeld),
                () if !self.playable(hand).contains(card) => Err(Refusal::DoesNotFit(self.demand)),
                () if play == Move::Add(card) => {
                    self.can_add(hand, card).then_some(()).ok_or(Refusal::NothingToAdd)
                }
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
            moves.extend(self.can_add(hand, card).then_some(Move::Add(card)));
        }
        moves.extend(
            [Move::Call, Move::Draw, Move::Pass]
                .into_iter()
                .filter(|&it| self.check(hand, it).is_ok()),
        );
        moves
    }
}
