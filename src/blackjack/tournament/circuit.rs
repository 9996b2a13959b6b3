//! `#/blackjack/circuit` and `#/blackjack/tournament`: the ladder, or a tournament against rivals.

use baize::blackjack::Rules;
use baize::cards::Seed;
use baize_app::blackjack::tournament::circuit::{Action, Circuit};
use baize_app::blackjack::tournament::event::Event;

use super::ladder::Ladder;
use super::table::TournamentTable;
use super::{finale, help};
use crate::prelude::*;
use crate::shared::achievements::use_achievement_news;
use crate::shared::platform::device;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub event: Option<Event>,
    /// Makes it practice.
    #[prop_or_default]
    pub seed: Option<Seed>,
}

#[component]
pub fn CircuitPage(&Props { event, seed }: &Props) -> Html {
    let shell = use_shell();
    let circuit = use_model(|| Some(Circuit::practice(event?, seed?)));
    let send = circuit.send.clone();
    use_effect_with(event, move |&event| send.emit(Action::Visit(event)));
    let game = circuit.game.clone().filter(|_| circuit.event == event);
    use_achievement_news(
        &circuit.stored.achievements(),
        game.as_ref().is_none_or(|it| it.shows_end),
    );

    let stop = event.and_then(Event::stop);
    let locked = stop.filter(|stop| !circuit.stored.stars.is_open(stop));
    let Some(game) = game else {
        return html! {
            if event.is_none() || locked.is_some() {
                <Ladder circuit={circuit.clone()} {locked} />
                if shell.panel == Some(Panel::Help) {
                    {help::view(&shell, &Rules::default(), None, None)}
                }
            }
        };
    };
    let game = circuit.part(game, Action::Play);
    let start_over =
        circuit.send.reform(move |()| Action::Start(seed.unwrap_or_else(device::entropy)));
    let choices = finale::Choices {
        stop,
        stars: stop.map(|stop| circuit.stored.stars.stars(stop)),
        leave: start_over,
        live: None,
    };
    html! { <TournamentTable {game} {choices} /> }
}
