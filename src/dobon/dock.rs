//! The buttons, and the line of guidance above them.

use baize::cards::Rank;
use baize::dobon::{Move, Rules};
use baize_app::dobon::narration::{self, level_name};
use baize_app::dobon::{Action, Dobon, Players, SEARCH_JOB, Scene, SeatAction};
use baize_app::shared::cards::rank_label;

use super::calling;
use super::kind::MatchKind;
use crate::prelude::*;
use crate::shared::platform::device;
use crate::shared::social::sharing::challenge_button;

/// Starts another match like this one.
pub fn new_match(game: &Handle<Dobon>) -> Callback<()> {
    let rules = game.session.rules();
    let level = game.session.chosen_level();
    game.send.reform(move |()| Action::Start(rules, level, device::entropy()))
}

/// The large button, which Enter presses too.
pub struct MainButton {
    label: String,
    pub press: Callback<()>,
    is_enabled: bool,
}

impl MainButton {
    pub fn new(game: &Handle<Dobon>, kind: &MatchKind, scene: &Scene) -> Self {
        let enabled = |label, press| Self { label, press, is_enabled: true };
        let act = |action| game.sends(Action::Seat(scene.viewer, action));
        let play = |label, play| Self {
            label,
            press: act(SeatAction::Play(play)),
            is_enabled: scene.can(play),
        };
        if scene.is_match_over() || scene.is_over && game.session.is_guided() {
            if let MatchKind::Contest(contest) = kind {
                enabled(t!("contest-see-result"), contest.show_result.clone())
            } else if let MatchKind::Live(live) = kind {
                enabled(live.again.0.clone(), live.again.1.clone())
            } else if game.seats().is_shared() {
                enabled(t!("play-again"), new_match(game))
            } else {
                enabled(t!("dobon-new-match"), new_match(game))
            }
        } else if scene.is_over {
            Self {
                is_enabled: game.unready().is_none(),
                ..enabled(t!("next-round"), game.sends(Action::NextRound))
            }
        } else if game.must_hide_cards() {
            enabled(t!("dobon-hide-cards"), act(SeatAction::HideCards))
        } else if !scene.picked.is_empty() {
            enabled(
                t!("dobon-play-picked", count = scene.picked.len()),
                act(SeatAction::PlayPicked),
            )
        } else if scene.can(Move::Call) {
            play(t!("dobon-call"), Move::Call)
        } else {
            play(t!("dobon-draw"), Move::Draw)
        }
    }
}

pub fn view(
    game: &Handle<Dobon>,
    kind: &MatchKind,
    scene: &Scene,
    players: &Players,
    shell: &Shell,
    is_ready: bool,
) -> Html {
    let act = |action| game.sends(Action::Seat(scene.viewer, action));
    let main = MainButton::new(game, kind, scene);
    let main_class =
        if scene.can(Move::Call) { "button primary main urgent" } else { "button primary main" };
    let mut buttons = vec![
        button(t!("dobon-match"), shell.open(Panel::Game)).tile("game"),
        button(t!("hint"), act(SeatAction::AskHint)).tile("coach").enabled(scene.is_viewers_move()),
        button(t!("dobon-pass"), act(SeatAction::Play(Move::Pass)))
            .tile("forward")
            .enabled(scene.can(Move::Pass))
            .ready(is_ready),
        button(main.label, main.press).class(main_class).enabled(main.is_enabled).ready(is_ready),
    ];
    if scene.rules.manual_calling && game.seats().owner().is_some() && !scene.is_over {
        buttons.push(calling::call_button(game, scene, scene.viewer).class("button call"));
    }
    let is_held_up = game.job_status(SEARCH_JOB).held_up();
    let (words, offer) = if !is_held_up {
        (guidance(game, kind, scene, players), offer(game, kind, scene, shell))
    } else if scene.is_viewers_move() || matches!(kind, MatchKind::Contest(_) | MatchKind::Live(_))
    {
        // Normal rivals are no help with a hint, and would make a contest another match.
        (t!("engine-unavailable"), None)
    } else {
        let go_on = button(t!("dobon-go-on-as-normal"), game.sends(Action::GoOnAsNormal));
        (t!("dobon-hard-waits"), Some(go_on.view()))
    };
    let stands_out = game.session.is_guided() || is_held_up;
    dock(html! {
        <>
            <div class={classes!("guidance", stands_out.then_some("guide"))}>
                <p role="status">{words}</p>
                {offer.unwrap_or_default()}
            </div>
            <div class="button-row">
                for button in buttons { {button.view()} }
            </div>
            {calling::guest_buttons(game, scene, players, false)}
        </>
    })
}

