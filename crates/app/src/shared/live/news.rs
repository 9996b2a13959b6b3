//! What the log says of the people at a live table.

use super::{Presence, PublicKey, REACTIONS, Room};
use crate::prelude::*;

pub fn reaction_words(reaction: u8) -> Message {
    msg!("reaction", reaction = REACTIONS[usize::from(reaction) % REACTIONS.len()])
}

/// Tells what the others have done between two updates, and gives their new reactions.
pub fn tell<O>(
    before: &Room<O>,
    now: &Room<O>,
    own: &PublicKey,
    cues: &mut Vec<Cue>,
) -> Vec<(PublicKey, u8)> {
    let mut reactions = Vec::new();
    for (member, avatar) in now.members.iter().zip(now.avatars()).filter(|(it, _)| it.key != *own) {
        let earlier = before.member(&member.key);
        let change = match (earlier.map(|it| it.presence), member.presence) {
            (None | Some(Presence::Left), Presence::Here | Presence::Away) => {
                cues.push(Cue::Play(Sound::Chips));
                Some("joined")
            }
            (Some(Presence::Here), Presence::Away) => Some("away"),
            (Some(Presence::Away), Presence::Here) => Some("back"),
            (Some(Presence::Here | Presence::Away), Presence::Left | Presence::Removed) => {
                Some("left")
            }
            _ if member.has_substitute && earlier.is_some_and(|it| !it.has_substitute) => {
                Some("substituted")
            }
            _ => None,
        };
        cues.extend(change.map(|it| Cue::Say(msg!("live-news", news = it, name = avatar.name))));
        if earlier.is_some_and(|it| it.reaction < member.reaction) {
            let (_, reaction) = member.reaction;
            cues.push(Cue::Say(Message::Joined(vec![avatar.name, reaction_words(reaction)], ": ")));
            reactions.push((member.key, reaction));
        }
    }
    reactions
}
