//! Questions on how to behave, at a table with no cards on it.

use super::{Question, Task, fresh_table};
use crate::blackjack::course::etiquette::Etiquette;
use crate::blackjack::course::syllabus::Syllabus;
use crate::blackjack::prelude::*;

pub fn ask(syllabus: &Syllabus, about: Etiquette, random: &mut Random) -> Option<Task> {
    let (name, answers) = about.definition();
    let mut pictures = Box::<[_]>::from(answers);
    random.shuffle(&mut pictures);
    let right = pictures.iter().position(|&picture| picture == answers[0])?;
    let choices = (pictures.iter().map(|picture| picture.caption()).collect(), right);
    let question = Question::new(
        msg!("ask-etiquette", about = name),
        choices,
        msg!("because-etiquette", about = name),
    );
    Some(Task::idle(fresh_table(syllabus.rules, &[], random)?, Question { pictures, ..question }))
}
