//! The one list of areas. The routes, the home page, the statistics, backups and the worker's jobs
//! all come from it.

use crate::app::address::query::Query;
use crate::app::area::{self, Area, Directory, Listing, Page};
use crate::app::job::{self, Runner};
use crate::app::message::Message;
use crate::app::save::{Format, backup};
use crate::app::settings::Settings;
use crate::app::social::date::Date;
use crate::app::social::{calendar, results};
use crate::app::store::Model;
#[cfg(feature = "web")]
use crate::ui::{
    home::exhibit::Exhibit, home::page as home, shell::program, shell::screen::Screen,
};

macro_rules! areas {
    ($($area:ty),+ $(,)?) => {
        pub const DIRECTORY: Directory = Directory(&[$(listing!($area),)+ listing!(Overview), listing!(Home)]);
        const FORMATS: &[&[Format]] = &[$(<$area>::FORMATS,)+ Home::FORMATS, &[Settings::FORMAT]];
        pub const RUNNERS: &[&[Runner]] = &[$(<$area>::JOBS,)+ backup::JOBS];

        #[cfg(feature = "web")]
        impl Screen for Overview {
            fn view(_: Page) -> yew::Html {
                crate::ui::widgets::group("div", "sheet halves", [$(<$area>::statistics()),+])
            }
        }

        #[cfg(feature = "web")]
        impl Screen for Home {
            fn view((page, date): Self::Address) -> yew::Html {
                home::view(page, date, DIRECTORY, &[$(Exhibit::of::<$area>()),+])
            }
        }
    };
}

macro_rules! listing {
    ($area:ty) => {
        Listing {
            name: <$area>::NAME,
            pages: <$area>::PAGES,
            saved_at: <$area>::SAVED_AT,
            keys: &area::keys_of::<{ <$area>::FORMATS.len() }>(<$area>::FORMATS),
        }
    };
}

areas![
    crate::app::blackjack::area::BlackjackArea,
    crate::app::learn::area::LearnArea,
    crate::app::study::area::StudyArea,
    crate::app::workshop::area::WorkshopArea,
    crate::app::rehearsal::area::RehearsalArea,
    crate::app::parlour::area::ParlourArea,
    crate::app::rouge_et_noir::area::RougeEtNoirArea,
    crate::app::dobon::area::DobonArea,
];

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

pub fn formats() -> Vec<Format> {
    FORMATS.concat()
}

/// The whole of the worker: runs the job in a request, and sends every encoded reply.
pub fn serve(request: &[u8], send: &dyn Fn(&[u8])) {
    job::serve(RUNNERS, &formats(), request, send);
}

/// The whole of an area's program.
#[cfg(feature = "web")]
pub fn run<A: Screen>() {
    program::register::<A>(DIRECTORY);
}

/// For an area's program, so that the library forces it on nobody. It is a fifth of the size of
/// Rust's own.
#[cfg(feature = "web")]
#[doc(hidden)]
#[macro_export]
macro_rules! use_small_allocator {
    () => {
        #[cfg(target_arch = "wasm32")]
        #[global_allocator]
        static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
    };
}
