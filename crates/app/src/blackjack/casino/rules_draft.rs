//! A table as the rules dialog holds it, before it is applied.

use baize::blackjack::{Rule, Rules, RulesError};

use super::own_tables::{OwnTable, OwnTables};
use crate::blackjack::house_rules::{HouseRules, checked_name};
use crate::shared::message::{Message, excerpt};
use crate::shared::save::Storage;

pub const LIMITS: [Rule; 2] = [Rule::MinBet, Rule::MaxBet];

#[derive(Clone, Debug, Default)]
pub struct RulesDraft {
    pub house: HouseRules,
    /// The limits as typed, where they have been.
    pub typed: [Option<String>; 2],
    /// For keeping or sharing it.
    pub name: String,
    /// The own table that it began as, which keeping it under that name changes.
    pub own: Option<String>,
    /// Why it was not kept.
    pub refusal: Option<Message>,
    /// The last press kept it.
    pub is_kept: bool,
    pub is_shared: bool,
    /// The own table that one more press will forget.
    pub forgetting: Option<String>,
}

impl RulesDraft {
    pub fn of(house: HouseRules) -> Self {
        Self { house, ..Self::default() }
    }

    pub fn of_own(OwnTable { name, house }: &OwnTable) -> Self {
        Self { name: name.clone(), own: Some(name.clone()), ..Self::of(*house) }
    }

    /// Keeps it under its name. Another table of that name gives way only if it `replaces`.
    pub fn keep(&mut self, storage: &mut Storage, replaces: bool) {
        let kept = self.checked().and_then(|house| {
            self.name = checked_name(&self.name)?;
            if replaces || self.own.as_ref() == Some(&self.name) {
                OwnTables::replace(storage, &self.name, house);
            }
            OwnTables::keep(storage, &self.name, house)
        });
        self.is_kept = kept.is_ok();
        self.refusal = kept.err();
        if self.is_kept {
            self.own = Some(self.name.clone());
        }
    }

    pub fn rename(&mut self, name: String) {
        self.name = name;
        self.refusal = None;
        self.is_kept = false;
    }

    /// Shows its link, or why it has none.
    pub fn share(&mut self) {
        self.refusal = self.checked().and(checked_name(&self.name)).err();
        self.is_shared = self.refusal.is_none();
    }

    /// Once it is shared, and for as long as it makes a table.
    pub fn link(&self) -> Option<String> {
        if !self.is_shared {
            return None;
        }
        Some(self.checked().ok()?.link(&checked_name(&self.name).ok()?))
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
