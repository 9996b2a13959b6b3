//! What the lab says of a plan: a verdict, and each figure with one plain sentence.

use baize::blackjack::counting::{Edges, Spread, WinRate};

use crate::blackjack::counting::plan::{Field, Plan};
use crate::blackjack::counting::ramp;
use crate::shared::message::{Message, number, percent, signed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    /// The run is too short to tell a win from a loss.
    Unsure,
    /// Other bets within the spread would win.
    Loses,
    Unbeatable,
    /// No count is worth the least bet to this bankroll.
    NeverBets,
    /// It wins on average, but is more likely than not to go broke.
    Reckless,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: Message,
    pub value: Message,
    pub sentence: Message,
}

/// What a plan wins and risks.
pub struct Analysis {
    pub bets: Vec<u32>,
    pub win_rate: WinRate,
    pub verdict: Verdict,
    /// The win, the swing, the risk of ruin, the bankroll needed, N0 and the score.
    pub long_run: [Figure; 6],
    /// The chances of being ahead after the trip, and of going broke on it.
    pub trip: [Figure; 2],
    pub trip_rounds: f64,
}

impl Analysis {
    pub fn new(plan: &Plan, edges: &Edges) -> Self {
        let bets = plan.ramp(edges);
        let score = edges.best_score(plan.spread()).map(|best| best.score);
        let win_rate = edges.win_rate(&bets);
        let bankroll = plan.bankroll();
        let hours = plan.get(Field::Hours);
        let hour = win_rate.rounds_an_hour;
        let trip_rounds = hours as f64 * hour;
        let decimals = if (win_rate.mean * hour).abs() < 100.0 { 2 } else { 0 };
        let win = vec![
            signed(win_rate.mean * hour, decimals),
            number(win_rate.margin() * hour, decimals),
        ];
        let whole = |value: Option<f64>| {
            value.map_or(Message::Plain("–".into()), |it| number(it.ceil(), 0))
        };
        let n0 = win_rate.n0();
        let risk = plan.get(Field::Risk) as f64 / 100.0;
        let figure = |id: &str, value| Figure {
            name: msg!("lab-figure", figure = id, risk = percent(risk, 0), hours = hours),
            value,
            sentence: msg!(
                "lab-meaning",
                figure = if id == "n0" && n0.is_none() { "no-n0" } else { id },
                rounds = number(hour, 0),
                hours = whole(n0.map(|rounds| rounds / hour))
            ),
        };
        let long_run = [
            figure("win", Message::Joined(win, "\u{a0}±\u{a0}")),
            figure("swing", number(win_rate.deviation(hour), 0)),
            figure("ruin", chance(win_rate.risk_of_ruin(bankroll))),
            figure("needed", whole(win_rate.bankroll_for(risk))),
            figure("n0", whole(n0)),
            figure("score", score.map_or(whole(None), |it| number(it, 1))),
        ];
        let trip = [
            figure("ahead", chance(win_rate.chance_ahead(bankroll, trip_rounds))),
            figure("broke", chance(win_rate.trip_risk(bankroll, trip_rounds))),
        ];
        let verdict = verdict(&win_rate, bankroll, score.is_some());
        Self { bets, win_rate, verdict, long_run, trip, trip_rounds }
    }
}

/// `is_beatable` tells whether any bets within the spread would win.
fn verdict(win_rate: &WinRate, bankroll: f64, is_beatable: bool) -> Verdict {
    let wins = win_rate.mean > win_rate.margin();
    let loses = win_rate.mean < -win_rate.margin();
    let never_bets = win_rate.variance == 0.0;
    match is_beatable {
        _ if wins && win_rate.risk_of_ruin(bankroll) > 0.5 => Verdict::Reckless,
        _ if wins => Verdict::Wins,
        false if never_bets || loses => Verdict::Unbeatable,
        true if never_bets => Verdict::NeverBets,
        true if loses => Verdict::Loses,
        _ => Verdict::Unsure,
    }
}

/// A risk is never shown as none when there is some.
fn chance(chance: f64) -> Message {
    if chance > 0.0 && chance < 0.0005 {
        return Message::Joined(vec![Message::Plain("<".into()), percent(0.001, 1)], "\u{a0}");
    }
    percent(chance, 1)
}

/// For a plan that plays every round: where it would do better to sit out, and what it would win.
pub fn sitting_out(plan: &Plan, edges: &Edges) -> Option<Message> {
    let spread = Spread { sits_out: true, ..plan.spread() };
    let bets = plan.best_ramp(edges, spread);
    let first = bets.iter().position(|&bet| bet > 0)?;
    let win_rate = edges.win_rate(&bets);
    if plan.sits_out || first == 0 || win_rate.mean <= win_rate.margin() {
        return None;
    }
    let counts = ramp::counts(&plan.buckets(), 0..first);
    let win = win_rate.mean * win_rate.rounds_an_hour;
    Some(msg!("lab-could-sit-out", counts = counts, win = signed(win, 2)))
}
