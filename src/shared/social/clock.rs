//! The time and the calendar, for pages that may be left open overnight.

use baize_app::shared::clock::Time;
use baize_app::shared::social::calendar::Calendar;
use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::shared::hooks::use_redraw_on;
use crate::shared::platform::{storage, world};

/// A timer set for midnight would miss a clock that is changed, or a device that sleeps.
const LOOK_MS: u32 = 10_000;

/// It renders again when the minute changes, and when the tab comes back into view.
#[hook]
pub fn use_now() -> Time {
    use_redraw_on("visibilitychange");
    let (now, redraw) = (world::time(), use_force_update());
    use_effect_with(now, move |&shown| {
        let look = move || {
            if world::time() != shown {
                redraw.force_update();
            }
        };
        let looks = Interval::new(LOOK_MS, look);
        move || drop(looks)
    });
    now
}

pub fn calendar(now: Time) -> Calendar {
    storage::with(|storage| Calendar::at(storage, now))
}
