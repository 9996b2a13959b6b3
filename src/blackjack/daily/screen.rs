//! The place of blackjack's daily and challenges in the shell.

use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::daily::area::{DailyArea, Destination};
use baize_app::blackjack::daily::contest::new_set_address;
use baize_app::blackjack::daily::model::TenRounds;
use baize_app::blackjack::daily::picking::ROUNDS;

use super::mistakes;
use super::table::DailyTable;
use crate::prelude::*;
use crate::shared::platform::{back, device};
use crate::shared::social::contest::{ContestControls, ContestView};
use crate::shared::social::page::ContestPage;

impl Screen for DailyArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Contest(invitation) => html! { <ContestPage<TenRounds> {invitation} /> },
            Destination::NewSet => html! { <NewSet /> },
        }
    }
}

/// Gives way to the set's own address, so that a reload resumes it.
#[component]
fn NewSet() -> Html {
    use_effect_with((), |()| back::redirect(&new_set_address(device::entropy())));
    Html::default()
}

impl ContestView for TenRounds {
    fn table(game: Handle<Self>, contest: ContestControls) -> Html {
        html! { <DailyTable {game} {contest} /> }
    }

    fn emblem() -> Html {
        BlackjackArea::emblem()
    }

    fn brief(&self) -> String {
        t!("ten-brief", rounds = ROUNDS)
    }

    fn under_result(&self) -> Html {
        self.graded.as_deref().map(mistakes::view).unwrap_or_default()
    }
}
