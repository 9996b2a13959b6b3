//! The result of ten rounds, as a daily or a challenge tells it.

use super::picking::ROUNDS;
use crate::prelude::*;
use crate::shared::message::number;
use crate::shared::social::{GameInfo, Mark, Summary};

/// The address that starts a set which nobody has played yet.
pub const NEW_SET: &str = "#/blackjack/challenge?new=set";

pub const GAME_INFO: GameInfo = GameInfo {
    game: "blackjack",
    rounds: ROUNDS as u8,
    attempts: SaveKey::named("blackjack-attempts").with_steps(&[Step::AddedFields]),
    summarize: |json| Some(serde_json::from_str::<Score>(json).ok()?.summary()),
    new_cards: Some(NEW_SET),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// For each round `+`, or `-` if it held a mistake.
    pub marks: String,
    /// What the mistakes cost, in hundredths of a chip.
    pub cost: u32,
}

/// A cost, from hundredths of a chip.
pub fn in_chips(cost: u32) -> Message {
    number(f64::from(cost) / 100.0, 2)
}

impl Score {
    /// How many rounds had no mistake.
    pub fn clean(&self) -> usize {
        self.marks.matches('+').count()
    }

    pub fn summary(&self) -> Summary {
        let all = self.marks.len();
        let clean = self.clean();
        let mark = |sign| if sign == '+' { Mark::Good } else { Mark::Bad };
        Summary {
            marks: self.marks.chars().map(mark).collect(),
            score: msg!("score-clean", clean = clean, all = all),
            detail: msg!("score-cost", perfect = clean == all, cost = in_chips(self.cost)),
        }
    }
}
