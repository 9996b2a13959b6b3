//! Any way of playing by the total and the up card, such as a learner's.

use super::legality::HandInPlay;
use super::{Chart, HandKind, Move, Phase, Row, Rules, Table, Total};
use crate::cards::{Random, Seed};

/// The moves of a hand in play.
pub const PLAYS: [Move; 6] =
    [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender, Move::Rescue];

/// The chance of each of [`PLAYS`].
pub type Mix = [f64; PLAYS.len()];

pub fn surely(play: Move) -> Mix {
    PLAYS.map(|it| f64::from(u8::from(it == play)))
}

/// All that a strategy goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub total: Total,
    pub up: u8,
    pub cards: u8,
    pub kind: HandKind,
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
        let kind = HandKind::Cards(cards);
        Self { total, up, cards, kind, pair: None, may_double, may_surrender: false }
    }

    /// A hand that has doubled to this total, and may be rescued.
    pub fn doubled(total: Total, up: u8) -> Self {
        let kind = HandKind::Doubled;
        Self { total, up, cards: 3, kind, pair: None, may_double: false, may_surrender: false }
    }

    /// A hand of any kind, by its cards' points. One with a token is the second of two.
    pub fn of_kind(rules: &Rules, kind: HandKind, cards: &[u8], up: u8) -> Self {
        let hand = HandInPlay { hands: 2, ..HandInPlay::of(cards, up) };
        match (kind, cards) {
            (HandKind::Doubled, _) => Self::doubled(hand.total, up),
            (HandKind::Token, _) => Self {
                kind,
                pair: if hand.may(rules, Move::Split) { hand.pair } else { None },
                ..Self::later(rules, hand.total, cards.len() as u8, up, true)
            },
            (_, &[first, second]) => Self { kind, ..Self::dealt(rules, [first, second], up) },
            _ => Self::drawn(rules, hand.total, cards.len() as u8, up),
        }
    }

    /// The first two cards, by their points, at the first choice that they have. Their suits are
    /// taken to be mixed.
    pub fn dealt(rules: &Rules, cards: [u8; 2], up: u8) -> Self {
        let hand = HandInPlay::of(&cards, up);
        Self {
            kind: HandKind::of_points(rules, &cards),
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
        let kind = table.hand_kind(spot);
        let may = |play| kind != HandKind::Doubled && table.check_play(spot, play).is_ok();
        let is_asked = round.phase() == Phase::EarlySurrender(spot.seat);
        Some(Self {
            total: hand.total(),
            up: round.up(),
            cards: hand.cards().len() as u8,
            kind,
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
            Move::Stand => true,
            Move::Hit => self.kind != HandKind::Doubled,
            Move::Rescue => self.kind == HandKind::Doubled,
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
        self.choose_as(hand.kind, hand.row(), hand.up, |play| hand.allows(play))
    }

    /// The hand's kind, if that makes it another question than the chart proper answers.
    #[doc(hidden)]
    pub fn exceptional_kind(&self, hand: &Situation) -> Option<HandKind> {
        let changes = self.exception(hand.kind, hand.row(), hand.up).is_some();
        (changes || hand.kind == HandKind::Doubled).then_some(hand.kind)
    }
}

/// Plays a strategy at a table, and asks it about each situation only once.
pub struct Player<'a> {
    strategy: &'a dyn Strategy,
    /// For each situation's [`key`](Self::key), its place in `mixes` counted from 1.
    places: Vec<u16>,
    mixes: Vec<Mix>,
    insures: f64,
    random: Random,
}

impl<'a> Player<'a> {
    /// How many values each part of a key can take.
    const SIZES: [usize; 8] = [16, 22, 2, 11, 2, 2, 2, 2];

    pub fn new(strategy: &'a dyn Strategy) -> Self {
        let places = vec![0; Self::SIZES.iter().product()];
        let random = Random::new(Seed::from(0));
        Self { strategy, places, mixes: Vec::new(), insures: strategy.insures(), random }
    }

    #[inline]
    fn key(hand: &Situation) -> usize {
        let kind = match hand.kind {
            HandKind::Cards(cards) => cards.min(10),
            HandKind::BonusDraw(suiting) => 11 + suiting as u8,
            HandKind::Token => 14,
            HandKind::Doubled => 15,
        };
        let Situation { total, up, cards, pair, may_double, may_surrender, .. } = *hand;
        let [soft, drawn, splits, doubles, surrenders] =
            [total.is_soft(), cards > 2, pair.is_some(), may_double, may_surrender].map(u8::from);
        let parts = [kind, total.best(), soft, up, drawn, splits, doubles, surrenders];
        parts
            .into_iter()
            .zip(Self::SIZES)
            .fold(0, |key, (part, size)| key * size + usize::from(part))
    }

    /// The move for whoever is to act.
    #[inline]
    pub fn choose(&mut self, table: &Table) -> Option<Move> {
        table.round().turn()?;
        let Some(hand) = Situation::at(table) else {
            let takes = self.roll() < self.insures;
            return table.legal_moves().find(|&play| takes || play == Move::Decline);
        };
        let place = &mut self.places[Self::key(&hand)];
        if *place == 0 {
            self.mixes.push(self.strategy.mix(&hand));
            *place = self.mixes.len() as u16;
        }
        let mix = self.mixes[usize::from(*place) - 1];
        let play =
            PLAYS[mix.iter().position(|&chance| chance == 1.0).unwrap_or_else(|| self.pick(mix))];
        // A split ace cannot hit, and before the peek any move but surrender is to play on.
        [play, Move::PlayOn, Move::Stand].into_iter().find(|&play| table.check(play).is_ok())
    }

    fn pick(&mut self, mix: Mix) -> usize {
        let mut roll = self.roll();
        let is_picked = |chance: &f64| {
            roll -= chance;
            roll < 0.0
        };
        mix.iter().position(is_picked).unwrap_or_default()
    }

    fn roll(&mut self) -> f64 {
        f64::from(self.random.below(1 << 30)) / f64::from(1 << 30)
    }
}
