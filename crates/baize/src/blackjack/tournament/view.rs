//! What the player whose turn it is may know.

use super::{Bets, SeenBet, Standings};
use crate::blackjack::{Bankroll, Chips, Move, Seat, Shoe, Table};
use crate::cards::{Card, Random, Seed};

/// A bet or a move to be chosen. Nothing in it tells the hole card, the order of the shoe or
/// another player's secret bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) player: usize,
    pub(super) bets: Bets,
    pub(super) may_bet_secretly: bool,
    /// Once the round is dealt: a copy with placeholders for whatever is hidden.
    pub(super) table: Option<Box<Table>>,
    /// For whatever its player leaves to chance.
    pub(super) dice: Seed,
}

impl View {
    pub(super) fn new(
        player: usize,
        bets: Bets,
        may_bet_secretly: bool,
        table: Option<&Table>,
        dice: Seed,
    ) -> Self {
        let table = table.map(|table| Box::new(as_seen(table, &bets)));
        Self { player, bets, may_bet_secretly, table, dice }
    }

    /// Whose view it is.
    pub fn player(&self) -> usize {
        self.player
    }

    /// The standings before this round.
    pub fn standings(&self) -> &Standings {
        self.bets.standings()
    }

    /// The bets that have been made.
    pub fn bets(&self) -> &Bets {
        &self.bets
    }

    /// The legal moves, of which there are none while a bet is due.
    pub fn moves(&self) -> Vec<Move> {
        self.table.iter().flat_map(|table| table.legal_moves()).collect()
    }
}

fn as_seen(table: &Table, bets: &Bets) -> Table {
    let hands = table.round.seats.iter().flat_map(Seat::hands).map(|held| &held.hand);
    let face_up = hands.chain([&table.round.dealer]).flat_map(|hand| hand.cards());
    let mut seen = table.clone();
    seen.shoe = Shoe::new(&table.rules, Random::new(Seed::from(0)));
    seen.shoe.remove(face_up.copied());
    seen.round.hole = table.round.hole.map(|_| Card::DECK[0]);
    for (seat, player) in table.round.seats.iter().map(|seat| seat.bet.player).enumerate() {
        if bets.of(player) == SeenBet::Secret {
            suppose_bet(&mut seen, seat, bets.minimum(), bets.standings().chips(player));
        }
    }
    seen
}

/// Changes a seat's stakes to what they would be had its player, who began the round with `chips`,
/// bet this much. If that would not cover the doubles and splits made, it takes the most that does.
pub(super) fn suppose_bet(table: &mut Table, seat: usize, bet: Chips, chips: Chips) {
    let seat = &mut table.round.seats[seat];
    let before = seat.bet.amount.whole_part();
    let staked: Chips = seat.hands.iter().map(|held| held.stake).sum();
    let covered = chips.whole_part() * before / (staked + seat.insurance).whole_part().max(1);
    let after = bet.whole_part().min(covered).max(1);
    // Every stake and payout is a whole number of hundredths for each chip that was bet.
    let scale = |amount: &mut Chips| {
        *amount = Chips::from_hundredths(amount.hundredths() / before * after);
    };
    seat.hands.iter_mut().flat_map(|held| [&mut held.stake, &mut held.free]).for_each(scale);
    [&mut seat.bet.amount, &mut seat.insurance, &mut seat.net].into_iter().for_each(scale);
    table.bankrolls[seat.bet.player] = Bankroll::new(chips + seat.net - seat.at_stake());
}
