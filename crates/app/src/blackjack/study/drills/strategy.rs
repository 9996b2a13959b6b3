//! The strategy drill: the chart's move for a hand.

use baize::blackjack::Cell;

use super::exercise::{About, Answers, Exercise, Shown};
use super::progress::{DrillProgress, Hands, Question, QuestionKind};
use crate::blackjack::prelude::*;
use crate::blackjack::study::cells::{advice, cell_name, of_kind, rows_changed_by};
use crate::blackjack::study::random_hands::{self, between, card, give_suits};

/// Where the kind of hand matters, one question in so many is about that.
const OTHER_KIND_ODDS: u32 = 4;
const TRIES: usize = 20;

pub fn exercise(
    progress: &DrillProgress,
    rules: &Rules,
    chart: &Rc<Chart>,
    random: &mut Random,
) -> Option<Exercise> {
    let ask = |question, random: &mut Random| on(question, rules, chart, random);
    let is_open = |&(cell, kind): &Question| {
        matches!(kind, QuestionKind::OfKind(kind) if chart.kinds().contains(&kind))
            && Row::of_cell(cell).is_some_and(|(row, _)| progress.hands.include(row))
            && !progress.repeats(cell)
    };
    let ask_again = |missed| (0..TRIES).find_map(|_| ask(missed, random));
    let mut other = progress.due().filter(is_open).find_map(ask_again);
    if other.is_none() && chart.kinds().len() > 1 && random.below(OTHER_KIND_ODDS) == 0 {
        other = (0..TRIES).find_map(|_| {
            ask(any_other_kind(progress.hands, chart, random).filter(is_open)?, random)
        });
    }
    other.or_else(|| {
        // Some rules have no pairs.
        let (row, up) = [progress.hands, Hands::All]
            .into_iter()
            .find_map(|hands| progress.next_cell(chart, hands, random))?;
        let question = (row.cell(up)?, QuestionKind::TwoCards);
        (0..TRIES).find_map(|_| ask(question, random))
    })
}

fn answers(cell: &Cell) -> Answers {
    let best_first: Vec<Move> = cell.values().iter().map(|&(play, _)| play).collect();
    Answers::moves(&best_first, best_first[0])
}

/// A question about a row where the kind of hand matters.
fn any_other_kind(hands: Hands, chart: &Chart, random: &mut Random) -> Option<Question> {
    let kind = chart.kinds()[between(1, chart.kinds().len() as i32 - 1, random) as usize];
    let rows: Vec<Row> = rows_changed_by(kind, chart).filter(|&row| hands.include(row)).collect();
    let row = rows.get(random.index(rows.len()))?;
    Some((row.cell(between(1, 10, random) as u8)?, QuestionKind::OfKind(kind)))
}

/// Nothing unless the chart has such a cell, and chance finds the cards.
fn on(
    question: Question,
    rules: &Rules,
    chart: &Rc<Chart>,
    random: &mut Random,
) -> Option<Exercise> {
    let (row, up) = Row::of_cell(question.0)?;
    let kind = if let QuestionKind::OfKind(kind) = question.1 { kind } else { HandKind::PLAIN };
    let charted = chart.own_cell(kind, row, up)?;
    let held = random_hands::of_kind(rules, kind, row, random)?;
    let mut card = |points| card(rules.variant.deck(), points, random);
    let mut cards: Vec<Card> = held.iter().map(|&points| card(points)).collect();
    give_suits(rules, kind, cards.get_disjoint_mut([0, 1]).ok()?);
    let hand = Situation::of_kind(rules, kind, &held, up);
    let name = of_kind(cell_name(row, up), kind);
    let advice = if kind == HandKind::PLAIN {
        advice(chart, row, up)
    } else {
        move_name(charted.values()[0].0)
    };
    Some(Exercise {
        shown: Shown::Hand(cards, card(up)),
        answers: answers(charted),
        explanation: msg!("train-cell", cell = name, advice = advice),
        prompt: name,
        about: About::Move { question, hand, chart: chart.clone() },
    })
}
