//! The chance of winning with a bet before the last round, found by playing the rest many times.

use super::game::unheard;
use super::{Bets, ByPlayer, SeenBet, rules_of_thumb};
use crate::blackjack::counting::MoveTable;
use crate::blackjack::simulation::bottomless_table;
use crate::blackjack::{Chips, Round, RuleOptions, Rules};
use crate::cards::Seed;

/// A power of two, so that an odd stride visits them all.
const ROUNDS: usize = 1 << 15;

/// Rounds that a full table has played by the chart: what each seat won, in tenths of its bet.
/// Every bet is tried on the same ones, so that luck does not tell bets apart.
pub(super) struct PlayedRounds {
    rules: Rules,
    tenths: Vec<ByPlayer<i8>>,
}

impl PlayedRounds {
    pub fn new(rules: &Rules, moves: &MoveTable) -> Self {
        let rules = Rules(RuleOptions { shuffle_at: 0, ..rules.options() });
        let mut table = bottomless_table(rules, Seed::from(0), 0);
        let round = |_| {
            moves.play_round(&mut table, Round::MAX_SEATS, &mut unheard, |_, _| None, |_, _, _| {});
            std::array::from_fn(|seat| (table.round.seats[seat].net.hundredths() / 10) as i8)
        };
        Self { rules, tenths: (0..ROUNDS).map(round).collect() }
    }

    /// The share of so many `tries` that a player wins after this bet, if from then on everyone
    /// bets by the rules of thumb and plays the chart.
    pub fn chance(
        &self,
        before: &Bets,
        (player, is_secret): (usize, bool),
        amount: Chips,
        tries: usize,
    ) -> f64 {
        let mut bets = *before;
        bets.place(player, if is_secret { SeenBet::Secret } else { SeenBet::Open(amount) });
        bet_the_rest(&mut bets);
        let mut guesses = [ByPlayer::<Chips>::default(); 4];
        for other in bets.standings().order() {
            let known = if other == player { Some(amount) } else { bets.open(other) };
            let amounts =
                known.map_or_else(|| rules_of_thumb::guesses(before, other), |it| [it; 4]);
            guesses.iter_mut().zip(amounts).for_each(|(guess, amount)| guess[other] = amount);
        }
        let wins =
            (0..tries).filter(|&number| self.wins(bets, guesses[number % 4], player, number));
        wins.count() as f64 / tries as f64
    }

    fn wins(
        &self,
        mut bets: Bets,
        mut amounts: ByPlayer<Chips>,
        player: usize,
        number: usize,
    ) -> bool {
        for round in 0.. {
            let tenths = &self.tenths[(number * (2 * round + 1) + round * 7919) % ROUNDS];
            let mut standings = *bets.standings();
            let mut chips: ByPlayer<Chips> = std::array::from_fn(|it| standings.chips(it));
            for it in standings.order() {
                chips[it] += won(&self.rules, chips[it], amounts[it], tenths[it].into());
            }
            standings.settle(&chips);
            if standings.is_out(player) || standings.is_over() {
                return standings.is_over() && standings.rank(player) == 1;
            }
            bets = Bets::new(standings);
            bet_the_rest(&mut bets);
            amounts = std::array::from_fn(|it| bets.open(it).unwrap_or_default());
        }
        false
    }
}

/// Those who have not yet bet do so by the rules of thumb, in turn.
pub(super) fn bet_the_rest(bets: &mut Bets) {
    let standings = *bets.standings();
    for player in standings.order() {
        if bets.of(player) == SeenBet::Waiting {
            bets.place(player, SeenBet::Open(rules_of_thumb::bet(bets, player)));
        }
    }
}

/// So many tenths of a bet, but for any stakes that the player's chips would not have covered.
pub(super) fn won(rules: &Rules, chips: Chips, bet: Chips, tenths: i64) -> Chips {
    let mut tenths = tenths;
    let needs_stakes = |tenths: i64| {
        let is_free = tenths > 0 && rules.variant.has_tokens();
        tenths.abs() > 10 && tenths % 10 == 0 && tenths != rules.natural.tenths() && !is_free
    };
    while needs_stakes(tenths) && bet.scaled(tenths.abs(), 10) > chips {
        tenths -= 10 * tenths.signum();
    }
    bet.scaled(tenths, 10)
}
