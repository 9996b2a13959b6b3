//! The one way that state changes: an action, a reducer, a save, a new view.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use baize::save::{Opened, SaveError};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::platform::{audio::Sound, slot::Slot};
use super::room::Cue;

/// State that is changed by actions and saved after each.
pub trait Model: Clone + 'static {
    type Action;

    /// Its storage key, after `baize:`.
    const KEY: &str;

    fn fresh() -> Self;

    fn open(data: &str) -> Result<Opened<Self>, SaveError>;

    fn save(&self) -> String;

    /// Pure: whatever should be heard or read goes into `cues`. An error says why it was refused.
    fn reduce(&mut self, action: Self::Action, cues: &mut Vec<Cue>) -> Result<(), String>;
}

/// A model as of one render, and the way to send it actions.
pub struct Handle<M: Model> {
    state: Rc<M>,
    pub send: Callback<M::Action>,
}

impl<M: Model> Handle<M> {
    /// A callback that sends this action whatever its event.
    pub fn sends<E: 'static>(&self, action: M::Action) -> Callback<E>
    where
        M::Action: Clone,
    {
        self.send.reform(move |_| action.clone())
    }
}

impl<M: Model> Clone for Handle<M> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), send: self.send.clone() }
    }
}

impl<M: Model> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl<M: Model> Deref for Handle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state
    }
}

#[derive(Properties)]
pub struct GameProps<M: Model> {
    pub game: Handle<M>,
}

impl<M: Model> PartialEq for GameProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

struct Store<M> {
    state: Rc<M>,
    /// Absent at a practice table, which is never saved.
    slot: Option<Slot>,
}

impl<M: Model> Store<M> {
    /// Adopts whatever was stored since this tab last looked, and tells whether there was any.
    fn catch_up(&mut self) -> bool {
        let Some(slot) = &mut self.slot else { return false };
        let Some(data) = slot.read_if_changed() else { return false };
        match M::open(&data) {
            Ok(Opened::Whole(state)) => self.state = Rc::new(state),
            Ok(Opened::Salvaged(state)) => {
                slot.set_aside(true);
                slot.write(state.save());
                self.state = Rc::new(state);
            }
            Err(_) => slot.set_aside(false),
        }
        true
    }

    fn act(&mut self, action: M::Action) -> Vec<Cue> {
        let mut cues = Vec::new();
        // An action chosen on a view that another tab has overtaken no longer means the same.
        if !self.catch_up() {
            if let Err(reason) = Rc::make_mut(&mut self.state).reduce(action, &mut cues) {
                cues.extend([Cue::Play(Sound::Refusal), Cue::Remark(reason)]);
            }
            if let Some(slot) = &mut self.slot {
                slot.write(self.state.save());
            }
        }
        cues
    }
}

/// The saved model, kept in step with other tabs; or `practice`, if that gives one.
#[hook]
pub fn use_model<M, F>(tell: &Callback<Cue>, practice: F) -> Handle<M>
where
    M: Model,
    F: FnOnce() -> Option<M>,
{
    let redraw = use_force_update();
    let live = use_memo((), |()| {
        let practice = practice();
        let slot = practice.is_none().then(|| Slot::new(M::KEY, tell.reform(Cue::Notice)));
        let mut store = Store { state: Rc::new(practice.unwrap_or_else(M::fresh)), slot };
        store.catch_up();
        let store = Rc::new(RefCell::new(store));
        let listener = EventListener::new(&gloo::utils::window(), "storage", {
            let (store, redraw) = (store.clone(), redraw.clone());
            move |_| {
                if store.borrow_mut().catch_up() {
                    redraw.force_update();
                }
            }
        });
        let send = Callback::from({
            let (store, tell) = (store.clone(), tell.clone());
            move |action| {
                let (mut cues, mut played) = (store.borrow_mut().act(action), Vec::new());
                // The same sound twice at once is only louder.
                cues.retain(|cue| match *cue {
                    Cue::Play(sound) if played.contains(&sound) => false,
                    Cue::Play(sound) => {
                        played.push(sound);
                        true
                    }
                    _ => true,
                });
                cues.into_iter().for_each(|cue| tell.emit(cue));
                redraw.force_update();
            }
        });
        (store, send, listener)
    });
    let state = live.0.borrow().state.clone();
    Handle { state, send: live.1.clone() }
}

/// Calls `ring` once, `delay` milliseconds after `number` last changed; never if there is no delay.
#[hook]
pub fn use_timer(number: u32, delay: Option<u32>, ring: Callback<()>) {
    use_effect_with((number, delay), move |_| {
        let timer = delay.map(|delay| Timeout::new(delay, move || ring.emit(())));
        move || drop(timer)
    });
}

/// Renders again whenever the window hears this event.
#[hook]
pub fn use_redraw_on(event: &'static str) {
    let redraw = use_force_update();
    use_memo((), |()| {
        EventListener::new(&gloo::utils::window(), event, move |_| redraw.force_update())
    });
}

/// What a form holds before it is applied.
#[derive(Clone)]
pub struct Draft<T>(UseStateHandle<T>);

#[hook]
pub fn use_draft<T: Clone + 'static, F: FnOnce() -> T>(start: F) -> Draft<T> {
    Draft(use_state(start))
}

impl<T: Clone + 'static> Draft<T> {
    /// A callback that changes it with the value of a control.
    pub fn edit<V>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut draft = T::clone(&state);
            change(&mut draft, value);
            state.set(draft);
        })
    }
}

impl<T> Deref for Draft<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
