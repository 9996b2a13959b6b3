//! Deals the hands of a lesson. Only the first cards are chosen: how a hand ends is left to chance.

use baize::blackjack::Table;

use super::dry_run::DryRun;
use super::{Goal, Script, Task, fresh_table, search};
use crate::blackjack::course::syllabus::Syllabus;
use crate::blackjack::course::topic::Offer;
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::{self, between, card, give_suits};

/// A longer hand strays too far from its point.
const MOST_MOVES: usize = 5;

/// As likely as in a shoe.
fn any_points(random: &mut Random) -> u8 {
    between(1, 13, random).min(10) as u8
}

/// A table that deals these two cards, and then any others.
fn stacked(syllabus: &Syllabus, held: &[u8], up: u8, random: &mut Random) -> Option<Table> {
    stacked_as(HandKind::PLAIN, syllabus, held, up, random)
}

/// The same, in the suits of a kind of hand.
fn stacked_as(
    kind: HandKind,
    syllabus: &Syllabus,
    held: &[u8],
    up: u8,
    random: &mut Random,
) -> Option<Table> {
    let rules = syllabus.rules;
    let hole = rules.hole_card.then(|| any_points(random));
    let order = [held[0], up, held[1]].into_iter().chain(hole).chain(held[2..].iter().copied());
    let mut stack: Vec<_> =
        order.map(|points| card(rules.variant.deck(), points, random)).collect();
    give_suits(&rules, kind, stack.get_disjoint_mut([0, 2]).ok()?);
    fresh_table(rules, &stack, random)
}

fn two_cards(syllabus: &Syllabus, up: u8, random: &mut Random) -> ([u8; 2], Situation) {
    let held = [any_points(random), any_points(random)];
    (held, Situation::dealt(&syllabus.rules, held, up))
}

/// How many moves only turn down the dealer's offers.
fn refusals(round: &DryRun) -> usize {
    round.moves.iter().take_while(|it| matches!(it, Move::PlayOn | Move::Decline)).count()
}

/// The first so many moves are `made` for the player.
fn hand(round: DryRun, made: usize, target: usize, count: Option<(Index, i32)>) -> Option<Task> {
    let (prelude, moves) = round.moves.split_at(made);
    if moves.len() <= target || moves.len() > MOST_MOVES {
        return None;
    }
    let goal = Goal::Hand(Script { moves: moves.into(), target, count });
    Some(Task {
        prelude: Some(prelude.into()),
        shown_before: round.end(),
        shown_after: round.end(),
        engine: round.table,
        goal,
    })
}

/// On three cards if it has `drawn`; but some totals are made only on two, or only on three.
pub fn in_cell(syllabus: &Syllabus, cell: u16, drawn: bool, random: &mut Random) -> Option<Task> {
    let (row, up) = Row::of_cell(cell)?;
    let chart = &syllabus.chart;
    let attempt = |drawn, random: &mut Random| {
        let ([first, second], dealt) = two_cards(syllabus, up, random);
        let held = [first, second, any_points(random)];
        let suits = if drawn {
            chart.choose(dealt.row(), up, |it| dealt.allows(it)) == Move::Hit
                && Situation::drawn(&syllabus.rules, dealt.total.plus(held[2]), 3, up).row() == row
        } else {
            dealt.row() == row && (dealt.kind == HandKind::PLAIN || dealt.pair.is_some())
        };
        if !suits {
            return None;
        }
        let table = stacked(syllabus, &held[..2 + usize::from(drawn)], up, random)?;
        let round = DryRun::new(table, |table, _| chart.play(table))?;
        let made = refusals(&round);
        hand(round, made, drawn.into(), None)
    };
    [drawn, !drawn].into_iter().find_map(|drawn| search(random, &|random| attempt(drawn, random)))
}

/// The moves that lead to it are made for the player: the chart's, or for a long hand as many hits
/// as it takes.
pub fn of_kind(
    syllabus: &Syllabus,
    cell: u16,
    kind: HandKind,
    random: &mut Random,
) -> Option<Task> {
    let (row, up) = Row::of_cell(cell)?;
    let rules = &syllabus.rules;
    search(random, &|random| {
        let held = match kind {
            HandKind::Cards(_) | HandKind::BonusDraw(_) => {
                random_hands::of_kind(rules, kind, row, random)?
            }
            HandKind::Token => vec![any_points(random); 2],
            HandKind::Doubled => two_cards(syllabus, up, random).0.into(),
        };
        let table = stacked_as(kind, syllabus, &held, up, random)?;
        let mut made = None;
        let round = DryRun::new(table, |table, moves| {
            if Situation::at(table).is_some_and(|it| (it.kind, it.row()) == (kind, row)) {
                made.get_or_insert(moves);
            }
            if made.is_none() && matches!(kind, HandKind::Cards(_)) {
                return turn_down(table).or(Some(Move::Hit));
            }
            syllabus.chart.play(table)
        })?;
        hand(round, made?, 0, None)
    })
}

fn turn_down(table: &Table) -> Option<Move> {
    [Move::PlayOn, Move::Decline].into_iter().find(|&it| table.check(it).is_ok())
}

pub fn offer(syllabus: &Syllabus, offer: Offer, random: &mut Random) -> Option<Task> {
    if !syllabus.rules.insurance {
        return None;
    }
    search(random, &|random| {
        let held = match offer {
            Offer::Any => two_cards(syllabus, 1, random).0,
            Offer::Twenty => [10, 10],
            Offer::Natural => [1, 10],
        };
        let table = stacked(syllabus, &held, 1, random)?;
        let round = DryRun::new(table, |table, _| syllabus.chart.play(table))?;
        let made = round.moves.iter().position(|&it| it == Move::Decline)?;
        hand(round, made, 0, None)
    })
}

pub fn deviation(
    syllabus: &Syllabus,
    place: u8,
    reached: bool,
    random: &mut Random,
) -> Option<Task> {
    let index = *syllabus.deviations.get(usize::from(place))?;
    let play = if reached { index.above } else { index.below };
    let by = if reached { between(0, 3, random) } else { between(-3, -1, random) };
    let count = i32::from(index.count) + by;
    // The count would decide such a later move too.
    let is_indexed = |table: &Table| {
        let hand = Situation::at(table).map(|it| (Some(it.row()), it.up));
        syllabus.deviations.iter().any(|it| hand == Some((it.row, it.up)))
    };
    search(random, &|random| {
        let (held, dealt) = two_cards(syllabus, index.up, random);
        if !index.row.map_or(dealt.total.best() < 21, |row| row == dealt.row()) {
            return None;
        }
        let mut made = None;
        let round = DryRun::new(stacked(syllabus, &held, index.up, random)?, |table, moves| {
            if made.is_some() {
                if is_indexed(table) { None } else { syllabus.chart.play(table) }
            } else if table.check(play).is_ok() {
                made = Some(moves);
                Some(play)
            } else {
                turn_down(table)
            }
        })?;
        hand(round, made?, 0, Some((index, count)))
    })
}
