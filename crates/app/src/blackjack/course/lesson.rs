//! Every lesson that there is. The syllabus says which a table needs, and in what order.

use baize::blackjack::{Preset, Rules};
use serde::{Deserialize, Serialize};

use crate::blackjack::house_rules::usual_game;
use crate::blackjack::study::cells::drill_address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Game,
    Play,
    Counting,
    Tournaments,
    Variants,
    Etiquette,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Values,
    Aces,
    Dealer,
    Payouts,
    Stiffs,
    Twelve,
    Doubles,
    Nine,
    Eights,
    SmallPairs,
    Nines,
    SoftHits,
    SoftDoubles,
    Surrender,
    Insurance,
    Tables,
    Exceptions,
    LongHands,
    SittingDown,
    Signals,
    HandHeld,
    Leaving,
    Tags,
    RunningCount,
    TrueCount,
    Bets,
    Deviations,
    Earnings,
    Leading,
    Trailing,
    CatchingUp,
    #[serde(rename = "spanish-21")]
    Spanish21,
    FreeBet,
}

impl Lesson {
    /// Each with its name in addresses, saves and messages.
    pub const ALL: [(&str, Self); 33] = [
        ("values", Self::Values),
        ("aces", Self::Aces),
        ("dealer", Self::Dealer),
        ("payouts", Self::Payouts),
        ("stiffs", Self::Stiffs),
        ("twelve", Self::Twelve),
        ("doubles", Self::Doubles),
        ("nine", Self::Nine),
        ("eights", Self::Eights),
        ("small-pairs", Self::SmallPairs),
        ("nines", Self::Nines),
        ("soft-hits", Self::SoftHits),
        ("soft-doubles", Self::SoftDoubles),
        ("surrender", Self::Surrender),
        ("insurance", Self::Insurance),
        ("tables", Self::Tables),
        ("exceptions", Self::Exceptions),
        ("long-hands", Self::LongHands),
        ("sitting-down", Self::SittingDown),
        ("signals", Self::Signals),
        ("hand-held", Self::HandHeld),
        ("leaving", Self::Leaving),
        ("tags", Self::Tags),
        ("running-count", Self::RunningCount),
        ("true-count", Self::TrueCount),
        ("bets", Self::Bets),
        ("deviations", Self::Deviations),
        ("earnings", Self::Earnings),
        ("leading", Self::Leading),
        ("trailing", Self::Trailing),
        ("catching-up", Self::CatchingUp),
        ("spanish-21", Self::Spanish21),
        ("free-bet", Self::FreeBet),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Whether it teaches rules of thumb, and so takes its place by how much it saves.
    pub fn has_rules_of_thumb(self) -> bool {
        (Self::Stiffs..=Self::Surrender).contains(&self)
    }

    pub fn part(self) -> Part {
        if self < Self::Stiffs {
            Part::Game
        } else if self < Self::SittingDown {
            Part::Play
        } else if self < Self::Tags {
            Part::Etiquette
        } else if self < Self::Leading {
            Part::Counting
        } else if self < Self::Spanish21 {
            Part::Tournaments
        } else {
            Part::Variants
        }
    }

    /// The table of the other game that it teaches.
    pub fn preset(self) -> Option<Preset> {
        Preset::from_name(self.name()).filter(|_| self.part() == Part::Variants)
    }
}

/// A few minutes at the course's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Lesson(Lesson),
    Placement,
    /// The cells that are due, and then those least known.
    Refresher,
    /// These cells.
    Drill(Vec<u16>),
}

impl Activity {
    /// Its name in addresses and messages.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.name(),
            Self::Placement => "placement",
            Self::Refresher => "refresher",
            Self::Drill(_) => "drill",
        }
    }

    /// The rules that it is dealt under, for a player whose own table has these.
    pub fn rules(&self, table: Rules) -> Rules {
        match self {
            Self::Lesson(lesson) => match lesson.preset().map(Preset::rules) {
                Some(rules) if rules.variant == table.variant => table,
                Some(rules) => rules,
                None => usual_game(table),
            },
            Self::Placement => usual_game(table),
            Self::Refresher | Self::Drill(_) => table,
        }
    }

    pub fn address(&self) -> String {
        if let Self::Drill(cells) = self {
            return drill_address(cells);
        }
        format!("#/blackjack/learn?lesson={}", self.name())
    }

    pub fn summary_address(&self) -> String {
        format!("{}&summary=yes", self.address())
    }
}
