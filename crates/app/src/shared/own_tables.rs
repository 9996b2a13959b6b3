//! The tables that the player has named and kept, in any game.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::shared::avatar::tidy_name;
use crate::shared::save::record;

pub const LONGEST_NAME: usize = 40;
const MOST_TABLES: usize = 30;

/// A game's house rules, which can be kept under a name and passed on.
pub trait House: Copy + PartialEq + Serialize + DeserializeOwned {
    /// Where the game's tables are kept.
    const TABLES: SaveKey;
    /// That of the game's page.
    const PATH: &str;

    /// As an address gives them.
    fn parameters(&self) -> String;

    /// The address of a practice table like it, from which it can be kept under this name.
    fn link(&self, name: &str) -> String {
        let mut link = format!("#/{}?", Self::PATH);
        // Not last, where its closing punctuation would be taken for a sentence's.
        if !name.is_empty() {
            link += &format!("table={}&", utf8_percent_encode(name, NON_ALPHANUMERIC));
        }
        link + &self.parameters()
    }
}

/// A table's name as it is kept, or why it cannot be.
pub fn checked_name(typed: &str) -> Result<String, Message> {
    let name = tidy_name(typed);
    if name.chars().count() > LONGEST_NAME {
        return Err(msg!("tables-long-name", most = LONGEST_NAME));
    }
    Ok(name)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable<H> {
    pub name: String,
    pub house: H,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTables<H> {
    pub tables: Vec<OwnTable<H>>,
}

impl<H> Default for OwnTables<H> {
    fn default() -> Self {
        Self { tables: Vec::new() }
    }
}

impl<H: House> OwnTables<H> {
    pub fn load(storage: &mut Storage) -> Self {
        record::read_or_default(&mut |key| storage.data(key), H::TABLES)
    }

    /// Another table of that name is replaced only by [`Self::replace`].
    pub fn keep(storage: &mut Storage, typed: &str, house: H) -> Result<(), Message> {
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

    pub fn replace(storage: &mut Storage, name: &str, house: H) {
        Self::change(storage, &|tables| {
            for table in tables.iter_mut().filter(|table| table.name == name) {
                table.house = house;
            }
        });
    }

    /// A table in force is known by its rules, and goes by the first name that they are kept under.
    /// This makes that name the given one.
    pub fn prefer(storage: &mut Storage, name: &str, house: H) {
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

    fn change(storage: &mut Storage, change: &dyn Fn(&mut Vec<OwnTable<H>>)) {
        record::update(storage, H::TABLES, |own: &mut Self| {
            change(&mut own.tables);
            !own.tables.is_empty()
        });
    }
}
