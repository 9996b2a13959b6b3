//! A counter's plan: the game, the money and the bets. Its address says all of it.

use std::ops::RangeInclusive;

use baize::blackjack::Round;
use baize::blackjack::USUAL_PLAYERS;
use baize::blackjack::counting::{CountBuckets, Edges, Simulation, Spread};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::systems;
use crate::blackjack::casino::address::read_rules;
use crate::blackjack::house_rules;
use crate::blackjack::notation::Notation;
use crate::blackjack::prelude::*;
use crate::shared::avatar::tidy_name;
use crate::shared::own_tables::LONGEST_NAME;

pub const MOST_BET: u64 = Rules::HIGHEST_LIMIT as u64;
/// The bets are those for the bankroll divided by this.
pub const CAUTIONS: [(&str, u8); 3] = [("full", 1), ("half", 2), ("quarter", 4)];
pub const CHIPS: [(&str, u32); 4] = [("1", 1), ("5", 5), ("25", 25), ("100", 100)];

/// A number of a plan that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bankroll,
    Least,
    Most,
    Hours,
    /// The risk of ruin to find a bankroll for, in percent.
    Risk,
    Rounds,
    Seed,
}

impl Field {
    pub const ALL: [Self; 7] = [
        Self::Bankroll,
        Self::Least,
        Self::Most,
        Self::Hours,
        Self::Risk,
        Self::Rounds,
        Self::Seed,
    ];

    pub const fn name(self) -> &'static str {
        ["bankroll", "least", "most", "hours", "risk", "rounds", "seed"][self as usize]
    }

    pub fn label(self) -> Message {
        msg!("lab-field", field = self.name())
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Bankroll => 1..=1_000_000_000,
            Self::Least | Self::Most => 1..=MOST_BET,
            Self::Hours => 1..=100_000,
            Self::Risk => 1..=99,
            Self::Rounds => 10_000..=Simulation::MOST_ROUNDS,
            Self::Seed => 0..=u32::MAX.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: String,
    pub rules: Rules,
    pub method: Method,
    pub players: u8,
    /// The bucket from which two hands are played.
    pub two_hands: Option<usize>,
    pub sits_out: bool,
    /// One of [`CAUTIONS`].
    pub caution: u8,
    /// The best bets are multiples of it.
    pub chip: u32,
    /// In the order of [`Field::ALL`].
    pub(super) numbers: [u64; Field::ALL.len()],
    /// The player's own bet in each bucket, in place of the best.
    pub bets: Option<Vec<u32>>,
}

impl Plan {
    /// One to start from: a spread of 1 to 12, with a thousand least bets behind it.
    pub fn new(rules: Rules, method: Method) -> Self {
        let least = rules.nearest_bet(Chips::whole(10)).whole_part() as u64;
        let most = (12 * least).min(rules.max_bet.map_or(MOST_BET, u64::from));
        let chip = CHIPS
            .into_iter()
            .map(|(_, chip)| chip)
            .rfind(|&chip| least.is_multiple_of(chip.into()));
        Self {
            name: String::new(),
            rules,
            method,
            players: USUAL_PLAYERS,
            two_hands: None,
            sits_out: false,
            caution: 1,
            chip: chip.unwrap_or(1),
            numbers: [1000 * least, least, most, 20, 5, 50_000_000, 1],
            bets: None,
        }
    }

    /// The same with a common ramp, for someone who has not been to the lab.
    pub fn usual(rules: Rules, method: Method) -> Self {
        let plan = Self::new(rules, method);
        let Spread { least, most, .. } = plan.spread();
        let units = CountBuckets::usual_units(&rules, &plan.method.system);
        Self {
            bets: Some(units.into_iter().map(|units| (units * least).min(most)).collect()),
            ..plan
        }
    }

    pub fn get(&self, field: Field) -> u64 {
        self.numbers[field as usize]
    }

    pub fn set(&mut self, field: Field, number: u64) {
        self.numbers[field as usize] = number;
    }

    pub fn bankroll(&self) -> f64 {
        self.get(Field::Bankroll) as f64
    }

    pub fn spread(&self) -> Spread {
        let [least, most] = [Field::Least, Field::Most].map(|field| self.get(field) as u32);
        Spread { least, most, sits_out: self.sits_out }
    }

    pub fn buckets(&self) -> CountBuckets {
        CountBuckets::new(&self.rules, &self.method.system)
    }

    pub fn simulation(&self) -> Simulation {
        Simulation {
            rules: self.rules.without_limits(),
            system: self.method.system,
            players: self.players,
            two_hands: self.two_hands,
            rounds: self.get(Field::Rounds),
            seed: self.get(Field::Seed),
        }
    }

