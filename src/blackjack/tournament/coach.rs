//! The tournament coach's dialog: the chance of winning with each bet, or with each move.

use baize::blackjack::Chips;
use baize::blackjack::tournament::{BetAdvice, Cut, MoveAdvice, SeenBet};
use baize_app::blackjack::table::narration::move_name;
use baize_app::blackjack::tournament::coach::{
    assumptions, bet_sentence, chance, largest_lock, move_sentence,
};
use baize_app::blackjack::tournament::model::{Action, Tournament};
use baize_app::blackjack::{amount, table};

use super::chance_chart;
use crate::prelude::*;
use crate::shared::widgets::dialog::low_dialog;

#[component]
pub fn TournamentCoach(GameProps { game }: &GameProps<Tournament>) -> Html {
    let bets = use_job(game.bet_job());
    let moves = use_job(game.move_job());
    let close = game.sends(Action::OpenCoach(false));
    let is_late = bets.status.held_up() || moves.status.held_up();
    let content = match (bets.answer.flatten(), moves.answer.flatten()) {
        (Some(advice), _) => on_bets(game, &advice, &close),
        (_, Some(advice)) => on_moves(game, &advice),
        _ if !game.table.is_dealt() && !game.values_bets() => html! { <p>{t!("coach-early")}</p> },
        _ => {
            html! { <p>{if is_late { t!("engine-unavailable") } else { t!("coach-working") }}</p> }
        }
    };
    let class = classes!("advice", game.values_bets().then_some("on-bets"));
    let stacks = stacks(game, &use_shell().settings);
    low_dialog(t!("coach"), close, html! { <div {class}>{stacks}{content}</div> })
}

/// Each stack and bet, for screens on which the dialog covers the seats.
fn stacks(game: &Tournament, settings: &Settings) -> Html {
    let bets = game.game().bets();
    let standings = bets.standings();
    html! {
        <ul class="advice-stacks">
            for player in standings.order() {
                <li>
                    <bdi>{game.name(player, settings).text()}</bdi>{" "}
                    <b>{amount::chips(standings.chips(player)).text()}</b>
                    if let SeenBet::Open(bet) = bets.of(player) { {" "}{t!("coach-their-bet", bet = bet)} }
                </li>
            }
        </ul>
    }
}

fn on_bets(game: &Handle<Tournament>, advice: &BetAdvice, close: &Callback<()>) -> Html {
    let player = game.table.active_seat();
    let least = game.game().standings().format().minimum();
    let bet = game.table.seats[player].bet.clamp(least, advice.maximum);
    let figure = t!("coach-bet-chance", bet = bet, chance = chance(advice.chance(bet)));
    let oninput = game.send.reform(move |event: InputEvent| {
        Action::SetBet(form::typed(&event).parse().map_or(least, Chips::whole))
    });
    let is_elimination = game.game().standings().next_cut().0 == Cut::Elimination;
    let take =
        button(t!("coach-take-bet", bet = advice.best), game.sends(Action::SetBet(advice.best)));
    html! {
        <>
            <p class="advice-lead" role="status">
                {bet_sentence(advice, game.game().bets()).text()}
                if let Some(most) = largest_lock(advice).filter(|&most| most > advice.best) {
                    {" "}{t!("coach-largest-lock", bet = most)}
                } else if advice.chance(advice.best) < 1.0 {
                    {" "}{t!("coach-best-chance", chance = chance(advice.chance(advice.best)))}
                }
            </p>
            {chance_chart::view(advice, least, bet)}
            <input
                type="range" aria-label={t!("coach-try-bet")} aria-valuetext={figure.clone()}
                min={least.to_string()} max={advice.maximum.to_string()} value={bet.to_string()} {oninput}
            />
            <div class="advice-choice"><b>{figure}</b>{take.primary().then(close).view()}</div>
            <p class="quiet">
                {t!("coach-high-low", to_stay = is_elimination)}{" "}{assumptions(game.game().bets(), player, false).text()}
            </p>
        </>
    }
}

fn on_moves(game: &Handle<Tournament>, advice: &MoveAdvice) -> Html {
    let seat = game.table.active_seat();
    let cut = game.game().standings().cut();
    let play = Action::Table(table::Action::Play { seat, play: advice.best });
    let share = |chance: f64| (chance * 1000.0) as usize;
    html! {
        <>
            <div class="advice-choice">
                <p class="advice-lead" role="status">{move_sentence(advice, cut).text()}</p>
                {button(move_name(advice.best).text(), game.sends(play)).primary().view()}
            </div>
            if cut.is_some() {
                <ul class="chances">
                    for &(play, value) in &advice.chances {
                        <li class={(play == advice.best).then_some("best")}>
                            <span>{move_name(play).text()}</span>
                            {meter(share(value), 1000)}
                            <span>{chance(value).text()}</span>
                        </li>
                    }
                </ul>
                <p class="quiet">
                    {t!("coach-chances-of", to_win = cut == Some(Cut::Final))}{" "}
                    {assumptions(game.game().bets(), seat, true).text()}
                </p>
            }
        </>
    }
}
