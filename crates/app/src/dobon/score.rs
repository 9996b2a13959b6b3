//! The result of a match, as a daily or a challenge tells it.

use serde::{Deserialize, Serialize};

use crate::shared::message::{Message, signed};
use crate::shared::save::SaveKey;
use crate::shared::social::summary::{GameInfo, Mark, Summary};

pub const GAME_INFO: GameInfo = GameInfo {
    game: "dobon",
    attempts: SaveKey::new("dobon-attempts", 2),
    summarize: |json| Some(serde_json::from_str::<Score>(json).ok()?.summary()),
    new_cards: None,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Among the players, from 1.
    pub place: usize,
    /// The points of each round.
    pub rounds: Vec<i32>,
    pub hinted: bool,
}

impl Score {
    pub fn total(&self) -> i64 {
        self.rounds.iter().copied().map(i64::from).sum()
    }

    pub fn summary(&self) -> Summary {
        let mark = |it: &i32| [Mark::Bad, Mark::Even, Mark::Good][(it.signum() + 1) as usize];
        let hints = self.hinted.then(|| msg!("score-with-hints"));
        let detail = [msg!("score-place", place = self.place)].into_iter().chain(hints);
        Summary {
            marks: self.rounds.iter().map(mark).collect(),
            score: msg!("score-points", points = signed(self.total() as f64, 0)),
            detail: Message::Joined(detail.collect(), " · "),
        }
    }
}
