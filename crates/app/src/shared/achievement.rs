//! Achievements mark skill and rare moments. Each follows from an area's saved statistics, so
//! a table that saves nothing earns none.

use super::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Its variant in the messages `record-name` and `record-about`.
    pub name: &'static str,
    /// The few signs on its medal, the same in every language.
    pub mark: &'static str,
    pub have: u32,
    pub need: u32,
}

impl Achievement {
    pub fn new(name: &'static str, mark: &'static str, have: u32, need: u32) -> Self {
        Self { name, mark, have, need }
    }

    /// One that is earned or not, with nothing in between.
    pub fn once(name: &'static str, mark: &'static str, earned: bool) -> Self {
        Self::new(name, mark, earned.into(), 1)
    }

    pub fn is_earned(&self) -> bool {
        self.have >= self.need
    }

    pub fn title(&self) -> Message {
        msg!("record-name", record = self.name)
    }
}
