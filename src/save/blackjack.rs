use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Opened, SaveError, to_json};
use crate::blackjack::{Bankroll, Bet, Chips, Event, Move, Refusal, Rules, Seat, ShoeMark, Table};
use crate::cards::Seed;

/// A table together with what it takes to write it down: how the round began, and its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    table: Table,
    opening: Opening,
    events: Vec<Event>,
    /// The bet that waits in the circle for the next round.
    pub next_bet: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Opening {
    shoe: ShoeMark,
    bankrolls: Vec<Bankroll>,
}

impl Opening {
    fn of(table: &Table) -> Self {
        Self { shoe: table.shoe().mark(), bankrolls: table.bankrolls().to_vec() }
    }
}

/// Money is in hundredths of a chip. It stands outside `game` so that it outlives a broken one.
#[derive(Serialize, Deserialize)]
struct Saved {
    bankroll: i64,
    stake: i64,
    bet: i64,
    #[serde(default)]
    game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: String,
    seed: String,
    shuffled_at: u64,
    dealt: u16,
    bankrolls: Vec<i64>,
    bets: Vec<(u8, i64)>,
    moves: String,
}

impl Sitting {
    pub const FIRST_BET: Chips = Chips::whole(10);

    pub fn new(table: Table) -> Self {
        Self { opening: Opening::of(&table), table, events: Vec::new(), next_bet: Self::FIRST_BET }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Everything that has happened in the round on the table.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The bankrolls before that round's bets.
    pub fn opening_bankrolls(&self) -> &[Bankroll] {
        &self.opening.bankrolls
    }

    /// The chips of the player whose page this is.
    pub fn bankroll(&self) -> Bankroll {
        self.table.bankrolls()[0]
    }

    pub fn deal(&mut self, bets: &[Bet]) -> Result<(), Refusal> {
        self.table.check_bets(bets)?;
        self.clear();
        self.table.deal(bets, |event| self.events.push(event))
    }

    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        self.table.play(play, |event| self.events.push(event))
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        self.table.set_rules(rules).map(|()| self.clear())
    }

    pub fn reset_bankroll(&mut self) -> Result<(), Refusal> {
        self.table.set_bankrolls(&[Bankroll::START]).map(|()| self.clear())
    }

    fn clear(&mut self) {
        self.opening = Opening::of(&self.table);
        self.events.clear();
    }

    fn stake(&self) -> Chips {
        let own = self.table.round().seats().iter().filter(|seat| seat.bet().player == 0);
        own.map(Seat::at_stake).sum()
    }

    pub fn save(&self) -> String {
        let bets = self.table.round().seats().iter().map(Seat::bet);
        let moves = self.events.iter().filter_map(|event| match event {
            Event::Moved(_, play) => Some(play.letter()),
            _ => None,
        });
        let game = SavedGame {
            rules: self.table.rules().to_string(),
            seed: self.table.shoe().seed().to_string(),
            shuffled_at: self.opening.shoe.shuffled_at,
            dealt: self.opening.shoe.dealt as u16,
            bankrolls: self.opening.bankrolls.iter().map(|it| it.chips().hundredths()).collect(),
            bets: bets.map(|bet| (bet.player as u8, bet.amount.hundredths())).collect(),
            moves: moves.collect(),
        };
        to_json(&Saved {
            bankroll: self.bankroll().chips().hundredths(),
            stake: self.stake().hundredths(),
            bet: self.next_bet.hundredths(),
            game: RawValue::from_string(to_json(&game)).ok(),
        })
    }

    /// Replays a save in full. If that fails, or ends at other money than was written, the stake
    /// is refunded at a new table shuffled by `entropy`.
    pub fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let saved: Saved = serde_json::from_str(data)?;
        let [bankroll, stake, next_bet] =
            [saved.bankroll, saved.stake, saved.bet].map(Chips::from_hundredths);
        if bankroll.min(stake).min(next_bet) < Chips::ZERO || !next_bet.is_whole() {
            return Err(SaveError::Damaged);
        }
        let game = saved.game.and_then(|game| serde_json::from_str::<SavedGame>(game.get()).ok());
        let replayed = (game.as_ref().and_then(SavedGame::replay))
            .filter(|sitting| sitting.bankroll().chips() == bankroll && sitting.stake() == stake);
        let opened = replayed.map(Opened::Whole).unwrap_or_else(|| {
            let rules = game.and_then(|game| game.rules.parse().ok()).unwrap_or_default();
            let mut table = Table::new(rules, entropy);
            table.set_bankrolls(&[Bankroll::new(bankroll + stake)]).expect("no round is dealt");
            Opened::Salvaged(Self::new(table))
        });
        Ok(opened.map(|sitting| Self { next_bet, ..sitting }))
    }
}

impl SavedGame {
    fn replay(&self) -> Option<Sitting> {
        let mark = ShoeMark { shuffled_at: self.shuffled_at, dealt: self.dealt.into() };
        let mut table = Table::at_mark(self.rules.parse().ok()?, self.seed.parse().ok()?, mark)?;
        let bankrolls: Vec<Bankroll> =
            self.bankrolls.iter().map(|&it| Bankroll::new(Chips::from_hundredths(it))).collect();
        bankrolls.first()?;
        table.set_bankrolls(&bankrolls).ok()?;
        let mut sitting = Sitting::new(table);
        let bets: Vec<Bet> = (self.bets.iter())
            .map(|&(player, amount)| Bet::new(player.into(), Chips::from_hundredths(amount)))
            .collect();
        if !bets.is_empty() {
            sitting.deal(&bets).ok()?;
        }
        for letter in self.moves.chars() {
            sitting.play(Move::from_letter(letter)?).ok()?;
        }
        Some(sitting)
    }
}
