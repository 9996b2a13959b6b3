//! What the rest of Baize knows of the lab and the index sheet.

use super::jobs;
use super::runs::Runs;
use super::sheets::Sheets;
use crate::blackjack::casino::address::read_rules;
use crate::blackjack::counting::plan::Plan;
use crate::blackjack::counting::plans::Plans;
use crate::blackjack::counting::systems;
use crate::blackjack::house_rules::check_countable;
use crate::blackjack::prelude::*;

const INDICES: Page = Page::new("blackjack/indices", Kind::Tool);
const LAB: Page = Page::new("blackjack/lab", Kind::Tool);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The sheet for these rules and this system, or else for the player's own.
    Indices(Option<Rules>, Option<System>),
    /// A plan that was shared, or else the player's latest.
    Lab(Option<Plan>),
}

pub struct LabArea;

impl Area for LabArea {
    const NAME: &str = "lab";
    const PAGES: &[Page] = &[INDICES, LAB];
    const SAVED_AT: &Page = &LAB;
    const FORMATS: &[Format] = &[Plans::FORMAT, Runs::FORMAT, Sheets::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if *page == LAB {
            let plan = if query.is_empty() { None } else { Some(Plan::read(query)?) };
            return Ok(Destination::Lab(plan));
        }
        let system = systems::take(query)?;
        let rules = if query.is_empty() { None } else { Some(read_rules(query)?) };
        rules.iter().try_for_each(check_countable)?;
        Ok(Destination::Indices(rules, system))
    }
}
