//! Which page a match is played on, which decides what is offered around it.

use crate::prelude::*;
use crate::shared::live::LiveControls;
use crate::shared::social::contest::ContestControls;

#[derive(Clone, PartialEq)]
pub enum MatchKind {
    /// The owner's saved match.
    Own,
    Practice,
    /// A daily or a challenge.
    Contest(ContestControls),
    Party {
        change_players: Callback<()>,
    },
    Live(LiveControls),
}
