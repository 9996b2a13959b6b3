//! The dock below a table at which people choose their bets.

use baize::blackjack::{Chips, Move};
use baize_app::blackjack::amount;
use baize_app::blackjack::table::Action as TableAction;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::betting::{Action, BettingView};
use baize_app::blackjack::table::chips::RACK;

use super::{TableHandle, bankroll, chips, moves};
use crate::prelude::*;
use crate::shared::platform::focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: TableHandle,
    /// Not while the turn is passing.
    pub is_ready: bool,
    /// The mode's buttons after the bet field, such as Deal.
    pub bet_buttons: Html,
    /// Enter in the bet field.
    pub on_submit: Callback<()>,
    /// What stands beside the bankroll.
    #[prop_or_default]
    pub aside: Html,
    /// The mode's own controls, in place of the chips or the moves.
    #[prop_or_default]
    pub controls: Option<Html>,
    /// The move that a coach recommends.
    #[prop_or_default]
    pub advised: Option<Move>,
}

/// The chips between rounds and the moves during one, under the bankroll on the table's rail.
#[component]
pub fn BettingPanel(props: &Props) -> Html {
    let table = &props.table;
    let controls = match (&props.controls, &table.betting) {
        (Some(controls), _) => controls.clone(),
        (None, Some(betting)) => betting_form(props, betting),
        (None, None) => moves::view(table, props.advised, props.is_ready),
    };
    let onpointerdown = table.send.reform(|_| TableAction::TapWhileShut);
    html! {
        <div class="dock" onmousedown={focus::keep_off_buttons} {onpointerdown}>
            {bankroll::view(table)}
            {props.aside.clone()}
            {controls}
        </div>
    }
}

fn betting_form(props: &Props, betting: &BettingView) -> Html {
    html! {
        <div class="controls betting" key="betting">
            <div class="chip-row">
                for value in RACK {
                    {chip_button(props, betting, value)}
                }
                // Up here, since a tap meant for Hit must not land on it.
                {change(props, t!("bet-all-in"), BetChange::AllIn).class("text-button").view()}
            </div>
            <div class="button-row">
                {bet_field(props, betting)}
                {change(props, t!("bet-clear"), BetChange::Clear).icon_only("clear").view()}
                {props.bet_buttons.clone()}
            </div>
        </div>
    }
}

fn change(props: &Props, label: String, change: BetChange) -> Button {
    button(label, props.table.bets(Action::Change(change))).ready(props.is_ready)
}

fn chip_button(props: &Props, betting: &BettingView, value: i64) -> Html {
    let chip = Chips::whole(value);
    let returned = betting.taken_back.filter(|taken| value == taken.whole_part().min(RACK[4]));
    let face = html! {
        <>
            {chips::chip(chip)}
            // The chip just taken back, under its id in the circle, so that it travels here.
            if let Some(returned) = returned {
                <span class="returned" key={props.table.own_seat().next_bet.amount.hundredths()}>
                    {chips::lying(returned, betting.chips.len(), Some(usize::MAX))}
                </span>
            }
        </>
    };
    let add = change(props, t!("add-chip", amount = chip), BetChange::Add(value));
    add.class("chip-button").face(face).repeats().view()
}

fn bet_field(Props { table, on_submit, .. }: &Props, betting: &BettingView) -> Html {
    let bet = table.own_seat().next_bet.amount;
    let value = betting.draft.clone().unwrap_or_else(|| amount::chips(bet).text());
    let send = table.bet.clone();
    let submit = on_submit.clone();
    let onkeydown = move |key: KeyboardEvent| {
        match key.key().as_str() {
            "Enter" if !key.is_composing() => submit.emit(()),
            "ArrowUp" => send.emit(Action::Change(BetChange::Up)),
            "ArrowDown" => send.emit(Action::Change(BetChange::Down)),
            _ => return,
        }
        key.prevent_default();
    };
    html! {
        <div class="bet">
            <label for="bet">{t!("bet")}</label>
            <input
                id="bet" type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                style={bankroll::digits(&value)} value={value.clone()} {onkeydown}
                aria-invalid={betting.is_invalid.then_some("true")}
                oninput={table.bet.reform(|event: InputEvent| Action::Type(form::typed(&event)))}
                onblur={table.bet.reform(|_| Action::Accept)}
                onfocus={form::select_all}
            />
        </div>
    }
}
