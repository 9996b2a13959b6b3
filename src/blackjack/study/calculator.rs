//! `#/blackjack/calculator`: any hand against any card, answered as it is tapped in.

use baize::blackjack::{Advice, Decision, Move};
use baize::cards::{Card, Random, Rank};
use baize_app::blackjack::casino::jobs::Advise;
use baize_app::blackjack::house::House;
use baize_app::blackjack::study::calculator::{BET, Calculator, Slot, agreement, finished};
use baize_app::blackjack::study::marks::Mark;
use baize_app::blackjack::table::narration::{move_name, total_name};
use yew::prelude::*;

use super::table_rules::use_table_rules;
use crate::blackjack::casino::bars::bars;
use crate::blackjack::casino::figures::endings;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::casino::rules_dialog::RulesDialog;
use crate::shared::hooks::{Draft, use_draft};
use crate::shared::keys::{BACKSPACE, Key, use_keys};
use crate::shared::platform::intl::number;
use crate::shared::platform::worker::use_job;
use crate::shared::platform::{back, focus, world};
use crate::shared::room::{Panel, use_room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::{button, link};
use crate::shared::widgets::card::fan;
use crate::shared::widgets::chart::{captioned, columns};
use crate::shared::widgets::{Together, dock, group, icon, maybe, text};

/// Of the cards already seen, only the latest lie on the felt.
const GONE_SHOWN: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Option<Calculator>,
}

#[component]
pub fn CalculatorPage(Props { asked }: &Props) -> Html {
    let (room, rules) = (use_room(), use_table_rules());
    let draft = use_draft(|| asked.clone().unwrap_or_else(|| Calculator::new(rules)));
    let seed = *use_memo((), |()| world::entropy());
    let decisions = draft.decisions();
    let asked = decisions.as_deref().unwrap_or_default();
    let (early, play) = (asked.first().filter(|_| asked.len() > 1), asked.last());
    let early_advice = use_job(early.cloned().map(|it| Advise(it, None))).answer;
    let work = use_job(play.cloned().map(|it| Advise(it, None)));
    use_keys({
        let draft = draft.clone();
        Callback::from(move |key| shortcut(&draft, key).map(|it| it.emit(())).is_some())
    });

    let answer = match (&decisions, play.zip(work.answer.as_ref())) {
        (Err(fault), _) => html! { <p class="error" role="alert">{fault.text()}</p> },
        (Ok(_), Some((decision, advice))) => {
            let early = early
                .zip(early_advice.as_ref())
                .map(|it| moves(Some(t!("calculator-before-peek")), it.0, it.1));
            let is_peeked = draft.rules.hole_card && matches!(decision.question.up(), 1 | 10);
            let title = is_peeked.then(|| t!("calculator-after-peek"));
            let practice =
                draft.practice(&mut Random::new(seed)).filter(|_| decision.moves.len() > 1);
            let practice = practice.map(|it| link("button", it, t!("calculator-practise")));
            let rest =
                [dealer(decision, advice), maybe(insurance(decision, advice)), maybe(practice)];
            let parts = [
                group("div", "stack", [maybe(early), moves(title, decision, advice)]),
                group("div", "stack tight", rest),
            ];
            group("div", "answer", parts)
        }
        (Ok(_), None) if play.is_none() => text(
            "p",
            "placeholder",
            t!("calculator-prompt", held = draft.cards(Slot::Hand).len().min(2)),
        ),
        (Ok(_), None) => text(
            "p",
            "placeholder",
            if work.status.held_up() { t!("engine-unavailable") } else { String::new() },
        ),
    };
    let table = table_name(draft.rules);
    let face = [icon("rules"), text("span", "", table.clone())].together();
    let table = button(t!("calculator-rules", rules = table), room.open(Panel::Rules)).face(face);
    let slots = [Slot::Hand, Slot::Up, Slot::Gone].map(|it| slot(&draft, it));
    let set_rules = change(&draft, |it, house: House| it.rules = house.rules);
    html! {
        <div class="game calculator">
            <div class="question" onmousedown={focus::keep_off_buttons}>
                {group("div", "felt-panel slots", slots)}
            </div>
            <section class="answers-to" tabindex="0" aria-label={t!("calculator-answer")}>
                {table.class("text-button calculator-rules").view()}
                <div aria-live="polite">{answer}</div>
                {maybe(draft.tally().map(|it| text("p", "quiet tally", it.text())))}
            </section>
            {dock([keypad(&draft)])}
            if room.panel == Some(Panel::Rules) {
                <RulesDialog house={House::plain(draft.rules)} apply={set_rules} note={t!("strategy-rules-note")} />
            }
        </div>
    }
}

