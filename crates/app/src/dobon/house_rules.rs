//! The house rules that a player can choose, and how addresses and saves write them.

use baize::dobon::Rules;

use crate::prelude::*;

/// A house rule that is on or off.
pub struct Switch {
    parameter: &'static str,
    /// The parameter's value when the rule is off, and when it is on.
    values: [&'static str; 2],
    field: fn(&mut Rules) -> &mut bool,
    label: fn() -> Message,
}

const DRAW_ONE: Switch = Switch {
    parameter: "draw",
    values: ["until", "one"],
    field: |rules| &mut rules.draw_one,
    label: || msg!("dobon-rule-draw-one"),
};
const EIGHTS: Switch = Switch {
    parameter: "eights",
    values: ["colour", "suit"],
    field: |rules| &mut rules.eights_name_suit,
    label: || msg!("dobon-rule-eights"),
};
const TWOS: Switch = Switch {
    parameter: "twos",
    values: ["double", "add"],
    field: |rules| &mut rules.twos_add,
    label: || msg!("dobon-rule-twos"),
};
const ARITHMETIC: Switch = Switch {
    parameter: "calls",
    values: ["sum", "any"],
    field: |rules| &mut rules.arithmetic,
    label: || msg!("dobon-rule-arithmetic"),
};
const COUNTER: Switch = Switch {
    parameter: "counter",
    values: ["no", "yes"],
    field: |rules| &mut rules.counter,
    label: || msg!("dobon-rule-counter"),
};

/// In the order that the page lists them.
pub const SWITCHES: [&Switch; 5] = [&COUNTER, &DRAW_ONE, &EIGHTS, &TWOS, &ARITHMETIC];
/// In the order that they are written, which must not change: the text identifies a challenge.
const WRITTEN: [&Switch; 5] = [&DRAW_ONE, &EIGHTS, &TWOS, &ARITHMETIC, &COUNTER];

impl Switch {
    pub fn label(&self) -> Message {
        (self.label)()
    }

    pub fn is_on(&self, mut rules: Rules) -> bool {
        *(self.field)(&mut rules)
    }

    pub fn set(&self, mut rules: Rules, is_on: bool) -> Rules {
        *(self.field)(&mut rules) = is_on;
        rules
    }
}

/// Changes `rules` by whichever of their parameters the query has.
pub fn read(query: &mut Query, mut rules: Rules) -> Result<Rules, Message> {
    if let Some(players) = query.take_number("players", 3..=5)? {
        rules.players = players as u8;
    }
    if let Some(rounds) = query.take_number("rounds", 1..=16)? {
        rules.rounds = rounds as u8;
    }
    for switch in WRITTEN {
        let [off, on] = switch.values;
        if let Some(is_on) = query.take_choice(switch.parameter, [(off, false), (on, true)])? {
            rules = switch.set(rules, is_on);
        }
    }
    Ok(rules)
}

/// Every rule, as the parameters of an address.
pub fn write(rules: Rules) -> String {
    let mut text = format!("players={}&rounds={}", rules.players, rules.rounds);
    for switch in WRITTEN {
        let value = switch.values[usize::from(switch.is_on(rules))];
        text += &format!("&{}={value}", switch.parameter);
    }
    text
}

pub fn parse(text: &str) -> Result<Rules, Message> {
    let mut query = Query::of(text)?;
    let rules = read(&mut query, Rules::default())?;
    query.finish()?;
    Ok(rules)
}
