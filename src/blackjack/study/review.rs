//! `#/blackjack/review`: the last session, and what there is to learn from it.

use baize::blackjack::{Total, points};
use baize_app::blackjack::amount::{average, signed_chips};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::study::cells::drill_address;
use baize_app::blackjack::study::jobs::ListMistakes;
use baize_app::blackjack::study::session::{Mistake, Session};
use baize_app::blackjack::table::narration::total_name;

use super::history::{bankroll, nothing_yet, use_history};
use super::parts::placeholder;
use crate::blackjack::prelude::*;
use crate::blackjack::table::hands::by_sign;
use crate::shared::widgets::card::fan;

/// So many mistakes are listed at first, and so many more at each press.
const FIRST: usize = 5;
const MORE: usize = 25;

#[component]
pub fn ReviewPage() -> Html {
    let game = use_idle::<Casino>();
    let history = use_history(&game);
    let listed = use_local_state(|| FIRST);
    let session = Session::of(&history);
    let rounds = session.rounds_with_mistakes();
    let is_clean = rounds.is_empty();
    let work = use_job((!is_clean).then_some(ListMistakes(rounds)));
    if session.rounds.is_empty() {
        return html! { <div class="sheet">{panel(t!("review-title"), nothing_yet())}</div> };
    }
    let waiting = game.statistics.unreviewed().len();
    let more = listed.edit(|listed, ()| *listed += MORE);
    let mistakes = html! {
        if let Some(mistakes) = &work.answer {
            <ol class="mistakes">for it in mistakes.iter().take(*listed) { {mistake(it)} }</ol>
            if mistakes.len() > *listed {
                {button(t!("review-more", count = mistakes.len() - *listed), more).view()}
            }
        } else if is_clean && waiting == 0 {
            <p>{t!("review-clean")}</p>
        } else {
            {placeholder(&work.status)}
        }
    };
    html! {
        <div class="sheet course">
            {outcome(&session, waiting)}
            <div class="findings">
                {panel(t!("review-mistakes"), mistakes)}
                if session.rounds.len() > 1 {
                    {panel(t!("bankroll"), bankroll(session.rounds))}
                }
            </div>
        </div>
    }
}

fn outcome(session: &Session, waiting: usize) -> Html {
    let Session { rounds, net, sides, expected, cost, luck } = *session;
    let parts =
        [(t!("review-expected"), expected), (t!("review-cost"), -cost), (t!("stats-luck"), luck)];
    let side_bets = sides.map(|sides| {
        t!("review-sides", main = signed_chips(net - sides), sides = signed_chips(sides))
    });
    html! {
        <section class="felt-panel hero">
            <div class="hero-text">
                <h2>{t!("review-result", net = signed_chips(net), rounds = rounds.len())}</h2>
                if let Some(words) = side_bets {
                    <p>{words}</p>
                }
                <p>{t!("review-luck", luck = by_sign(luck, ["bad", "none", "good"]))}</p>
                {figures("figures", parts.map(|(name, chips)| (name, signed_chips(chips).text())))}
                if waiting > 0 {
                    <p>{t!("stats-waiting", count = waiting)}</p>
                }
            </div>
            <div class="next-steps">
                {link("button primary", "#/blackjack", t!("to-table"))}
                {link("button", "#/blackjack/learn", t!("to-course"))}
            </div>
        </section>
    }
}

fn mistake(mistake: &Mistake) -> Html {
    let [play, best] = [mistake.play, mistake.best].map(move_name);
    let hand = total_name(Total::of(&mistake.hand));
    let up = msg!("card-points", points = mistake.dealer.first().map_or(0, |&card| points(card)));
    let words = if mistake.cost == 0.0 {
        t!("review-mistake-free", play = play, hand = hand, up = up, best = best)
    } else {
        let cost = average(mistake.cost);
        t!("review-mistake", play = play, hand = hand, up = up, cost = cost, best = best)
    };
    html! {
        <li>
            <div class="actions">
                {fan(&mistake.hand)}
                <span class="quiet">{t!("stats-against")}</span>
                {fan(&mistake.dealer)}
            </div>
            <p>{words}</p>
            <div class="actions">
                {link("button", mistake.replay.clone(), t!("review-replay"))}
                {link("button", drill_address(&[mistake.cell]), t!("drill-it"))}
            </div>
        </li>
    }
}
