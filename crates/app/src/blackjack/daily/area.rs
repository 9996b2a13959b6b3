//! What the rest of Baize knows of blackjack's daily and party game.

use super::contest::{set, take_set};
use super::model::TenRounds;
use super::{jobs, score};
use crate::blackjack::tournament::model::Tournament;
use crate::blackjack::tournament::tile;
use crate::prelude::*;
use crate::shared::social::attempts::Attempts;
use crate::shared::social::party::Party;
use crate::shared::social::{GameInfo, Invitation};

const DAILY: Page = Page::new("blackjack/daily", Kind::Contest);
const CHALLENGE: Page = Page::new("blackjack/challenge", Kind::Contest);
const PARTY: Page = Page::new("blackjack/party", Kind::Party);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Contest(Invitation),
    /// Ten rounds that nobody has played yet.
    NewSet,
    Party,
}

pub struct DailyArea;

impl Area for DailyArea {
    const NAME: &str = "daily";
    const PAGES: &[Page] = &[DAILY, CHALLENGE, PARTY];
    const SAVED_AT: &Page = &Page::new("blackjack", Kind::Game);
    const FORMATS: &[Format] = &[Attempts::<TenRounds>::FORMAT, Party::<Tournament>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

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
                return Ok(Destination::Contest(Invitation::Deal(set(number))));
            }
        }
        Invitation::read::<TenRounds>(page, query).map(Destination::Contest)
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        if *page == PARTY { tile::text(saves) } else { None }
    }
}
