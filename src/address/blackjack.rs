use super::{AddressError, Query};
use crate::blackjack::{Bankroll, Chips, Preset, Rule, Rules, RulesError, Table};
use crate::cards::{Card, Seed};

/// The largest bankroll that an address may ask for.
pub const MOST_BANKROLL: u128 = 1_000_000_000;

/// A blackjack table described by an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    rules: Rules,
    seed: Option<Seed>,
    stack: Vec<Card>,
    bankroll: Bankroll,
    pub bet: Option<Chips>,
}

impl Practice {
    pub(super) fn read(query: &mut Query) -> Result<Self, AddressError> {
        let chips = |number: u128| Chips::whole(number as i64);
        let practice = Self {
            rules: read_rules(query)?,
            seed: query.take_seed()?,
            stack: query.take_stack()?,
            bankroll: (query.take_number("bankroll", 0..=MOST_BANKROLL)?)
                .map_or(Bankroll::START, |number| Bankroll::new(chips(number))),
            bet: query.take_number("bet", 1..=MOST_BANKROLL)?.map(chips),
        };
        Table::stacked(practice.rules, Seed::from(0), &practice.stack)
            .map_err(AddressError::Stack)?;
        Ok(practice)
    }

    /// The table, shuffled by `entropy` unless the address has a seed.
    pub fn table(&self, entropy: Seed) -> Table {
        let seed = self.seed.unwrap_or(entropy);
        let mut table =
            Table::stacked(self.rules, seed, &self.stack).expect("`read` checked the stack");
        table.set_bankrolls(&[self.bankroll]).expect("no round has been dealt");
        table
    }
}

pub(super) fn read_rules(query: &mut Query) -> Result<Rules, AddressError> {
    let presets = Preset::ALL.iter().map(|&preset| (preset.name(), preset));
    let preset = query.take_choice("rules", presets)?.unwrap_or(Preset::Casino);
    let mut options = preset.rules().options();
    // In reverse, the hole card comes before surrender, so asking for both is reported.
    let custom = Rule::ALL.iter().rev().try_for_each(|&rule| -> Result<(), RulesError> {
        query.take(rule.name()).map_or(Ok(()), |value| options.set(rule, &value))
    });
    custom.and_then(|()| Rules::new(options)).map_err(AddressError::Rules)
}
