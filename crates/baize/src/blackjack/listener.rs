//! Whatever is told a round's events.

use super::{Event, RuleOptions, Rules, Variant};

pub(super) trait Listener {
    /// A promise that the table has one seat of ordinary blackjack, which has not split. The same
    /// code then compiles without its loops over seats and hands, which a simulation gains from.
    const ONE_HAND: bool = false;

    fn tell(&mut self, event: Event);

    /// The number of seats, or of a seat's hands, given the round's own.
    #[inline(always)]
    fn many(&self, count: usize) -> usize {
        if Self::ONE_HAND { 1 } else { count }
    }

    /// The table's rules, with whatever is promised of them known to the compiler.
    #[inline(always)]
    fn rules(&self, rules: &Rules) -> Rules {
        let variant = if Self::ONE_HAND { Variant::Blackjack } else { rules.variant };
        Rules(RuleOptions { variant, ..rules.0 })
    }
}

impl<F: FnMut(Event)> Listener for F {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self(event);
    }
}

pub(super) struct OneHand<'a, W>(pub &'a mut W);

impl<W: Listener> Listener for OneHand<'_, W> {
    const ONE_HAND: bool = true;

    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self.0.tell(event);
    }
}
