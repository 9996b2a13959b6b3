//! The names of moves, outcomes, payouts and totals, and the reasons for a refusal.

use baize::blackjack::{Bet, Chips, Move, Outcome, Payout, Refusal, Total, Variant};

use crate::shared::message::Message;

pub fn move_name(play: Move) -> Message {
    msg!("move-name", play = play.letter())
}

/// What to press for it. The moves that share a key are never open together.
pub fn move_key(play: Move) -> char {
    match play {
        Move::EvenMoney => Move::Insure.letter(),
        Move::Rescue => Move::Surrender.letter(),
        Move::Hit
        | Move::Stand
        | Move::Double
        | Move::Split
        | Move::Surrender
        | Move::Insure
        | Move::Decline
        | Move::PlayOn => play.letter(),
    }
}

pub fn variant_name(variant: Variant) -> Message {
    msg!("preset-name", preset = variant.name())
}

pub fn outcome_name(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Natural => msg!("outcome-natural"),
        Outcome::EvenMoney => move_name(Move::EvenMoney),
        Outcome::Win => msg!("outcome-win"),
        Outcome::Push => msg!("outcome-push"),
        Outcome::Bust => msg!("outcome-bust"),
        Outcome::Surrendered => msg!("outcome-surrendered"),
        Outcome::Charlie => msg!("outcome-charlie"),
        Outcome::Rescued => msg!("outcome-rescued"),
        Outcome::FiveCard21
        | Outcome::SixCard21
        | Outcome::SevenCard21
        | Outcome::MixedBonus
        | Outcome::SuitedBonus
        | Outcome::SpadesBonus => msg!("outcome-bonus"),
        Outcome::Lose => msg!("outcome-lose"),
    }
}

/// Such as "3 to 2".
pub fn payout_name(payout: Payout) -> Message {
    let (win, bet) = payout.ratio();
    msg!("payout", win = win, bet = bet)
}

pub fn total_name(total: Total) -> Message {
    msg!("total-name", soft = total.is_soft() && total.best() < 21, total = total.best())
}

/// Hands are numbered across the table, from 1.
pub fn hand_name(number: usize) -> Message {
    msg!("hand-name", number = number)
}

/// Like [`refusal`], but it tells a player who has these `chips` how many more they need.
pub fn shortfall(reason: Refusal, chips: Chips) -> Message {
    let Refusal::NotEnoughChips { needed } = reason else { return refusal(reason) };
    msg!("refusal-chips-short", short = needed - chips)
}

pub fn refusal(reason: Refusal) -> Message {
    match reason {
        Refusal::RoundUnderWay => msg!("refusal-round-under-way"),
        Refusal::NoRound => msg!("refusal-no-round"),
        Refusal::BadBet => msg!("bet-too-small"),
        Refusal::OverLimit => msg!("bet-over-limit", limit = Bet::LIMIT),
        Refusal::NotEnoughChips { needed } => msg!("refusal-chips", needed = needed),
        Refusal::InsuranceFirst => msg!("refusal-insurance-first"),
        Refusal::NotAtThisTable => msg!("refusal-rules"),
        Refusal::NotTwoCards => msg!("refusal-two-cards"),
        Refusal::DoubleTotal => msg!("refusal-double-total"),
        Refusal::AfterSplit => msg!("refusal-after-split"),
        Refusal::NotAPair => msg!("refusal-not-a-pair"),
        Refusal::TooManyHands => msg!("refusal-too-many-hands"),
        Refusal::SplitAces => msg!("refusal-split-aces"),
        Refusal::UnderMinimum { least } => msg!("bet-under-least", least = least),
        Refusal::OverMaximum { most } => msg!("bet-over-limit", limit = most),
        Refusal::SideBetTooLarge => msg!("refusal-side-too-large"),
        Refusal::SurrenderFirst => msg!("refusal-surrender-first"),
        Refusal::NotAgainstAce => msg!("refusal-not-against-ace"),
        Refusal::TooLateToSurrender => msg!("refusal-too-late"),
        Refusal::AfterDouble => msg!("refusal-after-double"),
        Refusal::NotDoubled => msg!("refusal-not-doubled"),
        Refusal::SeatCount | Refusal::UnknownPlayer | Refusal::NotOffered => {
            msg!("refusal-not-offered")
        }
    }
}
