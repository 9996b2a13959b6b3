//! The foundations and the columns.

use std::ops::Range;

use baize::cards::{Colour, Rank};
use baize::rouge_et_noir::{Board, Deal, Move};
use baize_app::rouge_et_noir::{Action, Gesture, Pile, PlacedCard, Scene, Selection};
use baize_app::shared::cards::card_name;

use super::pointer::use_pointer;
use crate::prelude::*;
use crate::shared::widgets::card::{Face, load_column_faces};
use crate::shared::widgets::symbol;

/// How much of a covered card the tall index takes, in hundredths of its width.
const TALL_INDEX: usize = 68;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// For the moves that it allows.
    pub board: Board,
    pub deal: Deal,
    pub selection: Option<Selection>,
    pub hint: Option<Move>,
    pub face: Face,
    /// The height for a column, in hundredths of a card's width.
    pub column_height: usize,
    /// Here so that a change of language draws the board again.
    pub language: &'static str,
    pub send: Callback<Action>,
}

/// A card, face up or down, under an id that lasts as long as the deal.
pub fn card(placed: PlacedCard, deal: Deal, face: Face) -> CardView {
    let id = Some(format!("{}-{}", deal.number() as u32, placed.id));
    CardView { card: placed.card, face, id, from: Some(".stock .card"), ..CardView::default() }
}

#[component]
pub fn BoardView(props: &Props) -> Html {
    let Props { scene, board, selection, hint, send, .. } = props;
    use_memo((), |()| load_column_faces());
    let node = use_node_ref();
    let pointer = use_pointer(node.clone(), board.clone(), send.reform(Action::Gesture));
    let offered = match selection {
        Some(selection) => selection.moves(board),
        None => Vec::from_iter(*hint),
    };
    let foundations = |places: Range<u8>, label: String| {
        html! {
            <div class="foundations">
                <p data-side={t!("solitaire-side", left = places.start == 0)}>{label}</p>
                for place in places { {foundation(props, place, &offered)} }
            </div>
        }
    };
    // The styles shrink the cards until the longest column fits.
    let longest = scene.columns.iter().max_by_key(|cards| 4 * cards.len() - 3 * face_down(cards));
    html! {
        <div
            class="board" ref={node} onpointerdown={&pointer} onpointermove={&pointer}
            onpointerup={&pointer} onpointercancel={&pointer}
        >
            {foundations(0..4, t!("solitaire-left"))}
            {foundations(4..8, t!("solitaire-right"))}
            <div class="columns">
                <div style={longest.map(|cards| overlaps(cards))}>
                    for (cards, place) in scene.columns.iter().zip(0..) {
                        {column(props, cards, place, &offered)}
                    }
                </div>
            </div>
        </div>
    }
}

fn face_down(cards: &[PlacedCard]) -> usize {
    cards.iter().filter(|placed| placed.card.is_none()).count()
}

fn overlaps(cards: &[PlacedCard]) -> String {
    let downs = face_down(cards);
    format!("--downs: {downs}; --ups: {}", (cards.len() - downs).max(2) - 1)
}

fn column(props: &Props, cards: &[PlacedCard], place: u8, offered: &[Move]) -> Html {
    let pile = Pile::Column(place);
    let is_target = offered.iter().any(|&play| pile.receives(&props.board, play));
    let from_here = offered.iter().filter(|play| play.source() == Some(place));
    let lifted = from_here.filter_map(|&play| props.board.check(play).ok()).max().unwrap_or(0);
    let downs = face_down(cards);
    let tall_height = 140 + 10 * downs + TALL_INDEX * (cards.len() - downs).saturating_sub(1);
    let face = if tall_height <= props.column_height { Face::Tall } else { props.face };
    let card = |depth: usize, placed| {
        let class = classes!((depth + lifted >= cards.len()).then_some("lifted"));
        CardView { class, ..card(placed, props.deal, face) }.view()
    };
    let name = t!("solitaire-column", number = place + 1);
    let top = match cards.last().and_then(|top| top.card) {
        Some(card) => card_name(card).text(),
        None => t!("solitaire-empty"),
    };
    html! {
        <div
            class={classes!("pile", "column", is_target.then_some("target"))} role="group"
            aria-label={name.clone()} data-pile={pile.id()} style={overlaps(cards)}
        >
            {pile_button(props, pile, is_target, &name, &top)}
            <div class="place">{symbol("mark", "rank-K")}</div>
            <div class="cards">
                for (depth, &placed) in cards.iter().enumerate() { {card(depth, placed)} }
            </div>
        </div>
    }
}

fn foundation(props: &Props, place: u8, offered: &[Move]) -> Html {
    let pile = Pile::Foundation(place);
    let is_target = offered.iter().any(|&play| pile.receives(&props.board, play));
    let cards = &props.scene.foundations[usize::from(place)];
    let face = if props.column_height > 0 { Face::Tall } else { props.face };
    let suit = Board::SUITS[usize::from(place % 4)];
    let is_red = suit.colour() == Colour::Red;
    let is_left = place < 4;
    let alternates = props.board.rules().alternates();
    let name = t!("solitaire-foundation", number = place + 1);
    let takes = t!("solitaire-place", red = is_red, left = is_left);
    html! {
        <div
            class={classes!("pile", "foundation", is_target.then_some("target"))} role="group"
            aria-label={name.clone()} data-pile={pile.id()}
        >
            if is_target {
                {pile_button(props, pile, is_target, &name, &takes)}
            }
            <div class="place" role="img" aria-label={takes}>
                if !is_left {
                    // A whole run, whose Ace has its King's color.
                    <div class="whole">{mark("rank-K", is_red)}{mark("rank-A", is_red)}</div>
                } else if alternates {
                    {mark(&format!("suit-{}", suit.letter()), is_red)}
                } else {
                    {mark("rank-A", is_red)}
                }
            </div>
            <div class="cards">
                for &placed in cards { {card(placed, props.deal, face).view()} }
            </div>
            if is_left && let Some((rank, is_red)) = next_card(cards, alternates) {
                <div
                    class="next" role="img"
                    aria-label={t!("solitaire-next", rank = rank.number(), red = is_red)}
                >
                    {mark(&format!("rank-{}", rank.letter()), is_red)}
                </div>
            }
        </div>
    }
}

fn mark(id: &str, is_red: bool) -> Html {
    symbol(if is_red { "mark red" } else { "mark black" }, id)
}

/// The rank that a left foundation takes next once it is begun, and whether in red.
fn next_card(cards: &[PlacedCard], alternates: bool) -> Option<(Rank, bool)> {
    let top = cards.last()?.card?;
    Some((Rank::new(top.rank().number() + 1)?, (top.colour() == Colour::Red) != alternates))
}

/// It is for keys and screen readers; a pointer goes through it to the cards.
fn pile_button(props: &Props, pile: Pile, is_target: bool, name: &str, about: &str) -> Html {
    let puts_down = is_target && props.selection.is_some();
    let choose = t!("solitaire-choose", target = puts_down, pile = name);
    let onclick = props.send.reform(move |_| Action::Gesture(Gesture::Choose(pile)));
    html! {
        <button aria-label={format!("{choose}, {about}")} {onclick}>
            if let Pile::Column(place) = pile { {place + 1} }
        </button>
    }
}
