//! What a pure core cannot have: entropy, the time and the machine.

use baize::cards::Seed;
use baize_app::shared::clock::Time;

pub fn entropy() -> Seed {
    let mut bytes = [0; 32];
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser gave no random numbers");
    Seed::new(bytes)
}

pub fn time() -> Time {
    let now = js_sys::Date::new_0();
    Time { minutes: (now.get_time() / 60_000.0) as u32, zone: -now.get_timezone_offset() as i32 }
}

/// Milliseconds, for durations. Setting the device's clock does not change it.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or(0.0, |clock| clock.now())
}

pub fn cores() -> usize {
    gloo::utils::window().navigator().hardware_concurrency() as usize
}
