//! The study pages at a glance.

use super::training::{Drill, Training};
use crate::app::area::Glance;
use crate::app::blackjack::amount::signed_chips;
use crate::app::blackjack::glance::Outline;
use crate::app::blackjack::house::rules_name;
use crate::app::blackjack::own_tables::OwnTables;
use crate::app::blackjack::sides::SideTotal;
use crate::app::message::Message;
use crate::app::save::salvage;
use crate::blackjack::Chips;

pub fn chart(table: &str, own_tables: Option<String>) -> Option<Glance> {
    let rules = Outline::read(table)?.rules()?;
    let OwnTables { tables } = salvage::read(own_tables);
    let own = tables.into_iter().find(|it| it.house.rules == rules && rules.name().is_none());
    let lead = own.map_or_else(|| rules_name(rules), |it| Message::Plain(it.name));
    Some(Glance { lead, detail: msg!("glance-chart") })
}

pub fn drills(data: &str) -> Option<Glance> {
    let training = Training::open(data).ok()?;
    let scores = Drill::ALL.map(|drill| training.score(drill));
    let asked: u64 = scores.iter().map(|it| u64::from(it.asked)).sum();
    let right: u64 = scores.iter().map(|it| u64::from(it.right)).sum();
    (asked > 0).then(|| Glance {
        lead: msg!("glance-right", right = right, asked = asked),
        detail: msg!("glance-to-review", count = training.misses()),
    })
}

pub fn results(table: &str) -> Option<Glance> {
    let totals = Outline::read(table)?.totals;
    let sides = SideTotal::sum(&totals.sides);
    (totals.rounds > 0).then(|| Glance {
        lead: msg!("glance-net", net = signed_chips(totals.net + sides.net)),
        detail: if sides.staked > Chips::ZERO {
            msg!("glance-sides", net = signed_chips(sides.net))
        } else {
            msg!("glance-rounds", count = totals.rounds)
        },
    })
}
