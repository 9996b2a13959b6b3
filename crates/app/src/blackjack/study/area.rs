//! What the rest of Baize knows of the study pages.

use baize::blackjack::Rules;

use super::calculator::Calculator;
use super::trainer::Trainer;
use super::training::Training;
use super::{jobs, tile};
use crate::blackjack::casino::address::read_rules;
use crate::blackjack::casino::own_tables;
use crate::blackjack::casino::state::Blackjack;
use crate::shared::achievement::Achievement;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page, Saves, TileText};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::Format;
use crate::shared::store::Model;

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
    const FORMATS: &[Format] = &[Trainer::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Ok(match *page {
            CALCULATOR => Destination::Calculator(
                (!query.is_empty()).then(|| Calculator::read(query)).transpose()?,
            ),
            DRILLS => Destination::Drills,
            REVIEW => Destination::Review,
            _ => Destination::Strategy((!query.is_empty()).then(|| read_rules(query)).transpose()?),
        })
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<TileText> {
        match *page {
            STRATEGY => tile::chart(&saves(Blackjack::KEY)?, saves(own_tables::KEY)),
            DRILLS => tile::drills(&saves(Trainer::KEY)?),
            Page::STATISTICS => tile::results(&saves(Blackjack::KEY)?),
            _ => None,
        }
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        let training = saves(Trainer::KEY).and_then(|data| Training::open(&data).ok());
        training.unwrap_or_default().achievements()
    }
}
