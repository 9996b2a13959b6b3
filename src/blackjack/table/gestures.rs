//! Follows a pointer on the felt, for a player who has turned gestures on. A drag changes its
//! element directly, and the table hears of it only when it ends.

use std::cell::Cell;

use baize::blackjack::Move;
use baize_app::blackjack::table::Stage;
use baize_app::blackjack::table::gesture::{Places, Point, Stroke};
use baize_app::blackjack::table::narration::move_name;
use baize_app::blackjack::table::view::View;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::TableHandle;
use crate::prelude::*;
use crate::shared::platform::motion::Rect;
use crate::shared::platform::{dom, guard};
use crate::shared::widgets::picture;

const BET: &str = ".seat.open .circle";
const CHIPS: &str = ".bankroll, .seat.open .circle";
const NEIGHBORS: &str = ".seat:not(.open)";
/// What lies on the felt, and is not felt.
const THINGS: &str = "button, a, dialog, aside, .teacher, .plate, .seat:not(.open)";
const EVENTS: [&str; 6] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "touchmove"];

/// It listens afresh for each decision, so no press outlives the one in which it began.
#[hook]
pub fn use_gestures(table: &TableHandle, is_ready: bool) {
    let is_on = table.has_gestures;
    let decision =
        (is_on && is_ready && table.stage == Stage::Deciding).then_some((table.deal, table.shown));
    let table = table.clone();
    use_effect_with((is_on, decision), move |_| {
        let listeners = dom::find(".blackjack").and_then(|page| {
            let _ = page.toggle_attribute_with_force("data-gestures", is_on);
            decision.map(|_| listen(&page, table))
        });
        move || {
            if listeners.is_some() {
                show_drag(None);
            }
        }
    });
}

/// The places to drop chips, and the chip in hand. Only a drag shows them.
pub fn drop_places(table: &View) -> Html {
    let place = |play: Move| {
        let class = (!table.can(play)).then_some("refused");
        html! { <span {class} data-move={move_name(play).text()} /> }
    };
    html! {
        <div class="drop-places" aria-hidden="true">
            {place(Move::Double)}
            {place(Move::Split)}
            {picture("", "0 0 100 100", "chip-top")}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Press {
    stroke: Stroke,
    began_at: f64,
}

fn listen(page: &Element, table: TableHandle) -> [EventListener; 6] {
    let shared = Rc::new((table, Cell::new(None)));
    EVENTS.map(|name| {
        let shared = shared.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(page, name, options, move |event| {
            let (table, press) = &*shared;
            press.set(match press.get() {
                _ if name == "pointerdown" => Press::begin(event.unchecked_ref()),
                Some(press) => press.follow(name, event.unchecked_ref(), table),
                None => return,
            });
            if press.get().is_none() {
                show_drag(None);
            }
        })
    })
}

impl Press {
    /// A second finger, as in a pinch, begins nothing and ends the first one's press.
    fn begin(event: &PointerEvent) -> Option<Self> {
        let target: Element = event.target_unchecked_into();
        if !event.is_primary() || event.button() != 0 || guard::is_echo() {
            return None;
        }
        let places = match dom::is_within(&target, CHIPS) {
            true => Some(places()?),
            // A swipe over your cards may start on a neighbor. A tap there is still no hit.
            false if is_felt(&target) || dom::is_within(&target, NEIGHBORS) => None,
            false => return None,
        };
        Some(Self { stroke: Stroke::begin(point(event), places), began_at: event.time_stamp() })
    }

    /// What is left of the press after this event.
    fn follow(mut self, name: &str, event: &PointerEvent, table: &TableHandle) -> Option<Self> {
        let signal = self.stroke.signal(event.time_stamp() - self.began_at);
        let is_made = match name {
            "pointermove" if event.buttons() == 1 => {
                self.stroke.extend(point(event));
                show_drag(Some((self.stroke, point(event))));
                return Some(self);
            }
            "touchmove" => {
                // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
                if self.stroke.has_moved {
                    event.prevent_default();
                }
                return Some(self);
            }
            // A tap waits for its click, which the browser may give to a button that it just missed.
            "pointerup" if !self.stroke.has_moved => return Some(self),
            "click" => is_felt(&event.target_unchecked_into()),
            "pointerup" => true,
            _ => false,
        };
        if let Some(play) = signal.filter(|_| is_made && !guard::is_spoiled()) {
            guard::spoil_press();
            table.plays(play).emit(());
        }
        None
    }
}

fn is_felt(element: &Element) -> bool {
    dom::is_within(element, ".felt") && !dom::is_within(element, THINGS)
}

fn point(event: &PointerEvent) -> Point {
    Point { x: event.client_x(), y: event.client_y() }
}

fn places() -> Option<Places> {
    let Rect { x, y, width, height } = Rect::of(&*dom::find(BET)?);
    let bet = Point { x: (x + width / 2.0) as i32, y: (y + height / 2.0) as i32 };
    Some(Places::beside(bet, dom::window_size().0 as i32))
}

fn show_drag(drag: Option<(Stroke, Point)>) {
    let Some(element) = dom::find(".drop-places") else { return };
    let (style, over) = match drag {
        Some((stroke @ Stroke { places: Some(places), has_moved: true, .. }, chip)) => {
            let points = [("double", places.double), ("split", places.split), ("held", chip)];
            let style = points.map(|(name, Point { x, y })| format!("--{name}: {x}px, {y}px;"));
            (style.concat(), stroke.signal(f64::MAX).map_or('-', Move::letter).to_string())
        }
        _ => Default::default(),
    };
    let _ = element.set_attribute("style", &style);
    let _ = element.set_attribute("data-over", &over);
}
