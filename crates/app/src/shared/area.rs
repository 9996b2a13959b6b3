//! An area is a part of Baize with its own pages, saves and jobs, which loads on its own.

use super::achievement::Achievement;
use super::address::query::Query;
use super::clock::Time;
use super::job::Runner;
use super::message::{Message, excerpt};
use super::save::{Format, KeyInfo, Saves};
use super::settings::Settings;
use super::social::GameInfo;
use super::store::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It has a tab, rules and help, and a bare address returns to the last one played.
    Game,
    /// A daily or a challenge, which only a link leads to.
    Contest,
    /// A game for several people on one device.
    Party,
    /// A game for several people, each on their own device.
    Live,
    /// A game with a winner, against computer players.
    Tournament,
    Tool,
    /// A closer look at part of a game, which opens from that game and has no tile.
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// After `#/`.
    pub path: &'static str,
    pub kind: Kind,
}

impl Page {
    pub const HOME: Self = Self::new("home", Kind::Tool);
    pub const TODAY: Self = Self::new("today", Kind::Tool);
    pub const RECORDS: Self = Self::new("records", Kind::Tool);
    pub const STATISTICS: Self = Self::new("stats", Kind::Tool);

    pub const fn new(path: &'static str, kind: Kind) -> Self {
        Self { path, kind }
    }

    pub fn is_game(&self) -> bool {
        self.kind == Kind::Game
    }

    /// Its name in messages and icons.
    pub fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn title(&self) -> Message {
        msg!("page-title", page = self.name())
    }
}

pub trait Area: 'static {
    /// The name of its folder in `static/areas`.
    const NAME: &str;
    const PAGES: &[Page];
    /// The page whose title its saves go by.
    const SAVED_AT: &Page = &Self::PAGES[0];
    /// Every save that it writes.
    const FORMATS: &[Format];
    const JOBS: &[Runner];

    /// One of its pages, with what the parameters ask for.
    type Address;

    /// Takes the parameters that it knows.
    fn read_address(page: &Page, query: &mut Query) -> Result<Self::Address, Message>;

    /// Whether nothing is saved there.
    fn is_practice(_address: &Self::Address) -> bool {
        false
    }

    /// What a page's tile on the home page says. It reads plain data, and calls no game engine.
    fn tile_text(_page: &Page, _saves: &mut Saves) -> Option<TileText> {
        None
    }

    /// The most useful thing to do at a page now, which the home page offers above its tools.
    fn next_step(_page: &Page, _saves: &mut Saves, _now: Time) -> Option<NextStep> {
        None
    }

    /// The game whose dailies and challenges it holds.
    const CONTEST: Option<GameInfo> = None;

    /// Its achievements, earned or not. Like a tile, they call no game engine.
    fn achievements(_saves: &mut Saves) -> Vec<Achievement> {
        Vec::new()
    }
}

/// Where the player left a page, in a few words.
#[derive(Debug, PartialEq)]
pub struct TileText {
    pub lead: Message,
    pub detail: Message,
}

/// A button that starts something, and how far along the player is.
#[derive(Debug, PartialEq)]
pub struct NextStep {
    pub label: Message,
    pub address: String,
    /// So many out of so many.
    pub progress: (usize, usize),
    /// The same in words.
    pub detail: Message,
}

/// What every program knows of an area. It is plain data, and so brings none of the area's code.
#[derive(Debug, PartialEq, Eq)]
pub struct AreaInfo {
    pub name: &'static str,
    pub pages: &'static [Page],
    pub saved_at: &'static Page,
    pub keys: &'static [KeyInfo],
}

/// The keys of exactly `N` formats.
pub const fn keys_of<const N: usize>(formats: &[Format]) -> [KeyInfo; N] {
    let mut keys = [Settings::KEY.info(); N];
    let mut index = 0;
    while index < N {
        keys[index] = formats[index].key.info();
        index += 1;
    }
    keys
}

/// The list of every area, by which an address finds its page and a key its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directory(pub &'static [AreaInfo]);

impl Directory {
    pub fn pages(self) -> impl Iterator<Item = &'static Page> {
        self.0.iter().flat_map(|area| area.pages)
    }

    /// The game with this path, or else the first.
    pub fn game(self, path: &str) -> &'static Page {
        let named = self.pages().find(|page| page.is_game() && page.path == path);
        named.unwrap_or(&self.0[0].pages[0])
    }

    pub fn keys(self) -> Vec<KeyInfo> {
        self.0.iter().flat_map(|area| area.keys).copied().chain([Settings::KEY.info()]).collect()
    }

    /// What a player would call the save under a key.
    pub fn save_title(self, key: &str) -> Message {
        let owner = self.0.iter().find(|area| area.keys.iter().any(|known| known.covers(key)));
        owner.map_or_else(|| msg!("settings"), |area| area.saved_at.title())
    }

    /// The titles of the known saves among these keys, each once, in the order of the areas.
    pub fn save_titles(self, keys: &[String]) -> Vec<Message> {
        let mut titles = Vec::new();
        for known in self.keys() {
            if let Some(key) = keys.iter().find(|key| known.covers(key)) {
                titles.push(self.save_title(key));
            }
        }
        titles.dedup();
        titles
    }

    /// Where a location's hash leads. None if it names no page, and so means the game last played.
    pub fn route(self, hash: &str) -> Result<Option<Route>, Message> {
        let (path, query) = Query::split(hash)?;
        let wanted = path.trim().trim_matches('/');
        if wanted.is_empty() {
            return Ok(None);
        }
        for area in self.0 {
            if let Some(page) = area.pages.iter().find(|it| it.path.eq_ignore_ascii_case(wanted)) {
                return Ok(Some(Route { area, page, query }));
            }
        }
        Err(msg!("address-page", name = excerpt(&path)))
    }
}

/// An address whose page is known, and whose parameters are for its area to read.
#[derive(Debug)]
pub struct Route {
    pub area: &'static AreaInfo,
    pub page: &'static Page,
    query: Query,
}

impl Route {
    pub fn read<A: Area>(self) -> Result<A::Address, Message> {
        self.read_with_note::<A>().map(|(address, _)| address)
    }

    /// With a note of the first parameter that was ignored, where someone may have typed it.
    pub fn read_with_note<A: Area>(mut self) -> Result<(A::Address, Option<Message>), Message> {
        // The first reading only picks out the page's own parameters. Any other would make a
        // practice table of a bare address.
        drop(A::read_address(self.page, &mut self.query));
        let address = A::read_address(self.page, &mut self.query.taken())?;
        if self.page.kind == Kind::Contest {
            return Ok((address, None));
        }
        self.query.check_spelling()?;
        // Beside the page's own, it may be a rule or some cards by another name.
        Ok((address, self.query.left_over().filter(|_| !self.query.taken().is_empty())))
    }
}
