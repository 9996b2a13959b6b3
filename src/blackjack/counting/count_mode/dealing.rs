//! During a shoe: the table, and between rounds the tray and the player's count and bet.

use baize_app::blackjack::counting::count_mode::model::{Action, CountMode};
use baize_app::blackjack::counting::count_mode::shoe::ShoeRecord;

use super::setup::{plan_reminder, speed_choice};
use crate::blackjack::casino::mode_bar;
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_usual_rules;
use crate::blackjack::study::parts::tray;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::use_table_input;
use crate::blackjack::table::{TableHandle, moves};

#[component]
pub fn Dealing(GameProps { game }: &GameProps<CountMode>) -> Html {
    let shell = use_shell();
    let own_rules = use_usual_rules();
    let (table, shoe) = game.table.as_ref().zip(game.saved.shoe.as_ref()).expect("there is a shoe");
    let view = table.view(table.active_seat(), &shell.settings);
    let table = TableHandle::new(view, game.send.reform(Action::Table));
    use_table_input(&table, true, keys(game.clone(), shoe.plan.method.system.step()));

    let is_between = game.is_between_rounds();
    let invitation = if shoe.rounds.is_empty() {
        t!("count-new-shoe", count = points_of(shoe.own_count))
    } else {
        t!("count-ask", over = game.is_cut_card_out())
    };
    let decks = shoe.plan.rules.decks;
    let menu = button(t!("count-menu"), shell.open(Panel::Game)).icon_only("pause");
    html! {
        <div class={classes!(page_class(Pace::Quick), "count-mode")}>
            {mode_bar::view(&shell, true, menu.view())}
            <Table table={table.clone()} pace={Pace::Quick} {invitation}>
                if is_between {
                    <div class="discard-tray">
                        {tray(table.shoe.discards as u32, decks)}
                        <p>{t!("count-tray", decks = decks)}</p>
                    </div>
                }
            </Table>
            {dock(if is_between { controls(game, shoe) } else { moves::view(&table, None, true) })}
            if shell.panel == Some(Panel::Game) {
                {pause_menu(&shell, game, shoe, &own_rules)}
            }
        </div>
    }
}

/// Enter never hits, since it also deals the next round. Up and Down are taken during a round too,
/// where they would scroll. `step` is the count's smallest change.
fn keys(game: Handle<CountMode>, step: i32) -> Callback<Key, bool> {
    Callback::from(move |key| {
        game.send.emit(match (game.is_between_rounds(), key) {
            (true, Key::Left) => Action::ChangeCount(-step),
            (true, Key::Right) => Action::ChangeCount(step),
            (_, Key::Down) => Action::ChangeBet(-1),
            (_, Key::Up) => Action::ChangeBet(1),
            (true, Key::Enter) if game.is_cut_card_out() => Action::End,
            (true, Key::Enter) => Action::Deal,
            (false, Key::Char('?')) => Action::AskCoach,
            _ => return false,
        });
        true
    })
}

/// Between rounds.
fn controls(game: &Handle<CountMode>, shoe: &ShoeRecord) -> Html {
    let step = shoe.plan.method.system.step();
    let count = [-step, step].map(|by| {
        button(t!("count-change", up = by > 0), game.sends(Action::ChangeCount(by)))
            .enabled(!shoe.rounds.is_empty())
    });
    let choices = shoe.choices();
    let bet = [(-1, choices.first()), (1, choices.last())].map(|(by, end)| {
        button(t!("count-bet-change", up = by > 0), game.sends(Action::ChangeBet(by)))
            .enabled(end != Some(&shoe.stake))
    });
    let go_on = if game.is_cut_card_out() {
        button(t!("count-grade"), game.sends(Action::End))
    } else {
        button(t!("deal"), game.sends(Action::Deal))
    };
    html! {
        <div class="controls playing" key="between">
            <div class="steppers">
                {stepper(t!("count-own"), points_of(shoe.own_count).text(), count, ["←", "→"])}
                if !game.is_cut_card_out() {
                    {stepper(t!("lab-bet"), shoe.stake.in_words().text(), bet, ["↓", "↑"])}
                }
            </div>
            <div class="button-row">{go_on.primary().shortcut("Enter").view()}</div>
        </div>
    }
}

fn stepper(name: String, value: String, [less, more]: [Button; 2], keys: [&str; 2]) -> Html {
    let step = |button: Button, sign: &str, key: &str| {
        button.face(html! { <><span>{sign}</span><kbd>{key}</kbd></> }).repeats().view()
    };
    html! {
        <div class="stepper">
            {step(less, "−", keys[0])}
            <div>
                <span>{name.clone()}</span>
                <output aria-label={name}>{value}</output>
            </div>
            {step(more, "+", keys[1])}
        </div>
    }
}

fn pause_menu(shell: &Shell, game: &Handle<CountMode>, shoe: &ShoeRecord, own: &Rules) -> Html {
    let close = shell.close_panel();
    let content = html! {
        <div class="stack tight">
            {speed_choice(game)}
            <p class="quiet">{parts::plan_game(&shoe.plan)}</p>
            {parts::other_table(&shoe.plan, own, None)}
            {plan_reminder(&shoe.plan)}
            {prose::section(t!("count-help"), Html::default())}
            {prose::keys(t!("count-keys"))}
            <p class="quiet">{t!("count-caution")}</p>
        </div>
    };
    let end = button(t!("count-end"), game.sends(Action::End)).then(&close);
    let actions = vec![
        end.enabled(game.is_between_rounds()).view(),
        button(t!("count-go-on"), close.clone()).primary().view(),
    ];
    dialog(t!("count-menu"), close, content, actions)
}
