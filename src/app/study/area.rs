//! What the rest of Baize knows of the study pages.

use super::calculator::Calculator;
use super::glance;
use super::jobs;
use super::trainer::Trainer;
use super::training::Training;
use crate::app::achievement::Achievement;
use crate::app::address::query::Query;
use crate::app::area::{Area, Glance, Kind, Page, Saves};
use crate::app::blackjack::address::read_rules;
use crate::app::blackjack::own_tables;
use crate::app::blackjack::state::Blackjack;
use crate::app::job::Runner;
use crate::app::message::Message;
use crate::app::save::Format;
use crate::app::store::Model;
use crate::blackjack::Rules;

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

    fn glance(page: &Page, saves: &mut Saves) -> Option<Glance> {
        match *page {
            STRATEGY => glance::chart(&saves(Blackjack::KEY)?, saves(own_tables::KEY)),
            DRILLS => glance::drills(&saves(Trainer::KEY)?),
            Page::STATISTICS => glance::results(&saves(Blackjack::KEY)?),
            _ => None,
        }
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        let training = saves(Trainer::KEY).and_then(|data| Training::open(&data).ok());
        training.unwrap_or_default().achievements()
    }
}
