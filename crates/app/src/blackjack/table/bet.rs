//! Ways of changing the next bet.

use baize::blackjack::{Bankroll, Bet, Chips, Rules};
use baize::number::{NumberError, whole_number};

use crate::shared::message::{Message, excerpt};

#[derive(Clone, Copy, Debug)]
pub enum BetChange {
    Add(i64),
    Clear,
    Twice,
    AllIn,
    Up,
    Down,
}

impl BetChange {
    pub fn applied(self, bet: Chips, bankroll: Bankroll, rules: &Rules) -> Chips {
        let bet = bet.whole_part();
        let least = rules.min_bet.into();
        let most = bankroll.chips().min(*rules.limits().end()).whole_part();
        Chips::whole(match self {
            Self::Add(chips) => bet + chips,
            Self::Clear => 0,
            Self::Twice => bet * 2,
            Self::AllIn => most.max(least),
            Self::Up if bet >= most => bet + 1,
            Self::Up => ((bet / step(bet) + 1) * step(bet)).max(least).min(most),
            Self::Down => ((bet - 1) / step(bet - 1) * step(bet - 1)).min(most).max(least),
        })
    }
}

/// Arrow keys move in steps that grow with the bet.
fn step(bet: i64) -> i64 {
    match bet {
        ..5 => 1,
        5..50 => 5,
        50..200 => 25,
        200..1000 => 100,
        _ => 5 * 10_i64.pow(bet.ilog10() - 1),
    }
}

/// A typed bet, or the sentence that says what is wrong with it.
pub fn read(text: &str) -> Result<Chips, Message> {
    match whole_number(text, Bet::LIMIT.whole_part() as u128) {
        Ok(0) | Err(NumberError::Empty | NumberError::Negative) => Err(msg!("bet-too-small")),
        Ok(chips) => Ok(Chips::whole(chips as i64)),
        Err(NumberError::Fraction) => Err(msg!("bet-fraction", text = excerpt(text))),
        Err(NumberError::TooLarge) => Err(msg!("bet-over-limit", limit = Bet::LIMIT)),
        Err(NumberError::NotANumber) => Err(msg!("bet-not-a-number", text = excerpt(text))),
    }
}
