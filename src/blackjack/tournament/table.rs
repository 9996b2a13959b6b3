//! A tournament's table: bets in turn, the round, and how the players stand.

use baize_app::blackjack::table::Stage;
use baize_app::blackjack::tournament::model::{Action, RIVAL_JOB, Tournament};
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::PACE;

use super::coach::TournamentCoach;
use super::finale::{self, CIRCUIT, Choices};
use super::{help, ladder, standings};
use crate::blackjack::table::betting_panel::BettingPanel;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::{bindings, use_table_input};
use crate::blackjack::table::{TableHandle, moves};
use crate::prelude::*;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::{device, focus, location};
use crate::shared::widgets::portrait::portrait;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Tournament>,
    pub choices: Choices,
}

#[component]
pub fn TournamentTable(Props { game, choices }: &Props) -> Html {
    let shell = use_shell();
    let settings = &shell.settings;
    let pace = if game.is_leading() { settings.get(&PACE) } else { Pace::Instant };
    let table = TableHandle::new(game.view(settings), game.send.reform(Action::Table))
        .with_betting(game.send.reform(Action::Bet), game.send.reform(Action::OpenSeat));
    // A late tap must not play for the next person, nor pass over a result.
    let is_party = game.terms().is_party();
    let turn =
        (table.player_at_controls().filter(|_| is_party), game.shows_result(), game.shows_end);
    let is_ready = use_ready((is_party || game.shows_result()).then_some(turn));
    // The chips lie apart from Place bet, so they need not wait. Nor need a bet that has been typed.
    let has_typed = table.betting.as_ref().is_some_and(|form| form.draft.is_some());
    let may_go_on = use_ready(is_party.then_some(table.viewer)) && is_ready || has_typed;
    let (label, press) = next_step(game, choices).unwrap_or_default();
    let enter = if may_go_on { press.clone() } else { Callback::noop() };
    // Enter never hits, since it also leads to the next round.
    let keys = vec![
        (Key::Enter, enter.clone()),
        (Key::Char('?'), game.sends(Action::OpenCoach(true))),
        (Key::Char('X'), game.sends(Action::BetSecretly(!game.bets_secretly))),
    ];
    use_table_input(&table, is_ready, bindings(keys));
    use_effect(focus::rescue);

    let go_on = button(label, press).primary().shortcut("Enter").ready(may_go_on);
    let help = html! {
        if shell.panel == Some(Panel::Help) {
            {help::view(&shell, &game.terms().rules, Some(game.terms().format()), choices.stop)}
        }
    };
    if game.shows_end {
        let again = match choices.next_stop(game) {
            Some(_) => button(t!("play-again"), play_again(game)).ready(may_go_on),
            None => go_on,
        };
        return html! { <>{finale::view(game, choices, settings, again)}{help}</> };
    }
    let (bet_buttons, controls) = match game.bettor() {
        Some(player) => (bet_buttons(game, player, go_on), None),
        None => (Html::default(), controls(game, settings, go_on)),
    };
    let can_ask = game.bettor().is_some() || table.stage == Stage::Deciding;
    let ask = button(t!("coach"), game.sends(Action::OpenCoach(true))).tile("coach").class("ask");
    let aside = html! { if can_ask { {ask.view()} } };
    let class = classes!(
        page_class(pace),
        "tournament",
        choices.stop.map(ladder::felt),
        game.round_banner().map(|_| "deciding"),
    );
    html! {
        <div {class}>
            <div class="table-bar score-bar">
                <b>{game.round_title().text()}</b>
                <p>{game.lead(settings).text()}</p>
                {button(t!("standings"), shell.open(Panel::Game)).icon_only("seats").view()}
                if let Some(live) = &choices.live { {live.button.clone()} }
            </div>
            <Table table={table.clone()} {pace} invitation={game.invitation(settings).map(|it| it.text())}>
                {news(game, choices, settings)}
            </Table>
            <BettingPanel {table} {is_ready} {controls} {bet_buttons} {aside} on_submit={enter} />
            if game.is_coach_open {
                <TournamentCoach game={game.clone()} />
            } else if shell.panel == Some(Panel::Game) {
                {menu(game, choices, &shell)}
            }
            {help}
        </div>
    }
}

fn play_again(game: &Handle<Tournament>) -> Callback<()> {
    game.send.reform(|()| Action::PlayAgain(device::entropy()))
}

