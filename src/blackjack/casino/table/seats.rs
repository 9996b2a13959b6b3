//! Where the seats lie: round the curve of a roomy table, or one large under tiles for all.

use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::table::scene::Scene;
use baize_app::blackjack::table::seats::Who;
use baize_app::shared::settings::Settings;
use yew::prelude::*;

use super::{circle, hands, plate, side_bets};
use crate::shared::handle::Handle;
use crate::shared::widgets::{Together, group, maybe, styled};

/// The most tiles in a row on an upright phone.
const ACROSS: usize = 4;

pub fn view(game: &Handle<Blackjack>, scene: &Scene, settings: &Settings, is_roomy: bool) -> Html {
    let party = game.sitting.party();
    let (places, cast) = (party.taken().collect::<Vec<_>>(), party.cast(settings));
    let hands = |place| hands::of_seat(scene, game.seat_at(scene, place), game.show.deal);
    let seat = |place| game.seat_at(scene, place).map(|it| &scene.seats[it]);
    let circle = |place| circle::view(game, place, seat(place));
    let spots = |place| maybe(side_bets::spots(game, place, seat(place)));
    let plate = |place: usize| plate::view(game, scene, place, &cast[place], is_roomy);
    let count = places.len();

    if is_roomy && count > 1 {
        let seats = places.iter().enumerate().map(|(order, &place)| {
            // How far from the middle, from -10 to 10; and its share of the width.
            let aside = (2 * order as i32 + 1 - count as i32) * 10 / 6;
            let share = seat(place).map_or(1, |it| it.hands.len());
            let style = format!("--aside: {aside}; --share: {share}");
            styled(
                "seat",
                style,
                [hands(place), circle(place), spots(place), plate(place)].together(),
            )
        });
        return styled("seats", format!("--seats: {count}"), seats.together());
    }
    let open = game.open_place();
    let tiles = (count > 1).then(|| {
        let tiles = places.iter().map(|&place| {
            let class =
                if party.places[place].who == Who::You { "seat-tile own" } else { "seat-tile" };
            group("div", class, [plate(place), maybe((place != open).then(|| hands(place)))])
        });
        let across = count.div_ceil(count.div_ceil(ACROSS));
        let class = if across == count { "tiles one-row" } else { "tiles" };
        styled(class, format!("--seats: {count}; --across: {across}"), tiles.together())
    });
    [maybe(tiles), group("div", "seat stage", [hands(open), circle(open), spots(open)])].together()
}
