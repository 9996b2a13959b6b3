//! What the rest of Baize knows of blackjack's tournaments and party game.

use baize::blackjack::tournament::Format as TournamentFormat;

use super::circuit::{self, Circuit, Stored};
use super::event::Event;
use super::model::Tournament;
use super::stops::STOPS;
use super::terms::Level;
use super::{jobs, tile};
use crate::prelude::*;
use crate::shared::area::NextStep;
use crate::shared::save::record;
use crate::shared::social::party::Party;

const CIRCUIT: Page = Page::new("blackjack/circuit", Kind::Tournament);
const SINGLE: Page = Page::new("blackjack/tournament", Kind::Tournament);
const PARTY: Page = Page::new("blackjack/party", Kind::Party);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// An event, or with none the ladder.
    Circuit(Option<Event>),
    Practice(Event, Seed),
    Party,
}

pub struct TournamentArea;

impl Area for TournamentArea {
    const NAME: &str = "tournament";
    const PAGES: &[Page] = &[CIRCUIT, SINGLE, PARTY];
    const FORMATS: &[Format] = &[Circuit::FORMAT, Party::<Tournament>::FORMAT];
    const JOBS: &[Runner] = jobs::JOBS;

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        if *page == PARTY {
            return Ok(Destination::Party);
        } else if *page == CIRCUIT {
            let stops = STOPS.iter().map(|stop| (stop.name, Event::Stop(stop)));
            return query.take_choice("stop", stops).map(Destination::Circuit);
        }
        let format = query.take_choice("format", TournamentFormat::NAMED.map(|it| (it.0, it)))?;
        let level = query.take_choice("level", Level::ALL.map(|it| (it.name(), it)))?;
        let event =
            Event::Single(format.unwrap_or(TournamentFormat::NAMED[0]), level.unwrap_or_default());
        Ok(query
            .take_seed()?
            .map_or(Destination::Circuit(Some(event)), |it| Destination::Practice(event, it)))
    }

    fn is_practice(destination: &Destination) -> bool {
        matches!(destination, Destination::Practice(..))
    }

    fn tile_text(page: &Page, saves: &mut Saves) -> Option<TileText> {
        if *page == PARTY { tile::party(saves) } else { None }
    }

    fn next_step(page: &Page, saves: &mut Saves, _: Time) -> Option<NextStep> {
        (*page == CIRCUIT).then(|| tile::next_stop(saves))
    }

    fn achievements(saves: &mut Saves) -> Vec<Achievement> {
        record::read_or_default::<Stored>(saves, circuit::KEY).achievements()
    }
}
