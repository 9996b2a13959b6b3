//! Locks: bets and moves that win whatever the cards do. Sampling cannot tell those from what is
//! nearly certain, so they are proved from the most that each of the others could win.

use super::game::chips_at;
use super::hand_tree::DEALER_HANDS;
use super::{Bets, ByPlayer, Cut, SeenBet, View};
use crate::blackjack::{Chips, Move, Rules, Seat, Table};

/// Whether a player wins by making this bet, and after it the minimum, with no further stake.
pub(super) fn bet_locks(bets: &Bets, rules: &Rules, player: usize, bet: Chips) -> bool {
    let standings = bets.standings();
    let later_rounds = standings.rounds_left() - 1;
    let kept = standings.chips(player) - bet - bets.minimum().scaled(later_rounds.into(), 1);
    let grown = |chips: Chips, _| chips + most_won(rules, chips, standings.format().maximum(chips));
    let most = |other: usize| {
        let after_this = if standings.order().any(|it| it == other) {
            ceiling(bets, rules, other)
        } else {
            standings.chips(other)
        };
        (0..later_rounds).fold(after_this, grown)
    };
    let mut others = standings.players().filter(|&it| it != player && !standings.is_out(it));
    others.all(|other| most(other) < kept)
}

/// Whether a move, with no stake after it, passes this round's cut.
pub(super) fn move_locks(view: &View, cut: Cut, play: Move) -> bool {
    let Some((table, turn)) = view.table.as_deref().and_then(|it| Some((it, it.round.turn()?)))
    else {
        return false;
    };
    let is_playing = table.round.phase.is_in_play();
    let own = &table.round.seats[turn.seat];
    let is_ruled_out = is_playing && table.rules.hole_card || !matches!(table.round.up(), 1 | 10);
    let endings = DEALER_HANDS.iter().filter(|hand| !(hand.is_natural() && is_ruled_out));
    endings.into_iter().all(|dealer| {
        let paid = chips_at(&table.finished_with(dealer.cards));
        let mut chips: ByPlayer<Chips> = paid;
        for (place, seat) in table.round.seats.iter().enumerate() {
            let player = seat.bet.player;
            if place == turn.seat {
                let is_last_hand = turn.hand + 1 == own.hands.len();
                chips[player] = match play {
                    Move::Stand if is_last_hand => paid[player],
                    _ => floor(table, own, play),
                };
            } else if view.bets.of(player) == SeenBet::Secret {
                chips[player] = ceiling(&view.bets, &table.rules, player);
            } else if place > turn.seat || !is_playing {
                chips[player] = paid[player].max(still_to_play(&view.bets, table, seat));
            }
        }
        view.standings().chance_of_passing(cut, view.player, &chips) == 1.0
    })
}

/// The least that a seat's player can be left with after this move.
fn floor(table: &Table, seat: &Seat, play: Move) -> Chips {
    let bet = seat.bet.amount;
    table.bankrolls[seat.bet.player].chips()
        + match play {
            Move::Double | Move::Split => -bet,
            Move::Insure => -seat.insurance_price(),
            Move::Surrender => bet.scaled(1, 2),
            Move::Rescue => bet,
            Move::EvenMoney => bet + bet,
            Move::Hit | Move::Stand | Move::Decline | Move::PlayOn => Chips::ZERO,
        }
}

/// The most that a player can end with, from two cards that they have not yet played.
fn still_to_play(bets: &Bets, table: &Table, seat: &Seat) -> Chips {
    let chips = bets.standings().chips(seat.bet.player);
    let bet = seat.bet.amount;
    if seat.has_natural() {
        chips + table.rules.natural.on(bet)
    } else {
        let hands = if seat.hands[0].hand.pair().is_some() { table.rules.max_hands } else { 1 };
        chips + table.rules.most_won(hands, bet, whole_bets(chips, bet))
    }
}

/// The most that a player can end the round with, whatever they are dealt.
fn ceiling(bets: &Bets, rules: &Rules, player: usize) -> Chips {
    let chips = bets.standings().chips(player);
    chips
        + match bets.open(player) {
            Some(bet) => won_on(rules, chips, bet),
            None => most_won(rules, chips, bets.maximum(player)),
        }
}

/// The most that a bet of this size can win.
fn won_on(rules: &Rules, chips: Chips, bet: Chips) -> Chips {
    most_won(rules, whole_bets(chips, bet), bet)
}

/// The most that any bet up to this size can win. A smaller one may leave chips to split with.
fn most_won(rules: &Rules, chips: Chips, bet: Chips) -> Chips {
    rules.natural.on(bet).max(rules.most_won(rules.max_hands, bet, chips))
}

/// As many of these chips as can be staked in bets of this size.
fn whole_bets(chips: Chips, bet: Chips) -> Chips {
    bet.scaled(chips.hundredths().checked_div(bet.hundredths()).unwrap_or_default(), 1)
}
