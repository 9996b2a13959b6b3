//! The last shoe that was put away, which "Is the deal fair?" shows.

use baize::blackjack::{Rules, ShoeMark, Table as Engine};

use crate::blackjack::notation::Notation;

/// With the game's seed, enough to list its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastShoe {
    pub rules: Rules,
    /// Where it began, and how many cards it dealt.
    pub end: ShoeMark,
}

impl LastShoe {
    /// The engine's shoe, unless it has dealt nothing.
    pub(super) fn of(engine: &Engine) -> Option<Self> {
        let end = engine.shoe().progress();
        (end.dealt > 0).then_some(Self { rules: *engine.rules(), end })
    }
}

impl Notation for LastShoe {
    fn write(&self) -> String {
        format!("{} {} {}", self.end.shuffled_at, self.end.dealt, self.rules)
    }

    fn read(text: &str) -> Option<Self> {
        let (shuffled_at, rest) = text.split_once(' ')?;
        let (dealt, rules) = rest.split_once(' ')?;
        let number = |text: &str| text.parse::<u64>().ok();
        let end = ShoeMark { shuffled_at: number(shuffled_at)?, dealt: number(dealt)? as usize };
        Some(Self { rules: rules.parse().ok()?, end })
    }
}
