//! What a client says to the host, and when.

use super::Client;
use crate::prelude::*;
use crate::shared::job::encode;
use crate::shared::live::protocol::{Incoming, Outgoing, Request};
use crate::shared::live::{Bytes, LiveGame, Presence};

impl<G: LiveGame> Client<G> {
    pub fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.running.is_hidden, is_hidden) != is_hidden {
            self.ask();
        }
    }

    /// For a new connection, over which updates may have been missed.
    pub fn catch_up(&mut self) {
        if self.running.unanswered.is_none() {
            self.ask();
        }
    }

    pub(super) fn ask(&mut self) {
        self.running.unanswered = Some(self.number + 1);
        self.send(true);
    }

    /// Says whatever the latest update calls for.
    pub(super) fn answer(&mut self, had_owed: Option<(usize, Bytes)>, has_lost_count: bool) {
        let member = self.member();
        let is_asked = member.is_some_and(|member| member.is_asked);
        let is_missed = member.is_some_and(|it| it.presence == Presence::Away)
            && self.presence() == Presence::Here;
        let is_waiting = self.running.unanswered.is_some();
        // A host who is heard again need not wait for the next try.
        let is_host_back = member.is_some() && std::mem::take(&mut self.running.tries) > 1;
        let owed = self.owed_share();
        if self.is_done() {
            self.running.outgoing = None;
        } else if owed.is_some() && (owed != had_owed || !is_waiting)
            || is_waiting && has_lost_count
        {
            self.ask();
        } else if is_waiting && is_host_back {
            self.send(true);
        } else if !is_waiting && is_missed {
            self.ask();
        } else if !is_waiting && is_asked {
            self.send(false);
        }
    }

    fn presence(&self) -> Presence {
        match (self.has_left, self.running.is_hidden) {
            (true, _) => Presence::Left,
            (false, true) => Presence::Away,
            (false, false) => Presence::Here,
        }
    }

    /// The share that the game is waiting for. None is given once the check has failed.
    pub(super) fn owed_share(&self) -> Option<(usize, Bytes)> {
        let update = &self.view.as_ref()?.update;
        let game = update.room.game.as_ref()?.number;
        let is_owed = update.dealt.is_none() && update.room.shares.get(self.seat()?)?.is_none();
        Some((game, self.running.chain.value(game)?)).filter(|_| is_owed && !self.check.is_broken)
    }

    pub(super) fn send(&mut self, wants_answer: bool) {
        self.number += 1;
        let request = Request {
            number: self.number,
            has: self.view.as_ref().map_or(0, |view| view.update.number),
            wants_answer,
            guest: self.guest.clone(),
            commitment: self.running.chain.commitment().unwrap_or_default(),
            wants_seat: self.wants_seat,
            presence: self.presence(),
            is_back: self.running.is_back,
            reaction: self.running.reaction,
            share: self.owed_share(),
        };
        let play =
            self.view.iter().zip(&self.running.play).map(|(view, play)| (view.host, encode(play)));
        self.running.outgoing =
            Some(Rc::new(Outgoing { public: request.write(), private: play.collect() }));
    }

    /// On the host's device, where a request takes no time and is never lost.
    pub fn take_request(&mut self) -> Option<Incoming> {
        Some(self.running.outgoing.take()?.as_read_by(&self.key, self.key))
    }
}
