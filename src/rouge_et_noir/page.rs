//! `#/rouge-et-noir`: ties the model to its timers, keys, worker and dialogs.

use std::rc::Rc;

use baize_app::rouge_et_noir::address::DealLink;
use baize_app::rouge_et_noir::area::is_newcomer;
use baize_app::rouge_et_noir::guide::OFFERED;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::scene::Scene;
use baize_app::rouge_et_noir::state::{Line, Patience, Replay};
use baize_app::rouge_et_noir::{narration, score};
use baize_app::shared::settings::{LARGE_INDICES, PACE};
use baize_app::shared::store::Model;
use yew::prelude::*;

use super::board::BoardView;
use super::keys::shortcut;
use super::link::use_link;
use super::new_game::NewGameDialog;
use super::{banner, dock, game_menu, guide, help};
use crate::shared::achievements::use_achievement_news;
use crate::shared::handle::Handle;
use crate::shared::hooks::{use_hint_focus, use_redraw_on, use_timer, use_visible};
use crate::shared::keys::use_keys;
use crate::shared::platform::lock::use_lead;
use crate::shared::platform::motion::use_motion;
use crate::shared::platform::worker::use_errand;
use crate::shared::platform::{dom, focus, storage};
use crate::shared::room::{Panel, use_room};
use crate::shared::social::host::Frame;
use crate::shared::social::sharing::challenge_dialog;
use crate::shared::store::{use_model, use_saved};
use crate::shared::text::Translate;
use crate::shared::widgets::card::Face;
use crate::shared::widgets::maybe;

const FINISH_MS: u32 = 130;
const REPLAY_MS: u32 = 650;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Option<DealLink>,
}

#[component]
pub fn PatiencePage(Props { link }: &Props) -> Html {
    let game = use_saved::<Patience>();
    let question = use_link(*link, &game);
    html! { <Table {game} {question} /> }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub game: Handle<Patience>,
    /// For a daily or a challenge.
    #[prop_or_default]
    pub frame: Option<Frame>,
    /// A dialog to show while no other is open.
    #[prop_or_default]
    pub question: Html,
}

/// The game, or the guided one for as long as the player wants that.
#[component]
pub fn Table(TableProps { game, frame, question }: &TableProps) -> Html {
    let (room, guiding) = (use_room(), use_state(|| false));
    let guide = Callback::from({
        let (guiding, answered) = (guiding.setter(), room.settings.sends(OFFERED.to(true)));
        move |wanted: bool| {
            guiding.set(wanted);
            // Until it is skipped or won, a reload offers it again.
            if !wanted {
                answered.emit(());
            }
        }
    });
    if *guiding {
        html! { <GuidedGame {guide} /> }
    } else {
        html! { <Felt game={game.clone()} frame={frame.clone()} question={question.clone()} {guide} /> }
    }
}

#[derive(PartialEq, Properties)]
struct GuidedProps {
    guide: Callback<bool>,
}

#[component]
fn GuidedGame(GuidedProps { guide }: &GuidedProps) -> Html {
    let game = use_model(|| Some(Patience::guided()));
    html! { <Felt {game} frame={None::<Frame>} question={Html::default()} {guide} /> }
}

#[derive(PartialEq, Properties)]
struct FeltProps {
    game: Handle<Patience>,
    frame: Option<Frame>,
    question: Html,
    /// Begins the guided game, or leaves it.
    guide: Callback<bool>,
}

