//! What a table is like: its rules and side bets.

use baize::blackjack::{Chips, Rules, SideBet, USUAL_PLAYERS, rounds_an_hour};

use super::casino::own_tables;
use super::notation;
use super::table::narration::variant_name;
use super::table::seats::{FIRST_BET, Offered};
use crate::prelude::*;
use crate::shared::own_tables::House;

/// A table's rules, and the side bets on its felt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    #[serde(with = "notation")]
    pub rules: Rules,
    pub offered: Offered,
}

impl HouseRules {
    pub fn plain(rules: Rules) -> Self {
        Self { rules, offered: Offered::default() }
    }
}

impl House for HouseRules {
    const TABLES: SaveKey = own_tables::KEY;
    const PATH: &str = "blackjack";

    fn parameters(&self) -> String {
        let mut text = parameters(self.rules);
        for side in SideBet::ALL.iter().filter(|&&side| self.offered[side as usize]) {
            text += &format!("&{}=0", side.name());
        }
        text
    }
}

/// Rules as an address gives them.
pub fn parameters(rules: Rules) -> String {
    rules.name().map_or_else(|| rules.to_string(), |name| format!("rules={name}"))
}

/// A preset keeps its name where its limits are left out, as in a lesson.
pub fn rules_name(rules: Rules) -> Message {
    let named = Rules::named().find(|it| [it.1, it.1.without_limits()].contains(&rules));
    match named {
        None if !rules.is_ordinary() => msg!("variant-custom", game = variant_name(rules.variant)),
        _ => msg!("preset-name", preset = named.map_or("custom", |it| it.0)),
    }
}

/// The table for whatever is only about ordinary blackjack: this one, or else the default.
pub fn usual_game(rules: Rules) -> Rules {
    if rules.is_ordinary() { rules } else { Rules::default() }
}

/// Refuses a game that the counting pages cannot do, with the reason.
pub fn check_countable(rules: &Rules) -> Result<(), Message> {
    if rules.is_ordinary() {
        return Ok(());
    }
    Err(msg!("count-declined", game = variant_name(rules.variant)))
}

pub fn limits(rules: &Rules) -> Message {
    match rules.max_bet {
        Some(most) => msg!("limits", least = rules.min_bet, most = most),
        None => msg!("limits-least", least = rules.min_bet),
    }
}

/// A bet that someone would make: a newcomer's first, within the table's limits.
pub fn usual_bet(rules: &Rules) -> Chips {
    rules.nearest_bet(FIRST_BET)
}

/// What the [`usual_bet`] wins in an hour, given the value of a round.
pub fn hourly_win(rules: &Rules, value: f64) -> f64 {
    value * usual_bet(rules).to_f64() * f64::from(rounds_an_hour(USUAL_PLAYERS))
}
