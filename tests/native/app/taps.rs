//! Which taps count.

use baize_app::shared::taps::{Pause, Taps, Target, Touch};

/// The times of those that count, among taps so many milliseconds and pixels apart.
fn counted(gap: u32, step: u32, target: Target) -> Vec<u32> {
    let mut taps = Taps::default();
    let mut counts = |number: u32| {
        let touch = Touch { ms: (number * gap).into(), x: (number * step).into(), y: 0.0 };
        let is_echo = taps.is_echo(touch, target);
        taps.release(touch, is_echo);
        (!is_echo).then_some(number * gap)
    };
    (0..6).filter_map(&mut counts).collect()
}

#[test]
fn a_double_tap_counts_once_and_steady_tapping_goes_on() {
    assert_eq!(counted(200, 4, Target::Same), [0, 400, 800]);
    assert_eq!(counted(260, 4, Target::Same).len(), 6);
}

#[test]
fn drumming_does_not_reach_what_replaces_a_control_for_a_second() {
    assert_eq!(counted(200, 4, Target::Other), [0, 1000]);
    assert_eq!(counted(320, 4, Target::Other).len(), 6);
}

#[test]
fn quick_taps_count_on_chips_and_in_different_places() {
    assert_eq!(counted(50, 0, Target::Repeating).len(), 6);
    assert_eq!(counted(50, 40, Target::Other).len(), 6);
}

#[test]
fn the_pause_as_the_turn_passes_is_a_second_and_outlasts_steady_tapping_for_up_to_three() {
    let end = |gap: u32, presses: u32| {
        let mut pause = Pause::begin(0.0);
        (1..=presses).for_each(|number| pause.press((number * gap).into()));
        pause.left(0.0)
    };
    assert_eq!([end(0, 0), end(320, 1), end(1100, 1)], [Some(1000); 3]);
    assert_eq!([end(350, 4), end(350, 50)], [Some(1900), Some(3000)]);
    assert_eq!(Pause::begin(0.0).left(1000.0), None);
}
