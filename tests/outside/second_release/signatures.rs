//! Checked by the compiler alone.
#![allow(dead_code)]

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use baize::blackjack::odds::Odds;
use baize::blackjack::*;
use baize::cards::Card;
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: fn(&Chart) -> u8 = Chart::longest;
const _: fn(&Chart, u8, Row, u8) -> Option<&Cell> = Chart::cell_for;
const _: fn(&Bet) -> Chips = Bet::total;
const _: fn(&Seat, SideBet) -> Chips = Seat::side_net;
const _: u32 = Rules::HIGHEST_LIMIT;
const _: fn(&Rules) -> RangeInclusive<Chips> = Rules::limits;
const _: &[SideBet] = SideBet::ALL;
const _: fn(SideBet, &[Card]) -> Option<Vec<f64>> = SideBet::chances;
const _: fn(SideBet, &[Card]) -> Option<f64> = SideBet::value;

const fn constant(bet: Bet, side: SideBet) -> (Chips, &'static str, &'static [PayLine], u16) {
    let stake = bet.with_side(side, Chips::ZERO).side(side);
    (stake, side.name(), side.lines(), PayLine::Flush.pays())
}

fn named() -> impl Iterator<Item = (&'static str, Rules)> {
    Rules::named()
}

fn play_on(odds: Odds) -> Option<f64> {
    odds.play_on
}

fn options(it: RuleOptions) -> (EarlySurrender, [bool; 3], Option<u8>, u32, Option<u32>) {
    let switches = [it.original_bets_only, it.double_any_cards, it.hit_split_aces];
    (it.early_surrender, switches, it.charlie, it.min_bet, it.max_bet)
}

fn plain<T: Send + Sync + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned>() {}

const _: [fn(); 3] = [plain::<EarlySurrender>, plain::<PayLine>, plain::<SideBet>];
