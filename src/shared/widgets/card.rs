//! Cards and suits, drawn from the deck's sprite.

use baize::cards::{Card, Colour, Suit, parse_cards};
use baize_app::shared::cards::card_name;
use yew::prelude::*;

use super::{picture, symbol};
use crate::shared::platform::dom;
use crate::shared::text::Translate;

const VIEW_BOX: &str = "0 0 250 350";

/// Which of the deck's faces to show.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Face {
    /// For fans, which show a card's left edge.
    #[default]
    Full,
    /// For columns, which show its top edge.
    Wide,
    /// For narrow columns.
    Compact,
    /// For narrow columns that have the height for a larger index.
    Tall,
}

/// A card on the page. A face-down one has no `card`, so nothing here can tell what it is.
#[derive(Default)]
pub struct CardView {
    pub card: Option<Card>,
    pub face: Face,
    /// Its id for `platform::motion`.
    pub id: Option<String>,
    /// Selects the element that it comes from when it first appears.
    pub from: Option<&'static str>,
    pub class: Classes,
}

impl CardView {
    pub fn of(card: Option<Card>) -> Self {
        Self { card, ..Self::default() }
    }

    pub fn view(self) -> Html {
        let Self { card, face, id, from, class } = self;
        let face = ["card", "wide", "compact", "tall"][face as usize];
        let name = card.map_or_else(|| msg!("card-face-down"), card_name).text();
        html! {
            <div
                class={classes!("card", class)} role="img" aria-label={name}
                data-card={card.map(|card| card.to_string())} data-fly={id} data-from={from}
            >
                {card.map(|card| picture("card-face", VIEW_BOX, &format!("{face}-{card}")))}
                {back()}
            </div>
        }
    }
}

pub fn suit(suit: Suit) -> Html {
    let class = ["suit C", "suit S", "suit H", "suit D"][suit as usize];
    symbol(class, &format!("suit-{}", suit.letter()))
}

pub fn back() -> Html {
    html! { <div class="card-back" /> }
}

/// A small fan of the cards with these codes, to illustrate a text.
pub fn example(codes: &str) -> Html {
    let cards = parse_cards(codes).unwrap_or_default();
    html! { <div class="fan example">{faces(&cards)}</div> }
}

/// An arc of these cards as decoration, which nothing takes for cards in play.
pub fn flourish(codes: &str) -> Html {
    ornament("flourish", codes)
}

/// Cards as decoration, laid out by the styles of `class`.
pub fn ornament(class: &'static str, codes: &str) -> Html {
    html! {
        <div {class}>
            for card in parse_cards(codes).unwrap_or_default() {
                <div class={if card.colour() == Colour::Red { "card red" } else { "card" }}>
                    {picture("card-face", VIEW_BOX, &format!("card-{card}"))}
                </div>
            }
        </div>
    }
}

/// The style from which a fan of so many cards works out its spacing.
pub fn overlaps(cards: usize) -> String {
    format!("--overlaps: {}", cards.max(2) - 1)
}

/// Cards face up, each partly over the one before.
pub fn fan(cards: &[Card]) -> Html {
    html! { <div class="fan" style={overlaps(cards.len())}>{faces(cards)}</div> }
}

fn faces(cards: &[Card]) -> Html {
    cards.iter().map(|&card| CardView::of(Some(card)).view()).collect()
}

/// Adds the faces for columns to the page, once. Only a program that calls this carries them.
pub fn load_column_faces() {
    if let (None, Some(sprites)) = (dom::find("#wide-AS"), dom::find("#sprites")) {
        let _ = sprites.insert_adjacent_html(
            "beforeend",
            include_str!("../../../static/art/column-faces.svg"),
        );
    }
}
