//! What one hand or question of a lesson is about. Its cards and answer are found when it comes.

use super::etiquette::Etiquette;
use super::lesson::Lesson;
use crate::blackjack::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// A hand in this cell of the chart, on three cards if it has `drawn`.
    Cell {
        cell: u16,
        drawn: bool,
    },
    /// One of a kind that changes the move.
    #[serde(rename = "long")]
    OfKind {
        cell: u16,
        #[serde(rename = "cards")]
        kind: HandKind,
    },
    Offer(Offer),
    /// One of the syllabus's deviations, at a count that reaches its index or does not.
    Deviation {
        place: u8,
        reached: bool,
    },
    #[serde(rename = "basics")]
    Game(GameQuestion),
    Counting(CountQuestion),
    /// One of the comparisons of tables.
    Tables(u8),
    Tournament(BetQuestion),
    Etiquette(Etiquette),
}

impl Topic {
    /// For another hand like this one.
    pub fn of(hand: &Situation, chart: &Chart) -> Self {
        let place = (hand.row(), hand.up);
        match chart.exceptional_kind(hand) {
            Some(kind) => Self::of_kind(place, kind),
            None => Self::cell(place, hand.cards > 2),
        }
    }

    pub fn of_kind((row, up): (Row, u8), kind: HandKind) -> Self {
        Self::OfKind { cell: row.cell(up).unwrap_or_default(), kind }
    }

    pub fn cell((row, up): (Row, u8), drawn: bool) -> Self {
        Self::Cell { cell: row.cell(up).unwrap_or_default(), drawn }
    }
}

/// The hand that is offered insurance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Any,
    Twenty,
    Natural,
}

/// A question about the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameQuestion {
    Total,
    LongTotal,
    SoftTotal,
    /// With an ace that must count 1.
    HardenedTotal,
    Winner,
    DealerLow,
    DealerHigh,
    DealerSoft17,
    PaysWin,
    PaysPush,
    PaysLoss,
    PaysNatural,
    PaysDouble,
}

/// A question about counting cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CountQuestion {
    UpCard,
    Hand,
    Running,
    True,
    Bet,
    Win,
    Swing,
    Ruin,
}

/// A question about a bet in a tournament, against one rival who has bet first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BetQuestion {
    /// The smallest bet that takes the high, for a leader.
    High,
    /// The largest that takes the low, for a leader.
    Low,
    /// One that takes both.
    Both,
    /// What a chaser bets against a large bet, and against a small one.
    AgainstLarge,
    AgainstSmall,
    /// What to bet in the first round.
    Early,
    /// What to bet from behind, with a few rounds left.
    CatchUp,
}

/// What a lesson has to say about a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Teaching {
    /// The lesson's opening words, with its rules of thumb.
    Opening,
    Moves,
    SoftDraw,
    Natural,
    Double,
    /// That the dealer is to be copied where no rule applies.
    Otherwise,
    /// One of the lesson's blocks or deviations.
    Rule(u8),
    /// How to ask for this move with your hand.
    Signal(Move),
}

/// One hand or question of an activity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub topic: Topic,
    pub teaching: Option<Teaching>,
    /// Whether the teaching shows. Otherwise the player can ask for it.
    pub told: bool,
    /// The lessons that it vouches for. One is skipped if all of its steps are answered rightly.
    pub proves: Vec<Lesson>,
}

impl Step {
    pub fn plain(topic: Topic) -> Self {
        Self { topic, teaching: None, told: false, proves: Vec::new() }
    }

    pub fn taught(topic: Topic, teaching: Teaching) -> Self {
        Self { told: true, ..Self::tested(topic, teaching) }
    }

    pub fn tested(topic: Topic, teaching: Teaching) -> Self {
        Self { teaching: Some(teaching), ..Self::plain(topic) }
    }
}
