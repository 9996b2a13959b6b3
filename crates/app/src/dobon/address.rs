//! What an address can describe: a practice match, and the terms of a challenge.

use baize::dobon::{Level, Match, RepeatedCard, Round, Rules};

use super::{MAX_PLAYERS, house_rules};
use crate::prelude::*;
use crate::shared::address::query::bad_number;
use crate::shared::cards::card_name;
use crate::shared::own_tables::checked_name;
use crate::shared::social::party::Guest;

/// A practice match of Dobon described by an address: one round, unless it asks for more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    rules: Rules,
    seed: Option<Seed>,
    stack: Vec<Card>,
    /// How many people share the device.
    people: u8,
    /// What whoever shared these rules calls them.
    pub name: String,
}

impl Practice {
    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let people = query.take_number("people", 1..=MAX_PLAYERS.into())?.unwrap_or(1) as u8;
        let players = Rules::default().players.max(people);
        let rules = house_rules::read(query, Rules { players, rounds: 1, ..Rules::default() })?;
        if people > rules.players {
            return Err(bad_number("people", &people.to_string(), 1, rules.players.into()));
        }
        let seed = query.take_seed()?;
        let stack = query.take_stack()?;
        if let Err(RepeatedCard(card)) = Round::stacked(rules, Seed::from(0), &stack) {
            let code = card.to_string();
            return Err(msg!("address-repeated-card", code = code, card = card_name(card)));
        }
        let name = checked_name(&query.take("table").unwrap_or_default())?;
        Ok(Self { rules, seed, stack, people, name })
    }

    /// Empty where the owner plays alone.
    pub fn guests(&self) -> Vec<Guest> {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, if self.people > 1 { self.people.into() } else { 0 });
        guests
    }

    /// The match, shuffled by `entropy` unless the address has a seed.
    pub fn game(&self, entropy: Seed) -> Match {
        let seed = self.seed.unwrap_or(entropy);
        let round = Round::stacked(self.rules, seed, &self.stack).expect("the stack was checked");
        Match::starting_with(round, seed)
    }
}

/// All that decides the deals of a match and its rivals' replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    pub level: Level,
    pub seed: Seed,
}

impl Terms {
    /// Of the house rules only those that are not the usual ones, to keep a link short.
    pub fn write(&self) -> String {
        let own = house_rules::differences(self.rules, Rules::default());
        let own: String = own.flat_map(|parameter| ["&".into(), parameter]).collect();
        format!("deals={}&level={}{own}", self.seed, self.level.name())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut query = Query::of(text).ok()?;
        let seed = query.take("deals")?.parse().ok()?;
        let level = Level::from_name(&query.take("level")?)?;
        let rules = house_rules::read(&mut query, Rules::default()).ok()?;
        query.finish().ok()?;
        Some(Self { rules, level, seed })
    }
}
