//! Hooks that give a component a model, keep it saved, and draw again when it changes.

use std::cell::RefCell;
use std::rc::Rc;

use baize_app::shared::cue::Cue;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::{CatchUp, Environment, Model, Store};
use gloo::events::EventListener;
use yew::prelude::*;

use super::context::use_shell;
use super::handle::Handle;
use super::platform::{device, guard, storage};
use super::schedule::use_due;

/// A store that other tabs' writes and its own actions keep up to date.
struct Live<M: Model> {
    store: Rc<RefCell<Store<M>>>,
    /// As of the latest render.
    settings: Rc<RefCell<Rc<Settings>>>,
    send: Callback<M::Action>,
    /// The key of its save, which a practice table lacks.
    save: Option<&'static str>,
    _other_tabs: EventListener,
}

fn with_environment<T>(work: impl FnOnce(&mut Environment) -> T) -> T {
    storage::with(|storage| {
        work(&mut Environment { storage, entropy: &mut device::entropy, now: device::time() })
    })
}

impl<M: Model> Live<M> {
    fn start(practice: Option<M>, tell: Callback<Cue>, redraw: UseForceUpdateHandle) -> Self {
        let save = practice.is_none().then_some(M::KEY.name);
        let store = practice.map_or_else(|| with_environment(Store::saved), Store::practice);
        let store = Rc::new(RefCell::new(store));
        let settings = Rc::<RefCell<Rc<Settings>>>::default();
        let _other_tabs = EventListener::new(&gloo::utils::window(), storage::CHANGED, {
            let store = store.clone();
            let redraw = redraw.clone();
            move |_| {
                match with_environment(|environment| store.borrow_mut().catch_up(environment)) {
                    CatchUp::Unchanged => return,
                    CatchUp::SamePosition => {}
                    CatchUp::OtherPosition => guard::spoil_press(),
                }
                redraw.force_update();
            }
        });
        let send = Callback::from({
            let store = store.clone();
            let settings = settings.clone();
            move |action| {
                let cues = with_environment(|environment| {
                    store.borrow_mut().act(action, &settings.borrow(), environment)
                });
                for cue in cues {
                    tell.emit(cue);
                }
                redraw.force_update();
            }
        });
        Self { store, settings, send, save, _other_tabs }
    }

    fn handle(&self) -> Handle<M> {
        Handle {
            state: self.store.borrow().state().clone(),
            send: self.send.clone(),
            progress: Rc::default(),
        }
    }
}

#[hook]
fn use_live<M, F>(practice: F) -> Rc<Live<M>>
where
    M: Model,
    F: FnOnce() -> Option<M>,
{
    let shell = use_shell();
    let redraw = use_force_update();
    let live = use_ref(|| Live::start(practice(), shell.tell.clone(), redraw));
    live.settings.replace(shell.settings.state.clone());
    live
}

/// The saved model, or `practice` if that gives one, with its timers and jobs running.
#[hook]
pub fn use_model<M, F>(practice: F) -> Handle<M>
where
    M: Model,
    F: FnOnce() -> Option<M>,
{
    let live = use_live(practice);
    let handle = live.handle();
    let progress = use_due(live.save, &handle.send, |conditions| handle.due(conditions));
    Handle { progress: Rc::new(progress), ..handle }
}

/// The saved model, with its timers and jobs running.
#[hook]
pub fn use_saved<M: Model>() -> Handle<M> {
    use_model(|| None)
}

/// The saved model, for a page that is not playing it: nothing runs, and the lead stays where it is.
#[hook]
pub fn use_idle<M: Model>() -> Handle<M> {
    use_live(|| None).handle()
}

/// The settings, which come before the `Shell` that every other model needs.
#[hook]
pub fn use_settings(tell: &Callback<Cue>) -> Handle<Settings> {
    let redraw = use_force_update();
    use_ref(|| Live::start(None, tell.clone(), redraw)).handle()
}
