//! The look back at a finished tournament: the bet that mattered most, and any mistakes.

use baize::blackjack::tournament::{Coach, Play, Tournament, View};
use baize::blackjack::{Chips, Move, Total};

use super::coach::{chance, is_small};
use super::record::Record;
use crate::blackjack::table::narration::{move_name, total_name};
use crate::prelude::*;

/// So many of your last bets are valued. In a party only each person's last is.
pub const BETS_VALUED: usize = 3;
/// A bet is sound if it keeps this share of the best chance, give or take a point.
const SOUND_SHARE: f64 = 0.85;
/// A difference of less than this between two chances is not worth a word.
const NOTICEABLE: f64 = 0.02;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub key_bet: Option<ValuedBet>,
    /// How many bets were valued, and how many of those were sound.
    pub bets: usize,
    pub sound_bets: usize,
    /// Moves that left basic strategy, and not for the tournament's sake.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    round: u8,
    hand: Vec<Card>,
    up: u8,
    play: Move,
    by_chart: Move,
}

/// Chances are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValuedBet {
    pub player: usize,
    pub round: u8,
    pub amount: Chips,
    pub chance: u16,
    pub best: Chips,
    pub best_chance: u16,
    pub worst_chance: u16,
}

impl Review {
    pub(super) fn of(record: &Record, coach: &Coach, report: &dyn Fn(f64)) -> Self {
        let mut bets: Vec<(View, Chips, bool)> = Vec::new();
        let mut mistakes = Vec::new();
        let is_alone = record.terms.own_seat().is_some();
        record.replay_with(&mut |game, play| {
            let is_local = |view: &View| record.terms.players[view.player()].is_local();
            let Some(view) = game.view().filter(is_local) else { return };
            match play {
                Play::Move(play) if is_alone && is_mistake(&view, play, coach) => {
                    mistakes.extend(Mistake::new(game, play, coach));
                }
                Play::Move(_) | Play::Bet(Chips::ZERO) => {}
                Play::Bet(amount) | Play::SecretBet(amount) => {
                    bets.retain(|earlier| is_alone || earlier.0.player() != view.player());
                    bets.push((view, amount, matches!(play, Play::SecretBet(_))));
                }
            }
        });
        if is_alone {
            bets.drain(..bets.len().saturating_sub(BETS_VALUED));
        }
        // Early on the coach says to bet small, so such a bet is sound without being valued.
        let count = bets.len();
        bets.retain(|(view, amount, _)| {
            view.standings().is_late() || !is_small(*amount, view.standings())
        });
        let mut valued = Vec::new();
        for (view, amount, is_secret) in &bets {
            report(valued.len() as f64 / bets.len() as f64);
            valued.push(ValuedBet::new(view, *amount, *is_secret, coach));
        }
        // The costliest slip, or with none the bet that had most riding on it.
        let weight = |bet: &&ValuedBet| match bet.is_best() {
            true => (false, bet.chance.saturating_sub(bet.worst_chance)),
            false => (true, bet.best_chance - bet.chance),
        };
        Self {
            key_bet: valued.iter().max_by_key(weight).copied(),
            bets: count,
            sound_bets: count - valued.iter().filter(|bet| !bet.is_sound()).count(),
            mistakes,
        }
    }
}

impl Mistake {
    fn new(game: &Tournament, play: Move, coach: &Coach) -> Option<Self> {
        let round = game.table().round();
        let spot = round.turn()?;
        Some(Self {
            round: game.standings().round(),
            hand: round.seats()[spot.seat].hands()[spot.hand].hand.cards().to_vec(),
            up: round.up(),
            play,
            by_chart: coach.chart_move(&game.view()?)?,
        })
    }

    pub fn sentence(&self) -> Message {
        msg!(
            "review-wrong-move",
            round = self.round,
            hand = total_name(Total::of(&self.hand)),
            up = msg!("card-points", points = self.up),
            play = move_name(self.play),
            chart = move_name(self.by_chart)
        )
    }
}

impl ValuedBet {
    fn new(view: &View, amount: Chips, is_secret: bool, coach: &Coach) -> Self {
        let advice = coach.bets(view, is_secret);
        let thousandths = |chance: f64| (chance * 1000.0).round() as u16;
        Self {
            player: view.player(),
            round: view.standings().round(),
            amount,
            chance: thousandths(advice.chance(amount)),
            best: advice.best,
            best_chance: thousandths(advice.chance(advice.best)),
            worst_chance: thousandths(advice.steps.iter().map(|step| step.1).fold(1.0, f64::min)),
        }
    }

    fn is_best(&self) -> bool {
        share(self.chance) + NOTICEABLE > share(self.best_chance)
    }

    fn is_sound(&self) -> bool {
        share(self.chance) + 0.01 >= SOUND_SHARE * share(self.best_chance)
    }

    /// `name` is none for your own.
    pub fn sentence(&self, name: Option<Message>) -> Message {
        let made = msg!(
            "review-key-bet",
            you = name.is_none(),
            name = name.unwrap_or_default(),
            amount = self.amount,
            round = self.round
        );
        let own = chance(share(self.chance));
        let verdict = if self.is_best() {
            msg!("review-best-bet", chance = own)
        } else {
            let best_chance = chance(share(self.best_chance));
            msg!("review-better-bet", chance = own, best = self.best, best_chance = best_chance)
        };
        Message::Joined(vec![made, verdict], " ")
    }
}

fn share(thousandths: u16) -> f64 {
    f64::from(thousandths) / 1000.0
}

/// The chart's move never is one. Nor is a move that does as much to pass a cut, or late on one that
/// only changes how much is at stake.
fn is_mistake(view: &View, play: Move, coach: &Coach) -> bool {
    let Some(by_chart) = coach.chart_move(view).filter(|&by_chart| by_chart != play) else {
        return false;
    };
    if view.standings().cut().is_some() {
        let advice = coach.moves(view);
        let chance = |play| advice.as_ref().and_then(|it| it.chance(play)).unwrap_or_default();
        return chance(play) + NOTICEABLE < chance(by_chart);
    }
    let keeps_the_stake = |play| matches!(play, Move::Hit | Move::Stand);
    !view.standings().is_late() || keeps_the_stake(play) && keeps_the_stake(by_chart)
}
