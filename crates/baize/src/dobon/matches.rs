//! A match of several rounds.

use super::{Event, Move, Refusal, Round, Rules};
use crate::cards::{Random, Seed};
use crate::game::{Game, History};

/// Several rounds, with the deal passing left. Player 0 starts the first.
///
/// ```
/// use baize::cards::Seed;
/// use baize::dobon::{Match, Rules};
/// use baize::game::Game;
///
/// let mut game = Match::new(Rules::default(), Seed::from(1));
/// while !game.is_over() {
///     if let Some(&play) = game.legal_moves().first() {
///         game.play(play)?;
///     }
///     game.next_round();
/// }
/// assert_eq!((game.earlier().len(), game.totals().iter().sum()), (7, 0));
/// # Ok::<(), baize::dobon::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    seed: Seed,
    /// Each earlier round's scores.
    earlier: Vec<Vec<i32>>,
    round: History<Round>,
}

impl Match {
    /// A match at its first deal.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self::resume(rules, seed, Vec::new())
    }

    /// A match that starts with this round.
    #[doc(hidden)]
    pub fn starting_with(round: Round, seed: Seed) -> Self {
        Self { seed, earlier: Vec::new(), round: History::new(round) }
    }

    /// The same, as if this round came after rounds with these scores.
    #[doc(hidden)]
    #[must_use]
    pub fn after(self, earlier: Vec<Vec<i32>>) -> Self {
        Self { earlier, ..self }
    }

    /// A match at the deal after these rounds. Each round has a stretch of the stream to itself.
    #[doc(hidden)]
    pub fn resume(rules: Rules, seed: Seed, earlier: Vec<Vec<i32>>) -> Self {
        let random = Random::resume(seed, (earlier.len() as u64) << 32);
        Self {
            round: History::new(Round::deal(rules, earlier.len() as u8, random, &[])),
            seed,
            earlier,
        }
    }

    /// The same position with manual calling on or off, unless this round has had a false call.
    #[doc(hidden)]
    pub fn with_manual_calling(&self, is_on: bool) -> Option<Self> {
        let mut before = self.round.at(0);
        let mut start = before.clone();
        start.state.public.rules.manual_calling = is_on;
        let mut round = History::new(start);
        // The two ask different players, so each passes until it asks whom the other does.
        let catch_up = |round: &mut History<Round>, before: &Round| {
            let is_level = |now: &Round| before.is_calling() && now.actor() == before.actor();
            while round.now().is_calling() && !is_level(round.now()) {
                round.play(Move::Pass).ok()?;
            }
            Some(())
        };
        for &play in self.moves() {
            if !(before.is_calling() && play == Move::Pass) {
                catch_up(&mut round, &before)?;
                round.play(play).ok()?;
            }
            before.play(play).ok()?;
        }
        if !before.is_calling() {
            catch_up(&mut round, &before)?;
        }
        let is_same = round.now().events().starts_with(before.events());
        is_same.then(|| Self { round, ..self.clone() })
    }

    /// Takes back the passes on the card just played.
    #[doc(hidden)]
    pub fn reopen_calls(&mut self) {
        let others = self.moves().iter().rposition(|&play| play != Move::Pass);
        self.round.seek(others.map_or(0, |last| last + 1));
    }

    /// The seed that deals its rounds.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The moves made in the round on the table.
    pub fn moves(&self) -> &[Move] {
        self.round.made()
    }

    /// The round on the table.
    pub fn round(&self) -> &Round {
        self.round.now()
    }

    /// The scores of each round before it.
    pub fn earlier(&self) -> &[Vec<i32>] {
        &self.earlier
    }

    /// Each player's total, with the round on the table once that is over.
    pub fn totals(&self) -> Vec<i32> {
        let last = self.round().outcome().map(|outcome| outcome.scores);
        let total =
            |player: usize| self.earlier.iter().chain(&last).map(|scores| scores[player]).sum();
        (0..self.round().hands().len()).map(total).collect()
    }

    /// Whether the last round is over.
    pub fn is_over(&self) -> bool {
        self.round().actor().is_none()
            && self.earlier.len() + 1 >= self.round().rules().rounds.into()
    }

    /// The players with the highest total. A tie is shared.
    pub fn leaders(&self) -> Vec<u8> {
        let totals = self.totals();
        totals
            .iter()
            .zip(0..)
            .filter(|(total, _)| Some(*total) == totals.iter().max())
            .map(|it| it.1)
            .collect()
    }

    /// Deals the next round, if this one is over and the match is not, and tells whether it did.
    pub fn next_round(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        let Some(outcome) = self.round().outcome() else { return false };
        self.earlier.push(outcome.scores);
        *self = Self::resume(*self.round().rules(), self.seed, std::mem::take(&mut self.earlier));
        true
    }
}

/// The moves of the round on the table.
impl Game for Match {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_moves(&self) -> Vec<Move> {
        self.round().legal_moves()
    }

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        self.round.play(play)
    }
}
