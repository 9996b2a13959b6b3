//! What the rest of Baize knows of count mode.

use super::grading::GradeShoe;
use super::model::Rehearsal;
use super::record::KEY;
use super::tile;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page, Saves, TileText};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::Format;
use crate::shared::store::Model;

pub struct RehearsalArea;

impl Area for RehearsalArea {
    const NAME: &str = "count-mode";
    const PAGES: &[Page] = &[Page::new("blackjack/count", Kind::Tool)];
    const FORMATS: &[Format] = &[Rehearsal::FORMAT];
    const JOBS: &[Runner] = &[Runner::of::<GradeShoe>()];

    type Address = ();

    fn read_address(_: &Page, _: &mut Query) -> Result<(), Message> {
        Ok(())
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<TileText> {
        Self::PAGES.contains(page).then(|| tile::nearness(&saves(KEY)?))?
    }
}
