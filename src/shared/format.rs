//! Figures as text, in the player's language.

use baize_app::shared::message;

use super::platform::intl::number;
use super::text::Translate;

/// A share of 1 as a percentage.
pub fn percent(share: f64, decimals: usize) -> String {
    message::percent(share, decimals).text()
}

/// How much of a whole a part is; a dash while there is no whole.
pub fn share(part: u32, whole: u32) -> String {
    if whole == 0 { "–".into() } else { percent(f64::from(part) / f64::from(whole), 0) }
}

pub fn count(count: u32) -> String {
    number(count.into(), 0)
}
