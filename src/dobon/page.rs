//! `#/dobon`, and the table that dailies, challenges and parties show too.

use baize_app::dobon::{Dobon, Practice};
use baize_app::shared::settings::PACE;

use super::house_rules::HouseRules;
use super::kind::MatchKind;
use super::{calling, dialogs, dock, hand, help, keys, result, table};
use crate::prelude::*;
use crate::shared::achievements::use_achievement_news;
use crate::shared::hooks::use_hint_focus;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::motion::use_motion;
use crate::shared::platform::{device, focus};
use crate::shared::social::sharing::challenge_dialog;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub practice: Option<Practice>,
}

#[component]
pub fn DobonPage(Props { practice }: &Props) -> Html {
    let game = use_model(|| Some(Dobon::practice(practice.as_ref()?, device::entropy())));
    let kind = if practice.is_some() { MatchKind::Practice } else { MatchKind::Own };
    let name = practice.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let greeting = Cue::Toast(msg!("tables-shared", name = name));
    let shell = use_shell();
    use_when(!name.is_empty(), shell.tell.reform(move |()| greeting.clone()));
    html! { <Table {game} {kind} {name} /> }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub game: Handle<Dobon>,
    pub kind: MatchKind,
    /// What whoever shared the rules calls them.
    #[prop_or_default]
    pub name: String,
}

#[component]
pub fn Table(TableProps { game, kind, name }: &TableProps) -> Html {
    let shell = use_shell();
    let scene = game.scene();
    let players = game.seats().players(&shell.settings);
    let is_shared = game.seats().is_shared();
    use_motion(shell.settings.get(&PACE), (scene.deal, scene.shown));
    let turn = (game.awaited_guest(), game.holder, game.must_hide_cards(), scene.is_over);
    // Under manual calling, Next round takes the place of a button that may be about to be pressed.
    let is_ready =
        use_ready((is_shared || scene.rules.manual_calling && scene.is_over).then_some(turn));
    use_keys({
        let game = game.clone();
        let kind = kind.clone();
        // Only Enter waits for the next player: every other key means one thing, whoever presses it.
        Callback::from(move |key| key == Key::Enter && !is_ready || keys::press(key, &game, &kind))
    });
    use_achievement_news(&game.shown_session().achievements(), *kind == MatchKind::Own);
    use_effect(focus::rescue);
    use_hint_focus(game.hint.is_some());

    let dialog = match shell.panel {
        Some(Panel::Help) => help::view(&shell, &scene.rules, is_shared),
        Some(Panel::Rules) => html! { <HouseRules game={game.clone()} name={name.clone()} /> },
        Some(Panel::Game) => {
            dialogs::match_menu(game, kind, result::score_table(&scene, &players), &shell)
        }
        Some(Panel::Challenge) => {
            challenge_dialog(Dobon::new(game.session.without_statistics()), game.deal_id())
        }
        Some(Panel::Settings) | None => dialogs::name_suit(game, scene.viewer),
    };
    let check = if let MatchKind::Live(live) = kind { live.check.clone() } else { Html::default() };
    html! {
        <div class="game dobon">
            {calling::guest_buttons(game, &scene, &players, true)}
            <div class="table">
                <div class="felt">
                    {table::rivals(&scene, &players)}
                    {table::center(&scene, &players, game.must_hide_cards(), game.call_time(&shell.settings))}
                    {hand::view(game, &scene, &players, is_ready)}
                    {result::view(&scene, &players, check)}
                </div>
            </div>
            {dock::view(game, kind, &scene, &players, &shell, is_ready)}
            {dialog}
        </div>
    }
}
