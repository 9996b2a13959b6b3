//! The game at a glance, from its save and with no card dealt.

use baize::rouge_et_noir::parse_moves;
use serde::Deserialize;

use super::address::DealLink;
use super::record::Record;
use super::sitting::Counted;
use crate::shared::area::TileText;

#[derive(Deserialize)]
struct Outline {
    game: Game,
}

#[derive(Deserialize)]
struct Game {
    link: String,
    moves: String,
    undone: usize,
    counted: Counted,
    #[serde(default)]
    again: bool,
}

pub fn deal(data: &str) -> Option<TileText> {
    let Game { link, moves, undone, counted, again } =
        serde_json::from_str::<Outline>(data).ok()?.game;
    let link = DealLink::parse(&link)?;
    let made = parse_moves(&moves).ok()?.len().checked_sub(undone)?;
    let won = counted == Counted::Won && undone == 0 && !again;
    (!moves.is_empty()).then(|| TileText {
        lead: msg!("glance-deal", deal = link.deal.to_string()),
        detail: msg!("glance-moves", count = made, won = won),
    })
}

#[derive(Deserialize)]
struct Statistics {
    records: Vec<Record>,
}

pub fn records(data: &str) -> Vec<Record> {
    serde_json::from_str(data).map(|it: Statistics| it.records).unwrap_or_default()
}
