//! One finished round, with enough to deal it again.

use baize::blackjack::odds::Composition;
use baize::blackjack::{Bankroll, Chips, Event, Move, Rules, SideBet, Sides, Standard, Table};
use baize::cards::{Card, Seed};
use serde::{Deserialize, Serialize};

use super::address::MOST_BANKROLL;
use crate::blackjack::house;
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::table::seats::{Party, Place, Who};
use crate::blackjack::table::side_bets::CardCounts;

/// What a round was worth as it was played, and what its mistakes cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reckoning {
    pub expected: Chips,
    pub cost: Chips,
    /// What its side bets were worth, apart from that.
    #[serde(default)]
    pub sides: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub setup: Setup,
    pub round: PastRound,
}

/// What seldom changes between rounds. Its seats are the places that had a bet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "notation")]
    pub rules: Rules,
    #[serde(with = "notation")]
    pub seats: Vec<Who>,
    pub names: Vec<String>,
    /// What the coach graded against when the round was played. Format 1 did not say.
    pub standard: Option<Standard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRound {
    pub number: u32,
    pub bets: Vec<Chips>,
    /// Each seat's side bets, if any had one.
    #[serde(default)]
    pub sides: Vec<Sides>,
    /// What each person's seat began with.
    pub chips: Vec<Chips>,
    /// How many aces, twos and so on up to tens had left the shoe.
    pub seen: Vec<u16>,
    /// The cards that it was dealt from, until it has been reviewed, if side bets or a count need them.
    #[serde(default)]
    pub unseen: CardCounts,
    /// In the order that they left the shoe.
    #[serde(with = "notation")]
    pub cards: Vec<Card>,
    #[serde(with = "notation")]
    pub moves: Vec<Move>,
    /// The places in `moves` of those made with the answer showing.
    #[serde(default)]
    pub aided: Vec<u16>,
    /// The player's own result on the main bets and on the side, and their bankroll after it.
    pub net: Chips,
    #[serde(default)]
    pub side_net: Chips,
    pub bankroll: Chips,
    /// None until the round has been reviewed.
    pub reckoning: Option<Reckoning>,
    /// Its wrong moves as they were graded, in text that only the worker has to read. Earlier
    /// releases listed them only in a round that was reviewed by indices.
    pub slips: Option<String>,
    /// When it reached the history, in minutes since the start of 1970. Format 1 did not say.
    pub minute: Option<u32>,
}

impl PastRound {
    /// Whether its count can be told, suits and all.
    pub fn is_counted(&self) -> bool {
        self.unseen != CardCounts::default()
    }

    /// What it added to the player's bankroll.
    pub fn result(&self) -> Chips {
        self.net + self.side_net
    }

    /// How far that is above what was expected; nothing until it has been reviewed.
    pub fn luck(&self) -> Chips {
        self.reckoning.map_or(Chips::ZERO, |it| self.result() - it.expected - it.sides)
    }

    /// What its mistakes cost, if it had any. That may be nothing.
    pub fn cost_of_mistakes(&self) -> Option<Chips> {
        let has_slips = self.slips.as_ref().is_some_and(|it| !it.is_empty());
        self.reckoning.map(|it| it.cost).filter(|&cost| has_slips || cost > Chips::ZERO)
    }

    pub fn opening_bankroll(&self) -> Chips {
        self.bankroll - self.result()
    }
}

impl Entry {
    /// The player's own result on side bets, if they made any.
    pub fn side_result(&self) -> Option<Chips> {
        let mut seats = self.setup.seats.iter().zip(&self.round.sides);
        let is_staked = seats.any(|(&who, &sides)| who == Who::You && sides != Sides::default());
        is_staked.then_some(self.round.side_net)
    }

    /// The address of a practice table that deals this round again. It tells no names.
    pub fn link(&self) -> String {
        let Self { setup, round } = self;
        let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(",");
        let held = |chips: Chips| chips.min(Chips::whole(MOST_BANKROLL as i64)).to_string();
        let friends = setup
            .seats
            .contains(&Who::Friend)
            .then(|| format!("&chips={}", list(&mut round.chips.iter().copied().map(held))));
        let mut sides = String::new();
        for &side in SideBet::ALL {
            let stakes = || round.sides.iter().map(|it| it[side as usize]);
            if stakes().any(|it| it > Chips::ZERO) {
                sides +=
                    &format!("&{}={}", side.name(), list(&mut stakes().map(|it| it.to_string())));
            }
        }
        format!(
            "#/blackjack?{}&seats={}&bets={}{sides}&seen={}&stack={}&bankroll={}{}",
            house::parameters(setup.rules),
            setup.seats.write(),
            list(&mut round.bets.iter().map(Chips::to_string)),
            list(&mut round.seen.iter().map(u16::to_string)),
            round.cards.write(),
            held(round.opening_bankroll()),
            friends.unwrap_or_default(),
        )
    }

    /// Plays the round again, showing `each` the table before the deal and before every move.
    pub fn replay(
        &self,
        mut each: impl FnMut(&Table, &Party, Option<Move>),
    ) -> Option<(Table, Party)> {
        let (mut table, party) = self.before_the_deal()?;
        each(&table, &party, None);
        table.deal(&party.bets(), recorder(&mut Vec::new())).ok()?;
        for &play in &self.round.moves {
            each(&table, &party, Some(play));
            table.play(play, recorder(&mut Vec::new())).ok()?;
        }
        Some((table, party))
    }

    pub(super) fn before_the_deal(&self) -> Option<(Table, Party)> {
        let Self { setup, round } = self;
        let mut party = Party::default();
        for (seat, &who) in setup.seats.iter().enumerate() {
            let (name, &bet) = setup.names.get(seat).cloned().zip(round.bets.get(seat))?;
            let sides = round.sides.get(seat).copied().unwrap_or_default();
            *party.places.get_mut(seat)? = Place { who, name, portrait: None, bet, sides };
        }
        let chips = |seat: usize| Bankroll::new(round.chips.get(seat).copied().unwrap_or_default());
        let mut table = Table::stacked(setup.rules, Seed::from(0), &round.cards).ok()?;
        table.burn(&Composition::new(round.seen[..].try_into().ok()?));
        table.set_bankrolls(&party.bankrolls(chips(party.first_own()?), chips)).ok()?;
        Some((table, party))
    }
}

/// One type of listener for every caller, so that the page holds one copy of the round's code.
pub fn recorder(events: &mut Vec<Event>) -> impl FnMut(Event) {
    |event| events.push(event)
}
