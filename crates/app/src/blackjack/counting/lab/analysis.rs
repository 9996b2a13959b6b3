//! What the lab says of a plan: the answer in one sentence, and each figure that applies to it.

use baize::blackjack::counting::{Edges, Spread, WinRate};

use crate::blackjack::counting::plan::{Field, Plan};
use crate::blackjack::counting::ramp;
use crate::shared::message::{Message, number, percent, signed};

/// A SCORE is by definition the win in so many rounds, with this bankroll.
const SCORE_ROUNDS: u32 = 100;
const SCORE_BANKROLL: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    /// The run is too short to tell a win from a loss.
    Unsure,
    /// Other bets within the spread would win.
    Loses,
    Unbeatable,
    /// No count is worth the minimum bet to this bankroll.
    NeverBets,
    /// It wins on average, but is more likely than not to go broke.
    Reckless,
}

impl Verdict {
    const fn name(self) -> &'static str {
        ["wins", "unsure", "loses", "unbeatable", "never-bets", "reckless"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: Message,
    pub value: Message,
    pub sentence: Message,
}

/// What a plan wins and risks. A figure that means nothing for this plan is `None`.
pub struct Analysis {
    pub bets: Vec<u32>,
    pub win_rate: WinRate,
    pub verdict: Verdict,
    /// Whether counting beats the table, in one sentence.
    pub answer: Message,
    /// The hourly result, the swing and the risk of ruin.
    pub main: [Option<Figure>; 3],
    /// The bankroll needed, N0 and the SCORE.
    pub further: [Option<Figure>; 3],
    /// The chances of being ahead after the trip, and of going broke on it.
    pub trip: [Option<Figure>; 2],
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
        let hourly = win_rate.mean * hour;
        let decimals = if hourly.abs() < 100.0 { 2 } else { 0 };
        let win = vec![signed(hourly, decimals), number(win_rate.margin() * hour, decimals)];
        let ruin = chance(win_rate.risk_of_ruin(bankroll));
        let whole = |value: f64| number(value.ceil(), 0);
        let n0 = win_rate.n0();
        let risk = plan.get(Field::Risk) as f64 / 100.0;
        let figure = |id: &str, value| Figure {
            name: msg!("lab-figure", figure = id, risk = percent(risk, 0), hours = hours),
            value,
            sentence: msg!(
                "lab-meaning",
                figure = id,
                rounds = if id == "score" { SCORE_ROUNDS } else { hour.round() as u32 },
                hours = whole(n0.unwrap_or_default() / hour),
                bankroll = SCORE_BANKROLL
            ),
        };
        let ever_bets = win_rate.variance > 0.0;
        let if_betting = |(id, value)| ever_bets.then(|| figure(id, value));
        let main = [
            ("win", Message::Joined(win, "\u{a0}±\u{a0}")),
            ("swing", number(win_rate.deviation(hour), 0)),
            ("ruin", ruin.clone()),
        ]
        .map(if_betting);
        let further = [
            win_rate.bankroll_for(risk).map(|needed| figure("needed", whole(needed))),
            n0.map(|rounds| figure("n0", whole(rounds))),
            score.map(|score| figure("score", number(score, 1))),
        ];
        let trip = [
            ("ahead", chance(win_rate.chance_ahead(bankroll, trip_rounds))),
            ("broke", chance(win_rate.trip_risk(bankroll, trip_rounds))),
        ]
        .map(if_betting);
        let verdict = verdict(&win_rate, bankroll, score.is_some());
        let answer = msg!(
            "lab-verdict",
            verdict = verdict.name(),
            bets = ever_bets,
            chips = number(hourly.abs(), if hourly.abs() < 2.0 { 2 } else { 0 }),
            ruin = ruin
        );
        Self { bets, win_rate, verdict, answer, main, further, trip, trip_rounds }
    }

    pub fn ever_bets(&self) -> bool {
        self.win_rate.variance > 0.0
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
