//! The study pages at a glance.

use baize::blackjack::Chips;

use super::training::{Drill, Training};
use crate::blackjack::amount::signed_chips;
use crate::blackjack::casino::own_tables::OwnTables;
use crate::blackjack::casino::tile::Outline;
use crate::blackjack::house::rules_name;
use crate::blackjack::table::side_bets::SideTotal;
use crate::shared::area::TileText;
use crate::shared::message::Message;
use crate::shared::save::salvage;

pub fn chart(table: &str, own_tables: Option<String>) -> Option<TileText> {
    let rules = Outline::read(table)?.rules()?;
    let OwnTables { tables } = salvage::read(own_tables);
    let own = tables.into_iter().find(|it| it.house.rules == rules && rules.name().is_none());
    let lead = own.map_or_else(|| rules_name(rules), |it| Message::Plain(it.name));
    Some(TileText { lead, detail: msg!("glance-chart") })
}

pub fn drills(data: &str) -> Option<TileText> {
    let training = Training::open(data).ok()?;
    let scores = Drill::ALL.map(|drill| training.score(drill));
    let asked: u64 = scores.iter().map(|it| u64::from(it.asked)).sum();
    let right: u64 = scores.iter().map(|it| u64::from(it.right)).sum();
    (asked > 0).then(|| TileText {
        lead: msg!("glance-right", right = right, asked = asked),
        detail: msg!("glance-to-review", count = training.misses()),
    })
}

pub fn results(table: &str) -> Option<TileText> {
    let totals = Outline::read(table)?.totals;
    let sides = SideTotal::sum(&totals.sides);
    (totals.rounds > 0).then(|| TileText {
        lead: msg!("glance-net", net = signed_chips(totals.net + sides.net)),
        detail: if sides.staked > Chips::ZERO {
            msg!("glance-sides", net = signed_chips(sides.net))
        } else {
            msg!("glance-rounds", count = totals.rounds)
        },
    })
}
