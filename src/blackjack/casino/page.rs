//! `#/blackjack`: ties the model to its timers, keys, worker and dialogs.

use baize_app::blackjack::casino::address::Practice;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::seats::Who;
use baize_app::shared::cue::Cue;
use baize_app::shared::job::Lane;
use baize_app::shared::settings::{PACE, Pace};
use baize_app::shared::store::Model;
use yew::prelude::*;

use super::rules_dialog::RulesDialog;
use super::seats_dialog::SeatsDialog;
use super::{help, reset, ways};
use crate::blackjack::casino::table::betting_panel::BettingPanel;
use crate::blackjack::casino::table::felt::Table;
use crate::blackjack::casino::table::keys::shortcut;
use crate::blackjack::casino::table::plays;
use crate::blackjack::casino::table::showing::{page_class, use_showing};
use crate::blackjack::casino::table::side_bets::use_side_dialog;
use crate::shared::achievements::use_achievement_news;
use crate::shared::hooks::use_when;
use crate::shared::keys::use_keys;
use crate::shared::platform::frame::after_paint;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::lock::use_lead;
use crate::shared::platform::worker::use_errand;
use crate::shared::platform::{focus, queue, world};
use crate::shared::room::{Panel, use_room};
use crate::shared::store::use_model;
use crate::shared::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub practice: Option<Box<Practice>>,
}

#[component]
pub fn BlackjackPage(Props { practice }: &Props) -> Html {
    let room = use_room();
    let game =
        use_model(|| practice.as_deref().map(|it| Blackjack::practice(it, world::entropy())));
    // A tab that has lost the lead shows the rest of the round at once.
    let leading = use_lead(practice.is_none().then_some(Blackjack::KEY.name));
    let pace = if leading { room.settings.get(&PACE) } else { Pace::Instant };
    use_showing(&game, game.pause(pace));
    let computer = use_errand(game.computer_errand().filter(|_| leading), &game.send);
    use_errand(game.review_errand(&room.settings).filter(|_| leading), &game.send);
    use_effect_with((), |()| after_paint(|| queue::prepare(Lane::Quick)));
    let has_friends = game.sitting.party().places.iter().any(|it| it.who == Who::Friend);
    // Nobody has had a turn at a table that has only just opened.
    let is_ready = use_ready((has_friends && game.show.beat > 0).then(|| plays::turn(&game)));
    use_keys({
        let game = game.clone();
        Callback::from(move |key| {
            shortcut(&game, key).filter(|_| is_ready).map(|it| game.send.emit(it)).is_some()
        })
    });
    use_when(game.aid_is_unnoted(&room.settings), game.sends(Action::CoachOpened));
    use_achievement_news(
        &game.sitting.totals.highlights.achievements(),
        game.stage() == Stage::Betting,
    );
    use_effect_with(game.show.beat, |_| focus::rescue());

    let name = practice.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let greeting = Cue::Remark(msg!("tables-shared", name = name));
    use_when(!name.is_empty(), room.tell.reform(move |()| greeting.clone()));

    let side_dialog = use_side_dialog(&game);
    let dialog = match room.panel {
        Some(Panel::Help) => help::view(&room, &game.sitting.house()),
        Some(Panel::Rules) => {
            let between_rounds = game.stage() == Stage::Betting;
            let apply = between_rounds.then(|| game.send.reform(Action::SetHouse));
            let note =
                if between_rounds { t!("rules-new-shoe") } else { t!("refusal-round-under-way") };
            html! { <RulesDialog house={game.sitting.house()} {apply} {note} {name} at_table=true /> }
        }
        Some(Panel::Game) => html! { <SeatsDialog game={game.clone()} /> },
        _ if game.wager.asking_reset => reset::view(&game),
        Some(Panel::Challenge | Panel::Settings) | None => side_dialog,
    };
    let seats = button(t!("seats"), room.open(Panel::Game)).icon_only("seats").view();
    html! {
        <div class={page_class(pace)}>
            {ways::view(&room, false, seats)}
            <Table game={game.clone()} {pace} />
            <BettingPanel {game} computer_waits={computer.held_up()} {is_ready} />
            {dialog}
        </div>
    }
}
