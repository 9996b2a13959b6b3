//! The tables that the player has named and kept.

use crate::blackjack::house_rules::{HouseRules, checked_name};
use crate::prelude::*;
use crate::shared::save::record;

pub const KEY: SaveKey = SaveKey::named("tables");
pub const FORMAT: Format = Format::plain::<OwnTables>(KEY);

const MOST_TABLES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable {
    pub name: String,
    pub house: HouseRules,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTables {
    pub tables: Vec<OwnTable>,
}

impl OwnTables {
    pub fn load(storage: &mut Storage) -> Self {
        record::read_or_default(&mut |key| storage.data(key), KEY)
    }

    /// Another table of that name is replaced only by [`Self::replace`].
    pub fn keep(storage: &mut Storage, typed: &str, house: HouseRules) -> Result<(), Message> {
        let table = OwnTable { name: checked_name(typed)?, house };
        let tables = Self::load(storage).tables;
        match tables.iter().find(|it| it.name == table.name) {
            _ if table.name.is_empty() => Err(msg!("tables-no-name")),
            Some(kept) if *kept == table => Ok(()),
            Some(kept) => Err(msg!("tables-name-taken", name = kept.name)),
            None if tables.len() >= MOST_TABLES => Err(msg!("tables-full", most = MOST_TABLES)),
            None => {
                Self::change(storage, &|tables| tables.push(table.clone()));
                Ok(())
            }
        }
    }

    pub fn replace(storage: &mut Storage, name: &str, house: HouseRules) {
        Self::change(storage, &|tables| {
            for table in tables.iter_mut().filter(|table| table.name == name) {
                table.house = house;
            }
        });
    }

    /// A table in force is known by its rules, and goes by the first name that they are kept under.
    /// This makes that name the given one.
    pub fn prefer(storage: &mut Storage, name: &str, house: HouseRules) {
        Self::change(storage, &|tables| {
            let first = tables.iter().position(|it| it.house == house);
            let named = tables.iter().position(|it| it.house == house && it.name == name);
            if let Some((first, named)) = first.zip(named) {
                tables.swap(first, named);
            }
        });
    }

    pub fn forget(storage: &mut Storage, name: &str) {
        Self::change(storage, &|tables| tables.retain(|it| it.name != name));
    }

    fn change(storage: &mut Storage, change: &dyn Fn(&mut Vec<OwnTable>)) {
        record::update(storage, KEY, |own: &mut Self| {
            change(&mut own.tables);
            !own.tables.is_empty()
        });
    }
}
