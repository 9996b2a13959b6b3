//! Reads the parameters after an address's `?`.

use std::ops::RangeInclusive;

use baize::cards::{Card, Seed, parse_cards};
use baize::number::whole_number;

use super::parts;
use crate::shared::message::{Message, excerpt};

type Parameter = (String, String);

#[derive(Debug, Default)]
pub struct Query {
    /// The parameters that nobody has taken yet.
    left: Vec<Parameter>,
    taken: Vec<Parameter>,
    /// Every name that a reader has looked for.
    known: Vec<String>,
}

impl Query {
    /// In characters. The longest real address, a stack of eight decks, has under 3,000.
    pub const LONGEST: usize = 16_000;

    /// The path and the parameters of a location's hash, with or without its `#`.
    pub fn split(hash: &str) -> Result<(String, Self), Message> {
        if hash.len() > Self::LONGEST {
            return Err(msg!("address-endless", most = Self::LONGEST));
        }
        let mut parameters = parts::split(hash);
        let path = parameters.remove(0);
        let pair = |text: &String| {
            let (name, value) = text.split_once('=').unwrap_or((text, ""));
            (name.trim().to_ascii_lowercase(), value.trim().to_owned())
        };
        Ok((path, Self { left: parameters.iter().map(pair).collect(), ..Self::default() }))
    }

    /// Parameters with no path before them.
    pub fn of(parameters: &str) -> Result<Self, Message> {
        Ok(Self::split(&format!("?{parameters}"))?.1)
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.left.iter().any(|(given, _)| given == name)
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.known.push(name.into());
        let index = self.left.iter().position(|(given, _)| given == name)?;
        let parameter = self.left.remove(index);
        self.taken.push(parameter.clone());
        Some(parameter.1)
    }

    pub fn take_number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u128>,
    ) -> Result<Option<u128>, Message> {
        self.take(name).map(|text| number(name, &text, &range)).transpose()
    }

    /// Numbers separated by commas.
    pub fn take_list(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u128>,
    ) -> Result<Vec<u128>, Message> {
        self.take(name)
            .iter()
            .flat_map(|text| text.split(','))
            .map(|text| number(name, text, &range))
            .collect()
    }

    /// One of `choices`, by its name in either case.
    pub fn take_choice<T>(
        &mut self,
        name: &'static str,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Result<Option<T>, Message> {
        let Some(text) = self.take(name) else { return Ok(None) };
        let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        match names.iter().position(|known| known.eq_ignore_ascii_case(&text)) {
            Some(index) => Ok(values.into_iter().nth(index)),
            None => Err(bad_choice(name, &text, &names)),
        }
    }

    pub fn take_seed(&mut self) -> Result<Option<Seed>, Message> {
        Ok(self.take_number("seed", 0..=u64::MAX.into())?.map(|number| Seed::from(number as u64)))
    }

    pub fn take_stack(&mut self) -> Result<Vec<Card>, Message> {
        let Some(text) = self.take("stack") else { return Ok(Vec::new()) };
        let stack =
            parse_cards(&text).map_err(|it| msg!("address-card", name = excerpt(&it.text)))?;
        if stack.is_empty() { Err(msg!("address-empty-stack")) } else { Ok(stack) }
    }

    /// The parameters that were taken, to be read again without the rest.
    pub fn taken(&self) -> Self {
        Self { left: self.taken.clone(), ..Self::default() }
    }

    /// For text that Baize wrote, in which nothing may be left over.
    pub fn finish(self) -> Result<(), Message> {
        self.left_over().map_or(Ok(()), Err)
    }

    /// Names the first parameter that nobody took.
    pub fn left_over(&self) -> Option<Message> {
        self.left.first().map(|(name, _)| self.unexpected(name))
    }

    /// What is left over may be any app's addition, unless it is nearly one of the page's own.
    pub fn check_spelling(&self) -> Result<(), Message> {
        let is_near = |name: &str| self.known.iter().any(|known| resembles(name, known));
        let mistyped = self.left.iter().find(|(name, _)| is_near(name));
        mistyped.map_or(Ok(()), |(name, _)| Err(self.unexpected(name)))
    }

    fn unexpected(&self, name: &str) -> Message {
        if self.taken.iter().any(|(taken, _)| taken == name) {
            msg!("address-repeated", name = name)
        } else {
            msg!("address-parameter", name = excerpt(name))
        }
    }
}

/// Within a letter added, lost, changed or swapped; or two, if both names are long.
fn resembles(name: &str, known: &str) -> bool {
    let typos = match name.len().min(known.len()) {
        0..3 => 0,
        3..7 => 1,
        _ => 2,
    };
    strsim::osa_distance(name, known) <= typos
}

fn number(name: &'static str, text: &str, range: &RangeInclusive<u128>) -> Result<u128, Message> {
    let (least, most) = range.clone().into_inner();
    let number = whole_number(text, most).ok().filter(|&number| number >= least);
    number.ok_or_else(|| bad_number(name, text, least, most))
}

pub fn bad_number(name: &str, text: &str, least: u128, most: u128) -> Message {
    msg!("address-number", name = name, value = excerpt(text), least = least, most = most)
}

pub fn bad_choice(name: &str, text: &str, choices: &[&str]) -> Message {
    msg!("address-rule", name = name, value = excerpt(text), choices = choices.join(", "))
}
