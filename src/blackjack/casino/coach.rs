//! The coach: it asks the worker about the decision at hand, and about those made in the round.

use baize::blackjack::{Advice, Decision, Standard};
use baize_app::blackjack::casino::coach;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::settings::{FIGURES, STANDARD};
use baize_app::blackjack::table::narration::move_name;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::{figures, verdict};
use crate::shared::handle::Handle;
use crate::shared::hooks::{use_painted, use_when};
use crate::shared::platform::focus;
use crate::shared::platform::worker::{use_errand, use_job};
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::confirm;
use crate::shared::widgets::{group, maybe, text};

/// The player's own come first. More would squeeze the cards.
const MISTAKES_ON_A_PHONE: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Blackjack>,
    /// There is room for the figures only as words, in place of the sentence.
    pub is_tight: bool,
}

#[component]
pub fn Coach(&Props { ref game, is_tight }: &Props) -> Html {
    let settings = use_room().settings.clone();
    let standard = settings.get(&STANDARD);
    // Asked for while the cards are still being shown, so that the answer is there with them.
    let decision = game.decision();
    let work = use_job(game.advice_job(&settings));
    // A verdict draws the whole table again, so the move itself is shown first.
    let verdict_due = use_painted(game.sitting.choices().len());
    use_errand(game.verdict_errand(&settings).filter(|_| verdict_due), &game.send);
    let current =
        decision.as_ref().zip(work.answer.as_ref()).filter(|_| game.stage() == Stage::Deciding);

    let warning = game.counsel.intent.and_then(|play| match current {
        Some((decision, advice)) => Some((play, coach::warning(decision, advice, play, standard)?)),
        None => work
            .status
            .held_up()
            .then(|| (play, msg!("coach-cannot-check", play = move_name(play)))),
    });
    let cleared = game.counsel.intent.filter(|_| warning.is_none() && current.is_some());
    use_when(
        cleared.is_some(),
        cleared.map(|it| game.sends(Action::Confirm(it))).unwrap_or_default(),
    );
    let warning = warning.map(|(play, question)| {
        let answer = game
            .send
            .reform(move |sure| if sure { Action::Confirm(play) } else { Action::Reconsider });
        confirm(t!("coach-warning-title"), question.text(), t!("coach-anyway"), answer)
    });

    let open = game.coach_is_open(&settings);
    let (advised, shows_figures) = (current.filter(|_| open), settings.get(&FIGURES));
    // Where room is short, most earlier mistakes wait behind the figures.
    let earlier = verdict::earlier_mistakes(game, &settings);
    let mut worst = verdict::worst_of_each(&earlier);
    worst.retain(|it| advised.is_none() || it.0.place != game.wager.place);
    let is_packed = is_tight && game.sitting.party().taken().nth(1).is_some();
    if is_packed {
        let (own, others): (Vec<_>, Vec<_>) =
            worst.into_iter().partition(|it| game.sitting.party().player(it.0.place) == 0);
        worst = own.into_iter().chain(others).take(MISTAKES_ON_A_PHONE).collect();
    }
    let folds = advised.is_some() || is_packed && worst.len() < earlier.len();
    let lists = !folds || shows_figures && !(is_tight && advised.is_some());
    let listed = if lists { &earlier } else { &worst };
    let speaks = open || game.counsel.consulted || !earlier.is_empty();
    // Praise gives way to a long list.
    let verdict =
        verdict::view(game, &settings, speaks && (!is_packed || listed.len() < 2), listed);
    let figured = advised.filter(|it| shows_figures && !it.0.question.may_run_out());
    let sentence = match advised {
        Some((_, advice)) if is_tight && figured.is_some() => {
            Some(text("p", "unseen", best(advice, standard).text()))
        }
        Some((decision, advice)) => Some(sentence(decision, advice, standard)),
        None if open && work.status.held_up() => Some(text("p", "", t!("coach-unavailable"))),
        None => None,
    };
    let toggle = folds.then(|| {
        let toggle = button(t!("coach-figures"), settings.sends(FIGURES.to(!shows_figures)));
        toggle.icon_only("figures").pressed(shows_figures).view()
    });
    let figures = figured.map(|it| figures::view(it.0, it.1, standard, is_tight));
    let class = match (&sentence, &verdict) {
        (Some(_), _) => "coach speaking",
        (None, Some(_)) => "coach judging",
        (None, None) => "coach",
    };
    html! {
        <aside {class} aria-label={t!("coach")} onmousedown={focus::keep_off_buttons}>
            <div class="coach-words" aria-live="polite">{maybe(verdict)}{maybe(sentence)}</div>
            {maybe(toggle)}
            {maybe(figures)}
            {maybe(warning)}
        </aside>
    }
}

fn best(advice: &Advice, standard: Standard) -> Message {
    msg!("coach-best", play = move_name(advice.best(standard)))
}

fn sentence(decision: &Decision, advice: &Advice, standard: Standard) -> Html {
    let reason = if decision.question.may_run_out() {
        t!("why-few-cards")
    } else {
        coach::reason(decision, advice, standard).text()
    };
    group("p", "", [text("strong", "", best(advice, standard).text()), " ".into(), reason.into()])
}