#[component]
fn Felt(FeltProps { game, frame, question, guide }: &FeltProps) -> Html {
    let (room, frame) = (use_room(), frame.as_ref());
    let key = if frame.is_some() { score::GAME_INFO.attempts } else { Patience::KEY };
    let (pace, leading) = (room.settings.get(&PACE), use_lead(Some(key.name)));
    use_redraw_on("resize");
    let ticks = use_visible() && leading && game.clock_runs();
    use_timer(game.sitting.seconds, ticks.then_some(1000), game.sends(Action::Tick));

    let running = game.replay.filter(|replay| replay.running);
    let pause =
        running.map(
            |replay| if replay.line == Line::Finishing { pace.scale(FINISH_MS) } else { REPLAY_MS },
        );
    let next = running.map(|replay| Replay { at: replay.at + 1, ..replay });
    use_timer(next.map_or(0, |it| it.at as u32), pause, game.sends(Action::Show(next)));

    // First, since the answer to a task may change the position that this one is about.
    use_errand(game.outlook_errand(), &game.send);
    let work = use_errand(game.task_errand(), &game.send);
    // A newcomer has nothing else to play.
    use_timer(0, (game.placeholder && work.failed()).then_some(0), game.sends(Action::AnyDeal));
    use_keys({
        let game = game.clone();
        Callback::from(move |key| shortcut(key, &game))
    });
    let counts = frame.is_none() && !game.guided;
    use_achievement_news(&game.sitting.achievements(), counts && game.replay.is_none());
    use_effect(focus::rescue);
    use_hint_focus(game.lit().is_some() && room.panel.is_none());

    let banner = match game.guided {
        true => Some(guide::banner(game, &room, guide)),
        false => banner::view(game, frame, &room, work.held_up()),
    };
    let is_newcomer = *use_memo((), |()| is_newcomer(&mut storage::read));
    let banner = banner.or_else(|| is_newcomer.then(|| guide::offer(game, &room, guide))?);
    let board = game.shown();
    let scene = Rc::new(Scene::of(&board));
    // Long columns close up for a banner.
    use_motion(pace, (scene.clone(), banner.is_none()));
    let face = if !room.settings.get(&LARGE_INDICES)
        && dom::matches_media("(width >= 1000px) and (height >= 620px)")
    {
        Face::Wide
    } else {
        Face::Compact
    };
    let column_room = column_room(banner.is_some());
    let dialog = match room.panel {
        // A learner who asks for the rules does not mean the choice of a deal.
        Some(Panel::Help | Panel::Rules) if game.guided => help::view(&room, board.rules(), None),
        Some(Panel::Help) => help::view(&room, board.rules(), Some(guide)),
        Some(Panel::Rules) => html! { <NewGameDialog game={game.clone()} /> },
        Some(Panel::Game) => game_menu::view(game, frame, &room),
        Some(Panel::Challenge) => challenge_dialog(&Rc::new(game.alone()), &game.occasion(), &room),
        Some(Panel::Settings) | None => question.clone(),
    };
    let dock = dock::view(game, &scene, &room);
    html! {
        <div class={classes!("game", "patience", game.turning.is_some().then_some("reviewed"))}>
            <div class="table">
                <div class="felt">
                    {maybe(banner)}
                    if !game.placeholder {
                        {lettering(game, frame)}
                        <BoardView
                            {scene} {board} deal={game.sitting.link().deal} {face} room={column_room} send={&game.send}
                            picked={game.picked} hint={game.lit()} language={room.language}
                        />
                    }
                </div>
            </div>
            {dock}
            {dialog}
        </div>
    }
}

/// On an upright phone, the height for a column in hundredths of a card's width; elsewhere 0.
fn column_room(has_banner: bool) -> usize {
    // As static/areas/rouge-et-noir/board.css lays the page out.
    const AROUND_COLUMNS: f64 = 270.0;
    const BANNER: f64 = 100.0;
    const CARD_SHARE: f64 = 0.096;
    let (width, height) = dom::window_size();
    let left = height - AROUND_COLUMNS - if has_banner { BANNER } else { 0.0 };
    if width < height.min(600.0) { (100.0 * left / (CARD_SHARE * width)) as usize } else { 0 }
}

fn lettering(game: &Patience, frame: Option<&Frame>) -> Html {
    let (game_name, deal) =
        (t!("page-title", page = "rouge-et-noir"), narration::deal_name(&game.sitting));
    let name = match frame {
        Some(frame) => frame.title.clone(),
        None if game.guided => t!("patience-guide-title"),
        None => deal.text(),
    };
    html! { <p class="deal-name" data-game={game_name}>{name}</p> }
}
