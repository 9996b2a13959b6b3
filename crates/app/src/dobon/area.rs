//! What the rest of Baize knows of Dobon.

use super::format::{self, Saved};
use super::{Dobon, Practice, Statistics, jobs, score, statistics, tables, tile};
use crate::prelude::*;
use crate::shared::save::record;
use crate::shared::social::attempts::Attempts;
use crate::shared::social::party::Party;
use crate::shared::social::{GameInfo, Invitation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Table(Option<Practice>),
    Contest(Invitation),
    Party,
}

/// For each level. It starts no engine.
pub fn read_statistics(saves: &mut Saves) -> Vec<Statistics> {
    record::read::<Saved>(saves, format::KEY).map(|saved| saved.statistics).unwrap_or_default()
}

pub struct DobonArea;

impl Area for DobonArea {
    const NAME: &str = "dobon";
    const PAGES: &[Page] = &[
        Page::new("dobon", Kind::Game),
        Page::new("dobon/daily", Kind::Contest),
        Page::new("dobon/challenge", Kind::Contest),
        Page::new("dobon/party", Kind::Party),
    ];
    const FORMATS: &[Format] =
        &[Dobon::FORMAT, Attempts::<Dobon>::FORMAT, Party::<Dobon>::FORMAT, tables::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Ok(match page.kind {
            Kind::Contest => Destination::Contest(Invitation::read::<Dobon>(page, query)?),
            Kind::Party => Destination::Party,
            _ if query.is_empty() => Destination::Table(None),
            Kind::Game | Kind::Live | Kind::Tournament | Kind::Tool | Kind::Detail => {
                Destination::Table(Some(Practice::read(query)?))
            }
        })
    }

    fn is_practice(destination: &Destination) -> bool {
        matches!(destination, Destination::Table(Some(_)))
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        let key = match page.kind {
            Kind::Game => format::KEY,
            Kind::Party => format::PARTY_KEY,
            Kind::Contest | Kind::Live | Kind::Tournament | Kind::Tool | Kind::Detail => {
                return None;
            }
        };
        tile::text(&record::read(saves, key)?)
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        statistics::achievements(&read_statistics(saves))
    }
}
