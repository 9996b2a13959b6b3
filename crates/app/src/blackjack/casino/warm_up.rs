//! A round that nobody sees. A browser compiles code when it first runs, which would otherwise be
//! during the player's first deal.

use baize::blackjack::{Move, Rules, Table as Engine};
use baize::cards::parse_cards;

use super::{Action, Casino};
use crate::blackjack::table::seats::OWNER;
use crate::blackjack::table::{self, Table};
use crate::prelude::*;
use crate::shared::settings::PACE;

/// It has a shoe of its own, and no store: its saves and reports go nowhere.
#[derive(Clone)]
pub struct WarmUpRound {
    pub casino: Casino,
    /// What the last step would have said.
    pub lines: Vec<Message>,
    pub step: usize,
}

impl Default for WarmUpRound {
    fn default() -> Self {
        let cards = parse_cards("TS 9H 3D 8C 7C").unwrap_or_default();
        let Ok(engine) = Engine::stacked(Rules::default(), Seed::from(0), &cards) else {
            unreachable!("any shoe holds these cards")
        };
        Self { casino: Casino::new(Table::solo(engine)), lines: Vec::new(), step: 0 }
    }
}

impl WarmUpRound {
    /// The deal, a hit, and a win.
    const STEPS: usize = 3;

    pub fn is_over(&self) -> bool {
        self.step > Self::STEPS
    }

    pub fn advance(&mut self) {
        let play = |play| Action::Table(table::Action::Play { seat: OWNER, play });
        let actions: [_; Self::STEPS] = [Action::Deal, play(Move::Hit), play(Move::Stand)];
        let action = actions.into_iter().nth(self.step);
        self.step += 1;
        let Some(action) = action else { return };

        let settings = &Settings::default().with(PACE.to(Pace::Instant));
        let mut cues = Vec::new();
        let _ = self.casino.reduce(action, settings, &mut cues);
        let line = |cue| if let Cue::Say(line) = cue { Some(line) } else { None };
        self.lines = cues.into_iter().filter_map(line).collect();

        let shown = Conditions { settings, is_leading: true, is_visible: true, has_dialog: false };
        std::hint::black_box((self.casino.save(), self.casino.due(&shown)));
    }
}
