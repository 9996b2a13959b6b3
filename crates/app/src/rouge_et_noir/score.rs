//! The result of a deal, as a daily or a challenge tells it.

use crate::prelude::*;
use crate::shared::clock::duration;
use crate::shared::social::{GameInfo, Mark, Summary};

pub const GAME_INFO: GameInfo = GameInfo {
    game: "rouge-et-noir",
    rounds: 1,
    attempts: SaveKey::named("rouge-et-noir-attempts").with_steps(&[Step::AddedFields]),
    summarize: |json| Some(serde_json::from_str::<Score>(json).ok()?.summary(true)),
    new_cards: None,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub moves: usize,
    pub seconds: u32,
    pub undid: bool,
    pub aided: bool,
}

impl Score {
    pub fn summary(self, is_won: bool) -> Summary {
        let Self { moves, seconds, undid, aided } = self;
        let marks = vec![
            Mark::Good,
            if undid { Mark::Undo } else { Mark::Good },
            if aided { Mark::Aid } else { Mark::Good },
        ];
        Summary {
            marks: if is_won { marks } else { vec![Mark::Even] },
            score: msg!("score-moves", count = moves, won = is_won),
            detail: msg!("score-help", time = duration(seconds), undid = undid, aided = aided),
        }
    }
}