/// The primary button, which Enter presses. There is none during a round.
fn next_step(game: &Handle<Tournament>, choices: &Choices) -> Option<(String, Callback<()>)> {
    let (label, action) = match choices.next_stop(game) {
        Some(next) if game.shows_end => {
            return Some((String::new(), Callback::from(move |()| location::go(&next.address()))));
        }
        None if game.shows_end => {
            let again = choices.live.as_ref().map(|live| live.again.clone());
            return again.or_else(|| Some((t!("play-again"), play_again(game))));
        }
        _ if game.bettor().is_some() => (t!("place-bet"), Action::PlaceBet),
        _ if game.shows_result() && game.is_over() => (t!("see-standings"), Action::ShowEnd),
        _ if game.can_skip() => (t!("skip-to-result"), Action::SkipToEnd),
        _ if game.shows_result() => (t!("next-round"), Action::NextRound),
        _ => return None,
    };
    Some((label, game.sends(action)))
}

fn bet_buttons(game: &Handle<Tournament>, player: usize, place: Button) -> Html {
    let secret = button(t!("bet-secretly"), game.sends(Action::BetSecretly(!game.bets_secretly)));
    html! {
        <>
            if game.game().may_bet_secretly(player) {
                {secret.face(t!("bet-secretly-short").into()).class("button secretly").pressed(game.bets_secretly).view()}
            }
            {place.view()}
        </>
    }
}

/// What stands in the dock while no person has a bet or a move to make.
fn controls(game: &Handle<Tournament>, settings: &Settings, go_on: Button) -> Option<Html> {
    let is_waiting = game.table.coming().is_none() || game.is_skipping;
    let (key, words, buttons) = if is_waiting && game.job_status(RIVAL_JOB).held_up() {
        ("late", t!("opponents-held-up"), Vec::new())
    } else if game.is_skipping {
        ("skipping", t!("playing-out"), Vec::new())
    } else if game.shows_result() {
        let watch = game.can_skip().then(|| button(t!("watch-on"), game.sends(Action::NextRound)));
        (
            "result",
            game.result_in_words(settings).text(),
            watch.into_iter().chain([go_on]).collect(),
        )
    } else if game.can_skip() {
        ("watching", t!("watching"), vec![go_on])
    } else if !game.table.is_dealt() {
        let place = button(t!("place-bet"), Callback::noop()).primary().ready(false);
        ("others", t!("others-bet"), Vec::from_iter((!game.is_onlooker()).then_some(place)))
    } else if let Some(words) = game.whose_move(settings) {
        ("others", words.text(), Vec::new())
    } else {
        return None;
    };
    Some(moves::question(key, words, html! { for button in buttons { {button.view()} } }))
}

/// What stands in the middle of the felt: what the round decides, or whom it has put out.
fn news(game: &Tournament, choices: &Choices, settings: &Settings) -> Html {
    let avatars = game.avatars(settings);
    let out = game.just_out();
    let is_first_bet = game.record().rounds.len() == 1 && !game.table.is_dealt();
    let lines = game
        .secrets_told(settings)
        .into_iter()
        .chain(game.danger(settings).filter(|_| out.is_empty()));
    let lines: Vec<Message> = lines.collect();
    let is_guests_turn = game.table.stage() == Stage::Deciding && game.terms().is_party();
    html! {
        <>
            if let Some(banner) = game.round_banner().filter(|_| !game.table.is_dealt()) {
                <p class="round-banner news">{banner.text()}</p>
            }
            if let Some(stop) = choices.stop.filter(|_| is_first_bet) {
                <p class="news tip">{t!("stop-tip", stop = stop.name)}</p>
            } else if !lines.is_empty() {
                <p class="news">{Message::Joined(lines, " ").text()}</p>
            }
            if let Some(live) = choices.live.as_ref().filter(|_| game.shows_result()) {
                {live.check.clone()}
            }
            if is_guests_turn {
                <p class="to-play">{t!("seat-due", you = false, name = game.name(game.table.active_seat(), settings))}</p>
            }
            if !out.is_empty() {
                <div class="plaque farewell">
                    for player in out {
                        <p>{portrait(avatars[player].portrait)}{game.farewell(player, settings).text()}</p>
                    }
                </div>
            }
        </>
    }
}

fn menu(game: &Tournament, choices: &Choices, shell: &Shell) -> Html {
    let close = shell.close_panel();
    let is_party = game.terms().is_party();
    let leave = if is_party { t!("party-change") } else { t!("start-over") };
    let mut actions = vec![button(leave, choices.leave.clone()).then(&close).view()];
    actions
        .extend((!is_party).then(|| link("button", CIRCUIT, t!("page-title", page = "circuit"))));
    if choices.live.is_some() {
        actions.clear();
    }
    let content = html! {
        <div class="stack tight">
            {standings::table(game, &shell.settings)}
            <p class="quiet">{help::format_in_brief(&game.terms().format())}</p>
        </div>
    };
    dialog(t!("standings"), close, content, actions)
}
