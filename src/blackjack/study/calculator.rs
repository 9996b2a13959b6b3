//! `#/blackjack/calculator`: any hand against any card, answered as it is tapped in.

use baize::blackjack::{Advice, Decision};
use baize::cards::{Card, Random, Rank, Seed};
use baize_app::blackjack::odds::Advise;
use baize_app::blackjack::study::calculator::{BET, Calculator, Slot, agreement, finished};
use baize_app::blackjack::study::card_input::CardInput;
use baize_app::blackjack::study::cells::{card_label, kind_id};
use baize_app::blackjack::table::narration::total_name;

use super::hooks::use_table_rules;
use super::parts::rules_dialog;
use crate::blackjack::casino::bars::bars;
use crate::blackjack::casino::figures::endings;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::prelude::*;
use crate::blackjack::table::felt::felt_class;
use crate::shared::keys::BACKSPACE;
use crate::shared::platform::back;
use crate::shared::widgets::card::fan;
use crate::shared::widgets::chart::{captioned, columns};

/// Of the cards already seen, only the latest lie on the felt.
const GONE_SHOWN: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Option<Calculator>,
}

#[component]
pub fn CalculatorPage(Props { asked }: &Props) -> Html {
    let shell = use_shell();
    let rules = use_table_rules();
    let draft = use_local_state(|| asked.clone().unwrap_or_else(|| Calculator::new(rules)));
    let seed = *use_memo((), |()| device::entropy());
    let decisions = draft.decisions();
    // An early surrender is decided before the dealer peeks, and the hand's move after it.
    let (early, play) = match decisions.as_deref() {
        Ok([early, .., play]) => (Some(early), Some(play)),
        Ok([play]) => (None, Some(play)),
        Ok([]) | Err(_) => (None, None),
    };
    let early_work = use_job(early.map(|decision| Advise(decision.clone(), None)));
    let work = use_job(play.map(|decision| Advise(decision.clone(), None)));
    use_keys({
        let draft = draft.clone();
        Callback::from(move |key| shortcut(&draft, key).map(|press| press.emit(())).is_some())
    });

    let table = table_name(draft.rules());
    let rules_button = button(t!("calculator-rules", rules = table), shell.open(Panel::Rules))
        .class("text-button calculator-rules")
        .face(html! { <>{icon("rules")}<span>{table}</span></> });
    html! {
        <div class="game calculator">
            <div class="question" onmousedown={focus::keep_off_buttons}>
                <div class={classes!("felt-panel", "slots", felt_class(&draft.rules()))}>
                    for slot in Slot::ALL { {slot_button(&draft, slot)} }
                </div>
                {kind_choice(&draft)}
            </div>
            <section class="calculator-result" tabindex="0" aria-label={t!("calculator-answer")}>
                {rules_button.view()}
                <div aria-live="polite">
                    if let Err(fault) = &decisions {
                        <p class="error" role="alert">{fault.text()}</p>
                    } else if let Some(play) = play.zip(work.answer.as_ref()) {
                        {answer(&draft, early.zip(early_work.answer.as_ref()), play, seed)}
                    } else if play.is_none() {
                        <p class="placeholder">
                            {t!("calculator-prompt", held = draft.cards(Slot::Hand).len().min(2))}
                        </p>
                    } else {
                        <p class="placeholder">
                            if work.status.held_up() { {t!("engine-unavailable")} }
                        </p>
                    }
                </div>
                if let Some(tally) = draft.tally() {
                    <p class="quiet tally">{tally.text()}</p>
                }
            </section>
            {dock(keypad(&draft))}
            {rules_dialog(&shell, draft.rules(), change(&draft, |it, rules| it.set_rules(rules)))}
        </div>
    }
}

/// The address follows every change.
fn change<V: 'static>(
    draft: &LocalState<Calculator>,
    change: impl Fn(&mut Calculator, V) + 'static,
) -> Callback<V> {
    draft.edit(move |it, value| {
        change(it, value);
        back::replace_hash(&it.address());
    })
}

fn tap(draft: &LocalState<Calculator>, card: CardInput) -> Callback<()> {
    change(draft, move |it, ()| it.tap(card))
}

fn erase(draft: &LocalState<Calculator>) -> Callback<()> {
    change(draft, |it, ()| it.erase())
}

fn clear(draft: &LocalState<Calculator>) -> Callback<()> {
    change(draft, |it, ()| it.clear())
}

fn shortcut(draft: &LocalState<Calculator>, key: Key) -> Option<Callback<()>> {
    let step =
        |by: usize| draft.edit(move |it, ()| it.slot = Slot::ALL[(it.slot as usize + by) % 3]);
    match key {
        Key::Char(BACKSPACE) | Key::Undo => Some(erase(draft)),
        Key::Char('0') => shortcut(draft, Key::Char('T')),
        Key::Char(letter) => CardInput::from_letter(letter).map(|card| tap(draft, card)),
        Key::Escape => Some(clear(draft)),
        Key::Left => Some(step(2)),
        Key::Right => Some(step(1)),
        Key::Enter | Key::Up | Key::Down | Key::Redo => None,
    }
}

