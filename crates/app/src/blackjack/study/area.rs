//! What the rest of Baize knows of the study pages.

use super::calculator::Calculator;
use super::drills::model::Drills;
use super::drills::progress::DrillProgress;
use super::{jobs, tile};
use crate::blackjack::casino::address::read_rules;
use crate::blackjack::prelude::*;
use crate::shared::save::record;

const REVIEW: Page = Page::new("blackjack/review", Kind::Tool);
const STRATEGY: Page = Page::new("blackjack/strategy", Kind::Tool);
const CALCULATOR: Page = Page::new("blackjack/calculator", Kind::Tool);
const DRILLS: Page = Page::new("blackjack/train", Kind::Tool);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The chart for these rules, or else the table's.
    Strategy(Option<Rules>),
    /// This question, or else none under the table's rules.
    Calculator(Option<Calculator>),
    Drills,
    Review,
}

pub struct StudyArea;

impl Area for StudyArea {
    const NAME: &str = "study";
    const PAGES: &[Page] = &[REVIEW, STRATEGY, CALCULATOR, DRILLS];
    const SAVED_AT: &Page = &DRILLS;
    const FORMATS: &[Format] = &[Drills::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Ok(match *page {
            DRILLS => Destination::Drills,
            REVIEW => Destination::Review,
            CALCULATOR if query.is_empty() => Destination::Calculator(None),
            CALCULATOR => Destination::Calculator(Some(Calculator::read(query)?)),
            _ if query.is_empty() => Destination::Strategy(None),
            _ => Destination::Strategy(Some(read_rules(query)?)),
        })
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        match *page {
            STRATEGY => tile::chart(saves),
            DRILLS => tile::drills(saves),
            Page::STATISTICS => tile::results(saves),
            _ => None,
        }
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::read::<DrillProgress>(saves, Drills::KEY).unwrap_or_default().achievements()
    }
}
