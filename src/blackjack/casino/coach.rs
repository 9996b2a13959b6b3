//! The coach on the felt: its advice, its verdicts and its warning.

use baize::blackjack::{Advice, Decision, Standard};
use baize_app::blackjack::casino::{Action, Casino, coach, coach_rule};
use baize_app::blackjack::settings::{FIGURES, STANDARD};
use baize_app::blackjack::table::Stage;
use baize_app::blackjack::table::narration::move_name;
use baize_app::blackjack::table::seats::Controller;
use baize_app::shared::due::Due;

use super::figures;
use super::verdict::{self, Mistake};
use crate::blackjack::table::felt;
use crate::prelude::*;
use crate::shared::hooks::use_painted;
use crate::shared::platform::focus;
use crate::shared::schedule::use_due;

/// More would squeeze the cards.
const MISTAKES_ON_A_PHONE: usize = 2;

#[component]
pub fn Coach(GameProps { game }: &GameProps<Casino>) -> Html {
    let settings = use_shell().settings.clone();
    use_redraw_on("resize");
    // Asked for while the cards are still being shown, so that the answer is there with them.
    let work = use_job(game.advice_job(&settings));
    // A verdict draws the whole table again, so the move itself is painted first.
    let is_painted = use_painted(game.coach.choices.len());
    use_due(None, &game.send, |it| if is_painted { game.verdict_due(it) } else { Due::default() });

    let standard = settings.get(&STANDARD);
    let is_open = game.coach.is_open(&settings);
    let is_advising = is_open && game.table.stage() == Stage::Deciding;
    let decision = if is_advising { game.table.decision() } else { None };
    let advised = decision.as_ref().zip(work.answer.as_ref());
    let shows_figures = settings.get(&FIGURES);
    let figured = advised.filter(|(decision, _)| shows_figures && !decision.question.may_run_out());

    // Where room is short, most earlier mistakes wait behind the figures.
    let seat_count = game.table.seats.taken().count();
    let is_tight = felt::is_tight(seat_count);
    let is_packed = is_tight && seat_count > 1;
    let judges = game.coach.gives_verdicts(&settings);
    let earlier = if judges { verdict::earlier_mistakes(game, standard) } else { Vec::new() };
    let worst = short_list(game, &earlier, advised.is_some(), is_packed);
    let folds = advised.is_some() || is_packed && worst.len() < earlier.len();
    let lists_all = !folds || shows_figures && !(is_tight && advised.is_some());
    let listed = if lists_all { &earlier } else { &worst };
    // Praise gives way to a long list.
    let praises = !is_packed || listed.len() < 2;
    let verdict = if judges { verdict::view(game, &settings, praises, listed) } else { None };
    let has_cost = judges && (!earlier.is_empty() || verdict::is_last_a_mistake(game, standard));

    let is_unavailable = is_open && work.status.held_up();
    let class = match verdict {
        _ if advised.is_some() || is_unavailable => "coach speaking",
        Some(_) => "coach judging",
        None => "coach",
    };
    let toggle = button(t!("coach-figures"), settings.sends(FIGURES.to(!shows_figures)));
    let warning = match (&game.coach.warning, game.coach.pending) {
        (Some(warning), _) => Some(warning.text()),
        (None, Some(play)) if work.status.held_up() => {
            Some(t!("coach-cannot-check", play = move_name(play)))
        }
        (None, _) => None,
    };
    html! {
        <aside {class} aria-label={t!("coach")} onmousedown={focus::keep_off_buttons}>
            <div class="coach-words" aria-live="polite">
                {verdict.unwrap_or_default()}
                if let Some((decision, advice)) = advised {
                    {sentence(decision, advice, standard, is_tight && figured.is_some())}
                } else if is_unavailable {
                    <p>{t!("coach-unavailable")}</p>
                }
            </div>
            if advised.is_some() || has_cost {
                {toggle.icon_only("figures").pressed(shows_figures).view()}
            }
            if let Some((decision, advice)) = figured {
                {figures::view(decision, advice, standard, is_tight)}
            }
            if let Some(question) = warning {
                {confirm(
                    t!("coach-warning-title"),
                    question,
                    t!("coach-anyway"),
                    game.send.reform(Action::AnswerWarning),
                )}
            }
        </aside>
    }
}

/// The worst mistake of each seat that is not being advised. On a packed felt only the first few
/// are left, and the player's own come first.
fn short_list<'a>(
    game: &Casino,
    mistakes: &[Mistake<'a>],
    is_advising: bool,
    is_packed: bool,
) -> Vec<Mistake<'a>> {
    let mut worst = verdict::worst_of_each_seat(mistakes);
    if is_advising {
        worst.retain(|mistake| mistake.choice.seat != game.table.active_seat());
    }
    if !is_packed {
        return worst;
    }
    let is_own = |it: &Mistake| game.table.seats[it.choice.seat].controller == Controller::You;
    let (own, others): (Vec<_>, Vec<_>) = worst.into_iter().partition(is_own);
    own.into_iter().chain(others).take(MISTAKES_ON_A_PHONE).collect()
}

/// Where it `gives_way` to the figures, only a screen reader gets the rule.
fn sentence(decision: &Decision, advice: &Advice, standard: Standard, gives_way: bool) -> Html {
    let rule = coach_rule::rule(decision, advice, standard).text();
    if gives_way {
        return html! { <p class="visually-hidden">{rule}</p> };
    }
    let reason = match decision.question.may_run_out() {
        true => t!("why-few-cards"),
        false => coach::reason(decision, advice, standard).text(),
    };
    html! { <p><strong>{rule}</strong>{" "}{reason}</p> }
}
