//! What the host makes of a request. One that is stale or out of turn changes nothing.

use super::{Host, LEISURE_MS};
use crate::shared::job::decode;
use crate::shared::live::protocol::{Incoming, Play, Request};
use crate::shared::live::room::Player;
use crate::shared::live::{
    Bytes, Dealer, LiveGame, MOST_MEMBERS, Member, Presence, PublicKey, commitment,
};

/// An update waits this long for the computer players, so that one message can tell all.
const THINKING_MS: u32 = 200;
/// How far a restored save may be behind the updates that guests have had.
const MOST_LOST_UPDATES: u64 = 100_000;

impl<G: LiveGame> Host<G> {
    pub fn hear(&mut self, message: &Incoming) {
        let Some(request) = Request::read(&message.public) else {
            // The header of any update tells a guest on another release what is wrong.
            return self.owe_update(LEISURE_MS);
        };
        let known = self.room.member(&message.from);
        if known.is_some_and(|member| request.number <= member.heard) {
            return;
        }
        if request.has.wrapping_sub(self.number) < MOST_LOST_UPDATES {
            self.number = request.has;
        }
        let before = known.cloned();
        let Some(place) = self.admit(message.from, &request) else {
            return self.owe_update(LEISURE_MS);
        };
        self.update_member(place, &request);
        let member = &self.room.members[place];
        let has_come_or_gone = before.as_ref().is_none_or(|it| it.presence != member.presence);
        let has_changed = before
            .is_none_or(|it| Member { heard: member.heard, is_asked: false, ..it } != *member);
        let play = message.private.as_deref().and_then(decode::<Play<G::Play>>);
        let is_behind = request.has < self.number && request.wants_answer && play.is_none();
        // A page that is being hidden may run no more timers, and one that has woken has nothing to show.
        if has_come_or_gone || is_behind {
            self.owe_update(0);
        } else if has_changed {
            self.owe_update(THINKING_MS);
        } else if request.wants_answer || request.has < self.number.saturating_sub(1) {
            self.owe_update(LEISURE_MS);
        }
        if has_changed {
            self.running.attendance.note_activity();
        }
        self.take_share(&message.from, request.share);
        self.take_play(&message.from, play);
    }

    /// The sender's place among the members, unless they can have none.
    fn admit(&mut self, key: PublicKey, request: &Request) -> Option<usize> {
        let place = self.room.members.iter().position(|member| member.key == key);
        let presence = place.map(|place| self.room.members[place].presence);
        match presence {
            Some(Presence::Here | Presence::Away) => return place,
            Some(Presence::Removed) => return None,
            Some(Presence::Left) | None if self.room.is_full() || self.room.is_closed => {
                return None;
            }
            Some(Presence::Left) => return place,
            None => {}
        }
        // Those who have gone are remembered for a while, so that their old requests stay old.
        if self.room.members.len() >= 2 * MOST_MEMBERS {
            let oldest = self.room.members.iter().position(|member| !member.is_at_table())?;
            self.room.members.remove(oldest);
        }
        self.room.members.push(Member {
            key,
            guest: request.guest.clone(),
            commitment: request.commitment,
            wants_seat: request.wants_seat,
            presence: request.presence,
            has_substitute: false,
            reaction: request.reaction,
            heard: 0,
            is_asked: false,
        });
        Some(self.room.members.len() - 1)
    }

    fn update_member(&mut self, place: usize, request: &Request) {
        let key = self.room.members[place].key;
        let guest = self.room.distinct(&key, &request.guest);
        let member = &mut self.room.members[place];
        let has_returned = member.presence != Presence::Here && request.presence == Presence::Here;
        member.has_substitute &= !(has_returned || request.is_back);
        member.guest = guest;
        member.wants_seat = request.wants_seat;
        member.presence = request.presence;
        member.reaction = member.reaction.max(request.reaction);
        member.heard = request.number;
        member.is_asked = false;
        self.running.attendance.hear_from(&key);
        self.with_dealer(|_, _| {});
    }

    fn take_share(&mut self, key: &PublicKey, share: Option<(usize, Bytes)>) {
        let (Some(setup), None, Some((game, share))) = (&self.room.game, &self.dealer, share)
        else {
            return;
        };
        if let Some(seat) = setup.seat_of(key)
            && game == setup.number
            && commitment::holds(&setup.players[seat].commitment, game, share)
        {
            self.room.shares[seat] = Some(share);
        }
        let is_here =
            |it: &Player| self.room.member(&it.key).is_some_and(|it| it.presence == Presence::Here);
        if setup
            .players
            .iter()
            .zip(&self.room.shares)
            .all(|(it, share)| share.is_some() || !is_here(it))
        {
            self.deal();
        }
    }

    fn take_play(&mut self, key: &PublicKey, play: Option<Play<G::Play>>) {
        if let (Some(setup), Some(Play { game, turn, play })) = (&self.room.game, play)
            && let Some(seat) = setup.seat_of(key)
            && (game, turn) == (setup.number, self.running.progress.turn)
            && !self.room.is_substituted(key)
            && !self.room.is_closed
        {
            self.with_dealer(|dealer, seating| dealer.play(seating, seat, play));
            if self.running.progress.turn != turn {
                self.owe_update(THINKING_MS);
            }
        }
    }
}
