//! Achievements mark skill and rare moments. Each follows from an area's saved statistics, so
//! a table that saves nothing earns none.

use super::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Its variant in the messages `record-name` and `record-about`, and its badge in `art/`.
    pub name: &'static str,
    pub have: u32,
    pub need: u32,
    /// The number in its description, which is `need` unless it says otherwise.
    pub figure: u32,
}

impl Achievement {
    pub fn new(name: &'static str, have: u32, need: u32) -> Self {
        Self { name, have, need, figure: need }
    }

    /// One that is earned or not, with nothing in between.
    pub fn once(name: &'static str, earned: bool) -> Self {
        Self::new(name, earned.into(), 1)
    }

    pub fn with_figure(self, figure: u32) -> Self {
        Self { figure, ..self }
    }

    pub fn is_earned(&self) -> bool {
        self.have >= self.need
    }

    pub fn title(&self) -> Message {
        msg!("record-name", record = self.name)
    }
}
