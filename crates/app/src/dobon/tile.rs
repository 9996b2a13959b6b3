//! The match at a glance, from the scores in its save.

use serde::Deserialize;

use super::address::parse_house_rules;
use super::record::Record;
use crate::shared::area::TileText;
use crate::shared::message::signed;
use crate::shared::social::party::{Guest, names};

#[derive(Deserialize)]
struct Outline {
    guided: bool,
    rules: String,
    scores: Vec<Vec<i32>>,
    outcome: Option<Vec<i32>>,
    #[serde(default)]
    guests: Vec<Guest>,
}

pub fn of_match(data: &str) -> Option<TileText> {
    let Outline { guided, rules, scores, outcome, guests } = serde_json::from_str(data).ok()?;
    let (rounds, round) = (parse_house_rules(&rules).ok()?.rounds, scores.len() + 1);
    let own = scores.iter().chain(&outcome).filter_map(|it| it.first());
    let total = signed(own.map(|&it| f64::from(it)).sum(), 0);
    let over = outcome.is_some() && round == usize::from(rounds);
    (!guided).then(|| TileText {
        lead: msg!("glance-round", over = over, round = round, rounds = rounds),
        detail: if guests.is_empty() {
            msg!("glance-points", points = total)
        } else {
            names(&guests)
        },
    })
}

#[derive(Deserialize)]
struct Statistics {
    records: Vec<Record>,
}

pub fn records(data: &str) -> Vec<Record> {
    serde_json::from_str(data).map(|it: Statistics| it.records).unwrap_or_default()
}
