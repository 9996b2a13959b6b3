//! What the host tells everyone, and when.

use super::Host;
use crate::prelude::*;
use crate::shared::job::encode;
use crate::shared::live::protocol::{Dealt, Outgoing, Update};
use crate::shared::live::{LiveGame, Presence};

impl<G: LiveGame> Host<G> {
    /// Sends an update within so many milliseconds.
    pub fn owe_update(&mut self, delay_ms: u32) {
        self.running.owed_in = Some(self.running.owed_in.map_or(delay_ms, |it| it.min(delay_ms)));
    }

    /// Sends the update that is owed, unless it can wait.
    pub fn flush(&mut self) {
        if self.running.owed_in == Some(0) {
            self.send();
        }
    }

    pub(super) fn send(&mut self) {
        self.number += 1;
        self.room.is_idle = self.running.attendance.note_update();
        self.running.owed_in = None;
        self.running.outgoing = Some(Rc::new(self.update()));
    }

    /// The table as it stands, under the number of the latest update.
    pub fn update(&self) -> Outgoing {
        let progress = self.running.progress.clone();
        let (public, own) = self.views.clone().unzip();
        let revealed =
            progress.deals_over.checked_sub(1).and_then(|it| self.running.chain.value(it));
        let dealt = public.map(|public| Dealt { progress, revealed, public });
        let update = Update { number: self.number, room: self.room.clone(), dealt };
        let players =
            self.room.game.iter().flat_map(|setup| &setup.players).zip(own.into_iter().flatten());
        let is_removed =
            |key| self.room.member(key).is_none_or(|it| it.presence == Presence::Removed);
        Outgoing {
            public: update.write(self.secret.derive(b"salt").bytes()),
            private: players
                .filter(|(it, _)| !is_removed(&it.key))
                .map(|(it, own)| (it.key, encode(&own)))
                .collect(),
        }
    }
}
