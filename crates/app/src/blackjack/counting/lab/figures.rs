//! What the lab says of a plan: a verdict, and each figure with one plain sentence.

use baize::blackjack::counting::{Edges, Spread, WinRate};

use super::plan::{Field, Plan};
use super::rungs;
use crate::shared::message::{Message, number, percent, signed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins,
    /// The interval takes in nothing at all.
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

pub struct Reading {
    pub bets: Vec<u32>,
    pub outlook: WinRate,
    pub verdict: Verdict,
    pub score: Option<f64>,
}

impl Reading {
    pub fn new(plan: &Plan, edges: &Edges) -> Self {
        let (bets, score) =
            (plan.ramp(edges), edges.best_score(plan.spread()).map(|best| best.score));
        let outlook = edges.outlook(&bets);
        let wins = outlook.mean > outlook.margin();
        let verdict = match score {
            _ if wins && outlook.risk_of_ruin(plan.bankroll()) > 0.5 => Verdict::Reckless,
            _ if wins => Verdict::Wins,
            None if outlook.variance == 0.0 || outlook.mean < -outlook.margin() => {
                Verdict::Unbeatable
            }
            Some(_) if outlook.variance == 0.0 => Verdict::NeverBets,
            Some(_) if outlook.mean < -outlook.margin() => Verdict::Loses,
            Some(_) | None => Verdict::Unsure,
        };
        Self { bets, outlook, verdict, score }
    }

    pub fn in_words(&self) -> Message {
        msg!("lab-verdict", verdict = self.verdict as u8)
    }

    pub fn trip_rounds(&self, plan: &Plan) -> f64 {
        plan.get(Field::Hours) as f64 * self.outlook.rounds_an_hour
    }

    /// The win an hour first, and the risk of ruin third.
    pub fn figures(&self, plan: &Plan) -> [Figure; 8] {
        let (outlook, bankroll, hours) = (&self.outlook, plan.bankroll(), plan.get(Field::Hours));
        let (hour, trip) = (outlook.rounds_an_hour, self.trip_rounds(plan));
        let decimals = if (outlook.mean * hour).abs() < 100.0 { 2 } else { 0 };
        let win =
            vec![signed(outlook.mean * hour, decimals), number(outlook.margin() * hour, decimals)];
        let whole =
            |it: Option<f64>| it.map_or(Message::Plain("–".into()), |it| number(it.ceil(), 0));
        let (n0, risk) = (outlook.n0(), plan.get(Field::Risk) as f64 / 100.0);
        let figure = |id: &str, value| Figure {
            name: msg!("lab-figure", figure = id, risk = percent(risk, 0), hours = hours),
            value,
            sentence: msg!(
                "lab-meaning",
                figure = if id == "n0" && n0.is_none() { "no-n0" } else { id },
                rounds = number(hour, 0),
                hours = whole(n0.map(|it| it / hour))
            ),
        };
        [
            figure("win", Message::Joined(win, "\u{a0}±\u{a0}")),
            figure("swing", number(outlook.swing(hour), 0)),
            figure("ruin", chance(outlook.risk_of_ruin(bankroll))),
            figure("needed", whole(outlook.bankroll_for(risk))),
            figure("n0", whole(n0)),
            figure("score", self.score.map_or(whole(None), |it| number(it, 1))),
            figure("ahead", chance(outlook.chance_ahead(bankroll, trip))),
            figure("broke", chance(outlook.trip_risk(bankroll, trip))),
        ]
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
    let first = bets.iter().position(|&bet| bet > 0).filter(|&it| it > 0 && !plan.sits_out)?;
    let outlook = Some(edges.outlook(&bets)).filter(|it| it.mean > it.margin())?;
    let (counts, win) =
        (rungs::counts(&plan.ladder(), 0..first), outlook.mean * outlook.rounds_an_hour);
    Some(msg!("lab-could-sit-out", counts = counts, win = signed(win, 2)))
}
