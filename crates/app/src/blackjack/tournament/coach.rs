//! The tournament coach on the page: what it is asked, and its answers in words.

use baize::blackjack::Chips;
use baize::blackjack::tournament::{BetAdvice, Bets, Cut, MoveAdvice, SeenBet, Standings};

use super::jobs::{AdviseBet, AdviseMove};
use super::model::Tournament;
use crate::blackjack::table::narration::move_name;
use crate::prelude::*;
use crate::shared::message::percent;

/// Under this, no choice is worth calling a plan.
const HOPELESS: f64 = 0.005;

/// What the coach has been asked about in a tournament, which then earns no star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub bets: bool,
    pub moves: bool,
}

impl Tournament {
    /// Early bets have no chart, and asking about one costs no star.
    pub fn values_bets(&self) -> bool {
        self.bettor().is_some() && self.game().standings().is_late()
    }

    pub fn bet_job(&self) -> Option<AdviseBet> {
        (self.is_coach_open && self.values_bets())
            .then(|| AdviseBet { record: self.record().clone(), is_secret: self.bets_secretly })
    }

    pub fn move_job(&self) -> Option<AdviseMove> {
        (self.is_coach_open && self.table.is_dealt()).then(|| AdviseMove(self.record().clone()))
    }
}

/// Only a lock reads as 100%.
pub fn chance(chance: f64) -> Message {
    match chance {
        0.995..1.0 => msg!("chance-nearly-certain", chance = percent(0.99, 0)),
        ..0.005 => msg!("chance-nearly-none", chance = percent(0.01, 0)),
        _ => percent(chance, 0),
    }
}

/// What to bet, and why.
pub fn bet_sentence(advice: &BetAdvice, bets: &Bets) -> Message {
    let BetAdvice { best, high, low, maximum, .. } = *advice;
    let standings = bets.standings();
    let is_high = high.is_some_and(|high| best >= high);
    let is_low = standings.cut().is_some() && low.is_some_and(|low| best <= low);
    // Far above the high, a bet is made for some other reason.
    let is_just_high = is_high && high.is_some_and(|high| best <= high.scaled(5, 4));
    let reason = match advice.chance(best) {
        1.0 => "lock",
        ..HOPELESS => "hopeless",
        _ if is_high && is_low => "both",
        _ if is_just_high && !is_small(best, standings) => "high",
        _ if is_low => "low",
        _ if best + best > maximum => "large",
        _ if is_small(best, standings) => "small",
        _ => "middle",
    };
    msg!("tournament-coach-bet", reason = reason, bet = best)
}

pub(super) fn is_small(bet: Chips, standings: &Standings) -> bool {
    bet <= standings.format().minimum().scaled(5, 1)
}

/// The largest bet that locks the win, if any does.
pub fn largest_lock(advice: &BetAdvice) -> Option<Chips> {
    let open = advice.steps.iter().find(|step| step.1 < 1.0);
    let largest = open.map_or(advice.maximum, |step| step.0 - Chips::whole(1));
    (advice.steps.first()?.1 == 1.0).then_some(largest)
}

/// What to do with the hand, and whether that leaves the chart.
pub fn move_sentence(advice: &MoveAdvice, cut: Option<Cut>) -> Message {
    let reason = match advice.chance(advice.best) {
        None => "early",
        Some(1.0) => "lock",
        Some(..HOPELESS) => "hopeless",
        Some(_) if advice.best == advice.by_chart => "chart",
        Some(_) => "off-chart",
    };
    msg!(
        "tournament-coach-move",
        reason = reason,
        to_win = cut == Some(Cut::Final),
        play = move_name(advice.best),
        chart = move_name(advice.by_chart)
    )
}

/// What the figures take for granted.
pub fn assumptions(bets: &Bets, player: usize, is_dealt: bool) -> Message {
    let standings = bets.standings();
    let anyone = |bet| standings.order().any(|other| other != player && bets.of(other) == bet);
    let mut sentences = vec![match standings.cut() {
        _ if is_dealt => msg!("assumes-chart"),
        Some(Cut::Final) => msg!("assumes-last-round", others_to_bet = anyone(SeenBet::Waiting)),
        Some(Cut::Elimination) | None => msg!("assumes-rules-of-thumb"),
    }];
    sentences.extend(anyone(SeenBet::Secret).then(|| msg!("assumes-secret")));
    Message::Joined(sentences, " ")
}
