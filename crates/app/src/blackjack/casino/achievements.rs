//! The casino's achievements, for right play and for rare hands.

use baize::blackjack::{Outcome, PlayerHand, Seat, points};

use crate::prelude::*;

const LONG_21_CARDS: usize = 5;
const SWEEP_HANDS: usize = 3;
const NATURALS_IN_A_ROW: u32 = 2;

/// What was rare in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rarities {
    natural: bool,
    long_21: bool,
    sevens: bool,
    sweep: bool,
}

impl Rarities {
    /// `seats` are the player's own.
    pub fn of(seats: &[&Seat], faultless: bool) -> Self {
        // Only a blackjack counts in a round with a mistake.
        let well_played = if faultless { seats } else { &[] };
        let hands = || well_played.iter().flat_map(|seat| seat.hands());
        let is_won = |it: &PlayerHand| it.outcome.is_some_and(Outcome::is_win);
        Self {
            natural: seats.iter().any(|seat| seat.has_natural()),
            long_21: hands()
                .any(|it| it.hand.cards().len() >= LONG_21_CARDS && it.hand.total().best() == 21),
            sevens: hands().any(|it| it.hand.cards().iter().map(|&it| points(it)).eq([7; 3])),
            sweep: well_played
                .iter()
                .any(|it| it.hands().len() >= SWEEP_HANDS && it.hands().iter().all(is_won)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Highlights {
    /// Right moves in a row, with no answer showing.
    run: u32,
    best_run: u32,
    /// Rounds in a row with a natural.
    naturals: u32,
    most_naturals: u32,
    long_21s: u32,
    sevens: u32,
    sweeps: u32,
}

impl Highlights {
    pub fn add_move(&mut self, is_unaided_and_right: bool) {
        self.run = if is_unaided_and_right { self.run.saturating_add(1) } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }

    pub fn add_round(&mut self, Rarities { natural, long_21, sevens, sweep }: Rarities) {
        self.naturals = if natural { self.naturals.saturating_add(1) } else { 0 };
        self.most_naturals = self.most_naturals.max(self.naturals);
        self.long_21s = self.long_21s.saturating_add(long_21.into());
        self.sevens = self.sevens.saturating_add(sevens.into());
        self.sweeps = self.sweeps.saturating_add(sweep.into());
    }

    /// The next achievement for right moves in a row, once the run now going is a fifth of the way
    /// there. What only luck can bring is never within reach.
    pub fn within_reach(&self) -> Option<Achievement> {
        let is_next = |it: &Achievement| matches!(it.name, "steady" | "hundred") && !it.is_earned();
        let next = self.achievements().into_iter().find(is_next)?;
        (self.run >= next.need / 5).then_some(Achievement { have: self.run, ..next })
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        vec![
            Achievement::new("steady", self.best_run, 25),
            Achievement::new("hundred", self.best_run, 100),
            Achievement::new("long-21", self.long_21s, 1).with_figure(LONG_21_CARDS as u32),
            Achievement::new("sevens", self.sevens, 1),
            Achievement::new("sweep", self.sweeps, 1).with_figure(SWEEP_HANDS as u32),
            Achievement::once("naturals", self.most_naturals >= NATURALS_IN_A_ROW)
                .with_figure(NATURALS_IN_A_ROW),
        ]
    }
}
