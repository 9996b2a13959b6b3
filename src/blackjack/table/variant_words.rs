//! What sets Spanish 21 and Free Bet apart, in words. Each payout comes from the pay table.

use baize::blackjack::{Outcome, Variant};

/// The rule that matters most.
pub fn motto(variant: Variant) -> String {
    t!("variant-motto", game = variant.name())
}

/// The bonuses or the free moves, a line for each sort.
pub fn offers(variant: Variant) -> Vec<String> {
    if variant.has_tokens() {
        return vec![t!("variant-free")];
    }
    let lines = Outcome::BONUSES.chunks(3).zip([true, false]).map(|(bonuses, is_long)| {
        let [least, middle, most] = [0, 1, 2].map(|place| odds(bonuses[place]));
        t!("variant-bonuses", long = is_long, least = least, middle = middle, most = most)
    });
    lines.collect()
}

fn odds(bonus: Outcome) -> String {
    let ratio = bonus.bonus().map(|payout| payout.ratio());
    ratio.map(|(win, bet)| format!("{win}:{bet}")).unwrap_or_default()
}

/// A heading, and a line for each difference from ordinary blackjack.
pub fn help(variant: Variant) -> String {
    let about = if variant.has_tokens() { t!("help-free-bet") } else { t!("help-spanish-21") };
    let bonuses = Outcome::BONUSES.iter().zip(0_u8..).filter(|_| variant.has_bonuses());
    bonuses.fold(about, |text, (&bonus, place)| {
        format!("{text}\n{} :: {}", odds(bonus), t!("help-bonus", place = place))
    })
}
