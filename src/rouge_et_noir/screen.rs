//! The solitaire's place in the shell.

use baize_app::rouge_et_noir::Solitaire;
use baize_app::rouge_et_noir::area::{Destination, RougeEtNoirArea, read_statistics};
use baize_app::shared::area::Area;

use super::game_menu;
use super::page::SolitairePage;
use super::table::{self, GameKind};
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::social::contest::{ContestControls, ContestView};
use crate::shared::social::page::ContestPage;
use crate::shared::widgets::emblem::{emblem, invitation};

impl Screen for RougeEtNoirArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Table(link) => html! { <SolitairePage {link} /> },
            Destination::Contest(invitation) => html! { <ContestPage<Solitaire> {invitation} /> },
        }
    }

    fn emblem() -> Html {
        let runs = ["KS QH JC", "9D 8S 7H 6C", "QC JD"];
        emblem("runs", html! { for run in runs { {card::ornament("run", run)} } })
    }

    fn statistics() -> Html {
        html! { <Statistics /> }
    }
}

impl ContestView for Solitaire {
    fn table(game: Handle<Self>, contest: ContestControls) -> Html {
        table::view(game, GameKind::Contest(contest), Html::default())
    }

    fn emblem() -> Html {
        RougeEtNoirArea::emblem()
    }

    fn brief(&self) -> String {
        t!("solitaire-brief")
    }
}

#[component]
fn Statistics() -> Html {
    use_redraw_on(storage::CHANGED);
    let all = read_statistics(&mut storage::read);
    let page = &RougeEtNoirArea::PAGES[0];
    let invite = || invitation(page, RougeEtNoirArea::emblem(), t!("solitaire-no-statistics"));
    panel(page.title().text(), game_menu::statistics(&all).unwrap_or_else(invite))
}
