//! The finished games of dailies and challenges, and which of them met each friend's.
//!
//! They are kept for good, so that no cards get a second first attempt and a reply always finds
//! the game that it answers. They are apart from the attempts, which are saved at every move.

use super::{Challenge, DealId, Playthrough, Thread};
use crate::prelude::*;
use crate::shared::save::record;

pub const KEY: SaveKey = SaveKey::named("results");
pub const FORMAT: Format = Format::plain::<ResultLog>(KEY);

/// The results of every game, as they are stored.
#[derive(Default, Serialize, Deserialize)]
pub struct ResultLog {
    results: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    game: String,
    #[serde(rename = "occasion")]
    deal: DealId,
    /// As in a link, with no name. It has an id once it has been sent.
    code: String,
    /// The ids of the friends' games that it is compared with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    against: Vec<u32>,
}

impl ResultLog {
    pub fn read(saves: &mut Saves) -> Self {
        record::read_or_default(saves, KEY)
    }

    pub fn of(&self, game: &'static str, deal: &DealId) -> DealResults {
        let entries = self.results.iter().filter(|entry| entry.game == game && entry.deal == *deal);
        let played = entries.filter_map(|Entry { code, against, .. }| {
            let Challenge { playthrough, thread, .. } = Challenge::read(game, code).ok()?;
            Some(Played { playthrough, id: thread.map(|ids| ids.id), against: against.clone() })
        });
        DealResults { game, deal: deal.clone(), played: played.collect() }
    }

    fn replace(&mut self, results: &DealResults) {
        let DealResults { game, deal, played } = results;
        self.results.retain(|entry| entry.game != *game || entry.deal != *deal);
        self.results.extend(played.iter().map(|played| Entry {
            game: game.to_string(),
            deal: deal.clone(),
            code: results.challenge(played, "", None).code(game),
            against: played.against.clone(),
        }));
    }
}

/// A change to the results with one set of cards.
pub(super) struct ResultReport {
    pub game: &'static str,
    pub deal: DealId,
    pub change: Box<dyn Fn(&mut DealResults)>,
}

impl Report for ResultReport {
    fn record(&self, storage: &mut Storage, _: Time) {
        record::update(storage, KEY, |log: &mut ResultLog| {
            let before = log.of(self.game, &self.deal);
            let mut results = before.clone();
            (self.change)(&mut results);
            let has_changed = results != before;
            if has_changed {
                log.replace(&results);
            }
            has_changed
        });
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Played {
    playthrough: Playthrough,
    id: Option<u32>,
    against: Vec<u32>,
}

/// The player's results with one set of cards, the earliest first. Only a deal that is won again
/// at the ordinary table, and sent, has more than one.
#[derive(Clone, Debug, PartialEq)]
pub struct DealResults {
    game: &'static str,
    pub(super) deal: DealId,
    played: Vec<Played>,
}

/// The two games that a page compares.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// None while the game is still to be played.
    pub own: Option<Playthrough>,
    pub theirs: Option<Challenge>,
    pub is_own_link: bool,
}

impl DealResults {
    /// A friend's link is compared as it is. With none, or the player's own, the latest that was
    /// `received` takes its place.
    pub(super) fn pairing(
        &self,
        link: Option<&Challenge>,
        received: impl Iterator<Item = Challenge>,
        name: &str,
    ) -> Pairing {
        let sent = link.and_then(|link| self.sent_as(link, name));
        let theirs = link.cloned().into_iter().chain(received).find(|link| {
            self.sent_as(link, name).is_none() && (sent.is_none() || self.against(link) == sent)
        });
        let own = match &theirs {
            Some(theirs) => self.against(theirs),
            None => sent.or(self.first()),
        };
        Pairing { own: own.cloned(), theirs, is_own_link: sent.is_some() }
    }

    pub fn first(&self) -> Option<&Playthrough> {
        self.played.first().map(|played| &played.playthrough)
    }

    /// The game in a link, if the link is the player's own. One without an id can be told only by
    /// its name and its play.
    pub fn sent_as(&self, link: &Challenge, name: &str) -> Option<&Playthrough> {
        let sent = self.played.iter().find(|played| {
            let is_signed = link.thread.map_or(link.name == name, |ids| played.id == Some(ids.id));
            is_signed && played.playthrough == link.playthrough
        });
        sent.map(|played| &played.playthrough)
    }

    /// The game that a friend's is compared with. None until the player has finished one for it.
    pub fn against(&self, theirs: &Challenge) -> Option<&Playthrough> {
        let index = self.answered_by(theirs).or_else(|| self.matched_with(theirs))?;
        Some(&self.played[index].playthrough)
    }

    /// The link of the game that was sent last, if that is this one.
    pub fn link(
        &self,
        own: &Playthrough,
        name: &str,
        answering: Option<&Challenge>,
    ) -> Option<Challenge> {
        let last = self.played.last().filter(|last| last.id.is_some() && last.is(own))?;
        Some(self.challenge(last, name, answering.and_then(|theirs| Some(theirs.thread?.id))))
    }

    /// Enters an attempt, with the challenges that were waiting for it. It may come again.
    pub(super) fn finish(&mut self, own: &Playthrough, waiting: &[Challenge]) {
        let known = self.played.iter().position(|played| played.is(own));
        let index = known.unwrap_or_else(|| self.push(own));
        for theirs in waiting {
            self.match_up(theirs, index);
        }
    }

    /// A challenge that answers no game may have crossed with the last that was sent, which is
    /// then what the friend sees. One without an id is older than every id.
    pub(super) fn receive(&mut self, theirs: &Challenge) {
        let last_sent = self.played.iter().rposition(|played| played.id.is_some());
        match (last_sent, theirs.thread) {
            (Some(index), Some(_)) => self.match_up(theirs, index),
            _ if !self.played.is_empty() => self.match_up(theirs, 0),
            _ => {}
        }
    }

    /// Enters a game that goes in a link, which takes `id` if it has none.
    pub(super) fn send(&mut self, own: &Playthrough, id: u32) {
        let is_last = self.played.last().is_some_and(|last| last.is(own));
        let index = if is_last { self.played.len() - 1 } else { self.push(own) };
        self.played[index].id.get_or_insert(id);
    }

    fn push(&mut self, own: &Playthrough) -> usize {
        self.played.push(Played { playthrough: own.clone(), id: None, against: Vec::new() });
        self.played.len() - 1
    }

    /// The first match stands, whatever is played or sent later.
    fn match_up(&mut self, theirs: &Challenge, otherwise: usize) {
        if self.matched_with(theirs).is_none() {
            let index = self.answered_by(theirs).unwrap_or(otherwise);
            self.played[index].against.push(theirs.id(self.game));
        }
    }

    fn answered_by(&self, theirs: &Challenge) -> Option<usize> {
        let answers = theirs.thread?.answers?;
        self.played.iter().position(|played| played.id == Some(answers))
    }

    fn matched_with(&self, theirs: &Challenge) -> Option<usize> {
        let id = theirs.id(self.game);
        self.played.iter().position(|played| played.against.contains(&id))
    }

    fn challenge(&self, played: &Played, name: &str, answers: Option<u32>) -> Challenge {
        Challenge {
            deal: self.deal.clone(),
            name: name.into(),
            playthrough: played.playthrough.clone(),
            thread: played.id.map(|id| Thread { id, answers }),
        }
    }
}

impl Played {
    /// Help that is taken after the last move does not make it another game.
    fn is(&self, playthrough: &Playthrough) -> bool {
        self.playthrough.choices == playthrough.choices
    }
}
