//! The name that a save is stored under, and the steps from its first version to its current one.

use std::borrow::Cow;

use super::SaveError;

/// How a save gets from one version to the next.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The next version only adds fields that have defaults, so the data stays as it is.
    AddedFields,
    /// Turns the JSON of one version into that of the next. [`Fields`](super::Fields) helps.
    Rewrite(fn(&str) -> Result<String, SaveError>),
}

/// A save's name in storage, after `baize:`, and its migrations.
#[derive(Clone, Copy, Debug)]
pub struct SaveKey {
    pub name: &'static str,
    steps: &'static [Step],
    pages: u32,
    page: Option<u32>,
}

impl SaveKey {
    /// A key whose format is at version 1.
    pub const fn named(name: &'static str) -> Self {
        Self { name, steps: &[], pages: 0, page: None }
    }

    /// The first step leads from version 1 to 2, the second from 2 to 3, and so on.
    pub const fn with_steps(self, steps: &'static [Step]) -> Self {
        Self { steps, ..self }
    }

    /// Splits the save into so many pages, which are stored as `NAME:0`, `NAME:1` and so on.
    pub const fn with_pages(self, pages: u32) -> Self {
        Self { pages, ..self }
    }

    /// The key of one of those pages.
    pub const fn page(self, number: u32) -> Self {
        Self { page: Some(number), ..self }
    }

    /// The name, with the page's number if there is one.
    pub fn full_name(self) -> String {
        match self.page {
            Some(number) => format!("{}:{number}", self.name),
            None => self.name.into(),
        }
    }

    /// The version that this release writes.
    pub const fn version(self) -> u32 {
        self.steps.len() as u32 + 1
    }

    pub const fn info(self) -> KeyInfo {
        KeyInfo { name: self.name, version: self.version(), pages: self.pages }
    }

    pub fn covers(self, full_name: &str) -> bool {
        self.info().covers(full_name)
    }

    /// Brings data that was written at `version` up to the current one.
    pub fn migrate(self, version: u32, data: &str) -> Result<Cow<'_, str>, SaveError> {
        let first = version.checked_sub(1).ok_or(SaveError::Damaged)?;
        let mut data = Cow::Borrowed(data);
        for step in self.steps.get(first as usize..).ok_or(SaveError::Newer)? {
            match step {
                Step::AddedFields => {}
                Step::Rewrite(rewrite) => data = rewrite(&data)?.into(),
            }
        }
        Ok(data)
    }
}

/// What every program knows of every key. It has no steps, and so brings none of their code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyInfo {
    pub name: &'static str,
    pub version: u32,
    pages: u32,
}

impl KeyInfo {
    /// Pages belong to the save that they are named for, as `game-history` to `game`, and make no
    /// sense without it.
    pub fn part_of(&self) -> Option<&'static str> {
        let (owner, _) = self.name.rsplit_once('-')?;
        (self.pages > 0).then_some(owner)
    }

    /// Whether a name in storage is this key's, or that of one of its pages.
    pub fn covers(&self, full_name: &str) -> bool {
        let Some(rest) = full_name.strip_prefix(self.name) else { return false };
        if self.pages == 0 {
            return rest.is_empty();
        }
        let page = rest.strip_prefix(':').and_then(|number| number.parse::<u32>().ok());
        page.is_some_and(|page| page < self.pages)
    }
}
