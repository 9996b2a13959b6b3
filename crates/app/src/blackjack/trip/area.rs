//! What the rest of Baize knows of the trip's pages.

use super::jobs;
use super::plan::TripPlan;
use super::rehearsal::Rehearsal;
use crate::prelude::*;

pub const PLANNER: Page = Page::new("blackjack/trip", Kind::Tool);
pub const REHEARSAL: Page = Page::new("blackjack/rehearsal", Kind::Detail);
pub const CARD: Page = Page::new("blackjack/card", Kind::Detail);

pub struct TripArea;

impl Area for TripArea {
    const NAME: &str = "trip";
    const PAGES: &[Page] = &[PLANNER, REHEARSAL, CARD];
    const SAVED_AT: &Page = &REHEARSAL;
    const FORMATS: &[Format] = &[Rehearsal::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    /// With no plan, the usual one for where the player will play.
    type Address = (Page, Option<TripPlan>);

    fn read_address(page: &Page, query: &mut Query) -> Result<Self::Address, Message> {
        let plan = if query.is_empty() { None } else { Some(TripPlan::read(query)?) };
        // The planner says what is wrong beside the field that mends it.
        plan.iter().filter(|_| *page != PLANNER).try_for_each(TripPlan::check)?;
        Ok((*page, plan))
    }
}
