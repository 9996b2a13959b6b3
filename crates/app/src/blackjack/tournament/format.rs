//! The party game's save. It needs no engine.

use baize::blackjack::{Bet, Chips, Round, Rules};

use crate::blackjack::notation;
use crate::prelude::*;
use crate::shared::social::party::{FEWEST_GUESTS, Guest};

pub const KEY: SaveKey = SaveKey::named("blackjack-party");
pub const MOST_GUESTS: u8 = Round::MAX_SEATS as u8;

/// What is settled before the first round. Each guest sits in the seat of the same number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub guests: Vec<Guest>,
    pub rounds: u8,
    #[serde(with = "notation")]
    pub rules: Rules,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    pub terms: Terms,
    pub seed: String,
    pub round: u8,
    /// Each guest's, before the round's bets.
    pub chips: Vec<Chips>,
    pub bets: Vec<Chips>,
    /// None until the round is dealt.
    pub moves: Option<String>,
    /// For a page that does not replay it.
    pub over: bool,
}

impl Saved {
    pub fn is_sound(&self) -> bool {
        let Terms { guests, rounds, .. } = &self.terms;
        let possible = Chips::ZERO..=Bet::LIMIT.scaled(100, 1);
        let has_one_each = |amounts: &[Chips]| {
            amounts.len() == guests.len() && amounts.iter().all(|chips| possible.contains(chips))
        };
        (usize::from(FEWEST_GUESTS)..=usize::from(MOST_GUESTS)).contains(&guests.len())
            && guests.iter().all(Guest::is_sound)
            && (1..=*rounds).contains(&self.round)
            && has_one_each(&self.chips)
            && has_one_each(&self.bets)
    }
}
