//! What the rest of Baize knows of the ten rounds and the party game.

use super::contest::{set, take_set};
use super::evening::Evening;
use super::ten::Ten;
use super::{glance, jobs, score};
use crate::app::address::query::Query;
use crate::app::area::{Area, Glance, Kind, Page, Saves};
use crate::app::job::Runner;
use crate::app::message::Message;
use crate::app::save::Format;
use crate::app::social::attempts::Attempts;
use crate::app::social::invitation::Invitation;
use crate::app::social::party::Party;
use crate::app::social::summary::Profile;
use crate::app::store::Model;

const DAILY: Page = Page::new("blackjack/daily", Kind::Contest);
const CHALLENGE: Page = Page::new("blackjack/challenge", Kind::Contest);
const PARTY: Page = Page::new("blackjack/party", Kind::Party);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Ten(Invitation),
    /// Ten rounds that nobody has played yet.
    NewSet,
    Party,
}

pub struct ParlourArea;

impl Area for ParlourArea {
    const NAME: &str = "parlour";
    const PAGES: &[Page] = &[DAILY, CHALLENGE, PARTY];
    const SAVED_AT: &Page = &Page::new("blackjack", Kind::Game);
    const FORMATS: &[Format] = &[Attempts::<Ten>::FORMAT, Party::<Evening>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<Profile> = Some(score::PROFILE);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if *page == PARTY {
            return Ok(Destination::Party);
        }
        if *page == CHALLENGE && !query.has("c") {
            if query.take_choice("new", [("set", ())])?.is_some() {
                return Ok(Destination::NewSet);
            }
            if let Some(number) = take_set(query)? {
                return Ok(Destination::Ten(Invitation::To(set(number))));
            }
        }
        Invitation::read::<Ten>(page, query).map(Destination::Ten)
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<Glance> {
        (*page == PARTY).then(|| glance::party(&saves(Evening::KEY)?))?
    }
}
