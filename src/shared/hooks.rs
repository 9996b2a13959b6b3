//! Small hooks for timers, window events and forms.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::platform::{focus, frame};

/// Calls `ring` `delay` milliseconds after `step` last changed; never if there is no delay. If the
/// next render still asks the same, it waits again.
///
/// This is for what only a view cares about, such as a toast fading. A model's timers are in its `due`.
#[hook]
pub fn use_timer(step: u32, delay: Option<u32>, ring: Callback<()>) {
    let rings = use_mut_ref(|| 0_u32);
    let rung = *rings.borrow();
    use_effect_with((step, delay, rung), move |_| {
        let ring = move || {
            rings.replace(rung.wrapping_add(1));
            ring.emit(());
        };
        let timer = delay.map(|delay| Timeout::new(delay, ring));
        move || drop(timer)
    });
}

/// Renders again whenever the window hears this event.
#[hook]
pub fn use_redraw_on(event: &'static str) {
    let redraw = use_force_update();
    use_ref(|| EventListener::new(&gloo::utils::window(), event, move |_| redraw.force_update()));
}

/// Whether the tab is in view. It renders again when that changes.
#[hook]
pub fn use_visible() -> bool {
    use_redraw_on("visibilitychange");
    !gloo::utils::document().hidden()
}

/// While `listens`, calls `react` at any key or touch, before whatever that is aimed at.
#[hook]
pub fn use_any_press(listens: bool, react: Callback<()>) {
    use_effect_with(listens, move |&listens| {
        let listen = |event| {
            let react = react.clone();
            let early = EventListenerOptions::run_in_capture_phase();
            let window = gloo::utils::window();
            EventListener::new_with_options(&window, event, early, move |_| react.emit(()))
        };
        let listeners = listens.then(|| ["pointerdown", "keydown"].map(listen));
        move || drop(listeners)
    });
}

/// Calls `react` after the render in which `holds` has become true.
#[hook]
pub fn use_when(holds: bool, react: Callback<()>) {
    use_effect_with(holds, move |&holds| {
        if holds {
            react.emit(());
        }
    });
}

/// Whether the screen has been painted since `number` last changed.
#[hook]
pub fn use_painted(number: usize) -> bool {
    let painted = use_local_state_of(number, |_| false);
    let set = painted.setter();
    use_effect_with(number, |_| frame::after_paint(move || set.emit(true)));
    *painted
}

/// Takes the focus off any control as a hint appears, so that Enter plays the hint.
#[hook]
pub fn use_hint_focus(shows: bool) {
    use_when(shows, Callback::from(|()| focus::give("main")));
}

/// A component's own state, such as what a form holds before it is applied.
pub struct LocalState<T> {
    rendered: Rc<T>,
    /// What edits apply to, so that two between renders both count.
    latest: Rc<RefCell<Rc<T>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_local_state<T: Clone + 'static, F: FnOnce() -> T>(start: F) -> LocalState<T> {
    use_local_state_of((), |()| start())
}

/// A draft that starts over when its `source` changes, as another tab may make it.
#[hook]
pub fn use_local_state_of<S, T, F>(source: S, start: F) -> LocalState<T>
where
    S: PartialEq + 'static,
    T: Clone + 'static,
    F: FnOnce(&S) -> T,
{
    let latest = use_memo(source, |source| RefCell::new(Rc::new(start(source))));
    let rendered = latest.borrow().clone();
    LocalState { rendered, latest, redraw: use_force_update() }
}

type Change<T, V> = Box<dyn Fn(&mut T, V)>;

impl<T: Clone + 'static> LocalState<T> {
    /// A callback that changes it with the value of a control.
    pub fn edit<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        self.edit_by(Box::new(change))
    }

    /// One copy of the code for every edit of a kind.
    #[inline(never)]
    fn edit_by<V: 'static>(&self, change: Change<T, V>) -> Callback<V> {
        let latest = self.latest.clone();
        let redraw = self.redraw.clone();
        Callback::from(move |value| {
            change(Rc::make_mut(&mut latest.borrow_mut()), value);
            redraw.force_update();
        })
    }

    pub fn setter(&self) -> Callback<T> {
        self.edit(|draft, value| *draft = value)
    }
}

impl<T> Clone for LocalState<T> {
    fn clone(&self) -> Self {
        let Self { rendered, latest, redraw } = self;
        Self { rendered: rendered.clone(), latest: latest.clone(), redraw: redraw.clone() }
    }
}

impl<T> Deref for LocalState<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.rendered
    }
}
