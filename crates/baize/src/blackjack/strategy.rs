//! Any way of playing by the total and the up card, such as a learner's.

use super::legality::HandInPlay;
use super::{Chart, Move, Phase, Row, Rules, Table, Total};

/// The moves of a hand in play.
pub const PLAYS: [Move; 5] = [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender];

/// The chance of each of [`PLAYS`].
pub type Mix = [f64; 5];

pub fn surely(play: Move) -> Mix {
    PLAYS.map(|it| f64::from(u8::from(it == play)))
}

/// All that a strategy goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub total: Total,
    pub up: u8,
    pub cards: u8,
    /// The points of each card, if the hand may be split.
    pub pair: Option<u8>,
    pub may_double: bool,
    pub may_surrender: bool,
}

impl Situation {
    /// A hand of so many cards that can no longer be split or given up.
    pub fn drawn(rules: &Rules, total: Total, cards: u8, up: u8) -> Self {
        Self::later(rules, total, cards, up, false)
    }

    /// The same, for a hand that may have come from a split.
    pub(super) fn later(rules: &Rules, total: Total, cards: u8, up: u8, is_split: bool) -> Self {
        let hands = 1 + usize::from(is_split);
        let hand = HandInPlay { hands, ..HandInPlay::new(total, cards.into(), up) };
        let may_double = hand.may(rules, Move::Double);
        Self { total, up, cards, pair: None, may_double, may_surrender: false }
    }

    /// The first two cards, by their points, at the first choice that they have.
    pub fn dealt(rules: &Rules, cards: [u8; 2], up: u8) -> Self {
        let hand = HandInPlay::of(&cards, up);
        Self {
            pair: if hand.may(rules, Move::Split) { hand.pair } else { None },
            may_surrender: hand.may(rules, Move::Surrender) || rules.asks_early(up),
            ..Self::drawn(rules, hand.total, 2, up)
        }
    }

    /// The hand that is to play at a table, or to surrender early. After the second of those, a
    /// strategy has had its say about surrender.
    pub fn at(table: &Table) -> Option<Self> {
        let round = table.round();
        let rules = table.rules();
        if let Phase::Insurance(_) = round.phase() {
            return None;
        }
        let spot = round.turn()?;
        let hand = &round.seats()[spot.seat].hands()[spot.hand].hand;
        let may = |play| table.check_play(spot, play).is_ok();
        let is_asked = round.phase() == Phase::EarlySurrender(spot.seat);
        Some(Self {
            total: hand.total(),
            up: round.up(),
            cards: hand.cards().len() as u8,
            pair: if may(Move::Split) { hand.pair() } else { None },
            may_double: may(Move::Double),
            may_surrender: is_asked || may(Move::Surrender) && !rules.asks_early(round.up()),
        })
    }

    pub fn row(&self) -> Row {
        Row::of(self.total, self.pair)
    }

    /// Its row for someone who does not split it.
    pub fn total_row(&self) -> Row {
        Row::of(self.total, None)
    }

    pub fn allows(&self, play: Move) -> bool {
        match play {
            Move::Hit | Move::Stand => true,
            Move::Double => self.may_double,
            Move::Split => self.pair.is_some(),
            Move::Surrender => self.may_surrender,
            Move::Insure | Move::EvenMoney | Move::Decline | Move::PlayOn => false,
        }
    }
}

pub trait Strategy {
    /// It must give no chance to a move that the situation does not allow.
    fn mix(&self, situation: &Situation) -> Mix;

    /// The chance that it takes insurance or even money.
    fn insures(&self) -> f64 {
        0.0
    }
}

impl Strategy for Chart {
    fn mix(&self, situation: &Situation) -> Mix {
        surely(self.choose_in(situation))
    }
}

impl Chart {
    #[doc(hidden)]
    pub fn choose_in(&self, hand: &Situation) -> Move {
        self.choose_for(hand.cards, hand.row(), hand.up, |play| hand.allows(play))
    }
}
