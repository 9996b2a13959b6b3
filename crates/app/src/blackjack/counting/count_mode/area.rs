//! What the rest of Baize knows of count mode.

use super::grading::GradeShoe;
use super::model::CountMode;
use super::tile;
use crate::prelude::*;

pub struct CountModeArea;

impl Area for CountModeArea {
    const NAME: &str = "count-mode";
    const PAGES: &[Page] = &[Page::new("blackjack/count", Kind::Tool)];
    const FORMATS: &[Format] = &[CountMode::FORMAT];
    const JOBS: &[Runner] = &[Runner::of::<GradeShoe>()];

    type Address = ();

    fn read_address(_: &Page, _: &mut Query) -> Result<(), Message> {
        Ok(())
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        if Self::PAGES.contains(page) { tile::text(saves) } else { None }
    }
}
