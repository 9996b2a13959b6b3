//! A round's bets as the players see them, and the sums that tournament players do with them.

use super::{ByPlayer, Cut, Standings};
use crate::blackjack::Chips;

/// What the others know of a player's bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeenBet {
    /// It has not been made.
    #[default]
    Waiting,
    /// It has been made in secret.
    Secret,
    /// It has been made in the open.
    Open(Chips),
}

/// The standings at the start of a round, and the bets that have been made in it.
///
/// ```
/// use baize::blackjack::Chips;
/// use baize::blackjack::tournament::{Bets, Format, SeenBet, Standings};
///
/// // The last round. They have 900 and bet 300, and you have 1,000.
/// let chips = [900, 1000].map(Chips::whole);
/// let mut bets = Bets::new(Standings::at(Format::new(2, 1), 1, 0, &chips)?);
/// bets.place(0, SeenBet::Open(Chips::whole(300)));
/// assert_eq!((bets.high(1), bets.low(1)), (Some(Chips::whole(201)), Some(Chips::whole(399))));
/// # Ok::<(), baize::blackjack::tournament::FormatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bets {
    standings: Standings,
    seen: ByPlayer<SeenBet>,
}

impl Bets {
    /// Before anyone has bet.
    pub fn new(standings: Standings) -> Self {
        Self { standings, seen: ByPlayer::default() }
    }

    /// Notes a player's bet.
    pub fn place(&mut self, player: usize, bet: SeenBet) {
        self.seen[player] = bet;
    }

    /// The standings before the round.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// What is known of a player's bet.
    pub fn of(&self, player: usize) -> SeenBet {
        self.seen[player]
    }

    /// The smallest bet that *takes the high*: it passes the others if everyone wins. Before an
    /// elimination it is enough to pass one. A bet that is not known may be the maximum.
    pub fn high(&self, player: usize) -> Option<Chips> {
        let stack_to_beat = self.stack_to_beat(player, |other| {
            self.standings.chips(other) + self.open(other).unwrap_or_else(|| self.maximum(other))
        });
        let behind = (stack_to_beat - self.standings.chips(player)).hundredths();
        let bet = Chips::whole(behind.div_euclid(100) + 1).max(self.minimum());
        (bet <= self.maximum(player)).then_some(bet)
    }

    /// The largest bet that *takes the low*: it passes the others if everyone loses. A bet that is
    /// not known may be the minimum.
    pub fn low(&self, player: usize) -> Option<Chips> {
        let stack_to_beat = self.stack_to_beat(player, |other| {
            self.standings.chips(other) - self.open(other).unwrap_or_else(|| self.minimum())
        });
        // What is kept must also make the next bet, or its player is out.
        let to_keep = (stack_to_beat + Chips::from_hundredths(1)).max(self.minimum());
        let spare = (self.standings.chips(player) - to_keep).hundredths();
        let bet = Chips::whole(spare.div_euclid(100)).min(self.maximum(player));
        (bet >= self.minimum()).then_some(bet)
    }

    pub(super) fn open(&self, player: usize) -> Option<Chips> {
        if let SeenBet::Open(amount) = self.seen[player] { Some(amount) } else { None }
    }

    pub(super) fn minimum(&self) -> Chips {
        self.standings.format().minimum()
    }

    pub(super) fn maximum(&self, player: usize) -> Chips {
        self.standings.format().maximum(self.standings.chips(player))
    }

    /// The nearest bet to this one that a player may make.
    pub(super) fn allowed(&self, player: usize, bet: Chips) -> Chips {
        Chips::whole(bet.whole_part()).min(self.maximum(player)).max(self.minimum())
    }

    pub(super) fn others(&self, player: usize) -> impl Iterator<Item = usize> + Clone {
        self.standings.order().filter(move |&other| other != player)
    }

    /// The stack that a player must pass at the next cut, if each of the others has `chips`.
    fn stack_to_beat(&self, player: usize, chips: impl Fn(usize) -> Chips) -> Chips {
        let stacks = self.others(player).map(chips);
        match self.standings.next_cut().0 {
            Cut::Final => stacks.max(),
            Cut::Elimination => stacks.min(),
        }
        .unwrap_or_default()
    }
}
