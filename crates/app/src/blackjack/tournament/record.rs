//! All that has happened in a tournament. A save holds it, and so does each job for the worker.

use baize::blackjack::tournament::{Play, Tournament as Game};

use super::terms::Terms;
use crate::blackjack::notation;
use crate::prelude::*;

/// A round's bets and then its moves, as far as they have been made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(#[serde(with = "notation")] pub Vec<Play>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub terms: Terms,
    #[serde(with = "notation")]
    pub seed: Seed,
    /// Playoffs too. The last is the one on the table.
    pub rounds: Vec<Round>,
    /// At a live table each round has its own, in place of one from the seed.
    #[serde(default)]
    pub shoes: Vec<Shoe>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shoe {
    Shuffled(#[serde(with = "notation")] Seed),
    /// As much of it as a guest knows.
    Known(#[serde(with = "notation")] Vec<Card>),
}

impl Record {
    pub fn new(terms: Terms, seed: Seed) -> Self {
        Self { terms, seed, rounds: vec![Round::default()], shoes: Vec::new() }
    }

    /// Before the first bet.
    pub fn start(&self) -> Option<Game> {
        Some(Game::new(self.terms.start()?, self.terms.rules, self.seed))
    }

    /// Gives a game that has just come to this round its shoe.
    pub fn load_shoe(&self, round: usize, game: &mut Game) {
        match self.shoes.get(round) {
            Some(Shoe::Shuffled(seed)) => game.reseed(*seed),
            Some(Shoe::Known(cards)) => game.deal_as(cards),
            None => {}
        }
    }

    /// The record up to so many plays of a round.
    pub fn until(&self, round: usize, plays: usize) -> Self {
        let mut record = self.clone();
        record.rounds.truncate(round + 1);
        if let Some(Round(made)) = record.rounds.get_mut(round) {
            made.truncate(plays);
        }
        record
    }

    /// The game as it stands. `visit` sees it before each play. None unless they are all legal.
    pub fn replay_with(&self, visit: &mut dyn FnMut(&Game, Play)) -> Option<Game> {
        let mut game = self.start()?;
        for (number, Round(plays)) in self.rounds.iter().enumerate() {
            if number > 0 {
                game.next_round().ok()?;
            }
            self.load_shoe(number, &mut game);
            for &play in plays {
                visit(&game, play);
                game.play(play).ok()?;
            }
        }
        Some(game)
    }

    pub fn replay(&self) -> Option<Game> {
        self.replay_with(&mut |_, _| {})
    }

    /// How many plays it has, which tells one turn from any other.
    pub fn turn_number(&self) -> usize {
        self.rounds.iter().map(|round| round.0.len()).sum()
    }

    pub fn push(&mut self, play: Play) {
        if let Some(round) = self.rounds.last_mut() {
            round.0.push(play);
        }
    }
}
