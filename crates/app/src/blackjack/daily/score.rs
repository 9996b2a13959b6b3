//! The result of ten rounds, as a daily or a challenge tells it.

use serde::{Deserialize, Serialize};

use crate::shared::message::number;
use crate::shared::save::SaveKey;
use crate::shared::social::summary::{GameInfo, Mark, Summary};

pub const GAME_INFO: GameInfo = GameInfo {
    game: "blackjack",
    attempts: SaveKey::new("blackjack-attempts", 2),
    summarise: |json| Some(serde_json::from_str::<Score>(json).ok()?.summary()),
    new_cards: Some("#/blackjack/challenge?new=set"),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// For each round `+`, or `-` if it held a mistake.
    pub marks: String,
    /// What the mistakes cost, in hundredths of a chip.
    pub cost: u32,
}

impl Score {
    pub fn clean(&self) -> usize {
        self.marks.matches('+').count()
    }

    pub fn summary(&self) -> Summary {
        let (clean, all) = (self.clean(), self.marks.len());
        let cost = number(f64::from(self.cost) / 100.0, 2);
        Summary {
            marks: self
                .marks
                .chars()
                .map(|it| if it == '+' { Mark::Good } else { Mark::Bad })
                .collect(),
            score: msg!("score-clean", clean = clean, all = all),
            detail: msg!("score-cost", perfect = clean == all, cost = cost),
        }
    }
}
