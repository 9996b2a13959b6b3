//! The result of a match, as a daily or a challenge tells it.

use crate::prelude::*;
use crate::shared::message::signed;
use crate::shared::social::{GameInfo, Mark, Summary};

pub const GAME_INFO: GameInfo = GameInfo {
    game: "dobon",
    rounds: 4,
    attempts: SaveKey::named("dobon-attempts").with_steps(&[Step::AddedFields, Step::AddedFields]),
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
        let mark = |points: &i32| match points {
            ..0 => Mark::Bad,
            0 => Mark::Even,
            1.. => Mark::Good,
        };
        let mut detail = vec![msg!("score-place", place = self.place)];
        if self.hinted {
            detail.push(msg!("score-with-hints"));
        }
        Summary {
            marks: self.rounds.iter().map(mark).collect(),
            score: msg!("score-points", points = signed(self.total() as f64, 0)),
            detail: Message::Joined(detail, " · "),
        }
    }
}
