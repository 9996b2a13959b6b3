//! The tournament coach: the chance of winning with each bet and each move.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::hand_tree::HandTree;
use super::rollout::PlayedRounds;
use super::{Bets, Cut, View, last_bet, last_hand, lock, rules_of_thumb};
use crate::blackjack::counting::MoveTable;
use crate::blackjack::{Chart, Chips, Indices, Move, Rules};

/// What a chance is held to unless it is a lock.
const NEARLY_CERTAIN: f64 = 0.999;
/// Chances closer than this are taken for equal.
const CLOSE: f64 = 0.002;
/// The last round's bets are all valued, unless there are more than this.
const MOST_BETS: i64 = 500;

/// How much work an answer may take.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// For each bet or move that is valued by playing it out.
    pub tries: u32,
    /// How many bets are played out, times the players and the rounds left.
    pub breadth: usize,
}

/// The standard error is then under half a point.
const THOROUGH: Effort = Effort { tries: 12_000, breadth: 300 };

/// Values bets and moves under one table's rules. It keeps what it has worked out about them, so
/// the first answers take longest.
///
/// ```
/// use baize::blackjack::tournament::{Coach, Format, Play, Standings, Tournament};
/// use baize::blackjack::{Chips, Rules};
/// use baize::cards::Seed;
///
/// // The last round. They bet all of their 400, and you have 1,500.
/// let standings = Standings::at(Format::new(2, 1), 1, 0, &[400, 1500].map(Chips::whole))?;
/// let mut tournament = Tournament::new(standings, Rules::default(), Seed::from(1));
/// tournament.play(Play::Bet(Chips::whole(400)))?;
/// let advice = Coach::new(Rules::default()).bets(&tournament.view().unwrap(), false);
/// assert_eq!(advice.chance(Chips::whole(499)), 1.0);
/// assert!(advice.chance(Chips::whole(500)) < 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach {
    rules: Rules,
    chart: Chart,
    moves: OnceCell<MoveTable>,
    trees: OnceCell<Vec<HandTree>>,
    rounds: OnceCell<PlayedRounds>,
}

/// The chance of winning the tournament with each bet. Only a lock has a chance of 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct BetAdvice {
    /// Rising bets from the minimum on, each with the chance that holds from it up to the next.
    pub steps: Vec<(Chips, f64)>,
    /// The largest bet that the player can make.
    pub maximum: Chips,
    /// The bet with the best chance.
    pub best: Chips,
    /// See [`Bets::high`].
    pub high: Option<Chips>,
    /// See [`Bets::low`].
    pub low: Option<Chips>,
}

/// The chance of passing the round's [`Cut`] with each move. Only a lock has a chance of 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct MoveAdvice {
    /// Each legal move's. There are none in a round that decides nothing.
    pub chances: Vec<(Move, f64)>,
    /// Basic strategy's move.
    pub by_chart: Move,
    /// The chart's move, unless another has a clearly better chance.
    pub best: Move,
}

impl BetAdvice {
    /// The chance with this bet.
    pub fn chance(&self, bet: Chips) -> f64 {
        let step = self.steps.partition_point(|&(from, _)| from <= bet);
        self.steps.get(step.saturating_sub(1)).map_or(0.0, |&(_, chance)| chance)
    }
}

impl MoveAdvice {
    /// The chance with this move.
    pub fn chance(&self, play: Move) -> Option<f64> {
        self.chances.iter().find(|it| it.0 == play).map(|it| it.1)
    }
}

