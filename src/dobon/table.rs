//! The rivals, and the piles between them.

use baize::cards::{Colour, Suit};
use baize::dobon::{Demand, Move, Rules};
use baize_app::dobon::cast::Cast;
use baize_app::dobon::model::Dobon;
use baize_app::dobon::narration;
use baize_app::dobon::scene::{Laid, Scene};
use baize_app::shared::avatar::Reaction;
use yew::prelude::*;

use crate::shared::format::count;
use crate::shared::platform::intl::signed;
use crate::shared::text::Translate;
use crate::shared::widgets::card::{CardView, overlaps, suit};
use crate::shared::widgets::portrait::{name, sitter};
use crate::shared::widgets::{Together, group, icon, maybe, pictured, text, wrap};

/// How many of the pile's cards show.
const PILE_SHOWN: usize = 3;

pub fn card(laid: Laid, game: &Dobon) -> CardView {
    CardView {
        id: Some(format!("{}-{}", game.show.deal, laid.number)),
        from: Some(".draw-pile .card"),
        ..CardView::of(laid.card)
    }
}

/// A player's face, name and total, lit on their turn.
pub fn nameplate(game: &Dobon, scene: &Scene, cast: &Cast, player: u8) -> Html {
    let (matched, seat) = (game.sitting.game(), usize::from(player));
    let total: i32 = if scene.over {
        matched.totals()[seat]
    } else {
        matched.earlier().iter().map(|it| it[seat]).sum()
    };
    let reach = (scene.hands[seat].len() == 1 && !scene.pile.is_empty() && !scene.over)
        .then(|| text("span", "reach", t!("dobon-reach")));
    let due = if game.can(Move::Call) { Some(scene.viewer) } else { scene.turn };
    let won = game.round().outcome().is_some_and(|it| it.ending.winner() == Some(player));
    let reaction = match scene.over {
        true => won.then_some(Reaction::Win),
        false => (due == Some(player)).then_some(Reaction::Turn),
    };
    let persona = cast.persona(player);
    html! {
        <p class="nameplate" aria-current={(due == Some(player)).then_some("true")}>
            {sitter(persona, reaction)}
            {name(persona)}{" "}
            {text("span", "points", t!("dobon-points", points = signed(total.into(), 0)))}{" "}
            {maybe(reach)}
        </p>
    }
}

pub fn rivals(game: &Dobon, scene: &Scene, cast: &Cast) -> Html {
    let rival = |player: u8| {
        let held = &scene.hands[usize::from(player)];
        let shown = scene.is_face_up(player);
        let cards = held.iter().map(|&laid| card(laid, game).view());
        let (hidden, style) = ((!shown).then_some("true"), overlaps(held.len()));
        let size = t!("dobon-cards", count = held.len());
        html! {
            <div class="rival" role="group" aria-label={cast.name(player).text()}>
                <div class="hand">
                    <div class="fan" aria-hidden={hidden} {style}>{cards.together()}</div>
                    {pictured("total", size, held.len().into())}
                </div>
                {nameplate(game, scene, cast, player)}
            </div>
        }
    };
    let seats = scene.hands.len() as u8;
    group("div", "rivals", (1..seats).map(|step| rival((scene.viewer + step) % seats)))
}

pub fn centre(game: &Dobon, scene: &Scene, cast: &Cast) -> Html {
    let shown = &scene.pile[scene.pile.len().saturating_sub(PILE_SHOWN)..];
    let pile = shown.iter().map(|&laid| {
        let class = classes!(["askew-left", "askew-right", "askew-not"][laid.number % 3]);
        CardView { class, ..card(laid, game) }.view()
    });
    let effect = scene
        .effect
        .and_then(|event| narration::sentence(event, game.sitting.game(), cast))
        .map(|it| it.text());
    let turn = scene
        .turn
        .filter(|_| !game.can(Move::Call))
        .map(|it| t!("dobon-turn", you = cast.is_you(it), name = cast.name(it)));
    let turn = if game.lingers() { Some(t!("dobon-hide-first")) } else { turn };
    let stock = pictured(
        if scene.stock == 0 { "draw-pile empty" } else { "draw-pile" },
        t!("dobon-stock", count = scene.stock),
        [CardView::of(None).view(), text("span", "amount", count(scene.stock as u32))].together(),
    );
    let direction = pictured(
        if scene.reversed { "direction reversed" } else { "direction" },
        t!("dobon-direction", reversed = scene.reversed),
        icon("round"),
    );
    let discards = html! {
        <div
            class="discard-pile" role="group" aria-label={t!("dobon-discards")}
            data-size={scene.pile.len().to_string()}
        >
            {pile.together()}
        </div>
    };
    let news =
        text("p", "effect", [effect, turn].into_iter().flatten().collect::<Vec<_>>().join(" "));
    let demand =
        scene.demand.filter(|_| !game.lingers()).map(|wanted| demand(wanted, game.round().rules()));
    wrap(
        "div",
        "centre",
        group(
            "div",
            "",
            [
                group("div", "piles", [stock, direction, discards]),
                group("div", "asks", [news].into_iter().chain(demand)),
            ],
        ),
    )
}

fn demand(wanted: Demand, rules: &Rules) -> Html {
    let suits = match wanted {
        Demand::Follow(card) => vec![card.suit()],
        Demand::Suit(suit) => vec![suit],
        Demand::Colour(Colour::Red) => vec![Suit::Hearts, Suit::Diamonds],
        Demand::Colour(Colour::Black) => vec![Suit::Clubs, Suit::Spades],
        Demand::Two(_) => Vec::new(),
    };
    let class = if suits.is_empty() { "demand chain" } else { "demand" };
    group(
        "p",
        class,
        suits.into_iter().map(suit).chain([narration::demand(wanted, rules).text().into()]),
    )
}
