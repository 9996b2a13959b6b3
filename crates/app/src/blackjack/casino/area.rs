//! What the rest of Baize knows of the blackjack table.

use baize::cards::Seed;

use super::address::Practice;
use super::sitting::Sitting;
use super::state::Blackjack;
use super::tile::{self, Outline};
use super::{history, jobs, own_tables};
use crate::shared::achievement::Achievement;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page, Saves, TileText};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::{Format, Opened};
use crate::shared::store::Model;

pub struct BlackjackArea;

impl Area for BlackjackArea {
    const NAME: &str = "blackjack";
    const PAGES: &[Page] = &[Page::new("blackjack", Kind::Game)];
    const FORMATS: &[Format] =
        &[Format { facts, ..Blackjack::FORMAT }, history::FORMAT, own_tables::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Option<Box<Practice>>;

    fn read_address(_: &Page, query: &mut Query) -> Result<Self::Address, Message> {
        (!query.is_empty()).then(|| Practice::read(query).map(Box::new)).transpose()
    }

    fn is_practice(practice: &Self::Address) -> bool {
        practice.is_some()
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<TileText> {
        Self::PAGES.contains(page).then(|| tile::table(&saves(Blackjack::KEY)?))?
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        let outline = saves(Blackjack::KEY).and_then(|data| Outline::read(&data));
        outline.map(|it| it.totals.highlights).unwrap_or_default().achievements()
    }
}

fn facts(data: &str) -> Vec<(&'static str, f64)> {
    let Ok(sitting) = Sitting::open(data, Seed::from(0)).map(Opened::value) else {
        return Vec::new();
    };
    let bankroll = sitting.table().bankrolls()[0].chips();
    vec![("bankroll", bankroll.to_f64()), ("rounds", sitting.totals.rounds.into())]
}
