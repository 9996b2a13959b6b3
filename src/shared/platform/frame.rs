//! Work that can wait until the player has seen what a press did.

use std::cell::RefCell;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;

#[derive(Default)]
struct Tasks {
    waiting: Vec<Box<dyn FnOnce()>>,
    frame: Option<AnimationFrame>,
}

thread_local! {
    static TASKS: RefCell<Tasks> = RefCell::default();
}

/// Tasks run in the order given. In a hidden tab they wait until it is shown.
pub fn after_paint(task: impl FnOnce() + 'static) {
    TASKS.with_borrow_mut(|tasks| {
        tasks.waiting.push(Box::new(task));
        tasks.frame.get_or_insert_with(|| {
            request_animation_frame(|_| drop(Timeout::new(0, run).forget()))
        });
    });
}

fn run() {
    for task in TASKS.take().waiting {
        task();
    }
}

/// Drops what has not yet run.
pub fn stop() {
    TASKS.take();
}