    /// Whether what a run found for one holds for the other.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let game = |plan: &Self| Simulation { rounds: 0, ..plan.simulation() };
        game(self) == game(other) && self.method == other.method
    }

    /// Whether it is for a table with these rules, and its bets are within that table's limits.
    pub fn suits(&self, table: &Rules) -> bool {
        self.rules.without_limits() == table.without_limits() && self.is_within_limits(table)
    }

    pub fn is_within_limits(&self, table: &Rules) -> bool {
        let Spread { least, most, .. } = self.spread();
        self.bets.as_deref().unwrap_or(&[least, most]).iter().all(|&bet| takes(table, bet))
    }

    /// The player's own bets, or else the best.
    pub fn ramp(&self, edges: &Edges) -> Vec<u32> {
        self.bets.clone().unwrap_or_else(|| self.best_ramp(edges, self.spread()))
    }

    pub fn best_ramp(&self, edges: &Edges, spread: Spread) -> Vec<u32> {
        edges.best_ramp(spread, self.chip, self.bankroll() / f64::from(self.caution))
    }

    pub fn check(&self) -> Result<(), Message> {
        house_rules::check_countable(&self.rules)?;
        let Spread { least, most, .. } = self.spread();
        let bets = self.bets.as_deref().unwrap_or_default();
        let is_refused = |&&bet: &&u32| !takes(&self.rules, bet);
        let is_over = |&&bet: &&u32| u64::from(bet) > self.get(Field::Bankroll);
        if is_over(&&least) {
            Err(msg!("lab-least-over-bankroll"))
        } else if least > most {
            Err(msg!("rules-limits-crossed"))
        } else if let Some(bet) = [least, most].iter().chain(bets).find(is_refused) {
            Err(msg!("lab-outside-limits", bet = bet, limits = house_rules::limits(&self.rules)))
        } else if let Some(bet) = bets.iter().find(is_over) {
            Err(msg!("lab-over-bankroll", bet = bet))
        } else if self.two_hands.is_some() && usize::from(self.players) == Round::MAX_SEATS {
            Err(msg!("lab-no-seat"))
        } else if self.bets.is_some() && bets.len() != self.buckets().all().len() {
            Err(msg!("lab-bet-count", count = self.buckets().all().len()))
        } else if self.bets.is_some() && bets.iter().all(|&bet| bet == 0) {
            Err(msg!("lab-never-bets"))
        } else {
            Ok(())
        }
    }

    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let rules = read_rules(query)?;
        let system = systems::take(query)?.unwrap_or_default();
        let plays = query.take("plays").map_or(Ok(Plays::default()), |text| text.parse());
        let plays = plays.map_err(|text| msg!("lab-bad-play", text = excerpt(&text)))?;
        let mut plan = Self::new(rules, Method::new(system, &plays));
        for field in Field::ALL {
            let (least, most) = field.range().into_inner();
            if let Some(number) = query.take_number(field.name(), least.into()..=most.into())? {
                plan.set(field, number as u64);
            }
        }
        let bucket_count = plan.buckets().all().len() as u128;
        let bets = query.take_list("bets", 0..=MOST_BET.into())?;
        let plan = Self {
            name: checked_name(&query.take("name").unwrap_or_default())?,
            players: query.take_number("players", 1..=7)?.map_or(plan.players, |it| it as u8),
            two_hands: query.take_number("two", 1..=bucket_count)?.map(|it| it as usize - 1),
            sits_out: query.take_choice("sitout", [("no", false), ("yes", true)])? == Some(true),
            caution: query.take_choice("kelly", CAUTIONS)?.unwrap_or(1),
            chip: query.take_choice("chip", CHIPS)?.unwrap_or(1),
            bets: (!bets.is_empty()).then(|| bets.iter().map(|&it| it as u32).collect()),
            ..plan
        };
        plan.check().map(|()| plan)
    }

    pub fn link(&self) -> String {
        format!("#/blackjack/lab?{}", self.write())
    }
}

/// A bet of nothing sits the round out.
fn takes(table: &Rules, bet: u32) -> bool {
    bet == 0 || table.limits().contains(&Chips::whole(bet.into()))
}

pub fn checked_name(typed: &str) -> Result<String, Message> {
    let name = tidy_name(typed);
    if name.chars().count() > LONGEST_NAME {
        return Err(msg!("plans-long-name", most = LONGEST_NAME));
    }
    Ok(name)
}

/// The parameters of its address.
impl Notation for Plan {
    fn write(&self) -> String {
        let Self { method, players, .. } = self;
        let mut text = house_rules::parameters(self.rules);
        let mut add =
            |name: &str, value: &dyn ToString| text += &format!("&{name}={}", value.to_string());
        // Before the numbers, since punctuation at the end of a link is taken for a sentence's.
        if !self.name.is_empty() {
            add("name", &utf8_percent_encode(&self.name, NON_ALPHANUMERIC));
        }
        add("system", &method.system);
        add("plays", &method.plays());
        add("players", players);
        if let Some(bucket) = self.two_hands {
            add("two", &(bucket + 1));
        }
        add("sitout", &if self.sits_out { "yes" } else { "no" });
        add("kelly", &CAUTIONS.iter().find(|it| it.1 == self.caution).unwrap_or(&CAUTIONS[0]).0);
        add("chip", &self.chip);
        if let Some(bets) = &self.bets {
            add("bets", &bets.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
        }
        for field in Field::ALL {
            add(field.name(), &self.get(field));
        }
        text
    }

    fn read(text: &str) -> Option<Self> {
        Self::read(&mut Query::of(text).ok()?).ok()
    }
}
