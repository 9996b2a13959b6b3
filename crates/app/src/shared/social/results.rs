//! The finished games of dailies and challenges, and which of them met each friend's.
//!
//! They are kept for good, so that no cards get a second first attempt and a reply always finds
//! the game that it answers. They are apart from the attempts, which are saved at every move.

use serde::{Deserialize, Serialize};

use super::challenge::{Challenge, DealId, Performance, Thread};
use crate::shared::area::Saves;
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Format, SaveKey, salvage, slot};

pub const KEY: SaveKey = SaveKey::new("results", 1);
pub const FORMAT: Format = Format::plain::<Archive>(KEY);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    game: String,
    occasion: DealId,
    /// As in a link, with no name. It has an id once it has been sent.
    code: String,
    /// The ids of the friends' games that it is compared with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    against: Vec<u32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Archive {
    results: Vec<Entry>,
}

impl Archive {
    pub fn read(saves: &mut Saves) -> Self {
        salvage::read(saves(KEY))
    }

    pub fn of(&self, game: &'static str, occasion: &DealId) -> Results {
        let entries = self.results.iter().filter(|it| it.game == game && it.occasion == *occasion);
        let played = |it: &Entry| {
            let Challenge { performance, thread, .. } = Challenge::read(game, &it.code).ok()?;
            Some(Played { performance, id: thread.map(|it| it.id), against: it.against.clone() })
        };
        Results { game, occasion: occasion.clone(), played: entries.filter_map(played).collect() }
    }

    /// Changes the results of some cards, and gives them as they then are.
    pub fn update(
        storage: &mut Storage,
        game: &'static str,
        occasion: &DealId,
        change: impl FnOnce(&mut Results),
    ) -> Results {
        let before = Self::read(&mut |key| slot::read(storage, key)).of(game, occasion);
        let mut results = before.clone();
        change(&mut results);
        if results != before {
            slot::update(storage, KEY, |archive: &mut Self| {
                archive.results.retain(|it| it.game != game || it.occasion != *occasion);
                archive.results.extend(results.played.iter().map(|it| Entry {
                    game: game.into(),
                    occasion: occasion.clone(),
                    code: results.challenge(it, "", None).code(game),
                    against: it.against.clone(),
                }));
                true
            });
        }
        results
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Played {
    performance: Performance,
    id: Option<u32>,
    against: Vec<u32>,
}

/// The player's results with one set of cards, the earliest first. Only a deal that is won again
/// at the ordinary table, and sent, has more than one.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    game: &'static str,
    occasion: DealId,
    played: Vec<Played>,
}

/// The two sides that a page shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairing {
    /// None while the game is still to be played.
    pub own: Option<Performance>,
    pub theirs: Option<Challenge>,
    pub is_own_link: bool,
}

impl Results {
    /// A friend's link is compared as it is. With none, or the player's own, the latest that was
    /// `received` takes its place.
    pub fn pairing(
        &self,
        link: Option<&Challenge>,
        received: impl Iterator<Item = Challenge>,
        name: &str,
    ) -> Pairing {
        let sent = link.and_then(|it| self.sent_as(it, name));
        let is_rival = |it: &Challenge| {
            self.sent_as(it, name).is_none() && sent.is_none_or(|own| self.against(it) == Some(own))
        };
        let theirs = link.cloned().into_iter().chain(received).find(is_rival);
        let own = theirs.as_ref().map_or(sent.or(self.first()), |it| self.against(it)).cloned();
        Pairing { own, theirs, is_own_link: sent.is_some() }
    }

    pub fn first(&self) -> Option<&Performance> {
        self.played.first().map(|it| &it.performance)
    }

    /// The game in a link, if the link is the player's own. One without an id can be told only by
    /// its name and its play.
    pub fn sent_as(&self, link: &Challenge, name: &str) -> Option<&Performance> {
        let is_same = |it: &&Played| {
            let is_signed = link.thread.map_or(link.name == name, |own| it.id == Some(own.id));
            is_signed && it.performance == link.performance
        };
        self.played.iter().find(is_same).map(|it| &it.performance)
    }

    /// The game that a friend's is compared with. None until the player has finished one for it.
    pub fn against(&self, theirs: &Challenge) -> Option<&Performance> {
        let place = self.answered_by(theirs).or_else(|| self.matched_with(theirs))?;
        Some(&self.played[place].performance)
    }

    /// The link of the game that was sent last, if that is this one.
    pub fn link(
        &self,
        performance: &Performance,
        name: &str,
        answering: Option<&Challenge>,
    ) -> Option<Challenge> {
        let last = self.played.last().filter(|it| it.id.is_some() && it.is(performance))?;
        Some(self.challenge(last, name, answering.and_then(|it| Some(it.thread?.id))))
    }

    /// Notes a finished attempt, which meets the challenges that were waiting for it.
    pub fn finish(&mut self, performance: Performance, waiting: impl Iterator<Item = Challenge>) {
        let known = self.played.iter().position(|it| it.is(&performance));
        let place = known.unwrap_or_else(|| self.push(performance));
        waiting.for_each(|theirs| self.match_up(&theirs, place));
    }

    /// A challenge that answers no game may have crossed with the last that was sent, which is
    /// then what the friend sees. One without an id is older than every id.
    pub fn receive(&mut self, theirs: &Challenge) {
        let sent = self.played.iter().rposition(|it| it.id.is_some() && theirs.thread.is_some());
        if !self.played.is_empty() {
            self.match_up(theirs, sent.unwrap_or(0));
        }
    }

    pub fn send(&mut self, performance: Performance, id: u32) {
        let last =
            self.played.last().filter(|it| it.is(&performance)).map(|_| self.played.len() - 1);
        let place = last.unwrap_or_else(|| self.push(performance));
        self.played[place].id.get_or_insert(id);
    }

    fn push(&mut self, performance: Performance) -> usize {
        self.played.push(Played { performance, id: None, against: Vec::new() });
        self.played.len() - 1
    }

    /// The first match stands, whatever is played or sent later.
    fn match_up(&mut self, theirs: &Challenge, otherwise: usize) {
        if self.matched_with(theirs).is_none() {
            let place = self.answered_by(theirs).unwrap_or(otherwise);
            self.played[place].against.push(theirs.id(self.game));
        }
    }

    fn answered_by(&self, theirs: &Challenge) -> Option<usize> {
        let answers = theirs.thread?.answers?;
        self.played.iter().position(|it| it.id == Some(answers))
    }

    fn matched_with(&self, theirs: &Challenge) -> Option<usize> {
        let id = theirs.id(self.game);
        self.played.iter().position(|it| it.against.contains(&id))
    }

    fn challenge(&self, played: &Played, name: &str, answers: Option<u32>) -> Challenge {
        Challenge {
            occasion: self.occasion.clone(),
            name: name.into(),
            performance: played.performance.clone(),
            thread: played.id.map(|id| Thread { id, answers }),
        }
    }
}

impl Played {
    /// Help that is taken after the last move does not make it another game.
    fn is(&self, performance: &Performance) -> bool {
        self.performance.choices == performance.choices
    }
}
