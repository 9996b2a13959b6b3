//! Makes up each drill's questions.

use baize::blackjack::counting::System;
use baize::blackjack::strategy::Situation;
use baize::blackjack::{self, Chart, Index, Indices, Move, Row, Rules, Total, points};
use baize::cards::{Card, Random};

use super::cells::{advice, cell_name, rows_changed_by};
use super::training::{Hands, Kind, Question, Training};
use crate::blackjack::mastery::INSURANCE;
use crate::blackjack::method::{points_of, system_name};
use crate::blackjack::table::narration::move_name;
use crate::shared::message::{Message, number, signed};

/// Where the number of cards matters, one strategy question in so many is about that.
const LONG_HAND_ODDS: u32 = 4;
const LONG_HAND_TRIES: usize = 20;

#[derive(Clone)]
pub enum Shows {
    Hand(Vec<Card>, Card),
    Cards(Vec<Card>),
    Tray { dealt: u32, decks: u8 },
}

#[derive(Clone)]
pub struct Candidate {
    pub label: Message,
    /// What to type for it.
    pub keys: String,
    pub play: Option<Move>,
}

#[derive(Clone)]
pub struct Exercise {
    pub shows: Shows,
    pub prompt: Message,
    pub answers: Vec<Candidate>,
    pub right: usize,
    /// What to remember, said after any answer.
    pub lesson: Message,
    /// If a miss of it is to come back.
    pub question: Option<Question>,
    /// If it asks for the chart's move.
    pub situation: Option<Situation>,
    /// It asks for the decks left, and the true count is to follow.
    estimates: bool,
}

pub fn between(least: i32, most: i32, random: &mut Random) -> i32 {
    least + random.below((most - least + 1) as u32) as i32
}

pub fn card(worth: u8, random: &mut Random) -> Card {
    let cards: Vec<Card> = Card::DECK.into_iter().filter(|&card| points(card) == worth).collect();
    cards[random.below(cards.len() as u32) as usize]
}

/// The points of two cards that make a hand of this row.
fn two_cards(row: Row, random: &mut Random) -> [u8; 2] {
    match row {
        Row::Pair(worth) => [worth; 2],
        Row::Soft(total) => [1, total - 11],
        Row::Hard(total) => {
            let low =
                between((i32::from(total) - 10).max(2), (i32::from(total) - 1) / 2, random) as u8;
            [total - low, low]
        }
    }
}

/// The points of so many cards that make a hand of this row, if chance allows.
pub fn many_cards(row: Row, cards: u8, random: &mut Random) -> Option<Vec<u8>> {
    let total = row.total()?;
    let (mut held, mut left) = (Vec::new(), i32::from(total.hard()));
    for to_come in (0..i32::from(cards)).rev() {
        let (least, most) = ((left - 10 * to_come).max(1), (left - to_come).min(10));
        let points = (least <= most).then(|| between(least, most, random))?;
        left -= points;
        held.push(points as u8);
    }
    random.shuffle(&mut held);
    (held.iter().fold(Total::default(), |sum, &it| sum.plus(it)) == total).then_some(held)
}

fn laid_out(held: &[u8], up: u8, random: &mut Random) -> Shows {
    Shows::Hand(held.iter().map(|&it| card(it, random)).collect(), card(up, random))
}

fn choose_move(
    shows: Shows,
    prompt: Message,
    offered: &[Move],
    right: Move,
    lesson: Message,
) -> Exercise {
    let moves = Move::ALL.iter().filter(|play| offered.contains(play));
    let answers: Vec<Candidate> = moves
        .map(|&play| Candidate {
            label: move_name(play),
            keys: play.letter().into(),
            play: Some(play),
        })
        .collect();
    let right = answers.iter().position(|answer| answer.play == Some(right)).unwrap_or_default();
    Exercise {
        shows,
        prompt,
        answers,
        right,
        lesson,
        question: None,
        situation: None,
        estimates: false,
    }
}

