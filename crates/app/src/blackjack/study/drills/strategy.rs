//! The strategy drill: the chart's move for a hand.

use baize::blackjack::Cell;

use super::exercise::{About, Answers, Exercise, Shown};
use super::progress::{DrillProgress, Hands, Question, QuestionKind};
use crate::blackjack::prelude::*;
use crate::blackjack::study::cells::{advice, cell_name, rows_changed_by};
use crate::blackjack::study::random_hands::{between, many_cards, two_cards};

/// Where the number of cards matters, one question in so many is about that.
const LONG_HAND_ODDS: u32 = 4;
const LONG_HAND_TRIES: usize = 20;

pub fn exercise(
    progress: &DrillProgress,
    rules: &Rules,
    chart: &Rc<Chart>,
    random: &mut Random,
) -> Option<Exercise> {
    let ask = |question, random: &mut Random| long_hand(question, progress, rules, chart, random);
    let ask_again = |missed| (0..LONG_HAND_TRIES).find_map(|_| ask(missed, random));
    let mut long = progress.due().find_map(ask_again);
    if long.is_none() && chart.longest() > 2 && random.below(LONG_HAND_ODDS) == 0 {
        long = (0..LONG_HAND_TRIES)
            .find_map(|_| ask(any_long_hand(progress.hands, chart, random)?, random));
    }
    if long.is_some() {
        return long;
    }
    // Some rules have no pairs.
    let (row, up) = [progress.hands, Hands::All]
        .into_iter()
        .find_map(|hands| progress.next_cell(chart, hands, random))?;
    let held = two_cards(row, random);
    let name = cell_name(row, up);
    Some(Exercise {
        shown: Shown::hand(&held, up, random),
        answers: answers(chart.cell(row, up)?),
        explanation: msg!("train-cell", cell = name, advice = advice(chart, row, up)),
        prompt: name,
        about: About::Move {
            question: (row.cell(up)?, QuestionKind::TwoCards),
            hand: Situation::dealt(rules, held, up),
            chart: chart.clone(),
        },
    })
}

fn answers(cell: &Cell) -> Answers {
    let best_first: Vec<Move> = cell.values().iter().map(|&(play, _)| play).collect();
    Answers::moves(&best_first, best_first[0])
}

/// A question about a row where the number of cards matters.
fn any_long_hand(hands: Hands, chart: &Chart, random: &mut Random) -> Option<Question> {
    let cards = between(3, chart.longest().into(), random) as u8;
    let rows: Vec<Row> = rows_changed_by(cards, chart).filter(|&row| hands.include(row)).collect();
    let row = rows.get(random.index(rows.len()))?;
    Some((row.cell(between(1, 10, random) as u8)?, QuestionKind::Long(cards)))
}

/// Nothing unless it is about a long hand that can be asked now, and chance finds the cards.
fn long_hand(
    question: Question,
    progress: &DrillProgress,
    rules: &Rules,
    chart: &Rc<Chart>,
    random: &mut Random,
) -> Option<Exercise> {
    let (cell, QuestionKind::Long(cards)) = question else { return None };
    let (row, up) = Row::of_cell(cell)?;
    if cards > chart.longest() || !progress.hands.include(row) || progress.repeats(cell) {
        return None;
    }
    let charted = chart.own_cell(cards, row, up)?;
    let name = msg!("cell-on-cards", cell = cell_name(row, up), cards = cards);
    let hand = Situation::drawn(rules, row.total()?, cards, up);
    Some(Exercise {
        shown: Shown::hand(&many_cards(row, cards, random)?, up, random),
        answers: answers(charted),
        explanation: msg!("train-cell", cell = name, advice = move_name(charted.values()[0].0)),
        prompt: name,
        about: About::Move { question, hand, chart: chart.clone() },
    })
}
