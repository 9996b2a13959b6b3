//! The table at a glance, from the plain values in its save.

use baize::blackjack::{Chips, Rules};
use serde::Deserialize;

use super::achievements::Highlights;
use crate::blackjack::mastery::Tally;
use crate::blackjack::table::side_bets::SideTotal;
use crate::shared::area::TileText;

#[derive(Deserialize)]
pub struct Outline {
    bankroll: Chips,
    stake: Chips,
    pub totals: Totals,
    game: Option<Game>,
}

#[derive(Deserialize)]
pub struct Totals {
    pub rounds: u32,
    pub net: Chips,
    pub cells: Vec<Tally>,
    #[serde(default)]
    pub highlights: Highlights,
    #[serde(default)]
    pub sides: [SideTotal; 3],
}

#[derive(Deserialize)]
struct Game {
    rules: String,
}

impl Outline {
    pub fn read(data: &str) -> Option<Self> {
        serde_json::from_str(data).ok()
    }

    pub fn rules(&self) -> Option<Rules> {
        self.game.as_ref()?.rules.parse().ok()
    }
}

pub fn table(data: &str) -> Option<TileText> {
    let Outline { bankroll, stake, totals, .. } = Outline::read(data)?;
    let detail = if stake > Chips::ZERO {
        msg!("glance-stake", stake = stake)
    } else {
        msg!("glance-rounds", count = totals.rounds)
    };
    Some(TileText { lead: msg!("glance-bankroll", chips = bankroll), detail })
}