/// Ten numbers in a row, with the right one anywhere among them. They and their step are in halves.
fn choose_number(
    shows: Shows,
    prompt: Message,
    [right, step]: [i32; 2],
    lesson: Message,
    random: &mut Random,
) -> Exercise {
    let place = between(0, 9, random);
    // A half or a ten cannot be typed as one key.
    let are_digits = step == 2 && [-place, 9 - place].iter().all(|it| (right / 2 + it).abs() < 10);
    let answer = |(steps, letter): (i32, char)| {
        let halves = right + steps * step;
        let keys = if are_digits { (halves / 2).to_string() } else { letter.into() };
        Candidate { label: points_of(halves), keys, play: None }
    };
    let answers = (-place..10 - place).zip('A'..).map(answer).collect();
    Exercise {
        shows,
        prompt,
        answers,
        right: place as usize,
        lesson,
        question: None,
        situation: None,
        estimates: false,
    }
}

pub fn strategy(
    training: &Training,
    rules: &Rules,
    chart: &Chart,
    random: &mut Random,
) -> Option<Exercise> {
    let ask = |question, random: &mut Random| long_hand(question, training, rules, chart, random);
    let again = |it| (0..LONG_HAND_TRIES).find_map(|_| ask(it, random));
    let mut long = training.due().find_map(again);
    if long.is_none() && chart.longest() > 2 && random.below(LONG_HAND_ODDS) == 0 {
        long = (0..LONG_HAND_TRIES)
            .find_map(|_| ask(any_long_hand(training.hands, chart, random)?, random));
    }
    if long.is_some() {
        return long;
    }
    // Some rules have no pairs.
    let (row, up) = [training.hands, Hands::All]
        .into_iter()
        .find_map(|hands| training.next_cell(chart, hands, random))?;
    let offered: Vec<Move> = chart.cell(row, up)?.values().iter().map(|it| it.0).collect();
    let lesson = msg!("train-cell", cell = cell_name(row, up), advice = advice(chart, row, up));
    let held = two_cards(row, random);
    let shows = laid_out(&held, up, random);
    Some(Exercise {
        question: Some((row.cell(up)?, Kind::TwoCards)),
        situation: Some(Situation::dealt(rules, held, up)),
        ..choose_move(shows, cell_name(row, up), &offered, offered[0], lesson)
    })
}

/// A question about a row where the number of cards matters.
fn any_long_hand(hands: Hands, chart: &Chart, random: &mut Random) -> Option<Question> {
    let cards = between(3, chart.longest().into(), random) as u8;
    let rows: Vec<Row> = rows_changed_by(cards, chart).filter(|&row| hands.include(row)).collect();
    let (row, up) = (*rows.get(random.index(rows.len()))?, between(1, 10, random) as u8);
    Some((row.cell(up)?, Kind::Long(cards)))
}

/// Nothing unless it is about a long hand that can be asked now, and chance finds the cards.
fn long_hand(
    question: Question,
    training: &Training,
    rules: &Rules,
    chart: &Chart,
    random: &mut Random,
) -> Option<Exercise> {
    let (cell, Kind::Long(cards)) = question else { return None };
    let (row, up) = Row::of_cell(cell)?;
    (cards <= chart.longest() && training.hands.include(row) && !training.repeats(cell))
        .then_some(())?;
    let offered: Vec<Move> =
        chart.own_cell(cards, row, up)?.values().iter().map(|it| it.0).collect();
    let name = msg!("cell-on-cards", cell = cell_name(row, up), cards = cards);
    let lesson = msg!("train-cell", cell = name, advice = move_name(offered[0]));
    let shows = laid_out(&many_cards(row, cards, random)?, up, random);
    Some(Exercise {
        question: Some(question),
        situation: Some(Situation::drawn(rules, row.total()?, cards, up)),
        ..choose_move(shows, name, &offered, offered[0], lesson)
    })
}

/// A miss that is due, or else any index at a count near it.
fn next_deviation(
    training: &Training,
    indices: &Indices,
    random: &mut Random,
) -> Option<(Question, Index, i32)> {
    let near = |&index: &Index| {
        let cell = index.row.and_then(|row| row.cell(index.up)).unwrap_or(INSURANCE);
        (-3..=2).map(move |by| {
            let question = (cell, Kind::Deviation { above: index.above, by });
            (question, index, i32::from(index.count) + i32::from(by))
        })
    };
    let mut all: Vec<_> = indices.all().iter().flat_map(near).collect();
    // With only one hand to ask about, at least the count is another.
    let has_others = all.iter().any(|it| !training.repeats(it.0.0));
    all.retain(
        |it| if has_others { !training.repeats(it.0.0) } else { training.last != Some(it.0) },
    );
    let due = training.due().find_map(|due| all.iter().find(|it| it.0 == due));
    due.or_else(|| all.get(random.index(all.len()))).copied()
}

