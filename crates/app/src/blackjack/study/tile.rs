//! What the home page's tiles say of the study pages.

use super::drills::progress::{self, Drill, DrillProgress};
use crate::blackjack::amount::signed_chips;
use crate::blackjack::casino::format::Saved;
use crate::blackjack::casino::own_tables::{self, OwnTables};
use crate::blackjack::casino::statistics::SideTotal;
use crate::blackjack::house_rules::rules_name;
use crate::blackjack::prelude::*;
use crate::shared::save::record;

pub fn chart(saves: &mut Saves) -> Option<TileText> {
    let rules = super::studied_rules(saves)?;
    let OwnTables { tables } = record::read_or_default(saves, own_tables::KEY);
    let own = tables.into_iter().find(|it| it.house.rules == rules && rules.name().is_none());
    let lead = own.map_or_else(|| rules_name(rules), |it| Message::Plain(it.name));
    Some(TileText { lead, detail: msg!("tile-chart") })
}

pub fn drills(saves: &mut Saves) -> Option<TileText> {
    let progress: DrillProgress = record::read(saves, progress::KEY)?;
    let scores = Drill::ALL.map(|drill| progress.score(drill));
    let asked: u64 = scores.iter().map(|it| u64::from(it.asked)).sum();
    let right: u64 = scores.iter().map(|it| u64::from(it.right)).sum();
    (asked > 0).then(|| TileText {
        lead: msg!("tile-right", right = right, asked = asked),
        detail: msg!("tile-to-review", count = progress.misses()),
    })
}

pub fn results(saves: &mut Saves) -> Option<TileText> {
    let totals = Saved::read(saves)?.totals;
    let sides = SideTotal::sum(&totals.sides);
    (totals.rounds > 0).then(|| TileText {
        lead: msg!("tile-net", net = signed_chips(totals.result())),
        detail: if sides.staked > Chips::ZERO {
            msg!("tile-sides", net = signed_chips(sides.net))
        } else {
            msg!("tile-rounds", count = totals.rounds)
        },
    })
}
