//! A tournament under way: bets in turn, a round at the table, and the next.

use serde::{Deserialize, Serialize};

use super::{Bets, ByPlayer, SeenBet, Standings, View};
use crate::blackjack::{
    Bankroll, Bet, Chips, Event, Move, Phase, Refusal, Rules, StackError, Table,
};
use crate::cards::{Card, Random, Seed};

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Play {
    /// A bet in the open.
    Bet(Chips),
    /// The player's one secret bet.
    SecretBet(Chips),
    /// A move at the table.
    Move(Move),
}

/// A tournament. It knows everything, so a player should be shown only its [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    seed: Seed,
    bets: Bets,
    amounts: ByPlayer<Chips>,
    has_bet_secretly: ByPlayer<bool>,
    /// How many bets and moves the round has had.
    plays: u32,
    table: Table,
}

impl Tournament {
    /// Starts from these standings. The limits are the format's, whatever the `rules` say. The seed
    /// decides every shoe, and whatever the rivals leave to chance.
    pub fn new(standings: Standings, rules: Rules, seed: Seed) -> Self {
        let rules = standings.format().table_rules(rules);
        let mut table = Table::new(rules, derived(seed, standings.deal(), 0));
        table.bankrolls =
            standings.players().map(|it| Bankroll::new(standings.chips(it))).collect();
        Self {
            seed,
            bets: Bets::new(standings),
            amounts: ByPlayer::default(),
            has_bet_secretly: ByPlayer::default(),
            plays: 0,
            table,
        }
    }

    /// Has this round deal these cards first. It does nothing once the round is dealt.
    ///
    /// # Errors
    /// If the shoe does not hold them.
    pub fn stack(&mut self, cards: &[Card]) -> Result<(), StackError> {
        if !self.is_dealt() {
            self.table.shoe = self.table.shoe.clone().with_stack(cards)?;
        }
        Ok(())
    }

    /// Like [`Self::stack`], for the cards of a round that has been dealt on another device. They
    /// may run on into a further deck.
    #[doc(hidden)]
    pub fn deal_as(&mut self, cards: &[Card]) {
        self.table.shoe.set_stack(cards);
    }

    /// Gives a round that is not yet dealt a seed of its own, which tells nothing of any other.
    #[doc(hidden)]
    pub fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
        self.table.shoe.reseed(derived(seed, self.standings().deal(), 0));
    }

    /// As they stood before this round.
    pub fn standings(&self) -> &Standings {
        self.bets.standings()
    }

    /// This round's bets, as far as they are known to all.
    pub fn bets(&self) -> &Bets {
        &self.bets
    }

    /// What a player has bet in this round, even in secret.
    pub fn bet_of(&self, player: usize) -> Chips {
        self.amounts[player]
    }

    /// This round's table, at which each player has the bankroll of their own number.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether every bet of this round is in.
    pub fn is_dealt(&self) -> bool {
        !self.table.round.seats.is_empty()
    }

    /// Whether a player still has their secret bet.
    pub fn may_bet_secretly(&self, player: usize) -> bool {
        self.standings().format().secret_bet && !self.has_bet_secretly[player]
    }

    /// Who must bet or move. Nobody must once the round is over.
    pub fn turn(&self) -> Option<usize> {
        if self.standings().is_over() {
            None
        } else if self.is_dealt() {
            Some(self.table.round.seats[self.table.round.turn()?.seat].bet.player)
        } else {
            self.standings().order().find(|&player| self.bets.of(player) == SeenBet::Waiting)
        }
    }

    /// What the player whose turn it is may know.
    pub fn view(&self) -> Option<View> {
        let player = self.turn()?;
        let mut bets = self.bets;
        if self.is_dealt() {
            bets.place(player, SeenBet::Open(self.amounts[player]));
        }
        let table = self.is_dealt().then_some(&self.table);
        let dice = derived(self.seed, self.standings().deal(), self.plays + 1);
        Some(View::new(player, bets, self.may_bet_secretly(player), table, dice))
    }

    /// Bets or moves for the player whose turn it is. The last bet brings the deal.
    ///
    /// # Errors
    /// If it is not legal now, in which case nothing changes.
    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        let player = self.turn().ok_or(Refusal::NoRound)?;
        match play {
            Play::Bet(amount) => self.bet(player, amount, SeenBet::Open(amount))?,
            Play::SecretBet(amount) if self.may_bet_secretly(player) => {
                self.bet(player, amount, SeenBet::Secret)?;
                self.has_bet_secretly[player] = true;
            }
            Play::SecretBet(_) => return Err(Refusal::NotOffered),
            Play::Move(play) => self.table.play(play, unheard)?,
        }
        self.plays += 1;
        Ok(())
    }

    /// The standings after this round, once it is over.
    pub fn result(&self) -> Option<Standings> {
        (self.is_dealt() && self.table.round.phase == Phase::Over).then(|| {
            let mut standings = *self.standings();
            standings.settle(&chips_at(&self.table));
            standings
        })
    }

    /// Clears the table, and makes its [`result`](Self::result) the standings.
    ///
    /// # Errors
    /// Until the round is over.
    pub fn next_round(&mut self) -> Result<(), Refusal> {
        let standings = self.result().ok_or(Refusal::RoundUnderWay)?;
        let next = Self::new(standings, self.table.rules, self.seed);
        *self = Self { has_bet_secretly: self.has_bet_secretly, ..next };
        Ok(())
    }

    fn bet(&mut self, player: usize, amount: Chips, seen: SeenBet) -> Result<(), Refusal> {
        let sits_out = amount == Chips::ZERO && self.standings().format().is_informal;
        if !sits_out || self.is_dealt() {
            self.table.check_bets(&[Bet::new(player, amount)])?;
        }
        let mut amounts = self.amounts;
        amounts[player] = amount;
        if self.standings().order().last() == Some(player) {
            let bets = self.standings().order().map(|player| Bet::new(player, amounts[player]));
            let bets: Vec<Bet> = bets.filter(|bet| bet.amount > Chips::ZERO).collect();
            // Each bet has been checked, so this fails only if everyone sits out.
            self.table.deal(&bets, unheard).map_err(|_| Refusal::BadBet)?;
        }
        self.amounts = amounts;
        self.bets.place(player, seen);
        Ok(())
    }
}

/// One listener for every caller, so that there is one copy of the round's code.
pub(super) fn unheard(_: Event) {}

/// Each player's chips that are not at stake.
pub(super) fn chips_at(table: &Table) -> ByPlayer<Chips> {
    std::array::from_fn(|player| table.bankrolls.get(player).map_or(Chips::ZERO, |it| it.chips()))
}

/// A seed that tells nothing of any other: a deal's shoe for `part` 0, and then one for each turn.
fn derived(seed: Seed, deal: u32, part: u32) -> Seed {
    let mut random = Random::resume(seed, u64::from(deal) << 32 | u64::from(part) << 8);
    Seed::new([0; 32].map(|_| random.below(256) as u8))
}
