//! The house rules that a player can choose, and how addresses and saves write them.

use baize::cards::Rank;
use baize::dobon::{Effect, Effects, Rules, SharedRank};

use super::narration::effect_name;
use crate::prelude::*;
use crate::shared::address::query::bad_choice;
use crate::shared::cards::rank_label;

/// A house rule that is on or off.
pub struct Switch {
    /// Its name in addresses and in the texts.
    pub parameter: &'static str,
    /// The parameter's value when the rule is off, and when it is on.
    values: [&'static str; 2],
    field: fn(&mut Rules) -> &mut bool,
    /// The effect that it changes, without which it does nothing.
    pub effect: Option<Effect>,
}

const DRAW_ONE: Switch = Switch::new("draw", ["until", "one"], |it| &mut it.draw_one);
const EIGHTS: Switch = Switch {
    effect: Some(Effect::Wild),
    ..Switch::new("eights", ["colour", "suit"], |it| &mut it.eights_name_suit)
};
const TWOS: Switch = Switch {
    effect: Some(Effect::Penalty),
    ..Switch::new("twos", ["double", "add"], |it| &mut it.twos_add)
};
const ARITHMETIC: Switch = Switch::new("calls", ["sum", "any"], |it| &mut it.arithmetic);
const COUNTER: Switch = Switch::new("counter", ["no", "yes"], |it| &mut it.counter);
const TOGETHER: Switch = Switch::new("together", ["no", "yes"], |it| &mut it.together);
const MAY_DRAW: Switch = Switch::new("must", ["yes", "no"], |it| &mut it.may_draw);
const DOBON_ONLY: Switch = Switch::new("finish", ["out", "dobon"], |it| &mut it.dobon_only);
pub const MANUAL: Switch = Switch::new("calling", ["auto", "manual"], |it| &mut it.manual_calling);

/// In the order that the page lists them.
pub const SWITCHES: [&Switch; 9] =
    [&MANUAL, &TOGETHER, &DOBON_ONLY, &COUNTER, &ARITHMETIC, &DRAW_ONE, &MAY_DRAW, &EIGHTS, &TWOS];
/// In the order that they are written, which must not change: the text identifies a challenge.
const WRITTEN: [&Switch; 9] =
    [&DRAW_ONE, &EIGHTS, &TWOS, &ARITHMETIC, &COUNTER, &TOGETHER, &MAY_DRAW, &DOBON_ONLY, &MANUAL];
/// How many parameters every save has: the players, the rounds and five switches.
const ALWAYS_WRITTEN: usize = 7;

impl Switch {
    const fn new(
        parameter: &'static str,
        values: [&'static str; 2],
        field: fn(&mut Rules) -> &mut bool,
    ) -> Self {
        Self { parameter, values, field, effect: None }
    }

    pub fn label(&self) -> Message {
        msg!("dobon-rule", rule = self.parameter)
    }

    pub fn is_on(&self, mut rules: Rules) -> bool {
        *(self.field)(&mut rules)
    }

    pub fn set(&self, mut rules: Rules, is_on: bool) -> Rules {
        *(self.field)(&mut rules) = is_on;
        rules
    }
}

pub fn ranks(effects: Effects) -> [Option<Rank>; 4] {
    Effect::ALL.map(|effect| effects.rank(effect))
}

/// The effects with these ranks, or why there can be none.
pub fn effects(ranks: [Option<Rank>; 4]) -> Result<Effects, Message> {
    Effects::new(ranks).map_err(|SharedRank(one, other, rank)| {
        let [one, other] = [one, other].map(effect_name);
        msg!("dobon-shared-rank", one = one, other = other, rank = rank_label(rank))
    })
}

/// Each rule that a guest should be told of, apart from the number of players and of rounds.
pub fn describe(rules: Rules) -> Vec<Message> {
    let usual = Rules::default();
    let mut lines: Vec<_> =
        SWITCHES.into_iter().filter(|it| it.is_on(rules)).map(Switch::label).collect();
    lines
        .extend((rules.cards != usual.cards).then(|| msg!("dobon-hand-size", count = rules.cards)));
    for effect in
        Effect::ALL.into_iter().filter(|&it| rules.effects.rank(it) != usual.effects.rank(it))
    {
        lines.push(Message::Joined(
            vec![effect_name(effect), rank_name(rules.effects.rank(effect))],
            ": ",
        ));
    }
    lines
}

/// That of an effect, which may have none.
pub fn rank_name(rank: Option<Rank>) -> Message {
    rank.map_or_else(|| msg!("dobon-no-rank"), |rank| Message::Plain(rank_label(rank)))
}

/// Changes `rules` by whichever of their parameters the query has.
pub fn read(query: &mut Query, mut rules: Rules) -> Result<Rules, Message> {
    for (name, range, field) in [
        ("players", Rules::PLAYERS, &mut rules.players),
        ("rounds", 1..=16, &mut rules.rounds),
        ("cards", Rules::CARDS, &mut rules.cards),
    ] {
        if let Some(number) =
            query.take_number(name, (*range.start()).into()..=(*range.end()).into())?
        {
            *field = number as u8;
        }
    }
    for switch in WRITTEN {
        let [off, on] = switch.values;
        if let Some(is_on) = query.take_choice(switch.parameter, [(off, false), (on, true)])? {
            rules = switch.set(rules, is_on);
        }
    }
    let mut ranks = ranks(rules.effects);
    for (effect, rank) in Effect::ALL.into_iter().zip(&mut ranks) {
        if let Some(text) = query.take(effect.name()) {
            *rank = read_rank(effect, &text)?;
        }
    }
    Ok(Rules { effects: effects(ranks)?, ..rules })
}

/// By its letter or its number.
fn read_rank(effect: Effect, text: &str) -> Result<Option<Rank>, Message> {
    if text.eq_ignore_ascii_case(&write_rank(None)) {
        return Ok(None);
    }
    let is_named = |rank: &Rank| {
        text.eq_ignore_ascii_case(&rank.letter().to_string()) || text == rank.number().to_string()
    };
    Rank::all().find(is_named).map(Some).ok_or_else(|| {
        let choices: Vec<String> = Rank::all().map(Some).chain([None]).map(write_rank).collect();
        bad_choice(effect.name(), text, &Vec::from_iter(choices.iter().map(String::as_str)))
    })
}

fn write_rank(rank: Option<Rank>) -> String {
    rank.map_or_else(|| "no".into(), rank_label)
}

fn parameters(rules: Rules) -> Vec<String> {
    let switch =
        |it: &Switch| format!("{}={}", it.parameter, it.values[usize::from(it.is_on(rules))]);
    let effect = |it: Effect| format!("{}={}", it.name(), write_rank(rules.effects.rank(it)));
    let counts = [format!("players={}", rules.players), format!("rounds={}", rules.rounds)];
    let cards = format!("cards={}", rules.cards);
    counts
        .into_iter()
        .chain(WRITTEN.map(switch))
        .chain([cards])
        .chain(Effect::ALL.map(effect))
        .collect()
}

/// The rules as the parameters of an address. The rarer ones are left out unless they are in force.
pub fn write(rules: Rules) -> String {
    let both = parameters(rules).into_iter().zip(parameters(Rules::default())).enumerate();
    let written = both.filter(|(place, (own, usual))| *place < ALWAYS_WRITTEN || own != usual);
    Vec::from_iter(written.map(|(_, (own, _))| own)).join("&")
}

/// The parameters in which `rules` differ from `usual`, to keep a link short.
pub fn differences(rules: Rules, usual: Rules) -> impl Iterator<Item = String> {
    parameters(rules)
        .into_iter()
        .zip(parameters(usual))
        .filter(|(own, usual)| own != usual)
        .map(|it| it.0)
}

pub fn parse(text: &str) -> Result<Rules, Message> {
    let mut query = Query::of(text)?;
    let rules = read(&mut query, Rules::default())?;
    query.finish()?;
    Ok(rules)
}
