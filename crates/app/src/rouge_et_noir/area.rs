//! What the rest of Baize knows of Rouge et Noir.

use super::address::DealLink;
use super::state::Patience;
use super::{jobs, record, score, tile};
use crate::shared::achievement::Achievement;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page, Saves, TileText};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::Format;
use crate::shared::social::attempt_log::{AttemptLog, Progress};
use crate::shared::social::attempts::Attempts;
use crate::shared::social::invitation::Invitation;
use crate::shared::social::summary::GameInfo;
use crate::shared::store::Model;

const GAME: Page = Page::new("rouge-et-noir", Kind::Game);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Table(Option<DealLink>),
    Contest(Invitation),
}

/// Whether no move was ever made: at the ordinary table, in a daily or in a challenge.
pub fn is_newcomer(saves: &mut Saves) -> bool {
    let records = tile::records(&saves(Patience::KEY).unwrap_or_default());
    let attempts = AttemptLog::read(&score::GAME_INFO, saves).attempts;
    records.iter().all(|it| it.played == 0)
        && attempts.iter().all(|it| it.progress == Progress::Opened)
}

pub struct RougeEtNoirArea;

impl Area for RougeEtNoirArea {
    const NAME: &str = "rouge-et-noir";
    const PAGES: &[Page] = &[
        GAME,
        Page::new("rouge-et-noir/daily", Kind::Contest),
        Page::new("rouge-et-noir/challenge", Kind::Contest),
    ];
    const FORMATS: &[Format] = &[Patience::FORMAT, Attempts::<Patience>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if page.kind == Kind::Contest {
            return Invitation::read::<Patience>(page, query).map(Destination::Contest);
        }
        (!query.is_empty()).then(|| DealLink::read(query)).transpose().map(Destination::Table)
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<TileText> {
        (*page == GAME).then(|| tile::deal(&saves(Patience::KEY)?))?
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::achievements(&tile::records(&saves(Patience::KEY).unwrap_or_default()))
    }
}
