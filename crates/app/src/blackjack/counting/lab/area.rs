//! What the rest of Baize knows of the workshop.

use baize::blackjack::Rules;
use baize::blackjack::counting::System;

use super::plan::Plan;
use super::plans::Plans;
use super::runs::Runs;
use super::sheets::Sheets;
use super::{jobs, systems};
use crate::blackjack::casino::address::read_rules;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::Format;
use crate::shared::store::Model;

const INDICES: Page = Page::new("blackjack/indices", Kind::Tool);
const LAB: Page = Page::new("blackjack/lab", Kind::Tool);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The sheet for these rules and this system, or else for the player's own.
    Indices(Option<Rules>, Option<System>),
    /// A plan that was shared, or else the player's latest.
    Lab(Option<Plan>),
}

pub struct WorkshopArea;

impl Area for WorkshopArea {
    const NAME: &str = "lab";
    const PAGES: &[Page] = &[INDICES, LAB];
    const SAVED_AT: &Page = &LAB;
    const FORMATS: &[Format] = &[Plans::FORMAT, Runs::FORMAT, Sheets::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if *page == LAB {
            return Ok(Destination::Lab(
                (!query.is_empty()).then(|| Plan::read(query)).transpose()?,
            ));
        }
        let system = systems::take(query)?;
        Ok(Destination::Indices(
            (!query.is_empty()).then(|| read_rules(query)).transpose()?,
            system,
        ))
    }
}
