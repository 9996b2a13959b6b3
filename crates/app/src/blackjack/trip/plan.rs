//! The planner's question, which is all in its address.

use std::ops::RangeInclusive;

use baize::blackjack::trip::Trip;
use baize::blackjack::{Round, SideBet, USUAL_PLAYERS, rounds_an_hour};

use crate::blackjack::casino::address::read_rules;
use crate::blackjack::house_rules;
use crate::blackjack::prelude::*;

const USUAL_HOURS: u32 = 4;
/// A budget of so many bets, until the player gives one.
const USUAL_BETS: u32 = 40;
/// What a side bet is tried at, unless the bet itself is less.
const SIDE_STAKE: u32 = 5;

/// A number of the plan that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bet,
    Hours,
    Budget,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Bet, Self::Hours, Self::Budget];

    pub const fn name(self) -> &'static str {
        ["bet", "hours", "budget"][self as usize]
    }

    pub fn label(self) -> Message {
        msg!("trip-field", field = self.name())
    }

    /// A hundred hours is a fortnight of long days.
    pub fn range(self) -> RangeInclusive<u128> {
        1..=[Rules::HIGHEST_LIMIT.into(), 100, 1_000_000_000][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TripPlan {
    pub rules: Rules,
    /// In the order of [`Field::ALL`].
    numbers: [u32; 3],
    /// At the table, with you.
    pub players: u8,
    /// With its stake.
    pub side_bet: Option<(SideBet, u32)>,
}

impl TripPlan {
    pub fn usual(rules: Rules) -> Self {
        let bet = house_rules::usual_bet(&rules).whole_part() as u32;
        let numbers = [bet, USUAL_HOURS, USUAL_BETS * bet];
        Self { rules, numbers, players: USUAL_PLAYERS, side_bet: None }
    }

    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let mut plan = Self::usual(read_rules(query)?);
        for field in Field::ALL {
            match query.take_number(field.name(), field.range())? {
                Some(number) => plan.set(field, number as u32),
                None if field == Field::Budget => {
                    plan.set(field, USUAL_BETS * plan.get(Field::Bet))
                }
                None => {}
            }
        }
        let players = query.take_number("players", 1..=Round::MAX_SEATS as u128)?;
        plan.players = players.map_or(plan.players, |players| players as u8);
        for &side in SideBet::ALL {
            let stake = query.take_number(side.name(), 0..=*Field::Bet.range().end())?;
            if let Some(stake @ 1..) = stake
                && plan.side_bet.replace((side, stake as u32)).is_some()
            {
                return Err(msg!("trip-one-side-bet"));
            }
        }
        Ok(plan)
    }

    pub fn address(&self, page: &Page) -> String {
        let mut address = format!("#/{}?{}", page.path, house_rules::parameters(self.rules));
        let numbers = Field::ALL.map(|field| (field.name(), self.get(field)));
        let players = (self.players != USUAL_PLAYERS).then_some(("players", self.players.into()));
        let side = self.side_bet.map(|(side, stake)| (side.name(), stake));
        for (name, number) in numbers.into_iter().chain(players).chain(side) {
            address += &format!("&{name}={number}");
        }
        address
    }

    pub fn get(&self, field: Field) -> u32 {
        self.numbers[field as usize]
    }

    pub fn set(&mut self, field: Field, number: u32) {
        self.numbers[field as usize] = number;
    }

    pub fn chips(&self, field: Field) -> Chips {
        Chips::whole(self.get(field).into())
    }

    /// The same at another table, whose limits may move the bet.
    #[must_use]
    pub fn at_table(mut self, rules: Rules) -> Self {
        self.set(Field::Bet, rules.nearest_bet(self.chips(Field::Bet)).whole_part() as u32);
        Self { rules, ..self }
    }

    #[must_use]
    pub fn with_side_bet(self, side: Option<SideBet>) -> Self {
        let stake = self.side_bet.map_or(SIDE_STAKE, |it| it.1).min(self.get(Field::Bet));
        Self { side_bet: side.map(|side| (side, stake)), ..self }
    }

    /// Why no such trip could begin, if none could.
    pub fn check(&self) -> Result<(), Message> {
        let (bet, budget) = (self.chips(Field::Bet), self.chips(Field::Budget));
        let side = self.trip().side_bet.map_or(Chips::ZERO, |it| it.1);
        let (least, most) = self.rules.limits().into_inner();
        if bet < least {
            Err(msg!("bet-under-least", least = least))
        } else if bet > most {
            Err(msg!("bet-over-limit", limit = most))
        } else if side > bet {
            Err(msg!("refusal-side-too-large"))
        } else if bet + side > budget {
            Err(msg!("trip-over-budget", bet = bet + side, budget = budget))
        } else {
            Ok(())
        }
    }

    pub fn rounds(&self) -> u32 {
        self.get(Field::Hours) * rounds_an_hour(self.players)
    }

    pub fn trip(&self) -> Trip {
        let (bet, budget) = (self.chips(Field::Bet), self.chips(Field::Budget));
        let side_bet = self.side_bet.map(|(side, stake)| (side, Chips::whole(stake.into())));
        Trip { side_bet, ..Trip::new(self.rules, bet, budget, self.rounds()) }
    }
}
