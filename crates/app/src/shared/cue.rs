//! What an action gives besides a new state: sounds, messages, and reports for other records.

use std::fmt;
use std::rc::Rc;

use super::clock::Time;
use super::message::Message;
use super::save::Storage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Card,
    Chips,
    Shuffle,
    Win,
    Fanfare,
    Push,
    Loss,
    Refusal,
    Ambience,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// A line for the spoken log.
    Say(Message),
    /// A toast: a short sentence shown for a moment, such as the reason for a refusal.
    Toast(Message),
    Play(Sound),
    /// The store takes these out, so the page never sees one.
    Report(Rc<dyn Report>),
}

impl Cue {
    pub fn report(report: impl Report + 'static) -> Self {
        Self::Report(Rc::new(report))
    }
}

/// Something that happened in one model and belongs in another save, such as a finished round in
/// the history. The module that owns that save declares the type and implements this.
pub trait Report {
    /// The store calls this once the model is saved, and never for a practice table.
    fn record(&self, storage: &mut Storage, now: Time);
}

impl fmt::Debug for dyn Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("..")
    }
}

impl PartialEq for dyn Report {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

/// Leaves out the reports, and keeps each sound once: the same one twice at once is only louder.
pub(super) fn for_the_player(cues: Vec<Cue>) -> Vec<Cue> {
    let mut kept = Vec::new();
    for cue in cues {
        match cue {
            Cue::Report(_) => {}
            Cue::Play(_) if kept.contains(&cue) => {}
            Cue::Play(_) | Cue::Say(_) | Cue::Toast(_) => kept.push(cue),
        }
    }
    kept
}
