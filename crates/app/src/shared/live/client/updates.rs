//! What a client makes of the host's updates.

use super::{Client, View};
use crate::prelude::*;
use crate::shared::job::decode;
use crate::shared::live::protocol::{Header, Incoming, Update};
use crate::shared::live::{Code, LiveGame, news};

impl<G: LiveGame> Client<G> {
    pub fn hear(&mut self, message: &Incoming, settings: &Settings, cues: &mut Vec<Cue>) {
        let Some((Header { version, salt }, update)) = Update::read(&message.public) else {
            return;
        };
        let code = self.invitation.code;
        if Code::new(&G::PAGE, &message.from, &salt, code.has_own_relays) != code {
            return;
        }
        let Some(update) = update else {
            self.running.other_version = Some(version);
            return;
        };
        // The host's own device is told of each change at once, before it has a number.
        let least = self
            .view
            .as_ref()
            .map(|it| it.update.number.saturating_add((it.host != self.key).into()));
        if Some(update.number) < least {
            return;
        }
        self.running.other_version = None;
        let heard = update.room.member(&self.key).map_or(0, |member| member.heard);
        let is_from_another_tab = heard > self.number;
        if !is_from_another_tab && self.running.unanswered.is_some_and(|first| heard >= first) {
            self.running.unanswered = None;
            self.running.outgoing = None;
            self.running.play = None;
            self.running.is_back = false;
        }
        self.number = self.number.max(heard.min(u32::MAX.into()));
        let private = message.private.as_deref().and_then(decode);
        let had_owed = self.owed_share();
        self.take_view(View { host: message.from, update, private }, settings, cues);
        self.answer(had_owed, is_from_another_tab);
    }

    pub(super) fn take_view(&mut self, view: View<G>, settings: &Settings, cues: &mut Vec<Cue>) {
        let room = &view.update.room;
        if let Some(before) = &self.view {
            let reactions = news::tell(&before.update.room, room, &self.key, cues);
            self.running
                .reactions
                .retain(|(key, _)| reactions.iter().all(|(sender, _)| sender != key));
            self.running.reactions.extend(reactions);
        }
        let own = room.member(&self.key).map_or((0, 0), |member| member.reaction);
        self.running.reaction = self.running.reaction.max(own);
        if let Some(setup) = &room.game {
            self.check.note_setup(setup);
        }
        if room.game.is_none() || view.update.dealt.is_none() {
            self.running.game = None;
        }
        self.follow(&view, settings, cues);
        self.view = Some(view);
    }

    /// Checks the game in a view, and shows it.
    fn follow(&mut self, view: &View<G>, settings: &Settings, cues: &mut Vec<Cue>) {
        let Update { room, dealt: Some(dealt), .. } = &view.update else { return };
        let Some(setup) = &room.game else { return };
        let seeds = self.check.seeds(
            room,
            setup,
            dealt,
            (&self.key, self.running.chain.value(setup.number)),
        );
        let own = setup.seat_of(&self.key).zip(view.private.as_ref());
        let known = G::rebuild(setup, &dealt.public, own, &seeds)
            .filter(|_| seeds.len() == dealt.progress.deals_over);
        let Some(known) = known else {
            self.check.is_broken = true;
            return;
        };
        // Someone who has been removed sees fewer cards than before.
        if own.is_some() == setup.seat_of(&self.key).is_some() {
            self.check.note_cards(seeds.len(), &|deal| G::cards_seen(&known, deal));
        }
        self.running
            .play
            .take_if(|play| (play.game, play.turn) != (setup.number, dealt.progress.turn));
        let is_answered = self.running.play.is_none();
        match &mut self.running.game {
            Some((number, game)) if *number == setup.number => {
                Rc::make_mut(game).follow(known, is_answered, settings, cues);
            }
            game => {
                let is_new = self.view.is_some() && seeds.is_empty();
                *game = Some((setup.number, Rc::new(G::sit_down(known, is_new))));
            }
        }
    }
}
