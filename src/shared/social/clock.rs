//! The time, the calendar and dates in words, for pages that may be left open overnight.

use baize_app::shared::clock::Time;
use baize_app::shared::social::Date;
use baize_app::shared::social::calendar::Calendar;
use gloo::timers::callback::Interval;

use crate::prelude::*;
use crate::shared::platform::{device, intl, storage};

/// A timer set for midnight would miss a clock that is changed, or a device that sleeps.
const POLL_MS: u32 = 10_000;

/// It renders again when the minute changes, and when the tab comes back into view.
#[hook]
pub fn use_now() -> Time {
    use_redraw_on("visibilitychange");
    let now = device::time();
    let redraw = use_force_update();
    use_effect_with(now, move |&shown| {
        let polling = Interval::new(POLL_MS, move || {
            if device::time() != shown {
                redraw.force_update();
            }
        });
        move || drop(polling)
    });
    now
}

pub fn calendar(now: Time) -> Calendar {
    storage::with(|storage| Calendar::at(storage, now))
}

pub fn short_date(date: Date) -> String {
    intl::dates(&[("day", "numeric"), ("month", "short")])(date.days())
}

pub fn long_date(date: Date) -> String {
    intl::dates(&[("dateStyle", "long")])(date.days())
}