impl Coach {
    /// A coach for tournaments under these rules, whatever their limits.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            chart: Chart::new(&rules),
            moves: OnceCell::new(),
            trees: OnceCell::new(),
            rounds: OnceCell::new(),
        }
    }

    /// The rules that it was made for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Values the bet that is due, which may be made in secret.
    ///
    /// The others are taken to bet by the rules of thumb and to play basic strategy. In the last
    /// round the player then plays to win; before it, the player goes on as the others do.
    pub fn bets(&self, view: &View, is_secret: bool) -> BetAdvice {
        self.bets_with(view, is_secret, THOROUGH)
    }

    /// Values the move that is due, taking the others to play basic strategy. None if a bet is due.
    pub fn moves(&self, view: &View) -> Option<MoveAdvice> {
        self.moves_with(view, THOROUGH)
    }

    /// Basic strategy's move. None if a bet is due.
    pub fn chart_move(&self, view: &View) -> Option<Move> {
        self.chart.play(view.table.as_deref()?)
    }

    pub(super) fn bets_with(&self, view: &View, is_secret: bool, effort: Effort) -> BetAdvice {
        let View { bets, player, .. } = view;
        let standings = bets.standings();
        let locks = |amount| lock::bet_locks(bets, &self.rules, *player, amount);
        let bettor = (*player, is_secret);
        let is_last = standings.cut() == Some(Cut::Final);
        let work = standings.order().count() * usize::from(standings.rounds_left());
        let count = if is_last { MOST_BETS } else { (effort.breadth / work).max(5) as i64 };
        let amounts = candidates(bets, *player, count, &locks);
        let chances = if is_last {
            let trees = self.trees.get_or_init(|| HandTree::all(&self.rules, &self.chart));
            last_bet::chances(trees, &self.rules, bets, bettor, &amounts)
        } else {
            let rounds =
                self.rounds.get_or_init(|| PlayedRounds::new(&self.rules, self.move_table()));
            amounts
                .iter()
                .map(|&it| rounds.chance(bets, bettor, it, effort.tries as usize))
                .collect()
        };
        let chance = |(amount, chance): (Chips, f64)| {
            (amount, if locks(amount) { 1.0 } else { chance.min(NEARLY_CERTAIN) })
        };
        let mut steps: Vec<(Chips, f64)> = amounts.into_iter().zip(chances).map(chance).collect();
        let best = best_bet(&steps);
        steps.dedup_by_key(|step| step.1);
        let maximum = bets.maximum(*player);
        BetAdvice { steps, maximum, best, high: bets.high(*player), low: bets.low(*player) }
    }

    pub(super) fn moves_with(&self, view: &View, effort: Effort) -> Option<MoveAdvice> {
        let table = view.table.as_deref()?;
        let by_chart = self.chart.play(table)?;
        let Some(cut) = view.standings().cut() else {
            return Some(MoveAdvice { chances: Vec::new(), by_chart, best: by_chart });
        };
        let mut chances = last_hand::chances(view, table, self.move_table(), cut, effort.tries);
        for (play, chance) in &mut chances {
            *chance =
                if lock::move_locks(view, cut, *play) { 1.0 } else { chance.min(NEARLY_CERTAIN) };
        }
        // Getting through an elimination is not everything, since chips will be needed after it.
        let margin = if cut == Cut::Final { CLOSE } else { 0.03 };
        let worth = |&(play, chance): &(Move, f64)| {
            let lock = if chance == 1.0 && cut == Cut::Final { 1.0 } else { 0.0 };
            chance + lock + if play == by_chart { margin } else { 0.0 }
        };
        let best = chances.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))?.0;
        Some(MoveAdvice { chances, by_chart, best })
    }

    fn move_table(&self) -> &MoveTable {
        self.moves.get_or_init(|| MoveTable::new(&self.chart, &Indices::default()))
    }
}

/// About so many bets, evenly spread, and those at which the chance may jump.
fn candidates(bets: &Bets, player: usize, count: i64, locks: &dyn Fn(Chips) -> bool) -> Vec<Chips> {
    let [least, most] = [bets.minimum(), bets.maximum(player)].map(Chips::whole_part);
    let stride = match (most - least) / count {
        0 => 1,
        stride => (stride / 5 + 1) * 5,
    };
    let one = Chips::whole(1);
    let mut amounts: Vec<Chips> =
        (0..=most / stride).map(|step| Chips::whole(step * stride)).collect();
    amounts.extend([bets.maximum(player), rules_of_thumb::bet(bets, player)]);
    amounts.extend(bets.high(player));
    amounts.extend(bets.low(player).into_iter().flat_map(|low| [low, low + one]));
    // A larger bet never locks where a smaller does not, so halving finds the first that fails.
    let (mut locked, mut open) = (least - 1, most + 1);
    while open - locked > 1 {
        let middle = locked.midpoint(open);
        *if locks(Chips::whole(middle)) { &mut locked } else { &mut open } = middle;
    }
    amounts.push(Chips::whole(open));
    for amount in &mut amounts {
        *amount = bets.allowed(player, *amount);
    }
    amounts.sort_unstable();
    amounts.dedup();
    amounts
}

/// Of the bets that are about as good as any, the roundest, and of those the smallest.
fn best_bet(steps: &[(Chips, f64)]) -> Chips {
    let top = steps.iter().map(|step| step.1).fold(0.0, f64::max);
    let enough = if top == 1.0 { top } else { top - CLOSE * top.min(0.5) };
    let roughness = |&bet: &Chips| match bet.whole_part() {
        _ if top == 1.0 => 0,
        bet => [50, 10, 5].iter().filter(|&&round| bet % round != 0).count(),
    };
    let good = steps.iter().filter(|step| step.1 >= enough).map(|step| step.0);
    good.min_by_key(roughness).unwrap_or_default()
}
