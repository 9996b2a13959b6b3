//! What the rest of Baize knows of blackjack's daily and challenges.

use super::contest::{set, take_set};
use super::model::TenRounds;
use super::{jobs, score};
use crate::prelude::*;
use crate::shared::social::attempts::Attempts;
use crate::shared::social::{GameInfo, Invitation};

const DAILY: Page = Page::new("blackjack/daily", Kind::Contest);
const CHALLENGE: Page = Page::new("blackjack/challenge", Kind::Contest);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Contest(Invitation),
    /// Ten rounds that nobody has played yet.
    NewSet,
}

pub struct DailyArea;

impl Area for DailyArea {
    const NAME: &str = "daily";
    const PAGES: &[Page] = &[DAILY, CHALLENGE];
    const SAVED_AT: &Page = &Page::new("blackjack", Kind::Game);
    const FORMATS: &[Format] = &[Attempts::<TenRounds>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if *page == CHALLENGE && !query.has("c") {
            if query.take_choice("new", [("set", ())])?.is_some() {
                return Ok(Destination::NewSet);
            }
            if let Some(number) = take_set(query)? {
                return Ok(Destination::Contest(Invitation::Deal(set(number))));
            }
        }
        Invitation::read::<TenRounds>(page, query).map(Destination::Contest)
    }
}
