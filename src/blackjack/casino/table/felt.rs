//! The felt, and all that lies on it.

use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::settings::{
    COACH, Coaching, FIGURES, SHOW_COUNT, SHOW_EDGE, SPOT_CHECKS,
};
use baize_app::blackjack::table::seats::Who;
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::Pace;
use yew::prelude::*;

use super::{hands, headline, lettering, props, seats};
use crate::blackjack::casino::coach::Coach;
use crate::blackjack::casino::counting::Counting;
use crate::shared::handle::Handle;
use crate::shared::hooks::use_redraw_on;
use crate::shared::platform::dom;
use crate::shared::platform::motion::use_motion;
use crate::shared::room::use_room;
use crate::shared::widgets::{card, maybe, text};

/// The width that a seat needs at full size, in pixels.
const SEAT_WIDTH: usize = 165;
/// Screens on which the coach must be brief: with one seat, and with several.
const TIGHT: [&str; 2] =
    ["(height < 620px)", "(height < 760px), (width < 1160px) and (height < 900px)"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Blackjack>,
    pub pace: Pace,
    /// A lesson's words, in place of the coach and the count.
    #[prop_or_default]
    pub teacher: Option<Html>,
    /// The words on a taught table before its deal.
    #[prop_or_default]
    pub invitation: Option<AttrValue>,
}

/// The felt, with the dealer's and the player's hands.
#[component]
pub fn Table(Props { game, pace, teacher, invitation }: &Props) -> Html {
    let settings = use_room().settings.clone();
    use_redraw_on("resize");
    let is_free = teacher.is_none();
    let coached = is_free && (settings.get(&COACH) != Coaching::Off || game.counsel.kept_open);
    let counts = is_free && [SHOW_COUNT, SPOT_CHECKS, SHOW_EDGE].iter().any(|it| settings.get(it));
    let (open, place) = (is_free && game.coach_is_open(&settings), game.open_place());
    let figures = open && settings.get(&FIGURES);
    // The open coach makes the cards smaller.
    let cards = (game.show.deal, game.shown().len(), place, open, figures);
    use_motion(*pace, (cards, game.next_bet()));

    let (scene, party) = (game.scene(), game.sitting.party());
    let is_idle = scene.seats.is_empty() && (is_free || invitation.is_some());
    let invitation = || invitation.clone().unwrap_or_else(|| t!("invitation").into());
    let needed = SEAT_WIDTH * party.taken().count();
    let is_roomy =
        dom::matches_media(&format!("(width >= {}px) and (height >= 600px)", needed.max(720)));
    let is_crowded = party.taken().nth(1).is_some();
    let is_tight = dom::matches_media(TIGHT[usize::from(is_crowded)]);
    let has_friends = party.places.iter().any(|it| it.who == Who::Friend);
    let headline = game.moment(&scene, place).map(|moment| {
        headline::view(moment, party.cast(&settings).get(place).filter(|_| has_friends))
    });
    // Classes, because `:has()` here would restyle every card on every move.
    let class = classes!(
        "felt",
        is_crowded.then_some("crowded"),
        counts.then_some("counted"),
        party.side_bets().next().map(|_| "with-sides"),
        is_tight.then_some("tight-felt"),
        is_idle.then_some("vacant"),
        open.then_some("coached"),
        figures.then_some("figuring"),
    );
    html! {
        <div class="table">
            <div {class}>
                {props::tray(game)}
                {props::shoe(game, &scene)}
                <div class="dealer-row">
                    {hands::dealer(&scene, game.show.deal)}
                    {maybe(is_idle.then(|| card::flourish("JC QH KD AS")))}
                </div>
                <div class="middle">
                    if counts {
                        <Counting game={game.clone()} />
                    }
                    {maybe(headline)}
                    if coached {
                        <Coach game={game.clone()} {is_tight} />
                    }
                    {maybe(teacher.clone())}
                    {lettering::view(game.table().rules())}
                </div>
                {seats::view(game, &scene, &settings, is_roomy)}
                {maybe(is_idle.then(|| text("p", "invitation", invitation())))}
            </div>
        </div>
    }
}
