//! Cards travel from where they were. Motion is derived by measuring the page before and after a
//! render, so dealing, splitting, dropping and undoing all animate without code of their own.
//!
//! An element with `data-fly="id"` glides from wherever that id was. If the id is new, it comes
//! from the element that its `data-from` selects. One that gains a `data-card` turns over.

use baize_app::shared::settings::Pace;
use js_sys::Function;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::dom;
use super::js::{self, Animatable, Animation};

const DROPPED: &str = "[data-held=dropped]";
/// Marks a card on its way, as "far" if it passes others.
const FLYING: &str = "data-flying";
const TRAVEL_MS: u32 = 360;
const TURN_MS: u32 = 340;

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self { x: rect.x(), y: rect.y(), width: rect.width(), height: rect.height() }
    }

    /// The area that the two share.
    pub fn overlap(self, other: Self) -> f64 {
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }

    fn is_at(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() + (self.width - other.width).abs() < 1.0
    }
}

struct Measured {
    element: Element,
    id: String,
    rect: Rect,
    face_up: bool,
}

fn measure_cards() -> Vec<Measured> {
    let measure = |element: Element| Measured {
        id: element.get_attribute("data-fly").unwrap_or_default(),
        rect: Rect::of(&element),
        face_up: element.has_attribute("data-card"),
        element,
    };
    dom::find_all("[data-fly]").into_iter().map(measure).collect()
}

/// Animates what the calling component's render moves. `layout` is all that decides where the
/// cards lie: while that stays the same, nothing is measured.
#[hook]
pub fn use_motion<L: PartialEq + 'static>(pace: Pace, layout: L) {
    let last = use_mut_ref(|| None);
    let earlier = last.replace(Some(layout));
    let has_changed = earlier.is_some() && earlier != *last.borrow();
    let was_dropped = dom::find(DROPPED).is_some();
    let moves = (has_changed || was_dropped) && pace != Pace::Instant && !is_reduced();
    let waiting = use_mut_ref(|| None);
    if moves {
        // The page still shows the last render here, mid-flight cards and all.
        waiting.borrow_mut().get_or_insert_with(measure_cards);
    }
    if moves || was_dropped {
        // This runs once the render is in the page. An effect may come a frame later, which on a
        // slow device shows each card at its destination first.
        spawn_local(async move {
            dom::find_all(DROPPED).iter().for_each(put_back);
            if let Some(before) = waiting.take() {
                animate_changes(&before, |ms| (ms + pace.scale(ms)) / 2);
            }
        });
    }
}

/// Lays out a detached element inside `parent` and sets its cards moving, then takes it out again
/// before anything is painted.
pub fn lay_out_unseen(element: &Element, parent: &str) {
    let Some(parent) = dom::find(parent) else { return };
    let before = measure_cards();
    let _ = parent.append_child(element);
    if !is_reduced() {
        animate_changes(&before, |_| 0);
    }
    element.remove();
}

fn is_reduced() -> bool {
    dom::matches_media("(prefers-reduced-motion: reduce)")
}

fn animate_changes(before: &[Measured], paced: impl Fn(u32) -> u32) {
    let mut flights = Vec::new();
    for now in measure_cards() {
        let earlier = before.iter().find(|it| it.id == now.id);
        let source = || dom::find(&now.element.get_attribute("data-from")?).map(|it| Rect::of(&it));
        let Some(from) = earlier.map(|it| it.rect).or_else(source) else { continue };
        if now.face_up && !earlier.is_some_and(|it| it.face_up) {
            turn(&now.element, paced(TURN_MS));
        }
        if !from.is_at(now.rect) {
            flights.push((now.element, from));
        }
    }
    // Reads and writes go in separate passes, so that the browser lays the page out once.
    flights.iter().for_each(|(element, _)| stop(element));
    let ends: Vec<Rect> = flights.iter().map(|(element, _)| Rect::of(element)).collect();
    for ((element, from), to) in flights.iter().zip(ends) {
        travel(element, *from, to, paced(TRAVEL_MS));
    }
}

fn stop(element: &Element) {
    if !element.has_attribute(FLYING) {
        return;
    }
    let _ = element.remove_attribute(FLYING);
    for animation in element.unchecked_ref::<Animatable>().animations() {
        animation.unchecked_into::<Animation>().cancel();
    }
}

/// Lifts an element for [`drag`].
pub fn take_hold(element: &Element) {
    stop(element);
    let _ = element.set_attribute("data-held", "");
}

pub fn drag(element: &Element, x: i32, y: i32) {
    let _ = element.set_attribute("style", &format!("transform: translate({x}px, {y}px)"));
}

/// Leaves a dragged element where it is, for the next render to glide it on from there.
pub fn let_go(element: &Element) {
    let _ = element.set_attribute("data-held", "dropped");
}

pub fn put_back(element: &Element) {
    let _ = element.remove_attribute("data-held");
    let _ = element.remove_attribute("style");
}

fn animate(
    element: &Element,
    property: &str,
    frames: &[&str],
    duration: u32,
    easing: &str,
) -> Animation {
    let options = js::object(&[("duration", duration.into()), ("easing", easing.into())]);
    element
        .unchecked_ref::<Animatable>()
        .animate(&js::object(&[(property, js::strings(frames))]), &options)
}

fn travel(element: &Element, from: Rect, to: Rect, duration: u32) {
    let x = (from.x - to.x) as i32;
    let y = (from.y - to.y) as i32;
    let percent = (100.0 * from.width / to.width.max(1.0)) as i32;
    let start = format!("translate({x}px, {y}px) scale({percent}%)");
    let is_far = f64::from(x.abs().max(y.abs())) > to.width;
    let _ = element.set_attribute(FLYING, if is_far { "far" } else { "near" });
    let flight =
        animate(element, "transform", &[&start, "none"], duration, "cubic-bezier(.25, .8, .3, 1)");
    // A function of the browser's own needs no freeing if the flight is cut short.
    if let Some(remove) = js::field::<Function>(element, "removeAttribute") {
        flight.set_onfinish(&remove.bind1(element, &FLYING.into()));
    }
}

/// Narrows the card to its edge with the back showing, then widens it with the face.
fn turn(card: &Element, duration: u32) {
    if let (Some(face), Some(back)) = (card.first_element_child(), card.last_element_child()) {
        let narrow = ["none", "scale(0, 1.08)", "none"];
        animate(&face, "transform", &narrow, duration, "ease-in-out");
        animate(&back, "transform", &narrow, duration, "ease-in-out");
        animate(&back, "visibility", &["visible", "visible"], duration / 2, "linear");
    }
}
