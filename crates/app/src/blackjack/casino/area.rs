//! What the rest of Baize knows of the casino.

use super::address::Practice;
use super::format::Saved;
use super::{Casino, history, jobs, own_tables, tile};
use crate::prelude::*;

pub struct BlackjackArea;

impl Area for BlackjackArea {
    const NAME: &str = "blackjack";
    const PAGES: &[Page] = &[Page::new("blackjack", Kind::Game)];
    const FORMATS: &[Format] =
        &[Format { facts, ..Casino::FORMAT }, history::FORMAT, own_tables::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Option<Box<Practice>>;

    fn read_address(_: &Page, query: &mut Query) -> Result<Self::Address, Message> {
        (!query.is_empty()).then(|| Practice::read(query).map(Box::new)).transpose()
    }

    fn is_practice(practice: &Self::Address) -> bool {
        practice.is_some()
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        if Self::PAGES.contains(page) { Saved::read(saves).map(tile::text) } else { None }
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        Saved::read(saves).map(|saved| saved.totals.highlights).unwrap_or_default().achievements()
    }
}

fn facts(data: &str) -> Vec<(&'static str, f64)> {
    let Ok(casino) = Casino::open(data, Seed::from(0)).map(Opened::value) else {
        return Vec::new();
    };
    let bankroll = casino.own_chips();
    vec![("bankroll", bankroll.to_f64()), ("rounds", casino.statistics.totals.rounds.into())]
}
