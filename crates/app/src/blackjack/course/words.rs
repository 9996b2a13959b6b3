//! What the lessons say. Every hand, card and figure in it comes from the syllabus.

use baize::blackjack::Payout;

use super::assessment::{Assessment, FEWEST_MOVES};
use super::block::Block;
use super::lesson::{Activity, Lesson, Part};
use super::progress::Reading;
use super::syllabus::{BETS, Syllabus, Unit};
use super::topic::Teaching;
use crate::blackjack::count_words::tags_in_brief;
use crate::blackjack::prelude::*;
use crate::blackjack::study::cells::{card_label, cell_name, kind_name};
use crate::blackjack::table::narration::payout_name;

pub fn title(activity: &Activity) -> Message {
    msg!("lesson-name", lesson = activity.name())
}

/// Sentences in a row.
pub fn sentences(sentences: impl IntoIterator<Item = Message>) -> Message {
    Message::Joined(sentences.into_iter().collect(), " ")
}

/// As in `2–6, 8, 9`. An ace comes after the ten, as on a chart.
fn ranges(numbers: impl Iterator<Item = u8>) -> String {
    let numbers: Vec<u8> = numbers.collect();
    let runs = numbers.chunk_by(|&a, &b| b == a + 1 || (a, b) == (10, 1)).map(|run| match *run {
        [first, _, .., last] => format!("{}–{}", card_label(first), card_label(last)),
        _ => run.iter().map(|&it| card_label(it)).collect::<Vec<_>>().join(", "),
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn hands(block: &Block) -> Message {
    let numbers = block.rows.iter().map(|&(Row::Hard(it) | Row::Soft(it) | Row::Pair(it))| it);
    let pair = |points| msg!("block-pair", points = points);
    let (kind, hands) = match block.rows[0] {
        Row::Hard(_) => ("hard", Message::Plain(ranges(numbers))),
        Row::Soft(_) => ("soft", Message::Plain(ranges(numbers))),
        Row::Pair(_) => ("pair", Message::Joined(numbers.map(pair).collect(), ", ")),
    };
    msg!("block-hands", kind = kind, hands = hands)
}

fn ups(block: &Block) -> Message {
    let is_any = block.ups.len() == Chart::UP_CARDS.len();
    msg!("block-ups", any = is_any, ups = ranges(block.ups.iter().copied()))
}

pub fn rule(block: &Block) -> Message {
    // A hit on a total is "never stand", which holds where the chart doubles too.
    let is_unsplit = block.play == Move::Hit && block.is_of_pairs();
    let play = if is_unsplit { "unsplit".into() } else { String::from(block.play.letter()) };
    let hands = hands(block);
    let ups = ups(block);
    if block.kind != HandKind::PLAIN {
        return exact_rule(block);
    }
    msg!("block-rule", play = play, hands = hands, ups = ups, drawn = block.drawn)
}

/// One that names the very move, and the kind of hand.
fn exact_rule(block: &Block) -> Message {
    let (play, hands, ups) = (move_name(block.play), hands(block), ups(block));
    match block.kind {
        HandKind::PLAIN => msg!("block-plain", play = play, hands = hands, ups = ups),
        HandKind::Cards(cards) => {
            msg!("block-long", play = play, hands = hands, ups = ups, cards = cards)
        }
        kind @ (HandKind::BonusDraw(_) | HandKind::Token | HandKind::Doubled) => {
            let kind = kind_name(kind, true);
            msg!("block-of-kind", play = play, hands = hands, ups = ups, kind = kind)
        }
    }
}

pub fn block_name(block: Option<&Block>) -> Message {
    let Some(block) = block else { return move_name(Move::Insure) };
    msg!("block-name", hands = hands(block), ups = ups(block))
}

pub fn index_rule(index: &Index, syllabus: &Syllabus) -> Message {
    let hand = index.row.map_or_else(|| msg!("index-offer"), |row| cell_name(row, index.up));
    msg!(
        "index-rule",
        hand = hand,
        above = move_name(index.above),
        below = move_name(index.below),
        count = signed(index.count.into(), 0),
        balanced = syllabus.system.is_balanced()
    )
}

/// The rules that a table's placard gives under its payout.
pub fn placard_lines(rules: &Rules) -> Vec<Message> {
    let mut lines = vec![
        msg!("placard-decks", decks = rules.decks),
        msg!("placard-dealer", hits = rules.hits_soft_17),
    ];
    if rules.offers(Move::Split) && rules.offers(Move::Double) {
        lines.push(msg!("placard-das", allowed = rules.double_after_split));
    }
    lines
}

fn opening(lesson: Lesson, syllabus: &Syllabus) -> Message {
    if let Some(unit) = syllabus.unit(lesson).filter(|_| lesson.part() == Part::Variants) {
        let cost = percent(unit.edges[0] - syllabus.edge, 2);
        return msg!("lesson-variant", lesson = lesson.name(), cost = cost);
    }
    let steps = syllabus.bet_at(i32::MAX);
    msg!(
        "lesson-opening",
        lesson = lesson.name(),
        hits = syllabus.rules.hits_soft_17,
        cost = percent(syllabus.insurance_cost, 2),
        gain = percent(syllabus.slope.gain, if syllabus.slope.stride > 1 { 2 } else { 1 }),
        stride = syllabus.slope.stride as u32,
        system = system_name(&syllabus.system),
        tags = tags_in_brief(&syllabus.system),
        start = points_of(syllabus.system.start(syllabus.rules.decks)),
        count = signed(syllabus.favorable_count().unwrap_or_default().into(), 0),
        odds = payout_name(Payout::INSURANCE),
        steps = steps,
        least = BETS[0],
        raised = BETS[1],
        most = BETS[steps]
    )
}

/// What a lesson says, and the rules that it sets apart to be remembered.
#[derive(Default)]
pub struct Explanation {
    pub words: Option<Message>,
    pub rules: Vec<Message>,
}

pub fn explanation(teaching: Teaching, unit: &Unit, syllabus: &Syllabus) -> Explanation {
    let opening = Some(opening(unit.lesson, syllabus));
    let only = |words| Explanation { words: Some(words), rules: Vec::new() };
    match teaching {
        Teaching::Opening => {
            Explanation { words: opening, rules: unit.blocks.iter().map(rule).collect() }
        }
        Teaching::Moves => only(msg!("teach-moves")),
        Teaching::SoftDraw => only(msg!("teach-soft-draw")),
        Teaching::Natural => {
            only(msg!("teach-natural", odds = payout_name(syllabus.rules.natural)))
        }
        Teaching::Double => only(msg!("teach-double")),
        Teaching::Signal(play) => only(msg!("teach-signal", play = play.letter())),
        Teaching::Otherwise => only(msg!("teach-otherwise")),
        Teaching::Rule(place) => {
            let place = usize::from(place);
            let rule = if unit.lesson == Lesson::Deviations {
                syllabus.deviations.get(place).map(|index| index_rule(index, syllabus))
            } else if unit.lesson.part() == Part::Variants {
                unit.blocks.get(place).map(exact_rule)
            } else {
                unit.blocks.get(place).map(rule)
            };
            let words = if place == 0 { opening } else { None };
            Explanation { words, rules: rule.into_iter().collect() }
        }
    }
}

/// One decimal would hide the whole of a small edge, and two would claim too much of a large one.
fn edge(edge: f64) -> Message {
    percent(edge, if edge.abs() < 0.01 { 2 } else { 1 })
}

pub fn headline(assessment: &Assessment) -> Message {
    let chart = percent(assessment.chart_edge, 2);
    if assessment.moves < FEWEST_MOVES {
        return msg!("headline-none");
    }
    let own = if assessment.leaks.is_empty() { chart.clone() } else { edge(assessment.edge) };
    msg!("headline", own = own, chart = chart)
}

/// What the headline rests on.
pub fn headline_basis(assessment: &Assessment) -> Message {
    let Assessment { moves, chart_edge, coverage, .. } = *assessment;
    let chart = percent(chart_edge.abs(), 2);
    if moves >= FEWEST_MOVES {
        let met = percent(coverage, 0);
        msg!("headline-basis", thin = assessment.is_thin(), moves = moves, met = met)
    } else if chart_edge < 0.0 {
        msg!("headline-basis-none-yours", chart = chart, moves = moves, needed = FEWEST_MOVES)
    } else {
        msg!("headline-basis-none", chart = chart, moves = moves, needed = FEWEST_MOVES)
    }
}

/// Today's cost of mistakes beside the earliest that is kept.
pub fn change(readings: &[Reading], today: i32) -> Option<Message> {
    let [first, .., last] = readings else { return None };
    let cost = |it: &Reading| percent(f64::from(it.cost) / 1e6, 2);
    let days = today.abs_diff(first.day);
    (last.day == today)
        .then(|| msg!("course-change", days = days, then = cost(first), now = cost(last)))
}
