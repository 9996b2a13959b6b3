//! Computer players, at three levels.

use super::coach::Effort;
use super::{Coach, Cut, Play, SeenBet, View, lock, rules_of_thumb};
use crate::blackjack::{Chips, Move, Table};
use crate::cards::Random;

/// Enough to tell a good choice from a poor one, in a few milliseconds.
const BRISK: Effort = Effort { tries: 1000, breadth: 150 };

/// How a casual player bets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Temperament {
    /// Very little.
    Careful,
    /// About the same share of their chips each time.
    Steady,
    /// A lot.
    Bold,
    /// Little, until there is a loss to win back.
    Stubborn,
}

impl Temperament {
    /// Every temperament.
    pub const ALL: &[Self] = &[Self::Careful, Self::Steady, Self::Bold, Self::Stubborn];
}

/// A computer player. The same view always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rival {
    /// Bets by temperament, and makes a beginner's mistakes.
    Casual(Temperament),
    /// Plays basic strategy, and bets by the rules of thumb.
    Regular,
    /// Chooses its late bets and moves by its chance of winning.
    Expert,
}

impl Rival {
    /// Its bet or move. The coach must be for the tournament's rules.
    pub fn choose(self, view: &View, coach: &Coach) -> Play {
        let random = &mut Random::new(view.dice);
        match view.table.as_deref() {
            Some(table) => Play::Move(self.play(view, table, coach, random)),
            None => self.bet(view, coach, random),
        }
    }

    fn bet(self, view: &View, coach: &Coach, random: &mut Random) -> Play {
        let View { bets, player, .. } = view;
        let standings = view.standings();
        let is_followed = bets.others(*player).any(|other| bets.of(other) == SeenBet::Waiting);
        let is_secret = view.may_bet_secretly
            && match self {
                Self::Casual(_) => random.below(standings.rounds_left().into()) == 0,
                // It is worth most when the others would otherwise answer the bet that decides.
                Self::Regular | Self::Expert => is_followed && standings.cut() == Some(Cut::Final),
            };
        let amount = match self {
            Self::Casual(temperament) => bets.allowed(*player, temperament.bet(view, random)),
            Self::Expert if standings.is_late() => coach.bets_with(view, is_secret, BRISK).best,
            Self::Regular | Self::Expert => rules_of_thumb::bet(bets, *player),
        };
        if is_secret { Play::SecretBet(amount) } else { Play::Bet(amount) }
    }

    fn play(self, view: &View, table: &Table, coach: &Coach, random: &mut Random) -> Move {
        let by_chart = coach.chart_move(view).unwrap_or(Move::Stand);
        let wanted = match self {
            Self::Casual(_) => beginners_move(table, by_chart, random),
            Self::Regular => last_hand_rule(view, table),
            Self::Expert => coach.moves_with(view, BRISK).map(|advice| advice.best),
        };
        wanted.filter(|&play| table.check(play).is_ok()).unwrap_or(by_chart)
    }
}

impl Temperament {
    fn bet(self, view: &View, random: &mut Random) -> Chips {
        let chips = view.standings().chips(view.player);
        let mut percent = |least: u32, most: u32| {
            chips.scaled((least + random.below(most - least + 1)).into(), 100)
        };
        let bet = match self {
            Self::Careful => percent(1, 4),
            Self::Steady => percent(5, 10),
            Self::Bold => percent(12, 25),
            Self::Stubborn => percent(2, 5).max(view.standings().format().chips - chips),
        };
        Chips::whole(bet.whole_part() / 5 * 5)
    }
}

/// A beginner insures, never gives up a hand, fears a bust, and often forgets to double or split.
fn beginners_move(table: &Table, by_chart: Move, random: &mut Random) -> Option<Move> {
    let spot = table.round.turn()?;
    let total = table.round.seats[spot.seat].hands[spot.hand].hand.total();
    let is_shy = total.best() >= if total.is_soft() { 17 } else { 14 };
    let timid = if is_shy { Move::Stand } else { Move::Hit };
    match by_chart {
        Move::Surrender if table.check(Move::PlayOn).is_ok() => Some(Move::PlayOn),
        Move::Surrender => Some(timid),
        Move::Rescue => Some(Move::Stand),
        _ if random.below(2) == 0 => None,
        Move::Decline => {
            [Move::EvenMoney, Move::Insure].into_iter().find(|&it| table.check(it).is_ok())
        }
        Move::Hit | Move::Double | Move::Split => Some(timid),
        Move::Stand | Move::Insure | Move::EvenMoney | Move::PlayOn => None,
    }
}

/// On the last round: surrender if that locks the lead, and double if nothing else can win.
fn last_hand_rule(view: &View, table: &Table) -> Option<Move> {
    if view.standings().cut() != Some(Cut::Final) {
        return None;
    }
    let locks =
        |&play: &Move| table.check(play).is_ok() && lock::move_locks(view, Cut::Final, play);
    if let Some(play) = [Move::Stand, Move::Surrender].into_iter().find(locks) {
        return Some(play);
    }
    let seat = &table.round.seats[table.round.turn()?.seat];
    let after_a_win = table.bankrolls[view.player].chips() + seat.at_stake().scaled(2, 1);
    let open = view.bets.others(view.player).filter(|&other| view.bets.open(other).is_some());
    let safely_held = open.map(|other| table.bankrolls[other].chips()).max()?;
    (after_a_win < safely_held).then_some(Move::Double)
}