fn slot_button(draft: &LocalState<Calculator>, slot: Slot) -> Html {
    let inputs = draft.cards(slot);
    let first = if slot == Slot::Gone { inputs.len().saturating_sub(GONE_SHOWN) } else { 0 };
    let shown = |place: usize| inputs[place].shown(place + slot as usize * 3);
    let cards: Vec<Card> = (first..inputs.len()).map(shown).collect();
    let face = html! {
        <>
            if cards.is_empty() { <span class="empty-slot" /> } else { {fan(&cards)} }
            <span class="slot-name">
                <span>{t!("calculator-slot", slot = slot.name())}</span>
                {" "}
                if slot == Slot::Hand && !cards.is_empty() {
                    <b>{total_name(draft.total()).text()}</b>
                } else if slot == Slot::Gone && !cards.is_empty() {
                    <b>{inputs.len()}</b>
                }
            </span>
        </>
    };
    let choose = button(String::new(), draft.edit(move |it, ()| it.slot = slot));
    choose.class("slot").face(face).pressed(draft.slot == slot).view()
}

/// Nothing unless the suits, a token or a double could change the answer.
fn kind_choice(draft: &LocalState<Calculator>) -> Html {
    let radio = |kind| {
        let name = t!("calculator-kind", kind = kind_id(kind));
        let face = html! { <span>{name.clone()}</span> };
        let choose = change(draft, move |it, ()| it.set_kind(kind));
        form::Radio { name, face, checked: draft.kind() == kind, choose }
    };
    let radios: Vec<_> = draft.kinds().into_iter().map(radio).collect();
    html! {
        if !radios.is_empty() {
            {form::radios("segments", "kind".into(), t!("calculator-kinds"), radios)}
        }
    }
}

fn keypad(draft: &LocalState<Calculator>) -> Html {
    let has = |rank| draft.rules().variant.deck().iter().any(|card| card.rank() == rank);
    let label = |rank: Rank| if has(rank) { card_label(rank.number()) } else { "JQK".into() };
    let key = |rank: Rank| button(label(rank), tap(draft, CardInput { rank, suit: None }));
    let erase = button(t!("calculator-erase"), erase(draft)).icon_only("clear");
    let clear = button(t!("calculator-clear"), clear(draft)).icon_only("bin");
    html! {
        <div class="keypad">
            for rank in Rank::all().take(10) { {key(rank).class("button key").repeats().view()} }
            {erase.class("button erase").repeats().view()}
            {clear.class("button clear").view()}
        </div>
    }
}

fn answer(
    calculator: &Calculator,
    early: Option<(&Decision, &Advice)>,
    (decision, advice): (&Decision, &Advice),
    seed: Seed,
) -> Html {
    let has_peeked = calculator.rules().hole_card && matches!(decision.question.up(), 1 | 10);
    let dealer = t!("coach-dealer");
    html! {
        <div class="answer">
            <div class="stack">
                if let Some((decision, advice)) = early {
                    {best_move(Some(t!("calculator-before-peek")), decision, advice)}
                }
                {best_move(has_peeked.then(|| t!("calculator-after-peek")), decision, advice)}
            </div>
            <div class="stack tight">
                {captioned(&dealer, columns(&dealer, &endings(decision, advice)))}
                if let Some(words) = insurance(decision, advice) {
                    <p class="quiet">{words}</p>
                }
                if let Some(address) = calculator.practice(&mut Random::new(seed))
                    && decision.moves.len() > 1
                {
                    {link("button", address, t!("calculator-practice"))}
                }
            </div>
        </div>
    }
}

fn best_move(title: Option<String>, decision: &Decision, advice: &Advice) -> Html {
    let mut values = advice.values.clone();
    values.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let caption = t!("coach-values", insurance = false, bet = BET);
    html! {
        <div class="best-move">
            if let Some(title) = title {
                <h2 class="quiet">{title}</h2>
            }
            if values.len() > 1 {
                <p class="advice">{move_name(advice.by_shoe).text()}</p>
                <p class={if advice.by_chart == advice.by_shoe { "quiet" } else { "edge" }}>
                    {agreement(decision, advice).text()}
                </p>
            } else {
                <p class="advice">{finished(decision).text()}</p>
            }
            {captioned(&caption, bars(&values, advice.by_shoe, BET))}
        </div>
    }
}

fn insurance(Decision { question, .. }: &Decision, advice: &Advice) -> Option<String> {
    let is_paid = question.total().best() == 21 && question.rules().variant.has_bonuses();
    if question.cards().len() != 2
        || is_paid
        || question.kind() == HandKind::Token
        || !question.rules().offers(Move::Insure)
    {
        return None;
    }
    let gain = advice.odds.insurance?;
    let is_even_money = question.total().best() == 21 && question.rules().offers(Move::EvenMoney);
    let offer = move_name(if is_even_money { Move::EvenMoney } else { Move::Insure });
    let size = number(gain.abs() * BET.to_f64(), 2);
    Some(t!("calculator-insurance", offer = offer, takes = gain > 0.0, gain = size))
}
