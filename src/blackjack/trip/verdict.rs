//! What stands in the table's place before a dress rehearsal, and after it.

use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::study::cells::{cell_name, drill_address};
use baize_app::blackjack::study::pictures::Picture;
use baize_app::blackjack::trip::area::{CARD, PLANNER};
use baize_app::blackjack::trip::plan::TripPlan;
use baize_app::blackjack::trip::rehearsal::{FEW_PROMPTS, ROUNDS, Record, Verdict};

use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures::picture;

/// So many mistakes are named. The drill has them all.
const NAMED: usize = 4;

pub fn opening(plan: &TripPlan, start: Callback<()>) -> Html {
    html! {
        <div class="summary">
            <section class="felt-panel">
                <h2>{t!("rehearsal-title")}</h2>
                <p>{t!("rehearsal-about", rounds = ROUNDS, table = table_name(plan.rules))}</p>
                <ul class="signal-key">
                    for (play, signal) in Picture::SIGNALS.into_iter().take(4) {
                        <li>
                            {picture(signal)}
                            <strong>{move_name(play).text()}</strong>
                            {" "}
                            <span>{t!("rehearsal-gesture", play = play.letter())}</span>
                        </li>
                    }
                </ul>
                <div class="next-steps">
                    {button(t!("rehearsal-start", again = false), start).primary().view()}
                    {link("button", plan.address(&PLANNER), t!("page-title", page = "trip"))}
                </div>
            </section>
        </div>
    }
}

pub fn view(record: &Record, plan: &TripPlan, start: Callback<()>) -> Html {
    let verdict = record.verdict();
    let right = record.decisions.saturating_sub(record.mistakes.len() as u32);
    let mut cells: Vec<u16> = record.mistakes.iter().map(|mistake| mistake.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let is_ready = verdict == Verdict::Ready;
    let class = |is_next| if is_next { "button primary" } else { "button" };
    html! {
        <div class="summary">
            <section class="felt-panel">
                if is_ready {
                    <div class="done-badge">{icon("done")}</div>
                }
                <h2>{t!("rehearsal-verdict", verdict = verdict as u8)}</h2>
                <p role="status">
                    {t!("rehearsal-score", right = right, all = record.decisions, prompts = record.hesitations)}
                </p>
                if !record.mistakes.is_empty() {
                    <ul class="rehearsal-mistakes">
                        for mistake in record.mistakes.iter().take(NAMED) {
                            <li>
                                <strong>{Row::of_cell(mistake.cell).map_or_else(|| move_name(Move::Insure), |(row, up)| cell_name(row, up)).text()}</strong>
                                {" "}
                                <span>{t!("rehearsal-mistake", play = move_name(mistake.play), best = move_name(mistake.best))}</span>
                            </li>
                        }
                    </ul>
                }
                <div class="next-steps">
                    if !cells.is_empty() {
                        {link(class(!is_ready), drill_address(&cells), t!("rehearsal-drill"))}
                    }
                    if record.hesitations > FEW_PROMPTS {
                        {link(class(cells.is_empty()), Activity::Lesson(Lesson::Signals).address(), t!("rehearsal-signals"))}
                    }
                    {link(class(is_ready), plan.address(&CARD), t!("trip-step", step = "card"))}
                    {button(t!("rehearsal-start", again = true), start).view()}
                </div>
            </section>
        </div>
    }
}
