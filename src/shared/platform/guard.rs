//! One gesture is one action, on the thing that was under it when it began. The guard hears every
//! pointer event before the page does, and stops the clicks that break this. Where the turn passes
//! to another person or step, [`use_ready`] keeps the controls waiting for a moment.

use std::cell::RefCell;

use baize_app::shared::job;
use baize_app::shared::taps::{Pause, Taps, Target, Touch};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};
use yew::{Callback, hook, use_force_update, use_memo, use_mut_ref};

use super::{device, dom};
use crate::shared::hooks::{use_any_press, use_timer};

const CONTROLS: &str = "button, a, input, select, label, dialog";
const REPEATING: &str = "[data-repeats], input[type=text], select";
/// A click that comes later than this after a release is not from that press.
const CLICK_MS: f64 = 1000.0;

/// A control as the player saw it. A render may keep the element and change its meaning.
#[derive(Clone, PartialEq)]
struct Control {
    element: Element,
    name: Option<String>,
    disabled: bool,
    repeats: bool,
}

impl Control {
    fn of(element: Element) -> Self {
        Self {
            name: element.get_attribute("aria-label").or_else(|| element.text_content()),
            disabled: element.has_attribute("aria-disabled"),
            repeats: element.matches(REPEATING).unwrap_or(false),
            element,
        }
    }

    fn under(event: &Event) -> Option<Self> {
        event.target()?.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?.map(Self::of)
    }
}

struct Press {
    control: Option<Control>,
    /// What it may end on. A browser gives a near miss to a control nearby.
    candidates: Vec<Control>,
    is_echo: bool,
    released_at: f64,
}

#[derive(Default)]
struct Guard {
    taps: Taps,
    last_counted: Option<Control>,
    press: Option<Press>,
    /// Of the latest press. It outlasts the click, which takes `press`.
    is_spoiled: bool,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// Guards until the result is dropped. `inherited` is from [`hand_over`], or else empty.
pub fn start(inherited: &[u8]) -> [EventListener; 6] {
    GUARD.set(Guard { taps: job::decode(inherited).unwrap_or_default(), ..Guard::default() });
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    ["pointerdown", "pointerup", "pointercancel", "mousedown", "click", "keydown"].map(|name| {
        let listener =
            move |event: &Event| GUARD.with_borrow_mut(|guard| guard.on_event(name, event));
        EventListener::new_with_options(&gloo::utils::window(), name, options, listener)
    })
}

pub fn hand_over() -> Vec<u8> {
    GUARD.with_borrow(|guard| job::encode(&guard.taps))
}

/// Whether the press now ending only continued the gesture before it.
pub fn is_echo() -> bool {
    GUARD.with_borrow(Guard::is_echo)
}

/// The game has moved on by other means, so a press under way no longer means what it did.
pub fn spoil_press() {
    GUARD.with_borrow_mut(Guard::spoil);
}

/// Whether a key or [`spoil_press`] has come between the press now ending and its start.
pub fn is_spoiled() -> bool {
    GUARD.with_borrow(|guard| guard.is_spoiled)
}

/// Whether the controls are ready, which they are not for a [`Pause`] whenever `turn` becomes
/// another. With no turn, as for one player alone, they never wait.
#[hook]
pub fn use_ready<T: PartialEq + 'static>(turn: Option<T>) -> bool {
    let pause = use_mut_ref(|| None);
    let redraw = use_force_update();
    use_memo(turn, |turn| pause.replace(turn.is_some().then(|| Pause::begin(device::now()))));
    let left = pause.borrow().and_then(|it| it.left(device::now()));
    let prolong = move |()| {
        if let Some(pause) = &mut *pause.borrow_mut() {
            pause.press(device::now());
        }
    };
    use_any_press(left.is_some(), Callback::from(prolong));
    use_timer(0, left, Callback::from(move |()| redraw.force_update()));
    left.is_none()
}

impl Guard {
    fn on_event(&mut self, name: &str, event: &Event) {
        let refused = match name {
            "pointerdown" => return self.begin(event),
            "pointerup" => return self.release(event),
            "pointercancel" => return self.press = None,
            // A list or a keyboard opens without waiting for the click.
            "mousedown" => self.is_echo() && Control::under(event).is_some_and(|it| it.repeats),
            "click" => self.refuses_click(event),
            // Autofill sends a keydown that is no keyboard event.
            _ => event.dyn_ref().is_some_and(|key| self.refuses_key(key)),
        };
        if refused {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }

    fn is_echo(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.is_echo)
    }

    fn spoil(&mut self) {
        self.is_spoiled = true;
        if let Some(press) = &mut self.press {
            press.candidates.clear();
        }
    }

    fn begin(&mut self, event: &Event) {
        self.is_spoiled = false;
        let control = Control::under(event);
        let target = match (&control, &self.last_counted) {
            (Some(now), Some(last)) if now.repeats && last.repeats => Target::Repeating,
            (now, last) if now == last => Target::Same,
            _ => Target::Other,
        };
        let candidates = match &control {
            Some(it) if !it.element.matches("dialog, label").unwrap_or(false) => vec![it.clone()],
            _ => dom::find_all(CONTROLS).into_iter().map(Control::of).collect(),
        };
        let is_echo = self.taps.is_echo(touch(event), target);
        self.press = Some(Press { control, candidates, is_echo, released_at: f64::INFINITY });
    }

    fn release(&mut self, event: &Event) {
        let Some(press) = &mut self.press else { return };
        press.released_at = event.time_stamp();
        self.taps.release(touch(event), press.is_echo);
        if !press.is_echo {
            self.last_counted.clone_from(&press.control);
        }
    }

    fn refuses_click(&mut self, click: &Event) -> bool {
        let is_by_key = click.unchecked_ref::<MouseEvent>().detail() <= 0;
        if is_by_key {
            return false;
        }
        let Some(press) = self.press.take() else { return false };
        let has_changed =
            || Control::under(click).is_some_and(|now| !press.candidates.contains(&now));
        click.time_stamp() - press.released_at < CLICK_MS && (press.is_echo || has_changed())
    }

    fn refuses_key(&mut self, key: &KeyboardEvent) -> bool {
        if !key.repeat() {
            self.spoil();
        }
        // Left alone, a held Enter would press whatever has the focus, again and again.
        key.repeat() && key.key() == "Enter"
    }
}

fn touch(event: &Event) -> Touch {
    let at = event.unchecked_ref::<MouseEvent>();
    Touch { ms: event.time_stamp(), x: at.client_x().into(), y: at.client_y().into() }
}
