//! Reads the parameters after an address's `?`.

use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use super::AddressError;
use crate::cards::{Card, Seed, parse_cards};
use crate::number::whole_number;

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// The parameters of an address that nobody has taken yet.
pub(super) struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Result<Self, AddressError> {
        let mut pairs: Vec<(String, String)> = Vec::new();
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let name = decode(name).trim().to_ascii_lowercase();
            if pairs.iter().any(|(earlier, _)| *earlier == name) {
                return Err(AddressError::RepeatedParameter(name));
            }
            pairs.push((name, decode(value).trim().to_owned()));
        }
        Ok(Self(pairs))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let place = self.0.iter().position(|(given, _)| given == name)?;
        Some(self.0.remove(place).1)
    }

    pub fn take_number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u128>,
    ) -> Result<Option<u128>, AddressError> {
        self.take(name).map(|text| number(name, &text, &range)).transpose()
    }

    /// Numbers separated by commas.
    pub fn take_list(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u128>,
    ) -> Result<Vec<u128>, AddressError> {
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
    ) -> Result<Option<T>, AddressError> {
        let Some(text) = self.take(name) else { return Ok(None) };
        let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        match names.iter().position(|known| known.eq_ignore_ascii_case(&text)) {
            Some(place) => Ok(values.into_iter().nth(place)),
            None => Err(AddressError::BadChoice { name, text, choices: names }),
        }
    }

    pub fn take_seed(&mut self) -> Result<Option<Seed>, AddressError> {
        Ok(self.take_number("seed", 0..=u64::MAX.into())?.map(|number| Seed::from(number as u64)))
    }

    pub fn take_stack(&mut self) -> Result<Vec<Card>, AddressError> {
        let Some(text) = self.take("stack") else { return Ok(Vec::new()) };
        let stack = parse_cards(&text)?;
        if stack.is_empty() { Err(AddressError::EmptyStack) } else { Ok(stack) }
    }

    /// A parameter that is left over is probably misspelt, which its author should hear.
    pub fn finish(self) -> Result<(), AddressError> {
        self.0
            .into_iter()
            .next()
            .map_or(Ok(()), |(name, _)| Err(AddressError::UnknownParameter(name)))
    }
}

fn number(
    name: &'static str,
    text: &str,
    range: &RangeInclusive<u128>,
) -> Result<u128, AddressError> {
    let (least, most) = range.clone().into_inner();
    let number = whole_number(text, most).ok().filter(|&number| number >= least);
    number.ok_or_else(|| AddressError::Number { name, text: text.into(), least, most })
}
