//! A table as the rules dialog holds it, before it is applied.

use baize::blackjack::{Rule, Rules, RulesError};

use super::own_tables::OwnTable;
use crate::blackjack::house_rules::HouseRules;
use crate::shared::keeping::{self, Keeping};
use crate::shared::message::{Message, excerpt};
use crate::shared::save::Storage;

pub const LIMITS: [Rule; 2] = [Rule::MinBet, Rule::MaxBet];

#[derive(Clone, Debug, Default)]
pub struct RulesDraft {
    pub house: HouseRules,
    /// The limits as typed, where they have been.
    pub typed: [Option<String>; 2],
    pub keeping: Keeping,
}

impl RulesDraft {
    pub fn of(house: HouseRules) -> Self {
        Self { house, ..Self::default() }
    }

    pub fn of_own(OwnTable { name, house }: &OwnTable) -> Self {
        Self { keeping: Keeping::of_own(name), ..Self::of(*house) }
    }

    pub fn keep(&mut self, action: keeping::Action, storage: &mut Storage) {
        self.keeping.reduce(action, self.checked(), storage);
    }

    /// The text of one of the [`LIMITS`], which is empty for no greatest bet.
    pub fn limit(&self, index: usize) -> String {
        let set = [Some(self.house.rules.min_bet), self.house.rules.max_bet][index];
        self.typed[index].clone().or(set.map(|it| it.to_string())).unwrap_or_default()
    }

    /// The table with the limits as typed, or what is wrong with them.
    pub fn checked(&self) -> Result<HouseRules, Message> {
        let mut options = self.house.rules.options();
        let set = LIMITS.into_iter().zip(0..).try_for_each(|(rule, index)| {
            let text = self.limit(index);
            options.set(rule, if text.trim().is_empty() { rule.choices()[0] } else { &text })
        });
        match set.and_then(|()| Rules::new(options)) {
            Ok(rules) => Ok(HouseRules { rules, ..self.house }),
            Err(RulesError::BadValue { value, .. }) => {
                Err(msg!("rules-bad-limit", text = excerpt(&value), most = Rules::HIGHEST_LIMIT))
            }
            Err(_) => Err(msg!("rules-limits-crossed")),
        }
    }
}
