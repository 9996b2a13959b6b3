//! One game on the screen: the felt, the dock and whichever dialog is open.

use baize_app::rouge_et_noir::area::is_newcomer;
use baize_app::rouge_et_noir::narration::game_name;
use baize_app::rouge_et_noir::{Action, Scene, Solitaire};
use baize_app::shared::settings::{LARGE_INDICES, PACE};

use super::board::BoardView;
use super::new_game::NewGameDialog;
use super::{banner, dock, game_menu, guide, help, keys, stock};
use crate::prelude::*;
use crate::shared::achievements::use_achievement_news;
use crate::shared::hooks::use_hint_focus;
use crate::shared::platform::motion::use_motion;
use crate::shared::platform::{dom, focus, storage};
use crate::shared::social::contest::ContestControls;
use crate::shared::social::sharing::challenge_dialog;
use crate::shared::widgets::card::Face;

#[derive(Clone, PartialEq)]
pub enum GameKind {
    /// The owner's saved game.
    Own,
    /// A daily or a challenge.
    Contest(ContestControls),
    /// With the way back to the game that it stands in for.
    Guided(Callback<()>),
}

/// The game, or its guided one while that lasts. `question` shows while no other dialog is open.
pub fn view(game: Handle<Solitaire>, kind: GameKind, question: Html) -> Html {
    let Some(guide) = game.guide.clone() else {
        return html! { <Table key="game" {game} {kind} {question} /> };
    };
    let kind = GameKind::Guided(game.sends(Action::SetGuided(false)));
    html! { <Table key="guide" game={game.part(guide, Action::in_guide)} {kind} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Handle<Solitaire>,
    kind: GameKind,
    #[prop_or_default]
    question: Html,
}

#[component]
fn Table(Props { game, kind, question }: &Props) -> Html {
    let shell = use_shell();
    use_redraw_on("resize");
    use_keys({
        let game = game.clone();
        Callback::from(move |key| keys::press(key, &game))
    });
    let shows_achievements = *kind == GameKind::Own && game.replay.is_none();
    use_achievement_news(&game.session.achievements(), shows_achievements);
    use_effect(focus::rescue);
    use_hint_focus(game.highlighted_move().is_some() && shell.panel.is_none());
    let is_newcomer = *use_memo((), |()| is_newcomer(&mut storage::read));

    let is_guided = matches!(kind, GameKind::Guided(_));
    let banner = match kind {
        GameKind::Guided(leave) => Some(guide::banner(game, &shell, leave)),
        _ if is_newcomer => banner::view(game, kind, &shell).or_else(|| guide::offer(game, &shell)),
        GameKind::Own | GameKind::Contest(_) => banner::view(game, kind, &shell),
    };
    let board = game.shown_board();
    let scene = Rc::new(Scene::of(&board));
    // Long columns close up for a banner.
    use_motion(shell.settings.get(&PACE), (scene.clone(), banner.is_none()));
    let column_height = column_height(banner.is_some());

    let dialog = match shell.panel {
        // A learner who asks for the rules does not mean the choice of a deal.
        Some(Panel::Help | Panel::Rules) if is_guided => help::view(&shell, board.rules(), None),
        Some(Panel::Help) => {
            help::view(&shell, board.rules(), Some(game.sends(Action::SetGuided(true))))
        }
        Some(Panel::Rules) => html! { <NewGameDialog game={game.clone()} /> },
        Some(Panel::Game) => game_menu::view(game, kind, &shell),
        Some(Panel::Challenge) => challenge_dialog(
            Solitaire::new(game.session.without_statistics()),
            Some(game.deal_id()),
        ),
        Some(Panel::Settings) | None => question.clone(),
    };
    let title = match kind {
        GameKind::Own => game_name(&game.session).text(),
        GameKind::Contest(contest) => contest.title.clone(),
        GameKind::Guided(_) => t!("solitaire-guide-title"),
    };
    let reviewed = game.turning_point.is_some().then_some("reviewed");
    html! {
        <div class={classes!("game", "solitaire", reviewed)}>
            <div class="table">
                <div class="felt">
                    {banner.unwrap_or_default()}
                    if !game.is_placeholder {
                        <p class="deal-name" data-game={t!("page-title", page = "rouge-et-noir")}>
                            {title}
                        </p>
                        <BoardView
                            scene={scene.clone()} {board} deal={game.session.link().deal}
                            selection={game.selection} hint={game.highlighted_move()}
                            face={card_face(&shell.settings)} {column_height}
                            language={shell.language} send={&game.send}
                        />
                        if stock::is_on_felt() {
                            {stock::pile(game, &scene)}
                        }
                    }
                </div>
            </div>
            {dock::view(game, &scene, &shell, is_guided)}
            {dialog}
        </div>
    }
}

fn card_face(settings: &Settings) -> Face {
    let is_large_screen = dom::matches_media("(width >= 1000px) and (height >= 620px)");
    if is_large_screen && !settings.get(&LARGE_INDICES) { Face::Wide } else { Face::Compact }
}

/// On an upright phone, the height for a column in hundredths of a card's width; elsewhere 0.
fn column_height(has_banner: bool) -> usize {
    // As static/areas/rouge-et-noir/board.css lays the page out.
    const AROUND_COLUMNS: f64 = 270.0;
    const BANNER: f64 = 100.0;
    const CARD_SHARE: f64 = 0.096;
    let (width, height) = dom::window_size();
    let left = height - AROUND_COLUMNS - if has_banner { BANNER } else { 0.0 };
    if width < height.min(600.0) { (100.0 * left / (CARD_SHARE * width)) as usize } else { 0 }
}
