//! Totals, against a count that tries every ace both ways.

use baize::blackjack::Total;
use baize::cards::{Card, Rank, Suit};

/// The best total, and whether it counts an ace as eleven.
fn brute_force(ranks: &[u8]) -> (u8, bool) {
    let mut counts = vec![(0, false)];
    for &rank in ranks {
        let values: &[u8] = if rank == 1 { &[1, 11] } else { &[rank.min(10)] };
        let add =
            |&(sum, soft): &(u8, bool)| values.iter().map(move |v| (sum + v, soft || *v == 11));
        counts = counts.iter().flat_map(add).collect();
        counts.sort_unstable();
        counts.dedup();
    }
    counts.iter().copied().rfind(|count| count.0 <= 21).unwrap_or(counts[0])
}

fn check(ranks: &[u8]) {
    let cards: Vec<_> =
        ranks.iter().map(|&it| Card::new(Rank::new(it).unwrap(), Suit::Clubs)).collect();
    let total = Total::of(&cards);
    let expected = brute_force(ranks);
    assert_eq!((total.best(), total.is_soft()), expected, "{ranks:?}");
    assert_eq!(total.is_bust(), expected.0 > 21);
}

/// Visits every hand that has not bust, with every card that could come next.
fn visit(ranks: &mut Vec<u8>) -> usize {
    let mut standing = 1;
    for rank in 1..=13 {
        let in_order = ranks.last().is_none_or(|&last| last <= rank);
        ranks.push(rank);
        check(ranks);
        if in_order && brute_force(ranks).0 <= 21 {
            standing += visit(ranks);
        }
        ranks.pop();
    }
    standing
}

#[test]
fn every_possible_hand_counts_right() {
    // The same number by another road: multisets of ranks whose low values sum to at most 21.
    let mut ways = [0; 22];
    ways[0] = 1;
    for value in (1..=13).map(|rank: usize| rank.min(10)) {
        for sum in value..=21 {
            ways[sum] += ways[sum - value];
        }
    }
    assert_eq!(visit(&mut Vec::new()), ways.iter().sum::<usize>());
}
