//! How good players bet without working out their chances, after Stanford Wong and Ken Smith.

use super::{Bets, Cut};
use crate::blackjack::Chips;

/// With more rounds than this before a cut, a small gap will change by itself.
const CLOSING_ROUNDS: u8 = 3;

pub(super) fn bet(bets: &Bets, player: usize) -> Chips {
    let standings = bets.standings();
    let (cut, rounds) = standings.next_cut();
    let chips = |&player: &usize| standings.chips(player);
    let leader = bets.others(player).max_by_key(chips).unwrap_or(player);
    let to_pass = match cut {
        Cut::Elimination if rounds <= 2 => bets.others(player).min_by_key(chips).unwrap_or(player),
        Cut::Elimination | Cut::Final => leader,
    };
    let gap = chips(&to_pass) - chips(&player);
    let is_closing = rounds <= if cut == Cut::Final { CLOSING_ROUNDS } else { 2 };
    let is_far_behind = gap + gap > bets.maximum(leader);
    let bet = if rounds == 1 {
        before_the_cut(bets, player, to_pass, gap)
    } else if gap < Chips::ZERO && is_closing {
        // Results go together, so matching the chaser keeps the lead.
        bets.open(to_pass).unwrap_or_default()
    } else if gap > Chips::ZERO && (is_closing || is_far_behind) {
        gap + gap + Chips::whole(1)
    } else {
        Chips::ZERO
    };
    bets.allowed(player, bet)
}

fn before_the_cut(bets: &Bets, player: usize, to_pass: usize, gap: Chips) -> Chips {
    match (bets.high(player), bets.low(player)) {
        (Some(high), Some(low)) if high <= low => {
            bets.open(to_pass).unwrap_or(low).clamp(high, low)
        }
        (Some(high), _) if gap < Chips::ZERO => high,
        // A chaser does the opposite of the leader: small against large, and large against small.
        (_, Some(low)) => low,
        (_, None) => bets.maximum(player),
    }
}

/// What a player's secret bet may be, each as likely as the others.
pub(super) fn guesses(bets: &Bets, player: usize) -> [Chips; 4] {
    let most = bets.maximum(player);
    [bet(bets, player), bets.minimum(), bets.allowed(player, most.scaled(1, 2)), most]
}
