//! `#/blackjack`: puts together the felt, the coach, the betting panel and the dialogs.

use baize::blackjack::Move;
use baize_app::blackjack::casino::address::Practice;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::settings::{
    COACH, Coaching, FIGURES, SHOW_COUNT, SHOW_EDGE, SPOT_CHECKS, STANDARD,
};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::{COMPUTER_JOB, Stage, betting};
use baize_app::shared::job::Lane;
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::PACE;

use super::coach::Coach;
use super::counting::Counting;
use super::pay_table::use_pay_table;
use super::rules_dialog::RulesDialog;
use super::seats_dialog::SeatsDialog;
use super::warm_up::WarmUp;
use super::{help, mode_bar, progress, reset};
use crate::blackjack::table::betting_panel::BettingPanel;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::{bindings, use_table_input};
use crate::blackjack::table::{TableHandle, moves};
use crate::prelude::*;
use crate::shared::achievements::use_achievement_news;
use crate::shared::platform::frame::after_paint;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::{device, focus, queue};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub practice: Option<Box<Practice>>,
}

#[component]
pub fn CasinoPage(Props { practice }: &Props) -> Html {
    let shell = use_shell();
    let settings = &shell.settings;
    let game = use_model(|| practice.as_deref().map(|it| Casino::practice(it, device::entropy())));
    let table = TableHandle::new(game.view(settings), game.send.reform(Action::Table))
        .with_betting(game.send.reform(Action::Bet), game.send.reform(Action::OpenSeat));
    let step = game.table.playback().step;
    // Nobody has had a turn at a table that has only just opened.
    let passes_turns = game.table.seats.has_friends() && step > 0;
    let is_ready = use_ready(passes_turns.then(|| table.player_at_controls()));
    use_table_input(&table, is_ready, keys(&game, &table));
    use_effect_with((step, table.circles), |_| focus::rescue());
    use_when(true, Callback::from(|()| after_paint(|| queue::prepare(Lane::Quick))));
    use_achievement_news(&game.statistics.totals.highlights.achievements(), game.is_betting());

    let name = practice.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let greeting = Cue::Toast(msg!("tables-shared", name = name));
    use_when(!name.is_empty(), shell.tell.reform(move |()| greeting.clone()));

    let is_coach_open = game.coach.is_open(settings);
    let advice = use_job(if is_coach_open { game.advice_job(settings) } else { None });
    let advised = advice.answer.map(|advice| advice.best(settings.get(&STANDARD)));
    let pay_table = use_pay_table(&game, &table);
    let dialog = match shell.panel {
        Some(Panel::Help) => help::view(&shell, &game.house_rules()),
        Some(Panel::Rules) => rules_dialog(&game, name),
        Some(Panel::Game) => html! { <SeatsDialog game={game.clone()} /> },
        _ if game.reset.is_open => reset::view(&game),
        Some(Panel::Challenge | Panel::Settings) | None => pay_table,
    };

    let pace = if game.is_leading() { settings.get(&PACE) } else { Pace::Instant };
    let counts = [SHOW_COUNT, SPOT_CHECKS, SHOW_EDGE].iter().any(|it| settings.get(it));
    let class = classes!(
        counts.then_some("counted"),
        is_coach_open.then_some("coached"),
        (is_coach_open && settings.get(&FIGURES)).then_some("figuring"),
    );
    let count = html! { if counts { <Counting game={game.clone()} /> } };
    let seats = button(t!("seats"), shell.open(Panel::Game)).icon_only("seats").view();
    html! {
        <div class={page_class(pace)}>
            {mode_bar::view(&shell, false, seats)}
            <Table table={table.clone()} {pace} invitation={t!("invitation")} above={count} {class}>
                if settings.get(&COACH) != Coaching::Off || game.coach.is_kept_open {
                    <Coach game={game.clone()} />
                }
                {progress::view(&game, &table)}
            </Table>
            <BettingPanel
                table={table.clone()} {is_ready} {advised}
                aside={beside_bankroll(&game, settings)}
                bet_buttons={bet_buttons(&game, &table, is_ready)}
                on_submit={game.sends(Action::Deal)}
                controls={game.job_status(COMPUTER_JOB).held_up().then(|| moves::waiting(&table))}
            />
            {dialog}
            if step == 0 && game.is_betting() {
                <WarmUp />
            }
        </div>
    }
}

/// Enter does the usual thing of the moment, and `?` asks the coach.
fn keys(game: &Handle<Casino>, table: &TableHandle) -> Callback<Key, bool> {
    let usual_move = [Move::Decline, Move::PlayOn].into_iter().find(|&play| table.can(play));
    let enter = match game.is_betting() {
        true => game.sends(Action::Deal),
        false => table.plays(usual_move.unwrap_or(Move::Hit)),
    };
    bindings(vec![(Key::Enter, enter), (Key::Char('?'), game.sends(Action::AskCoach))])
}

/// The coach's button during a decision, and the way to the review between rounds.
fn beside_bankroll(game: &Handle<Casino>, settings: &Settings) -> Html {
    let can_ask = settings.get(&COACH) == Coaching::Asked && !game.coach.is_kept_open;
    if can_ask && game.table.stage() == Stage::Deciding {
        let ask = button(t!("coach"), game.sends(Action::AskCoach)).tile("coach").class("ask");
        return ask.pressed(game.coach.is_asked).view();
    }
    html! {
        if game.is_betting() && game.statistics.totals.rounds > 0 {
            <a class="ask" href="#/blackjack/review">{icon("review")}{t!("review")}</a>
        }
    }
}

fn bet_buttons(game: &Handle<Casino>, table: &TableHandle, is_ready: bool) -> Html {
    if !game.is_betting() {
        return Html::default();
    }
    let reset = button(t!("reset-bankroll"), game.sends(Action::AskReset));
    let reset = reset.class(match game.offers_reset() {
        true if betting::is_broke(&game.table) => "button offer",
        true => "text-button reset offer",
        false => "text-button reset",
    });
    let twice = button(t!("bet-twice"), table.bets(betting::Action::Change(BetChange::Twice)));
    let twice = twice.class("text-button twice").face("×2".into());
    let deal = button(t!("deal"), game.sends(Action::Deal)).primary().shortcut("Enter");
    html! {
        for button in [reset, twice, deal] {
            {button.ready(is_ready).view()}
        }
    }
}

/// `name` is what whoever shared the table calls it.
fn rules_dialog(game: &Handle<Casino>, name: String) -> Html {
    let apply = game.is_betting().then(|| game.send.reform(Action::SetRules));
    let note = if apply.is_some() { t!("rules-new-shoe") } else { t!("refusal-round-under-way") };
    html! { <RulesDialog house={game.house_rules()} {apply} {note} {name} at_table=true /> }
}
