//! Looking back over a game for the last position that could be won.

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::game::History;
use crate::rouge_et_noir::{Board, Move};

/// How long a search that [`last_winnable`] asks for should go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For a step of the bisection.
    Quick,
    /// As long as when the player asks about that position, so that the answers agree.
    Full,
}

/// What a look back over a game has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindsight {
    /// A win from the start that keeps more of the moves made than were known to be safe.
    pub win: Option<Vec<Move>>,
    /// The fewest moves after which the game is proved lost.
    pub lost_after: Option<usize>,
}

/// Keeps as many of the moves made as `solve` can manage, beyond the `proved` ones. Every position
/// before a winnable one is winnable, so it bisects.
pub fn last_winnable(
    history: &History<Board>,
    mut proved: Option<usize>,
    mut solve: impl FnMut(&Board, Effort) -> Verdict,
) -> Hindsight {
    let made = history.made();
    let mut found = Hindsight::default();
    let mut doubtful = made.len();
    let mut trial = (made.len(), Effort::Full);
    loop {
        let (count, effort) = trial;
        match solve(&history.at(count), effort) {
            Verdict::Won(rest) => {
                let line = [&made[..count], &rest].concat();
                proved = Some(line.iter().zip(made).take_while(|(won, made)| won == made).count());
                found.win = Some(line);
                if effort == Effort::Full {
                    doubtful = found.lost_after.unwrap_or(made.len());
                }
            }
            Verdict::Lost => {
                found.lost_after = Some(count);
                doubtful = count;
            }
            Verdict::Unknown if effort == Effort::Full && count < made.len() => return found,
            Verdict::Unknown => doubtful = count,
        }
        let next = proved.map_or(0, |proved| proved + 1);
        trial = match next {
            _ if next >= found.lost_after.unwrap_or(made.len()) => return found,
            _ if next < doubtful => (next.midpoint(doubtful - 1), Effort::Quick),
            _ => (next, Effort::Full),
        };
    }
}
