//! The casino's tile on the home page.

use baize::blackjack::Chips;

use super::format::Saved;
use crate::shared::area::TileText;

pub fn text(Saved { bankroll, stake, totals, .. }: Saved) -> TileText {
    let detail = if stake > Chips::ZERO {
        msg!("tile-stake", stake = stake)
    } else {
        msg!("tile-rounds", count = totals.rounds)
    };
    TileText { lead: msg!("tile-bankroll", chips = bankroll), detail }
}
