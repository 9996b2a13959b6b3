//! The running count of the cards shown, and the spot checks that ask the player for it.

use baize::blackjack::counting::System;

use super::Casino;
use crate::blackjack::count_words::points_of;
use crate::blackjack::method;
use crate::blackjack::settings::SPOT_CHECKS;
use crate::prelude::*;

/// One round in so many ends with a spot check.
const SPOT_CHECK_ROUNDS: u32 = 4;

impl Casino {
    /// The running count of the cards shown so far, in halves, and how many are unseen.
    pub fn count(&self, system: &System) -> (i32, usize) {
        let scene = self.table.scene();
        let hands = scene.seats.iter().flat_map(|seat| &seat.hands).chain([&scene.dealer]);
        let shown = hands.flat_map(|hand| &hand.cards).filter_map(|dealt| dealt.card);
        let seen: Vec<Card> = shown.chain(self.table.discards()).collect();
        let running = system.start(self.table.rules().decks) + system.sum(&seen);
        (running, self.table.engine().shoe().size().saturating_sub(seen.len()))
    }

    pub fn asks_spot_check(&self, settings: &Settings) -> bool {
        settings.get(&SPOT_CHECKS)
            && self.table.rules().is_ordinary()
            && self.is_betting()
            && self.table.is_end_shown()
            && self.table.deal_number() >= self.count_checked_at + SPOT_CHECK_ROUNDS
    }

    pub(super) fn answer_spot_check(
        &mut self,
        guess: Option<i32>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) {
        if let Some(guess) = guess {
            let (running, _) = self.count(&method::system(settings));
            let lesson = msg!("train-count-was", count = points_of(running));
            let verdict = msg!("train-verdict", right = guess == running, lesson = lesson);
            cues.push(Cue::Toast(verdict));
        }
        self.count_checked_at = self.table.deal_number();
    }
}
