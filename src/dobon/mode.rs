//! Where a match is played, which decides what follows it and which tab leads it.

use baize_app::dobon::model::Dobon;
use baize_app::dobon::score;
use baize_app::shared::social::party::PartyGame;
use baize_app::shared::store::Model;
use yew::prelude::*;

use crate::shared::social::host::Frame;

#[derive(Clone, PartialEq)]
pub enum Mode {
    Own,
    Practice,
    Contest(Frame),
    /// With the way back to the choice of players.
    Party(Callback<()>),
}

impl Mode {
    pub fn save_key(&self) -> Option<&'static str> {
        match self {
            Self::Own => Some(Dobon::KEY.name),
            Self::Practice => None,
            Self::Contest(_) => Some(score::GAME_INFO.attempts.name),
            Self::Party(_) => Some(Dobon::PARTY.name),
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        if let Self::Contest(frame) = self { Some(frame) } else { None }
    }
}
