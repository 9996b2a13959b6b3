//! A search's answer.

use serde::{Deserialize, Serialize};

use crate::rouge_et_noir::Move;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Won(Vec<Move>),
    /// It is proved that no moves win.
    Lost,
    /// The budget ran out first.
    Unknown,
}
