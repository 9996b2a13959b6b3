//! The blackjack tables that the player has named and kept.

use crate::blackjack::house_rules::HouseRules;
use crate::prelude::*;
use crate::shared::own_tables;

pub const KEY: SaveKey = SaveKey::named("tables");
pub const FORMAT: Format = Format::plain::<OwnTables>(KEY);

pub type OwnTable = own_tables::OwnTable<HouseRules>;
pub type OwnTables = own_tables::OwnTables<HouseRules>;
