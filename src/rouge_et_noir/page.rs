//! `#/rouge-et-noir`, and the switch between a game and the guided one.

use baize_app::rouge_et_noir::address::DealLink;
use baize_app::rouge_et_noir::guide::{GuidedGame, OFFERED};
use baize_app::rouge_et_noir::model::Solitaire;

use super::link::use_link;
use super::table::{GameKind, Table};
use crate::prelude::*;
use crate::shared::handle::use_pause;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Option<DealLink>,
}

#[component]
pub fn SolitairePage(Props { link }: &Props) -> Html {
    let game = use_saved::<Solitaire>();
    let question = use_link(*link, &game);
    html! { <GameOrGuide {game} kind={GameKind::Own} {question} /> }
}

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: Handle<Solitaire>,
    pub kind: GameKind,
    /// A dialog to show while no other is open.
    #[prop_or_default]
    pub question: Html,
}

/// The game, or the guided one for as long as the player wants that.
#[component]
pub fn GameOrGuide(GameProps { game, kind, question }: &GameProps) -> Html {
    let shell = use_shell();
    let is_guided = use_state(|| false);
    use_pause(game, *is_guided);
    let set_guided = Callback::from({
        let is_guided = is_guided.setter();
        move |wanted: bool| {
            is_guided.set(wanted);
            // Until it is skipped or won, a reload offers it again.
            if !wanted {
                shell.settings.send.emit(OFFERED.to(true));
            }
        }
    });
    html! {
        if *is_guided {
            <Guide {set_guided} />
        } else {
            <Table game={game.clone()} kind={kind.clone()} question={question.clone()} {set_guided} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct GuideProps {
    set_guided: Callback<bool>,
}

#[component]
fn Guide(GuideProps { set_guided }: &GuideProps) -> Html {
    let guide = use_model(|| Some(GuidedGame::default()));
    let game = guide.part(guide.game.clone(), |action| action);
    html! { <Table {game} kind={GameKind::Guided} {set_guided} /> }
}
