//! The planner's form: the table, and a field and a slider for each number.

use baize::blackjack::{Round, SideBet, rounds_an_hour};
use baize_app::blackjack::study::venue::VENUES;
use baize_app::blackjack::table::side_bets::side_name;
use baize_app::blackjack::trip::form::Form;
use baize_app::blackjack::trip::jobs::Figures;
use baize_app::blackjack::trip::plan::Field;

use super::answer;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::prelude::*;

pub fn view(
    shell: &Shell,
    draft: &LocalState<Form>,
    figures: Option<&Figures>,
    error: Option<String>,
    set_table: &Callback<Rules>,
) -> Html {
    let plan = draft.plan;
    let tables = VENUES.map(|venue| venue.rules());
    let seats: Vec<u8> = (1..=Round::MAX_SEATS as u8).collect();
    let company = |players| t!("trip-company", players = players, rounds = rounds_an_hour(players));
    let set_players = draft.edit(|draft, players| draft.plan.players = players);
    let sides: Vec<_> = [None].into_iter().chain(SideBet::ALL.iter().copied().map(Some)).collect();
    let side = |side| match plan.with_side_bet(side).side_bet {
        Some((side, stake)) => t!("trip-side-stake", side = side_name(side), stake = stake),
        None => t!("trip-no-side"),
    };
    let set_side = draft.edit(|draft, side| draft.plan = draft.plan.with_side_bet(side));
    html! {
        <section class="panel trip-form">
            <h2>{t!("trip-yours")}</h2>
            <div class="trip-brief">
                if let Some(figures) = figures.filter(|_| error.is_none()) {
                    {answer::in_brief(figures)}
                }
                {form::error(error)}
            </div>
            for field in Field::ALL { {number_field(draft, field)} }
            {form::choice(t!("trip-table"), &tables, table_name, plan.rules, set_table.clone())}
            {form::choice(t!("trip-players"), &seats, company, plan.players, set_players)}
            {form::choice(t!("trip-side"), &sides, side, plan.side_bet.map(|it| it.0), set_side)}
            {button(t!("change-rules"), shell.open(Panel::Rules)).view()}
        </section>
    }
}

fn number_field(draft: &LocalState<Form>, field: Field) -> Html {
    let label = field.label().text();
    let type_in = draft.edit(move |draft, text| draft.type_in(field, text));
    let stops = draft.stops(field);
    let number = draft.plan.get(field);
    let last = stops.len().saturating_sub(1);
    let place = stops.partition_point(|&stop| stop < number).min(last);
    let oninput = draft.edit(move |draft, event: InputEvent| {
        let place = form::typed(&event).parse().unwrap_or(0);
        if let Some(&stop) = stops.get::<usize>(place) {
            draft.slide(field, stop);
        }
    });
    html! {
        <div class="slid">
            {form::entry(label.clone(), &draft.text(field), "numeric", type_in, &Callback::noop())}
            <input
                type="range" max={last.to_string()} value={place.to_string()} {oninput}
                aria-label={label} aria-valuetext={count(number)}
            />
        </div>
    }
}
