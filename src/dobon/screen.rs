//! Dobon's place in the shell.

use baize::dobon::Rules;
use baize_app::dobon::area::{Destination, DobonArea, read_statistics};
use baize_app::dobon::{AUTO_CALL, Dobon};
use baize_app::shared::area::Area;

use super::kind::MatchKind;
use super::page::{DobonPage, Table};
use super::party::PartyPage;
use super::{calling, dialogs};
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::social::contest::{ContestControls, ContestView};
use crate::shared::social::page::ContestPage;
use crate::shared::widgets::emblem::{emblem, invitation};
use crate::shared::widgets::portrait::portrait;
use crate::shared::widgets::setting;

impl Screen for DobonArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Table(practice) => html! { <DobonPage {practice} /> },
            Destination::Contest(invitation) => html! { <ContestPage<Dobon> {invitation} /> },
            Destination::Party => html! { <PartyPage /> },
        }
    }

    fn emblem() -> Html {
        let parts = html! {
            <>
                <div class="faces">
                    for figure in [9, 6, 12] { {portrait(figure.into())} }
                </div>
                {card::ornament("pair", "4C 5H")}
                {card::ornament("called", "9D")}
            </>
        };
        emblem("a-call", parts)
    }

    fn settings(settings: &Handle<Settings>) -> Html {
        let auto_call = setting::switch(t!("dobon-auto-call"), settings, &AUTO_CALL);
        setting::section(
            Self::PAGES[0].title().text(),
            html! { <>{auto_call}{calling::time_setting(settings)}</> },
        )
    }

    fn statistics() -> Html {
        html! { <Statistics /> }
    }
}

impl ContestView for Dobon {
    fn table(game: Handle<Self>, contest: ContestControls) -> Html {
        html! { <Table {game} kind={MatchKind::Contest(contest)} /> }
    }

    fn emblem() -> Html {
        DobonArea::emblem()
    }

    fn brief(&self) -> String {
        let Rules { rounds, dobon_only, .. } = self.session.rules();
        if dobon_only {
            t!("dobon-only-brief", rounds = rounds)
        } else {
            t!("dobon-brief", rounds = rounds)
        }
    }
}

#[component]
fn Statistics() -> Html {
    use_redraw_on(storage::CHANGED);
    let all = read_statistics(&mut storage::read);
    let page = &DobonArea::PAGES[0];
    let invite = || invitation(page, DobonArea::emblem(), t!("dobon-no-statistics"));
    panel(page.title().text(), dialogs::statistics(&all).unwrap_or_else(invite))
}
