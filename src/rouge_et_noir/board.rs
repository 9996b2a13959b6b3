//! The foundations and the columns.

use std::rc::Rc;

use baize::cards::{Colour, Rank};
use baize::rouge_et_noir::{Board, Deal, Move};
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::pick::{Lift, Pile};
use baize_app::rouge_et_noir::scene::{Laid, Scene};
use baize_app::shared::cards::card_name;
use yew::prelude::*;

use super::gesture::use_gesture;
use crate::shared::text::Translate;
use crate::shared::widgets::card::{CardView, Face, load_column_faces};
use crate::shared::widgets::{Together, group, maybe, pictured, symbol};

/// How much of a covered card the tall index takes, in hundredths of its width.
const TALL_INDEX: usize = 68;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// For the moves that it allows.
    pub board: Board,
    pub deal: Deal,
    pub picked: Option<Lift>,
    pub hint: Option<Move>,
    pub face: Face,
    /// The height for a column, in hundredths of a card's width.
    pub room: usize,
    /// Here so that a change of language draws the board again.
    pub language: &'static str,
    pub send: Callback<Action>,
}

/// A card, face up or down, under an id that lasts as long as the deal.
pub fn card(laid: Laid, deal: Deal, face: Face) -> CardView {
    CardView {
        card: laid.card,
        face,
        id: Some(format!("{}-{}", deal.number() as u32, laid.number)),
        from: Some(".stock .card"),
        ..CardView::default()
    }
}

#[component]
pub fn BoardView(props: &Props) -> Html {
    let Props { scene, board, picked, hint, .. } = props;
    use_memo((), |()| load_column_faces());
    let node = use_node_ref();
    let pointer = use_gesture(node.clone(), board.clone(), props.send.clone());
    let offered = picked.map_or_else(|| Vec::from_iter(*hint), |lift| lift.moves(board));

    let side = |places: std::ops::Range<u8>, label: String| {
        let is_left = places.start == 0;
        let piles = places.map(|place| foundation(props, place, &offered));
        let label = html! { <p data-side={t!("patience-side", left = is_left)}>{label}</p> };
        group("div", "foundations", [label].into_iter().chain(piles))
    };
    let columns =
        scene.columns.iter().zip(0..).map(|(it, place)| column(props, it, place, &offered));
    // The styles shrink the cards until the longest column fits.
    let longest = scene.columns.iter().max_by_key(|it| 4 * it.len() - 3 * face_down(it));
    html! {
        <div
            class="board" ref={node}
            onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}
        >
            {side(0..4, t!("patience-left"))}
            {side(4..8, t!("patience-right"))}
            <div class="columns"><div style={longest.map(|it| overlaps(it))}>{columns.together()}</div></div>
        </div>
    }
}

fn face_down(column: &[Laid]) -> usize {
    column.iter().filter(|laid| laid.card.is_none()).count()
}

fn overlaps(column: &[Laid]) -> String {
    let downs = face_down(column);
    format!("--downs: {downs}; --ups: {}", (column.len() - downs).max(2) - 1)
}

fn column(props: &Props, column: &[Laid], place: u8, offered: &[Move]) -> Html {
    let lifts = offered.iter().filter(|play| play.source() == Some(place));
    let lifted = lifts.filter_map(|&play| props.board.check(play).ok()).max().unwrap_or(0);
    let downs = face_down(column);
    let needs = 140 + 10 * downs + TALL_INDEX * (column.len() - downs).saturating_sub(1);
    let face = if needs <= props.room { Face::Tall } else { props.face };
    let cards = column.iter().enumerate().map(|(depth, &laid)| {
        let class = classes!((depth + lifted >= column.len()).then_some("lifted"));
        CardView { class, ..card(laid, props.deal, face) }.view()
    });
    let mark = symbol("mark", "rank-K");
    pile(props, Pile::Column(place), Some(overlaps(column)), mark, cards.together(), offered)
}

fn foundation(props: &Props, place: u8, offered: &[Move]) -> Html {
    let suit = Board::SUITS[usize::from(place % 4)];
    let class = if suit.colour() == Colour::Red { "mark red" } else { "mark black" };
    let mark = |id: &str| symbol(class, id);
    let tiles = &props.scene.foundations[usize::from(place)];
    let takes = match place {
        ..4 if props.board.rules().alternates() => mark(&format!("suit-{}", suit.letter())),
        ..4 => mark("rank-A"),
        // A whole run, whose Ace has its King's colour.
        _ => group("div", "whole", [mark("rank-K"), mark("rank-A")]),
    };
    let face = if props.room > 0 { Face::Tall } else { props.face };
    let cards = tiles.iter().map(|&laid| card(laid, props.deal, face).view());
    pile(props, Pile::Foundation(place), None, takes, cards.together(), offered)
}

/// The rank that a begun left foundation takes next, and whether in red.
fn next_card(props: &Props, pile: Pile) -> Option<(Rank, bool)> {
    let Pile::Foundation(place @ ..4) = pile else { return None };
    let top = props.scene.foundations[usize::from(place)].last()?.card?;
    let is_red = (top.colour() == Colour::Red) != props.board.rules().alternates();
    Some((Rank::new(top.rank().number() + 1)?, is_red))
}

/// The button is for keys and screen readers; a pointer goes through it to the cards.
fn pile(
    props: &Props,
    pile: Pile,
    style: Option<String>,
    mark: Html,
    cards: Html,
    offered: &[Move],
) -> Html {
    let is_target = offered.iter().any(|&play| pile.receives(&props.board, play));
    let about = match pile {
        Pile::Column(place) => props.scene.columns[usize::from(place)]
            .last()
            .and_then(|top| top.card)
            .map_or_else(|| msg!("patience-empty"), card_name)
            .text(),
        Pile::Foundation(place) => t!("patience-place", red = place % 4 < 2, left = place < 4),
    };
    let (class, name, key) = match pile {
        Pile::Column(place) => {
            ("pile column", t!("patience-column", number = place + 1), Some(place + 1))
        }
        Pile::Foundation(place) => {
            ("pile foundation", t!("patience-foundation", number = place + 1), None)
        }
    };
    let label = t!("patience-choose", target = is_target && props.picked.is_some(), pile = name);
    let label = format!("{label}, {about}");
    let next = next_card(props, pile).map(|(rank, is_red)| {
        let mark = symbol(
            if is_red { "mark red" } else { "mark black" },
            &format!("rank-{}", rank.letter()),
        );
        pictured("next", t!("patience-next", rank = rank.number(), red = is_red), mark)
    });
    html! {
        <div class={classes!(class, is_target.then_some("target"))} role="group" aria-label={name} data-pile={pile.id()} {style}>
            if key.is_some() || is_target {
                <button aria-label={label} onclick={props.send.reform(move |_| Action::Choose(pile))}>{key}</button>
            }
            <div class="place" role={key.is_none().then_some("img")} aria-label={key.is_none().then_some(about)}>{mark}</div>
            <div class="cards">{cards}</div>
            {maybe(next)}
        </div>
    }
}