/// The control beside the guidance, if there is one.
fn offer(game: &Handle<Dobon>, kind: &MatchKind, scene: &Scene, shell: &Shell) -> Option<Html> {
    if let Some(seat) = game.holder
        && !scene.is_over
        && !scene.rules.manual_calling
    {
        let set = game.send.reform(move |calls| Action::Seat(seat, SeatAction::SetCalling(calls)));
        return Some(form::switch(t!("dobon-call-for-me"), game.session.calls_for(seat), set));
    }
    let offer = match kind {
        MatchKind::Live(live) => return Some(live.button.clone()),
        _ if game.session.is_guided() && !scene.is_over => button(t!("skip"), new_match(game)),
        _ if game.session.is_guided() => {
            let rules = Rules { manual_calling: true, ..scene.rules };
            let level = game.session.chosen_level();
            let start = game.send.reform(move |()| Action::Start(rules, level, device::entropy()));
            button(t!("dobon-try-manual"), start)
        }
        MatchKind::Own if scene.is_match_over() && game.deal_id().is_some() => {
            challenge_button(shell)
        }
        MatchKind::Party { change_players } if scene.is_match_over() => {
            button(t!("party-change"), change_players.clone())
        }
        // These deal at once, perhaps to someone who has not had the guided round.
        MatchKind::Contest(_) | MatchKind::Party { .. } if game.is_opening() => {
            button(t!("dobon-how"), shell.open(Panel::Help))
        }
        MatchKind::Own | MatchKind::Practice
            if !scene.is_over
                && game.hint.is_none()
                && scene.picked.is_empty()
                && !game.seats().is_shared() =>
        {
            return Some(calling::switch(game));
        }
        MatchKind::Own | MatchKind::Practice | MatchKind::Contest(_) | MatchKind::Party { .. } => {
            return None;
        }
    };
    Some(offer.view())
}

fn guidance(game: &Dobon, kind: &MatchKind, scene: &Scene, players: &Players) -> String {
    if let Some(seats) =
        game.unready().filter(|it| !it.is_empty() && scene.is_over && !scene.is_match_over())
    {
        let names = seats.into_iter().map(|seat| players.name(seat)).collect();
        return t!("dobon-waiting-for", names = Message::Joined(names, ", "));
    }
    if let Some(card) = scene.picked.first() {
        return t!("dobon-pick-more", rank = rank_label(card.rank()));
    }
    if let Some(hint) = game.hint {
        return narration::hint(hint, &scene.rules).text();
    }
    if game.session.is_guided() {
        let step = match game.cards_played() {
            _ if scene.is_over || scene.caller.is_some() => "over",
            _ if scene.can(Move::Call) => "call",
            0 => "play",
            1 => "sum",
            2 => "draw",
            _ => "wait",
        };
        return t!("dobon-guide", step = step, most = Rank::KING.number());
    }
    if scene.can(Move::Call) {
        return t!("dobon-may-call");
    }
    let round = t!("round-of", round = scene.earlier_scores.len() + 1, rounds = scene.rules.rounds);
    if let MatchKind::Contest(contest) = kind {
        format!("{round} · {}", contest.title)
    } else if scene.seats().all(|seat| players.is_person(seat)) {
        round
    } else {
        format!("{round} · {}", level_name(game.session.level()).text())
    }
}
