//! `#/dobon`: ties the model to its timers, keys, worker and dialogs.

use baize::dobon::Move;
use baize_app::dobon::address::DobonPractice;
use baize_app::dobon::model::{AUTO_CALL, Action, Dobon};
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::PACE;
use yew::prelude::*;

use super::house_rules::HouseRules;
use super::mode::Mode;
use super::{dialogs, dock, hand, help, result, table};
use crate::shared::achievements::use_achievement_news;
use crate::shared::handle::Handle;
use crate::shared::hooks::{use_hint_focus, use_timer};
use crate::shared::keys::{Key, use_keys};
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::lock::use_lead;
use crate::shared::platform::motion::use_motion;
use crate::shared::platform::worker::use_errand;
use crate::shared::platform::{focus, world};
use crate::shared::room::{Panel, use_room};
use crate::shared::social::sharing::challenge_dialog;
use crate::shared::store::use_model;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub practice: Option<DobonPractice>,
}

#[component]
pub fn DobonPage(Props { practice }: &Props) -> Html {
    let game = use_model(|| practice.as_ref().map(|it| Dobon::practice(it, world::entropy())));
    let mode = if practice.is_some() { Mode::Practice } else { Mode::Own };
    html! { <Table {game} {mode} /> }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub game: Handle<Dobon>,
    pub mode: Mode,
}

#[component]
pub fn Table(TableProps { game, mode }: &TableProps) -> Html {
    let room = use_room();
    let pace = room.settings.get(&PACE);
    // Only the leading tab moves the rivals, and they wait while the player reads a dialog.
    let running = use_lead(mode.save_key()) && room.panel.is_none();
    use_motion(pace, (game.show.deal, game.shown().len()));
    use_timer(game.show.beat, game.pause(pace).filter(|_| running), game.sends(Action::Advance));
    let held_up = use_errand(game.errand().filter(|_| running), &game.send).held_up();
    let auto_call = running && room.settings.get(&AUTO_CALL) && game.can(Move::Call);
    use_timer(game.show.beat, auto_call.then_some(0), game.sends(Action::Play(Move::Call)));
    let (scene, cast) = (game.scene(), game.cast(&room.settings));
    let turn = (game.awaited(), game.holder(), game.lingers(), scene.over);
    let is_ready = use_ready(game.sitting.is_shared().then_some(turn));
    use_keys({
        let (game, mode) = (game.clone(), mode.clone());
        // Every other key means one thing, whoever has the device.
        Callback::from(move |key| key == Key::Enter && !is_ready || shortcut(key, &game, &mode))
    });
    use_achievement_news(&game.as_shown().achievements(), *mode == Mode::Own);
    use_effect(focus::rescue);
    use_hint_focus(game.hint.is_some());

    let dialog = match room.panel {
        Some(Panel::Help) => help::view(&room, game.round().rules(), game.sitting.is_shared()),
        Some(Panel::Rules) => html! { <HouseRules game={game.clone()} /> },
        Some(Panel::Game) => dialogs::match_menu(game, mode, &room),
        Some(Panel::Challenge) => {
            let alone = Dobon::new(game.sitting.alone()).into();
            game.occasion().map(|it| challenge_dialog(&alone, &it, &room)).unwrap_or_default()
        }
        Some(Panel::Settings) | None => {
            game.naming.map(|card| dialogs::naming(game, card)).unwrap_or_default()
        }
    };
    html! {
        <div class="game dobon">
            <div class="table">
                <div class="felt">
                    {table::rivals(game, &scene, &cast)}
                    {table::centre(game, &scene, &cast)}
                    {hand::view(game, &scene, &cast, is_ready)}
                    {result::view(game, &scene, &cast)}
                </div>
            </div>
            {dock::view(game, mode, &scene, &room, held_up, is_ready)}
            {dialog}
        </div>
    }
}

fn shortcut(key: Key, game: &Handle<Dobon>, mode: &Mode) -> bool {
    let playable = game.playable();
    let play = match key {
        Key::Char(digit @ '1'..='9') => {
            playable.get(usize::from(digit as u8 - b'1')).copied().map(Move::Play)
        }
        Key::Char('D') => Some(Move::Draw),
        Key::Char('C') => Some(Move::Call),
        Key::Char('P') => Some(Move::Pass),
        Key::Enter if game.hint.is_some() => game.hint.map(|hint| hint.play),
        Key::Enter if playable.len() == 1 => Some(Move::Play(playable[0])),
        Key::Char(_)
        | Key::Enter
        | Key::Up
        | Key::Down
        | Key::Left
        | Key::Right
        | Key::Escape
        | Key::Undo
        | Key::Redo => None,
    };
    match (play, key) {
        (Some(play), _) => game.send.emit(Action::Play(play)),
        (_, Key::Enter) => dock::main_action(game, mode, &game.scene()).1.emit(()),
        (_, Key::Char('H' | '?')) => {
            focus::give("main");
            game.send.emit(Action::AskHint);
        }
        (_, Key::Char('S')) => game.send.emit(Action::ShowCards),
        (_, Key::Escape) if game.holder().is_some() => game.send.emit(Action::HideCards),
        (_, Key::Left | Key::Right) => {
            focus::step(".own-hand button", if key == Key::Left { -1 } else { 1 })
        }
        (_, Key::Char(_) | Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo) => {
            return false;
        }
    }
    true
}
