//! What the rest of Baize knows of Rouge et Noir.

use super::address::DealLink;
use super::glance;
use super::jobs;
use super::record;
use super::score;
use super::state::Patience;
use crate::app::achievement::Achievement;
use crate::app::address::query::Query;
use crate::app::area::{Area, Glance, Kind, Page, Saves};
use crate::app::job::Runner;
use crate::app::message::Message;
use crate::app::save::Format;
use crate::app::social::attempts::Attempts;
use crate::app::social::invitation::Invitation;
use crate::app::social::ledger::{Ledger, Progress};
use crate::app::social::summary::Profile;
use crate::app::store::Model;

const GAME: Page = Page::new("rouge-et-noir", Kind::Game);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Table(Option<DealLink>),
    Contest(Invitation),
}

/// Whether no move was ever made: at the ordinary table, in a daily or in a challenge.
pub fn is_newcomer(saves: &mut Saves) -> bool {
    let records = glance::records(&saves(Patience::KEY).unwrap_or_default());
    let attempts = Ledger::read(&score::PROFILE, saves).attempts;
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
    const CONTEST: Option<Profile> = Some(score::PROFILE);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if page.kind == Kind::Contest {
            return Invitation::read::<Patience>(page, query).map(Destination::Contest);
        }
        (!query.is_empty()).then(|| DealLink::read(query)).transpose().map(Destination::Table)
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<Glance> {
        (*page == GAME).then(|| glance::deal(&saves(Patience::KEY)?))?
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::achievements(&glance::records(&saves(Patience::KEY).unwrap_or_default()))
    }
}
