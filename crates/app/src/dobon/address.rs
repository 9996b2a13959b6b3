//! The parameters of a Dobon practice match, and its house rules.

use baize::cards::{Card, Seed};
use baize::dobon::{Level, Match, Round, Rules};
use serde::{Deserialize, Serialize};

use super::cast::MOST_PLAYERS;
use crate::shared::address::query::{Query, bad_number};
use crate::shared::cards::card_name;
use crate::shared::message::Message;
use crate::shared::social::party::Guest;

/// The house rules that are on or off: each with its parameter, its two values, and its field.
type Switch = (&'static str, [&'static str; 2], fn(&mut Rules) -> &mut bool);

const SWITCHES: [Switch; 5] = [
    ("draw", ["until", "one"], |rules| &mut rules.draw_one),
    ("eights", ["colour", "suit"], |rules| &mut rules.eights_name_suit),
    ("twos", ["double", "add"], |rules| &mut rules.twos_add),
    ("calls", ["sum", "any"], |rules| &mut rules.arithmetic),
    ("counter", ["no", "yes"], |rules| &mut rules.counter),
];

/// A practice match of Dobon described by an address: one round, unless it asks for more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DobonPractice {
    rules: Rules,
    seed: Option<Seed>,
    stack: Vec<Card>,
    /// How many of the first seats are people's.
    people: u8,
}

impl DobonPractice {
    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let people = query.take_number("people", 1..=MOST_PLAYERS.into())?.unwrap_or(1) as u8;
        let players = Rules::default().players.max(people);
        let rules = read_rules(query, Rules { players, rounds: 1, ..Rules::default() })?;
        if people > rules.players {
            return Err(bad_number("people", &people.to_string(), 1, rules.players.into()));
        }
        let practice = Self { rules, seed: query.take_seed()?, stack: query.take_stack()?, people };
        Round::stacked(rules, Seed::from(0), &practice.stack).map_err(|it| {
            msg!("address-repeated-card", code = it.0.to_string(), card = card_name(it.0))
        })?;
        Ok(practice)
    }

    /// None where the owner plays alone.
    pub fn guests(&self) -> Vec<Guest> {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, if self.people > 1 { self.people.into() } else { 0 });
        guests
    }

    /// The match, shuffled by `entropy` unless the address has a seed.
    pub fn game(&self, entropy: Seed) -> Match {
        let seed = self.seed.unwrap_or(entropy);
        Match::starting_with(
            Round::stacked(self.rules, seed, &self.stack).expect("`read` checked the stack"),
            seed,
        )
    }
}

fn read_rules(query: &mut Query, mut rules: Rules) -> Result<Rules, Message> {
    rules.players = query.take_number("players", 3..=5)?.map_or(rules.players, |it| it as u8);
    rules.rounds = query.take_number("rounds", 1..=16)?.map_or(rules.rounds, |it| it as u8);
    for (name, [off, on], field) in SWITCHES {
        let field = field(&mut rules);
        *field = query.take_choice(name, [(off, false), (on, true)])?.unwrap_or(*field);
    }
    Ok(rules)
}

/// House rules as the parameters of an address, which is also how saves hold them.
pub fn write_house_rules(mut rules: Rules) -> String {
    let mut text = format!("players={}&rounds={}", rules.players, rules.rounds);
    for (name, values, field) in SWITCHES {
        text += &format!("&{name}={}", values[usize::from(*field(&mut rules))]);
    }
    text
}

pub fn parse_house_rules(text: &str) -> Result<Rules, Message> {
    let mut query = Query::of(text)?;
    let rules = read_rules(&mut query, Rules::default())?;
    query.finish().map(|()| rules)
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
        let (all, usual) = (write_house_rules(self.rules), write_house_rules(Rules::default()));
        let own = all.split('&').zip(usual.split('&')).filter(|(own, usual)| own != usual);
        let own: String = own.flat_map(|(own, _)| ["&", own]).collect();
        format!("deals={}&level={}{own}", self.seed, self.level.name())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut query = Query::of(text).ok()?;
        let seed = query.take("deals")?.parse().ok()?;
        let level = Level::from_name(&query.take("level")?)?;
        let rules = read_rules(&mut query, Rules::default()).ok()?;
        query.finish().ok().map(|()| Self { rules, level, seed })
    }
}
