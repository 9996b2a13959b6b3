//! The chance of passing a cut with each move, found by finishing the round at the table many times.

use super::game::{chips_at, unheard};
use super::view::suppose_bet;
use super::{Cut, SeenBet, View, rules_of_thumb};
use crate::blackjack::counting::MoveTable;
use crate::blackjack::{Move, Phase, Spot, Table};
use crate::cards::{Random, Seed};

/// How the player goes on after the move in question. A move is worth the best of its plans.
#[derive(Clone, Copy)]
enum Plan {
    Chart,
    /// Hits until the total is at least this.
    DrawTo(u8),
    /// Makes this move wherever it is legal, and otherwise plays the chart.
    Always(Move),
}

/// The chance with each legal move, over so many `tries` that each move shares.
pub(super) fn chances(
    view: &View,
    table: &Table,
    chart: &MoveTable,
    cut: Cut,
    tries: u32,
) -> Vec<(Move, f64)> {
    let Some(turn) = table.round.turn() else { return Vec::new() };
    let moves: Vec<Move> = table.legal_moves().collect();
    let lines =
        moves.iter().flat_map(|&play| plans(table, turn, play).map(move |plan| (play, plan, 0.0)));
    let mut lines: Vec<(Move, Plan, f64)> = lines.collect();
    let supposed = [0, 1, 2, 3].map(|guess| with_secrets_guessed(view, table, guess));
    let mut random = Random::new(view.dice);
    let mut played = table.clone();
    for number in 0..tries {
        let start = with_cards_guessed(&supposed[number as usize % supposed.len()], &mut random);
        for (play, plan, sum) in &mut lines {
            played.clone_from(&start);
            played.apply(turn, *play, &mut unheard);
            while let Some(spot) = played.round.turn() {
                let plan = if spot.seat == turn.seat { *plan } else { Plan::Chart };
                played.apply(spot, plan.choose(&played, spot, chart), &mut unheard);
            }
            *sum += view.standings().chance_of_passing(cut, view.player, &chips_at(&played));
        }
    }
    let best = |play| lines.iter().filter(|it| it.0 == play).map(|it| it.2).fold(0.0, f64::max);
    moves.into_iter().map(|play| (play, best(play) / f64::from(tries))).collect()
}

/// Only those that could differ after this move.
fn plans(table: &Table, turn: Spot, play: Move) -> impl Iterator<Item = Plan> {
    let hands = &table.round.seats[turn.seat].hands;
    let total = hands[turn.hand].hand.total();
    let is_last_hand = turn.hand + 1 == hands.len();
    let is_done = is_last_hand
        && match play {
            Move::Stand | Move::Surrender | Move::EvenMoney | Move::Rescue => true,
            Move::Double => !table.rules.offers(Move::Rescue),
            Move::Hit | Move::Split | Move::Insure | Move::Decline | Move::PlayOn => false,
        };
    let only_draws = is_last_hand && play == Move::Hit;
    let stands_anyway = if only_draws && !total.is_soft() { total.best() + 1 } else { 0 };
    let drawing =
        [12, 17, 18, 19, 20, 21].into_iter().filter(move |&it| it == 12 || it > stands_anyway);
    let raising =
        [Move::Double, Move::Split, Move::Surrender].into_iter().filter(move |_| !only_draws);
    let others = drawing.map(Plan::DrawTo).chain(raising.map(Plan::Always));
    [Plan::Chart].into_iter().chain(others.filter(move |_| !is_done))
}

impl Plan {
    fn choose(self, table: &Table, spot: Spot, chart: &MoveTable) -> Move {
        let is_playing = matches!(table.round.phase, Phase::Playing(_));
        let wanted = match self {
            Self::DrawTo(least) if is_playing => {
                let total = table.round.seats[spot.seat].hands[spot.hand].hand.total();
                // A card cannot hurt a soft hand that the dealer would only tie or beat.
                let is_low = total.best() < least || total.is_soft() && total.best() < 18;
                Some(if is_low { Move::Hit } else { Move::Stand })
            }
            Self::DrawTo(_) if table.check(Move::Rescue).is_ok() => Some(Move::Stand),
            Self::Always(play) => Some(play),
            Self::Chart | Self::DrawTo(_) => None,
        };
        wanted
            .filter(|&it| table.check(it).is_ok())
            .unwrap_or_else(|| chart.choose(table, spot, None))
    }
}

fn with_secrets_guessed(view: &View, table: &Table, guess: usize) -> Table {
    let mut supposed = table.clone();
    for (seat, player) in table.round.seats.iter().map(|seat| seat.bet.player).enumerate() {
        if view.bets.of(player) == SeenBet::Secret {
            let bet = rules_of_thumb::guesses(&view.bets, player)[guess];
            suppose_bet(&mut supposed, seat, bet, view.standings().chips(player));
        }
    }
    supposed
}

/// With the shoe in some order, and a hole card that agrees with any peek.
fn with_cards_guessed(table: &Table, random: &mut Random) -> Table {
    let has_peeked = table.round.phase.is_in_play();
    loop {
        let mut guessed = table.clone();
        guessed.shoe.reseed(Seed::from(u64::from(random.below(u32::MAX))));
        if table.round.hole.is_none() {
            return guessed;
        }
        let hole = guessed.shoe.draw(&mut unheard);
        guessed.round.hole = Some(hole);
        let mut dealer = table.round.dealer;
        dealer.push(hole);
        if !(has_peeked && dealer.is_two_card_21()) {
            return guessed;
        }
    }
}
