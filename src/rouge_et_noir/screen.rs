//! The patience's place in the shell.

use baize_app::rouge_et_noir::area::{Destination, RougeEtNoirArea};
use baize_app::rouge_et_noir::state::Patience;
use baize_app::shared::area::Area;
use yew::prelude::*;

use super::game_menu;
use super::page::{PatiencePage, Table};
use crate::shared::handle::Handle;
use crate::shared::shell::screen::Screen;
use crate::shared::social::host::{Frame, Hosted};
use crate::shared::social::page::ContestPage;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::emblem::{emblem, invitation};
use crate::shared::widgets::{card, panel};

impl Screen for RougeEtNoirArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Table(link) => html! { <PatiencePage {link} /> },
            Destination::Contest(invitation) => html! { <ContestPage<Patience> {invitation} /> },
        }
    }

    fn emblem() -> Html {
        emblem("runs", ["KS QH JC", "9D 8S 7H 6C", "QC JD"].map(|run| card::ornament("run", run)))
    }

    fn statistics() -> Html {
        html! { <Statistics /> }
    }
}

impl Hosted for Patience {
    fn table(game: Handle<Self>, frame: Frame) -> Html {
        html! { <Table {game} {frame} /> }
    }

    fn emblem() -> Html {
        RougeEtNoirArea::emblem()
    }

    fn brief(&self) -> String {
        t!("patience-brief")
    }
}

#[component]
fn Statistics() -> Html {
    let game = use_saved::<Patience>();
    let page = &RougeEtNoirArea::PAGES[0];
    let invite = || invitation(page, RougeEtNoirArea::emblem(), t!("patience-no-statistics"));
    panel(page.title().text(), game_menu::statistics(&game.sitting).unwrap_or_else(invite))
}
