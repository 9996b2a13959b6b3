//! The one list of areas. The routes, the home page, the statistics, backups and the worker's jobs
//! all come from it.

use crate::prelude::*;
use crate::shared::area::{self, AreaInfo, Directory};
use crate::shared::job;
use crate::shared::save::backup;
use crate::shared::social::party::Guest;
use crate::shared::social::{Date, calendar, results};

macro_rules! areas {
    ($($area:ty),+ $(,)?) => {
        pub const DIRECTORY: Directory = Directory(&[$(listing!($area),)+ listing!(Overview), listing!(Home)]);
        const FORMATS: &[&[Format]] = &[$(<$area>::FORMATS,)+ Home::FORMATS, &[Settings::FORMAT]];
        pub const RUNNERS: &[&[Runner]] = &[$(<$area>::JOBS,)+ backup::JOBS];
    };
}

macro_rules! listing {
    ($area:ty) => {
        AreaInfo {
            name: <$area>::NAME,
            pages: <$area>::PAGES,
            saved_at: <$area>::SAVED_AT,
            keys: &area::keys_of::<{ <$area>::FORMATS.len() }>(<$area>::FORMATS),
        }
    };
}

/// Calls a macro with the type of every area.
#[macro_export]
macro_rules! with_areas {
    ($then:ident) => {
        $then![
            $crate::blackjack::casino::area::BlackjackArea,
            $crate::blackjack::course::area::CourseArea,
            $crate::blackjack::study::area::StudyArea,
            $crate::blackjack::trip::area::TripArea,
            $crate::blackjack::counting::lab::area::LabArea,
            $crate::blackjack::counting::count_mode::area::CountModeArea,
            $crate::blackjack::fair::area::FairArea,
            $crate::blackjack::daily::area::DailyArea,
            $crate::blackjack::tournament::area::TournamentArea,
            $crate::blackjack::tournament::live::BlackjackLiveArea,
            $crate::rouge_et_noir::area::RougeEtNoirArea,
            $crate::dobon::area::DobonArea,
            $crate::dobon::live::DobonLiveArea,
        ];
    };
}

with_areas!(areas);

/// Calls a macro with each program in `src/bin`, and the areas that it holds. Every program repeats
/// Yew and the shell, so there are as few as the budgets in `scripts/first-load.mjs` allow.
#[macro_export]
macro_rules! with_programs {
    ($then:ident) => {
        $then! {
            blackjack: [$crate::blackjack::casino::area::BlackjackArea],
            study: [
                $crate::blackjack::course::area::CourseArea,
                $crate::blackjack::study::area::StudyArea,
                $crate::blackjack::counting::lab::area::LabArea,
                $crate::blackjack::counting::count_mode::area::CountModeArea,
                $crate::blackjack::fair::area::FairArea,
                $crate::blackjack::trip::area::TripArea,
                $crate::areas::Overview,
            ],
            home: [$crate::areas::Home, $crate::rouge_et_noir::area::RougeEtNoirArea],
            tournament: [
                $crate::blackjack::tournament::area::TournamentArea,
                $crate::blackjack::daily::area::DailyArea,
            ],
            blackjack_live: [$crate::blackjack::tournament::live::BlackjackLiveArea],
            dobon: [$crate::dobon::area::DobonArea, $crate::dobon::live::DobonLiveArea],
        }
    };
}

/// Every area's statistics.
pub struct Overview;

impl Area for Overview {
    const NAME: &str = "overview";
    const PAGES: &[Page] = &[Page::STATISTICS];
    const FORMATS: &[Format] = &[];
    const JOBS: &[Runner] = &[];

    type Address = Page;

    fn read_address(page: &Page, _: &mut Query) -> Result<Page, Message> {
        Ok(*page)
    }
}

/// The pages that show something of every area, and start no engine.
pub struct Home;

impl Area for Home {
    const NAME: &str = "home";
    const PAGES: &[Page] = &[Page::HOME, Page::TODAY, Page::RECORDS];
    const SAVED_AT: &Page = &Page::TODAY;
    const FORMATS: &[Format] = &[calendar::FORMAT, results::FORMAT];
    const JOBS: &[Runner] = &[];

    type Address = (Page, Option<Date>);

    fn read_address(page: &Page, query: &mut Query) -> Result<Self::Address, Message> {
        Ok((*page, if *page == Page::TODAY { Date::take(query)? } else { None }))
    }
}

/// Who played a party game of either kind, so that a first game of the other can seat them.
pub fn party_guests(saves: &mut Saves) -> Option<Vec<Guest>> {
    crate::blackjack::tournament::tile::guests(saves).or_else(|| crate::dobon::tile::guests(saves))
}

pub fn formats() -> Vec<Format> {
    FORMATS.concat()
}

/// The whole of the worker: runs the job in a request, and sends every encoded reply.
pub fn serve(request: &[u8], send: &dyn Fn(&[u8])) {
    job::serve(RUNNERS, &formats(), request, send);
}