/// The address follows every change.
fn change<V: 'static>(
    draft: &Draft<Calculator>,
    change: impl Fn(&mut Calculator, V) + 'static,
) -> Callback<V> {
    draft.edit(move |it, value| {
        change(it, value);
        back::replace_hash(&it.address());
    })
}

fn tap(draft: &Draft<Calculator>, mark: Mark) -> Callback<()> {
    change(draft, move |it, ()| it.tap(mark))
}

fn erase(draft: &Draft<Calculator>) -> Callback<()> {
    change(draft, |it, ()| it.erase())
}

fn clear(draft: &Draft<Calculator>) -> Callback<()> {
    change(draft, |it, ()| it.clear())
}

fn shortcut(draft: &Draft<Calculator>, key: Key) -> Option<Callback<()>> {
    let step =
        |by: usize| draft.edit(move |it, ()| it.slot = Slot::ALL[(it.slot as usize + by) % 3]);
    match key {
        Key::Char(BACKSPACE) | Key::Undo => Some(erase(draft)),
        Key::Char('0') => shortcut(draft, Key::Char('T')),
        Key::Char(letter) => Mark::from_letter(letter).map(|mark| tap(draft, mark)),
        Key::Escape => Some(clear(draft)),
        Key::Left => Some(step(2)),
        Key::Right => Some(step(1)),
        Key::Enter | Key::Up | Key::Down | Key::Redo => None,
    }
}

fn slot(draft: &Draft<Calculator>, slot: Slot) -> Html {
    let marks = draft.cards(slot);
    let first = if slot == Slot::Gone { marks.len().saturating_sub(GONE_SHOWN) } else { 0 };
    let cards: Vec<Card> = marks
        .iter()
        .enumerate()
        .skip(first)
        .map(|(place, it)| it.shown(place + slot as usize * 3))
        .collect();
    let figure = match slot {
        Slot::Hand if !marks.is_empty() => Some(total_name(draft.total()).text()),
        Slot::Gone if !marks.is_empty() => Some(marks.len().to_string()),
        Slot::Hand | Slot::Up | Slot::Gone => None,
    };
    let name = text("span", "", t!("calculator-slot", slot = slot.name()));
    let face = [
        if cards.is_empty() { text("span", "vacancy", "") } else { fan(&cards) },
        group("span", "slot-name", [name, " ".into(), maybe(figure.map(|it| text("b", "", it)))]),
    ];
    let choose = button(String::new(), draft.edit(move |it, ()| it.slot = slot));
    choose.class("slot").face(face.together()).pressed(draft.slot == slot).view()
}

fn keypad(draft: &Draft<Calculator>) -> Html {
    let key = |rank: Rank| {
        let label = if rank == Rank::ACE { "A".into() } else { rank.number().to_string() };
        button(label, tap(draft, Mark { rank, suit: None })).class("button key").repeats().view()
    };
    let tools = [
        button(t!("calculator-erase"), erase(draft))
            .icon_only("clear")
            .class("button erase")
            .repeats()
            .view(),
        button(t!("calculator-clear"), clear(draft)).icon_only("bin").class("button clear").view(),
    ];
    group("div", "keypad", Rank::all().take(10).map(key).chain(tools))
}

fn moves(title: Option<String>, decision: &Decision, advice: &Advice) -> Html {
    let has_choice = advice.values.len() > 1;
    let mut values = advice.values.clone();
    values.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let parts = [
        maybe(title.map(|it| text("h2", "quiet", it))),
        text(
            "p",
            "advice",
            if has_choice { move_name(advice.by_shoe) } else { finished(decision) }.text(),
        ),
        maybe(has_choice.then(|| {
            text(
                "p",
                if advice.by_chart == advice.by_shoe { "quiet" } else { "edge" },
                agreement(advice).text(),
            )
        })),
        captioned(
            &t!("coach-values", insurance = false, bet = BET),
            bars(&values, advice.by_shoe, BET),
        ),
    ];
    group("div", "best-move", parts)
}

fn dealer(decision: &Decision, advice: &Advice) -> Html {
    let title = t!("coach-dealer");
    captioned(&title, columns(&title, &endings(decision, advice)))
}

fn insurance(decision: &Decision, advice: &Advice) -> Option<Html> {
    let gain = advice.odds.insurance.filter(|_| decision.question.rules().offers(Move::Insure))?;
    let question = &decision.question;
    let is_even_money = question.total().best() == 21 && question.rules().offers(Move::EvenMoney);
    let (offer, size) = (
        move_name(if is_even_money { Move::EvenMoney } else { Move::Insure }),
        number(gain.abs() * BET.to_f64(), 2),
    );
    let words = t!("calculator-insurance", offer = offer, takes = gain > 0.0, gain = size);
    (decision.question.cards().len() == 2).then(|| text("p", "quiet", words))
}
