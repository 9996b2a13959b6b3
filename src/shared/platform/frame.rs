//! Work that can wait until the player has seen what a press did.

use std::cell::RefCell;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;

#[derive(Default)]
struct Chores {
    waiting: Vec<Box<dyn FnOnce()>>,
    frame: Option<AnimationFrame>,
}

thread_local! {
    static CHORES: RefCell<Chores> = RefCell::default();
}

/// Chores run in the order given. In a hidden tab they wait until it is shown.
pub fn after_paint(chore: impl FnOnce() + 'static) {
    CHORES.with_borrow_mut(|chores| {
        chores.waiting.push(Box::new(chore));
        chores.frame.get_or_insert_with(|| {
            request_animation_frame(|_| drop(Timeout::new(0, run).forget()))
        });
    });
}

fn run() {
    CHORES.take().waiting.into_iter().for_each(|chore| chore());
}

/// Drops what has not yet run.
pub fn stop() {
    CHORES.take();
}
