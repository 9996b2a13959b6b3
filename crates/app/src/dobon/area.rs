//! What the rest of Baize knows of Dobon.

use super::address::DobonPractice;
use super::model::Dobon;
use super::{jobs, record, score, tile};
use crate::shared::achievement::Achievement;
use crate::shared::address::query::Query;
use crate::shared::area::{Area, Kind, Page, Saves, TileText};
use crate::shared::job::Runner;
use crate::shared::message::Message;
use crate::shared::save::Format;
use crate::shared::social::attempts::Attempts;
use crate::shared::social::invitation::Invitation;
use crate::shared::social::party::{Party, PartyGame};
use crate::shared::social::summary::GameInfo;
use crate::shared::store::Model;

const GAME: Page = Page::new("dobon", Kind::Game);
const PARTY: Page = Page::new("dobon/party", Kind::Party);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Table(Option<DobonPractice>),
    Contest(Invitation),
    Party,
}

pub struct DobonArea;

impl Area for DobonArea {
    const NAME: &str = "dobon";
    const PAGES: &[Page] = &[
        GAME,
        Page::new("dobon/daily", Kind::Contest),
        Page::new("dobon/challenge", Kind::Contest),
        PARTY,
    ];
    const FORMATS: &[Format] = &[Dobon::FORMAT, Attempts::<Dobon>::FORMAT, Party::<Dobon>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Ok(match page.kind {
            Kind::Contest => Destination::Contest(Invitation::read::<Dobon>(page, query)?),
            Kind::Party => Destination::Party,
            Kind::Game | Kind::Tool => Destination::Table(
                (!query.is_empty()).then(|| DobonPractice::read(query)).transpose()?,
            ),
        })
    }

    fn is_practice(destination: &Destination) -> bool {
        matches!(destination, Destination::Table(Some(_)))
    }

    fn glance(page: &Page, saves: &mut Saves) -> Option<TileText> {
        let key = [(GAME, Dobon::KEY), (PARTY, Dobon::PARTY)].into_iter().find(|it| it.0 == *page);
        tile::of_match(&saves(key?.1)?)
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::achievements(&tile::records(&saves(Dobon::KEY).unwrap_or_default()))
    }
}
