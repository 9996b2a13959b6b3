//! The home page's summary of a saved game, made without dealing it.

use baize::rouge_et_noir::parse_moves;

use super::DealLink;
use super::format::{Counted, Saved, SavedGame};
use crate::shared::area::TileText;

/// None until a move has been made.
pub fn text(saved: &Saved) -> Option<TileText> {
    let SavedGame { link, moves, undone, counted, again, .. } = saved.game()?;
    if moves.is_empty() {
        return None;
    }
    let deal = DealLink::parse(&link)?.deal;
    let made = parse_moves(&moves).ok()?.len().checked_sub(undone as usize)?;
    let is_won = counted == Counted::Won && undone == 0 && !again;
    Some(TileText {
        lead: msg!("tile-deal", deal = deal.to_string()),
        detail: msg!("tile-moves", count = made, won = is_won),
    })
}
