//! Who sits at the blackjack table.

use baize::blackjack::{Bankroll, Bet, Chips, Round, Rules, SideBet, Sides};
use serde::{Deserialize, Serialize};

use crate::blackjack::table::seats::Offered;
use crate::shared::avatar::{LONGEST_SPELLING, Portrait};

/// More than a computer's flat bets can ever lose.
const COMPUTER_CHIPS: Chips = Chips::whole(1_000_000_000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Empty,
    You,
    Friend,
    Computer,
}

impl Who {
    pub const ALL: [Self; 4] = [Self::Empty, Self::You, Self::Friend, Self::Computer];

    pub const fn name(self) -> &'static str {
        ["empty", "you", "friend", "computer"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|who| who.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn is_human(self) -> bool {
        matches!(self, Self::You | Self::Friend)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub who: Who,
    /// A friend's name, which may be empty.
    pub name: String,
    /// The one that a friend has chosen.
    pub portrait: Option<Portrait>,
    /// The bet for the next round; nothing sits it out.
    pub bet: Chips,
    /// The side bets beside it, each of which shrinks to it if it is smaller.
    pub sides: Sides,
}

/// Someone who has played here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// Only a seated friend's can be empty.
    pub name: String,
    pub chips: Chips,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    #[serde(skip)]
    pub place: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyError {
    NoSeatForYou,
    /// The name at this place is too long.
    LongName(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub places: [Place; Round::MAX_SEATS],
    /// The place that is dealt to first. It moves round only in a party game.
    pub first: usize,
    pub offered: Offered,
}

impl Default for Party {
    fn default() -> Self {
        let mut places = <[Place; Round::MAX_SEATS]>::default();
        places.iter_mut().for_each(|place| place.bet = Self::FIRST_BET);
        places[0].who = Who::You;
        Self { places, first: 0, offered: Offered::default() }
    }
}

impl Party {
    pub const FIRST_BET: Chips = Chips::whole(10);

    pub fn check(&self) -> Result<(), PartyError> {
        let long =
            self.places.iter().position(|place| place.name.chars().count() > LONGEST_SPELLING);
        self.first_own().ok_or(PartyError::NoSeatForYou)?;
        long.map_or(Ok(()), |place| Err(PartyError::LongName(place)))
    }

    pub fn first_own(&self) -> Option<usize> {
        self.places.iter().position(|place| place.who == Who::You)
    }

    /// The places that are not empty.
    pub fn taken(&self) -> impl Iterator<Item = usize> {
        (0..Round::MAX_SEATS).filter(|&place| self.places[place].who != Who::Empty)
    }

    /// The places with a bet, in the order of a round's seats.
    pub fn betting(&self) -> Vec<usize> {
        let mut places: Vec<usize> =
            self.taken().filter(|&place| self.places[place].bet > Chips::ZERO).collect();
        let before = places.partition_point(|&place| place < self.first);
        places.rotate_left(before);
        places
    }

    /// Whose bankroll a place plays from: yours is the first, and each other place has its own.
    pub fn player(&self, place: usize) -> usize {
        if self.places[place].who == Who::You { 0 } else { place + 1 }
    }

    pub fn bet(&self, place: usize) -> Bet {
        let Place { bet, sides, .. } = self.places[place];
        Bet { sides: sides.map(|stake| stake.min(bet)), ..Bet::new(self.player(place), bet) }
    }

    pub fn bets(&self) -> Vec<Bet> {
        self.betting().into_iter().map(|place| self.bet(place)).collect()
    }

    pub fn side_bets(&self) -> impl Iterator<Item = SideBet> {
        SideBet::ALL.iter().copied().filter(|&side| self.offered[side as usize])
    }

    /// A side bet that is taken off the felt loses its stakes.
    pub fn offer(&mut self, offered: Offered) {
        self.offered = offered;
        for place in &mut self.places {
            place
                .sides
                .iter_mut()
                .zip(offered)
                .filter(|it| !it.1)
                .for_each(|it| *it.0 = Chips::ZERO);
        }
    }

    /// Brings every bet within a table's limits, except that those who sit out still do.
    pub fn keep_within(&mut self, rules: &Rules) {
        for place in self.places.iter_mut().filter(|place| place.bet > Chips::ZERO) {
            place.bet = rules.nearest_bet(place.bet);
        }
    }

    pub fn bankrolls(&self, own: Bankroll, friend: impl Fn(usize) -> Bankroll) -> Vec<Bankroll> {
        let others = self.places.iter().enumerate().map(|(place, it)| match it.who {
            Who::Friend => friend(place),
            Who::Computer => Bankroll::new(COMPUTER_CHIPS),
            Who::Empty | Who::You => Bankroll::new(Chips::ZERO),
        });
        [own].into_iter().chain(others).collect()
    }
}
