//! What the Dobon table shows, and to whom.

use baize::dobon::{Event, Move};

use super::{Dobon, RoundResult, Scene, Session};
use crate::prelude::*;

impl Dobon {
    /// What this device shows: the scene of whoever has it, or is to have it.
    pub fn scene(&self) -> Scene {
        self.scene_for(self.viewer())
    }

    pub fn scene_for(&self, seat: u8) -> Scene {
        let game = self.session.game();
        let is_watched = self.live.is_some() && !self.seats().is_local(seat);
        let is_covered = self.is_covered(seat) || is_watched;
        let mut scene =
            Scene::after(self.shown(), self.session.rules(), self.seats(), seat, is_covered);
        scene.deal = self.playback.deal;
        scene.earlier_scores = game.earlier().to_vec();
        let plays = scene.hand(seat).cards().map(Move::Play);
        let moves = plays.chain([Move::Draw, Move::Call, Move::Pass]);
        scene.moves = moves.filter(|&play| self.can(seat, play)).collect();
        scene.numbered = scene.playable();
        if self.may_move(seat) && !self.picked.is_empty() && self.naming_suit.is_none() {
            let others = scene.hand(seat).same_rank(self.picked[0]).cards();
            scene.numbered.extend(others.filter(|&card| !self.can(seat, Move::Play(card))));
            scene.picked.clone_from(&self.picked);
            scene.moves.retain(|play| play.card().is_none());
            scene.moves.extend(self.pickable().into_iter().map(Move::Play));
        }
        scene.possible_callers = self.possible_callers();
        scene.callers.clone_from(&self.callers);
        scene.is_pausing_for_calls = self.is_pausing_for_calls()
            && (self.live.is_some() || !scene.possible_callers.is_empty());
        if scene.is_over {
            let missed = self.round().missed_calls().iter().copied();
            scene.result = self.round().outcome().map(|outcome| RoundResult {
                ending: outcome.ending,
                points: outcome.scores,
                match_winners: game.is_over().then(|| game.leaders()),
                missed_calls: missed.filter(|it| self.seats().is_local(it.player)).collect(),
            });
        }
        scene
    }

    /// The session as far as the table has shown it, so that statistics give no ending away.
    pub fn shown_session(&self) -> &Session {
        match &self.before {
            Some(before) if self.round().outcome().is_some() && self.coming().is_some() => before,
            _ => &self.session,
        }
    }

    /// The seat of the guest who is to take the device.
    pub fn awaited_guest(&self) -> Option<u8> {
        self.actor().filter(|&seat| self.is_covered(seat) && self.holder.is_none())
    }

    /// Whether a guest whose turn is over still has their cards showing.
    pub fn must_hide_cards(&self) -> bool {
        let is_waiting = self.coming().is_none() && self.round().actor().is_some();
        is_waiting && self.holder.is_some_and(|seat| !self.may_move(seat))
    }

    /// How many cards the first person at this device has played in this round.
    pub fn cards_played(&self) -> usize {
        let first = self.seats().local().next();
        let is_theirs =
            |event: &&Event| matches!(event, Event::Played(by, _) if Some(*by) == first);
        self.events().iter().filter(is_theirs).count()
    }

    /// Whether the match has only just begun: that person has yet to play a card in it.
    pub fn is_opening(&self) -> bool {
        let is_first_round = self.session.game().earlier().is_empty();
        is_first_round && self.cards_played() == 0 && self.round().actor().is_some()
    }

    fn viewer(&self) -> u8 {
        let turn =
            |event: &Event| if let Event::Turn(seat, _) = *event { Some(seat) } else { None };
        let latest_turn =
            self.shown().iter().filter_map(turn).rfind(|&seat| self.seats().is_local(seat));
        self.holder.or(latest_turn).or(self.seats().local().next()).unwrap_or_default()
    }
}
