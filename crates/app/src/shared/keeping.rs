//! The form that names a table, to keep it or to pass it on.

use super::own_tables::{House, OwnTables, checked_name};
use crate::prelude::*;

#[derive(Clone, Debug, Default)]
pub struct Keeping {
    pub name: String,
    /// The own table that it began as, which keeping it under that name changes.
    pub own: Option<String>,
    /// Why it was not kept.
    pub refusal: Option<Message>,
    /// The last press kept it.
    pub is_kept: bool,
    pub is_shared: bool,
    /// The own table that one more press will forget.
    pub forgetting: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Rename(String),
    Keep,
    /// Keeps it in place of another table of that name.
    Replace,
    Share,
    AskToForget(Option<String>),
}

impl Keeping {
    /// For a table that someone has shared under this name.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn of_own(name: &str) -> Self {
        Self { own: Some(name.into()), ..Self::named(name) }
    }

    /// `house` is the table in the dialog, or what is wrong with it.
    pub fn reduce<H: House>(
        &mut self,
        action: Action,
        house: Result<H, Message>,
        storage: &mut Storage,
    ) {
        match action {
            Action::Rename(name) => {
                self.name = name;
                self.refusal = None;
                self.is_kept = false;
            }
            Action::Keep => self.keep(house, storage, false),
            Action::Replace => self.keep(house, storage, true),
            Action::Share => {
                self.refusal = house.and(checked_name(&self.name)).err();
                self.is_shared = self.refusal.is_none();
            }
            Action::AskToForget(name) => self.forgetting = name,
        }
    }

    /// Once it is shared, and for as long as it makes a table.
    pub fn link(&self, house: Option<impl House>) -> Option<String> {
        Some(house.filter(|_| self.is_shared)?.link(&checked_name(&self.name).ok()?))
    }

    fn keep<H: House>(&mut self, house: Result<H, Message>, storage: &mut Storage, replaces: bool) {
        let kept = house.and_then(|house| {
            self.name = checked_name(&self.name)?;
            if replaces || self.own.as_ref() == Some(&self.name) {
                OwnTables::replace(storage, &self.name, house);
            }
            OwnTables::keep(storage, &self.name, house)
        });
        self.is_kept = kept.is_ok();
        self.refusal = kept.err();
        if self.is_kept {
            self.own = Some(self.name.clone());
        }
    }
}
