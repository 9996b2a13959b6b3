//! The head of the lab: its question, and the answer in one sentence once there is a run.

use baize_app::blackjack::counting::lab::analysis::{Analysis, Verdict};
use baize_app::blackjack::counting::lab::model::Action;
use baize_app::blackjack::counting::plan::Field;

use super::page::LabHandle;
use crate::blackjack::counting::parts;
use crate::prelude::*;

pub fn view(lab: &LabHandle, analysis: Option<&Analysis>, has_failed: bool) -> Html {
    let plan = &lab.current.plan;
    let [least, most, bankroll] =
        [Field::Least, Field::Most, Field::Bankroll].map(|it| plan.get(it));
    let money = t!("lab-money", least = least, most = most, bankroll = bankroll);
    let start = button(t!("lab-find-out"), lab.send.reform(|()| Action::Start));
    html! {
        <section class="felt-panel lab-answer">
            <h2>{t!("lab-question")}</h2>
            <p class="lab-terms"><span>{parts::plan_game(plan)}</span>{" "}<span>{money}</span></p>
            if let Some(analysis) = analysis {
                {verdict(analysis)}
            } else {
                <p>{if lab.is_outdated { t!("lab-outdated") } else { t!("lab-about") }}</p>
            }
            if let Some(done) = lab.progress() {
                <div class="running">
                    {parts::progress(done)}
                    {button(t!("lab-stop"), lab.send.reform(|()| Action::Stop)).view()}
                </div>
            } else if analysis.is_none() {
                {start.primary().enabled(lab.form.error.is_none()).view()}
            }
            if has_failed {
                <p class="error">{t!("engine-unavailable")}</p>
            }
        </section>
    }
}

fn verdict(analysis: &Analysis) -> Html {
    let class = match analysis.verdict {
        Verdict::Wins => "lab-verdict won",
        Verdict::Unsure | Verdict::Reckless => "lab-verdict",
        Verdict::Loses | Verdict::Unbeatable | Verdict::NeverBets => "lab-verdict lost",
    };
    html! { <p {class}>{analysis.answer.text()}</p> }
}
