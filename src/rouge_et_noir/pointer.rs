//! Taps and drags, which are one gesture until the pointer has moved a few pixels. A drag moves
//! the cards' elements directly, and the game hears of it only when it ends.

use std::cell::RefCell;

use baize::rouge_et_noir::Board;
use baize_app::rouge_et_noir::{Gesture, Pile, Selection};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use web_sys::Element;

use crate::prelude::*;
use crate::shared::platform::motion::{self, Rect};
use crate::shared::platform::{dom, guard};

const DRAG_PX: i32 = 3;
/// A finger wobbles, so a drag that ends this near its start was a tap after all.
const WOBBLE_PX: i32 = 10;

struct Press {
    board: Board,
    pointer: i32,
    start: (i32, i32),
    pile: Pile,
    on_a_card: bool,
    /// The card pressed and those on it.
    cards: Vec<Element>,
    /// Where that card lay, once it is being dragged.
    origin: Option<Rect>,
    frame: Option<AnimationFrame>,
}

/// One callback for every pointer event on the board.
#[hook]
pub fn use_pointer(node: NodeRef, board: Board, send: Callback<Gesture>) -> Callback<PointerEvent> {
    let press: Rc<RefCell<Option<Press>>> = use_mut_ref(|| None);
    // A key or another tab may move the cards from under a finger.
    use_effect_with(board.clone(), {
        let press = press.clone();
        move |board| {
            let stale = press.borrow_mut().take_if(|press| press.board != *board);
            if let Some(stale) = stale {
                stale.release(motion::put_back);
            }
        }
    });
    // Even where nothing can scroll, Chromium takes a quick drag for a fling, and then spends the
    // next tap on stopping it.
    use_effect_with(node.clone(), |node| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node.get().map(|board| {
            EventListener::new_with_options(&board, "touchmove", options, Event::prevent_default)
        });
        move || drop(listener)
    });
    Callback::from(move |event: PointerEvent| {
        let mut press = press.borrow_mut();
        let is_own = press.as_ref().is_some_and(|press| press.pointer == event.pointer_id());
        match event.type_().as_str() {
            "pointerdown" if (press.is_none() || is_own) && event.button() == 0 => {
                if let Some(stale) = press.take() {
                    stale.release(motion::put_back);
                }
                *press = Press::begin(&event, &board);
                if let Some(board) = node.cast::<Element>() {
                    let _ = board.set_pointer_capture(event.pointer_id());
                }
            }
            // With another button a menu opens, which swallows the release.
            "pointermove" if is_own && event.buttons() == 1 => {
                if let Some(press) = press.as_mut() {
                    press.follow(&event);
                }
            }
            kind if is_own => {
                let Some(ended) = press.take() else { return };
                let is_let_go = kind == "pointerup";
                send.emit(if is_let_go { ended.gesture(&event) } else { Gesture::Abandon });
                ended.release(motion::let_go);
            }
            _ => {}
        }
    })
}

fn element_of(pile: Pile) -> Option<Element> {
    dom::find(&format!("[data-pile={}]", pile.id())).map(Into::into)
}

impl Press {
    fn begin(event: &PointerEvent, board: &Board) -> Option<Self> {
        let target: Element = event.target_dyn_into()?;
        let id = target.closest("[data-pile]").ok()??.get_attribute("data-pile")?;
        let card = target.closest("[data-card]").ok()?;
        Some(Self {
            board: board.clone(),
            pointer: event.pointer_id(),
            start: (event.client_x(), event.client_y()),
            pile: Pile::all().find(|pile| pile.id() == id)?,
            on_a_card: dom::is_within(&target, ".card"),
            cards: std::iter::successors(card, Element::next_element_sibling).collect(),
            origin: None,
            frame: None,
        })
    }

    fn offset(&self, event: &PointerEvent) -> (i32, i32) {
        (event.client_x() - self.start.0, event.client_y() - self.start.1)
    }

    fn selection(&self) -> Option<Selection> {
        let Pile::Column(from) = self.pile else { return None };
        (!self.cards.is_empty()).then_some(Selection { from, count: Some(self.cards.len()) })
    }

    fn targets(&self) -> Vec<Pile> {
        let board = &self.board;
        let moves = self.selection().map(|selection| selection.moves(board)).unwrap_or_default();
        Pile::all().filter(|pile| moves.iter().any(|&play| pile.receives(board, play))).collect()
    }

    fn follow(&mut self, event: &PointerEvent) {
        let (x, y) = self.offset(event);
        if self.origin.is_none() {
            if self.selection().is_none() || x.abs().max(y.abs()) <= DRAG_PX {
                return;
            }
            self.cards.iter().for_each(motion::take_hold);
            self.origin = self.cards.first().map(Rect::of);
            for target in self.targets().into_iter().filter_map(element_of) {
                let _ = target.set_attribute("data-target", "");
            }
        }
        let cards = self.cards.clone();
        self.frame = Some(request_animation_frame(move |_| {
            cards.iter().for_each(|card| motion::drag(card, x, y))
        }));
    }

    /// What the press has come to, now that it is over.
    fn gesture(&self, event: &PointerEvent) -> Gesture {
        let (x, y) = self.offset(event);
        let is_tap = x.abs().max(y.abs()) <= WOBBLE_PX;
        match self.selection() {
            _ if is_tap && guard::is_echo() => Gesture::Abandon,
            _ if is_tap && !self.on_a_card => Gesture::TapFelt(self.pile),
            _ if is_tap => Gesture::Tap(self.pile, self.selection().and_then(|cards| cards.count)),
            Some(selection) => {
                let target = self.drop_target(selection, event);
                target.map_or(Gesture::Abandon, |pile| Gesture::Drop(selection, pile))
            }
            None => Gesture::Abandon,
        }
    }

    /// The legal target that the dragged card overlaps most; failing that any pile, to hear why not.
    fn drop_target(&self, selection: Selection, event: &PointerEvent) -> Option<Pile> {
        let origin = self.origin?;
        let (x, y) = self.offset(event);
        let card = Rect { x: origin.x + f64::from(x), y: origin.y + f64::from(y), ..origin };
        let moves = selection.moves(&self.board);
        let pointer = Rect {
            x: event.client_x().into(),
            y: event.client_y().into(),
            width: 1.0,
            height: 1.0,
        };
        let merit = |pile: Pile| {
            let rect = Rect::of(&element_of(pile)?);
            // A card dropped on the wrong foundation of the right side finds its own.
            let is_legal = moves.contains(&pile.move_from(selection.from));
            // A card held over a foundation hangs down over the column below.
            let is_pointed_at = matches!(pile, Pile::Foundation(_)) && pointer.overlap(rect) > 0.0;
            let area = card.overlap(rect) as u32;
            (area > 0).then_some((pile, (is_legal, is_pointed_at, area)))
        };
        Pile::all().filter_map(merit).max_by_key(|&(_, merit)| merit).map(|(pile, _)| pile)
    }

    fn release(self, each_card: fn(&Element)) {
        self.cards.iter().for_each(each_card);
        for target in dom::find_all("[data-target]") {
            let _ = target.remove_attribute("data-target");
        }
    }
}
