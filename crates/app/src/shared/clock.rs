//! The date and the time, as the page is told them.

const MINUTES_A_DAY: i64 = 24 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Since the start of 1970 in Greenwich.
    pub minutes: u32,
    /// How many minutes the player's clock is ahead of that.
    pub zone: i32,
}

impl Time {
    /// The player's date, in days since the start of 1970.
    pub fn day(self) -> i32 {
        ((i64::from(self.minutes) + i64::from(self.zone)) / MINUTES_A_DAY) as i32
    }
}

/// Minutes and seconds, after hours if there are any.
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
