//! The deviations drill: the move at a count near the one where it changes.

use super::exercise::{About, Answers, Exercise, Shown};
use super::progress::{DrillProgress, Question, QuestionKind};
use crate::blackjack::counting::systems::play_name;
use crate::blackjack::mastery::INSURANCE;
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::two_cards;

pub fn exercise(
    progress: &DrillProgress,
    indices: &Indices,
    system: &System,
    random: &mut Random,
) -> Option<Exercise> {
    let (question, index, count) = next_question(progress, indices, random)?;
    let Index { row, up, above, below, .. } = index;
    let name = play_name(row, up);
    // Where surrender is open it comes before the index for standing, so the question rules it out.
    let no_surrender = above == Move::Stand && matches!(row, Some(Row::Hard(15..)));
    let right = if count >= index.count.into() { above } else { below };
    Some(Exercise {
        shown: Shown::hand(&two_cards(row.unwrap_or(Row::Hard(17)), random), up, random),
        prompt: msg!(
            "train-ask-deviation",
            hand = name,
            count = signed(count.into(), 0),
            plain = no_surrender,
            balanced = system.is_balanced()
        ),
        answers: Answers::moves(&[above, below], right),
        explanation: msg!(
            "train-index",
            above = move_name(above),
            below = move_name(below),
            count = signed(index.count.into(), 0),
            now = signed(count.into(), 0)
        ),
        about: About::Deviation(question),
    })
}

/// A miss that is due, or else any index, with a count near it.
fn next_question(
    progress: &DrillProgress,
    indices: &Indices,
    random: &mut Random,
) -> Option<(Question, Index, i32)> {
    let near = |&index: &Index| {
        let cell = index.row.and_then(|row| row.cell(index.up)).unwrap_or(INSURANCE);
        (-3..=2).map(move |by| {
            let question = (cell, QuestionKind::Deviation { above: index.above, by });
            (question, index, i32::from(index.count) + i32::from(by))
        })
    };
    let mut all: Vec<_> = indices.all().iter().flat_map(near).collect();
    let is_other_hand = |&((cell, _), ..): &(Question, Index, i32)| !progress.repeats(cell);
    if all.iter().any(is_other_hand) {
        all.retain(is_other_hand);
    } else {
        // With only one hand to ask about, at least the count is another.
        all.retain(|&(question, ..)| progress.last != Some(question));
    }
    let due = progress.due().find_map(|due| all.iter().find(|(question, ..)| *question == due));
    due.or_else(|| all.get(random.index(all.len()))).copied()
}
