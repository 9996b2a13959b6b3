//! What an action gives to be heard or read, besides the view itself.

use super::message::Message;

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
    /// A short sentence shown for a moment, such as the reason for a refusal.
    Remark(Message),
    Play(Sound),
}

/// Keeps each sound only once: the same one twice at once is only louder.
pub fn without_echoes(cues: Vec<Cue>) -> Vec<Cue> {
    let (mut kept, mut played) = (Vec::new(), Vec::new());
    for cue in cues {
        if let Cue::Play(sound) = cue {
            if played.contains(&sound) {
                continue;
            }
            played.push(sound);
        }
        kept.push(cue);
    }
    kept
}
