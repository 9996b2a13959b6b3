//! From version 1 of the party game's save, which held one round, to a tournament's record.

use baize::blackjack::tournament::Play;
use baize::blackjack::{Chips, Move, Rules};

use super::coach::Help;
use super::record::{Record, Round};
use super::saving::Saved;
use super::terms::{Player, Terms};
use crate::blackjack::notation::{self, Notation};
use crate::prelude::*;
use crate::shared::social::party::Guest;

#[derive(Deserialize)]
struct PartyTerms {
    guests: Vec<Guest>,
    rounds: u8,
    #[serde(with = "notation")]
    rules: Rules,
}

#[derive(Deserialize)]
struct Party {
    terms: PartyTerms,
    #[serde(with = "notation")]
    seed: Seed,
    round: u8,
    chips: Vec<Chips>,
    bets: Vec<Chips>,
    /// None until the round is dealt.
    moves: Option<String>,
    over: bool,
}

/// The game goes on under its old terms: no limits, no playoffs, and a round may be sat out.
pub(super) fn party_to_tournament(data: &str) -> Result<String, SaveError> {
    let Some(party) = serde_json::from_str::<Option<Party>>(data)? else { return Ok(data.into()) };
    let Party {
        terms: PartyTerms { guests, rounds, rules },
        seed,
        round,
        chips,
        bets,
        moves,
        over,
    } = party;
    let button =
        usize::from(round.saturating_sub(1)).checked_rem(guests.len()).ok_or(SaveError::Damaged)?;
    let mut plays = Vec::new();
    if let Some(moves) = moves {
        let seats: Vec<(Chips, Chips)> = chips.iter().copied().zip(bets.iter().copied()).collect();
        let in_order = seats.iter().cycle().skip(button).take(seats.len());
        let able = in_order.filter(|(chips, _)| chips.whole_part() > 0);
        plays
            .extend(able.map(|&(chips, bet)| Play::Bet(bet.min(Chips::whole(chips.whole_part())))));
        plays.extend(Vec::<Move>::read(&moves).unwrap_or_default().into_iter().map(Play::Move));
    }
    let terms = Terms {
        players: guests.into_iter().map(Player::Guest).collect(),
        rules,
        rounds,
        eliminations: Vec::new(),
        min_bet: 1,
        max_bet: None,
        secret_bet: false,
        button,
        resumed: Some((round, chips)),
    };
    let record = Record { rounds: vec![Round(plays)], ..Record::new(terms, seed) };
    Ok(to_json(&Saved {
        record,
        next_bets: bets,
        help: Help::default(),
        review: None,
        round,
        over,
    }))
}
