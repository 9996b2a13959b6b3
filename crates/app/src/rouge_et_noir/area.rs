//! What the rest of Baize knows of Rouge et Noir.

use super::format::{self, Saved};
use super::{DealLink, Solitaire, Statistics, jobs, score, statistics, tile};
use crate::prelude::*;
use crate::shared::save::record;
use crate::shared::social::attempts::Attempts;
use crate::shared::social::{AttemptLog, GameInfo, Invitation, Progress};

const GAME: Page = Page::new("rouge-et-noir", Kind::Game);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Table(Option<DealLink>),
    Contest(Invitation),
}

/// For each preset. It starts no engine.
pub fn read_statistics(saves: &mut Saves) -> Vec<Statistics> {
    record::read::<Saved>(saves, format::KEY).map(|saved| saved.statistics).unwrap_or_default()
}

/// Whether no move was ever made: at the ordinary table, in a daily or in a challenge.
pub fn is_newcomer(saves: &mut Saves) -> bool {
    let attempts = AttemptLog::read(&score::GAME_INFO, saves).attempts;
    read_statistics(saves).iter().all(|preset| preset.played == 0)
        && attempts.iter().all(|attempt| attempt.progress == Progress::Opened)
}

pub struct RougeEtNoirArea;

impl Area for RougeEtNoirArea {
    const NAME: &str = "rouge-et-noir";
    const PAGES: &[Page] = &[
        GAME,
        Page::new("rouge-et-noir/daily", Kind::Contest),
        Page::new("rouge-et-noir/challenge", Kind::Contest),
    ];
    const FORMATS: &[Format] = &[Solitaire::FORMAT, Attempts::<Solitaire>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;
    const CONTEST: Option<GameInfo> = Some(score::GAME_INFO);

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if page.kind == Kind::Contest {
            return Invitation::read::<Solitaire>(page, query).map(Destination::Contest);
        }
        Ok(Destination::Table(if query.is_empty() { None } else { Some(DealLink::read(query)?) }))
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        if *page == GAME { tile::text(&record::read(saves, format::KEY)?) } else { None }
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        statistics::achievements(&read_statistics(saves))
    }
}