pub fn deviation(
    training: &Training,
    indices: &Indices,
    system: &System,
    random: &mut Random,
) -> Option<Exercise> {
    let (question, index, count) = next_deviation(training, indices, random)?;
    let name = index.row.map_or_else(|| move_name(Move::Insure), |row| cell_name(row, index.up));
    // Where surrender is open it comes before the index for standing, so the question rules it out.
    let no_surrender = index.above == Move::Stand && matches!(index.row, Some(Row::Hard(15..)));
    let prompt = msg!(
        "train-ask-deviation",
        hand = name,
        count = signed(count.into(), 0),
        plain = no_surrender,
        balanced = system.is_balanced()
    );
    let lesson = msg!(
        "train-index",
        above = move_name(index.above),
        below = move_name(index.below),
        count = signed(index.count.into(), 0),
        now = signed(count.into(), 0)
    );
    let right = if count >= index.count.into() { index.above } else { index.below };
    let shows = laid_out(&two_cards(index.row.unwrap_or(Row::Hard(17)), random), index.up, random);
    let exercise = choose_move(shows, prompt, &[index.above, index.below], right, lesson);
    Some(Exercise { question: Some(question), ..exercise })
}

pub fn running_count(cards: usize, system: &System, random: &mut Random) -> Exercise {
    let mut deck = Card::DECK.to_vec();
    random.shuffle(&mut deck);
    // A whole deck's count is known, so a few cards are held back.
    deck.truncate(cards.min(52 - between(1, 4, random) as usize));
    let count = system.sum(&deck);
    choose_number(
        Shows::Cards(deck),
        msg!("train-ask-running"),
        [count, system.step()],
        msg!("train-count-was", count = points_of(count)),
        random,
    )
}

/// First the decks left, to the nearest half; then, for the same tray, the true count, if the
/// system has one.
pub fn true_count(
    last: Option<&Exercise>,
    decks: u8,
    system: &System,
    random: &mut Random,
) -> Exercise {
    if let Some(Exercise { shows: shows @ Shows::Tray { dealt, decks }, estimates: true, .. }) =
        last
    {
        let (unseen, running) =
            (52 * u32::from(*decks) - dealt, between(-6, 12, random).min(*dealt as i32));
        let running = running.clamp(-(unseen as i32) / 6, unseen as i32 / 6);
        let (count, left) =
            (blackjack::true_count(running, unseen as usize), number(f64::from(unseen) / 52.0, 1));
        let (running, exact) = (signed(running.into(), 0), signed(count, 1));
        let prompt = msg!("train-ask-true", decks = left, running = running);
        return choose_number(
            shows.clone(),
            prompt,
            [2 * count.floor() as i32, 2],
            msg!("train-division", running = running, decks = left, count = exact),
            random,
        );
    }
    let decks = decks.max(2);
    let most = 2 * i32::from(decks) - 1;
    let dealt = |halves: i32| 52 * u32::from(decks) - 26 * halves as u32;
    let is_new = |&halves: &i32| !matches!(last, Some(Exercise { shows: Shows::Tray { dealt: was, .. }, .. }) if *was == dealt(halves));
    let trays: Vec<i32> = (1..=most).filter(is_new).collect();
    let halves = trays[random.index(trays.len())];
    let first = (halves - between(0, 4, random)).min(most - 4).max(1);
    let label = |halves: i32| number(f64::from(halves) / 2.0, (halves % 2) as usize);
    let offered = (first..=most.min(first + 4)).zip('A'..).map(|(it, key)| Candidate {
        label: label(it),
        keys: key.into(),
        play: None,
    });
    let left = msg!("train-decks-left", decks = label(halves));
    let no_division =
        (!system.is_balanced()).then(|| msg!("train-no-division", system = system_name(system)));
    Exercise {
        shows: Shows::Tray { dealt: dealt(halves), decks },
        prompt: msg!("train-ask-decks", decks = decks),
        answers: offered.collect(),
        right: (halves - first) as usize,
        lesson: Message::Joined([left].into_iter().chain(no_division).collect(), " "),
        question: None,
        situation: None,
        estimates: system.is_balanced(),
    }
}
