//! A task is one step made ready: a round to deal, and what the player must do about it.
//!
//! Each kind is found by playing random rounds through until one suits the step's topic.

mod counting;
mod dry_run;
mod etiquette;
mod game;
mod hands;
mod tournament;

use baize::blackjack::Table;
use baize::blackjack::counting::WinRate;
use baize::blackjack::tournament::Bets;

use super::jobs::Comparison;
use super::syllabus::Syllabus;
use super::topic::Topic;
use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures::Picture;
use crate::blackjack::study::random_hands::between;

/// The rarest deal that is looked for comes about once in 300.
const TRIES: usize = 20_000;

/// What the worker has worked out for a lesson.
#[derive(Clone, Debug)]
pub struct Material {
    pub syllabus: Syllabus,
    /// Only for choosing a table.
    pub tables: Option<Vec<Comparison>>,
    /// Only for what counting earns: a round's win in chips.
    pub earnings: Option<WinRate>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: Message,
    pub choices: Vec<Message>,
    pub right: usize,
    pub reason: Message,
    /// The table would give the answer away.
    pub hides_totals: bool,
    /// The tables to choose between, in the order of the choices.
    pub tables: Option<Comparison>,
    /// A picture of each choice, if they have any.
    pub pictures: Box<[Picture]>,
    /// A tournament's stacks and bets, in which a rival is player 0 and you are player 1.
    pub position: Option<Box<Bets>>,
}

/// The answers to choose from, and the place of the right one.
type Choices = (Vec<Message>, usize);

/// A hand for the player to play. A wrong move is never made, so the round is known beforehand.
#[derive(Clone, Debug)]
pub struct Script {
    pub moves: Vec<Move>,
    /// The place in `moves` of the one that the step is about.
    pub target: usize,
    /// The index that decides that move, and the count.
    pub count: Option<(Index, i32)>,
}

#[derive(Clone, Debug)]
pub enum Goal {
    Hand(Script),
    Question(Question),
}

pub struct Task {
    /// Before the deal.
    pub engine: Table,
    /// The moves that are made for the player. None if nothing is dealt.
    pub prelude: Option<Vec<Move>>,
    /// How many events are shown until the player has answered.
    pub shown_before: usize,
    /// And how many then.
    pub shown_after: usize,
    pub goal: Goal,
}

impl Question {
    /// Whether its answers are placards or pictures, and not buttons in the dock.
    pub fn stands_on_felt(&self) -> bool {
        self.tables.is_some() || !self.pictures.is_empty()
    }

    fn new(prompt: Message, (choices, right): Choices, reason: Message) -> Self {
        Self {
            prompt,
            choices,
            right,
            reason,
            hides_totals: false,
            tables: None,
            pictures: Box::default(),
            position: None,
        }
    }
}

impl Task {
    /// None if these rules never deal such a hand.
    pub fn on(topic: Topic, material: &Material, random: &mut Random) -> Option<Self> {
        let syllabus = &material.syllabus;
        match topic {
            Topic::Cell { cell, drawn } => hands::in_cell(syllabus, cell, drawn, random),
            Topic::OfKind { cell, kind } => hands::of_kind(syllabus, cell, kind, random),
            Topic::Offer(offer) => hands::offer(syllabus, offer, random),
            Topic::Deviation { place, reached } => {
                hands::deviation(syllabus, place, reached, random)
            }
            Topic::Game(about) => game::ask(syllabus, about, random),
            Topic::Counting(about) => counting::ask(material, about, random),
            Topic::Tournament(about) => tournament::ask(syllabus, about, random),
            Topic::Etiquette(about) => etiquette::ask(syllabus, about, random),
            Topic::Tables(place) => {
                game::compare(syllabus, material.tables.as_ref()?.get(usize::from(place))?, random)
            }
        }
    }

    /// A question at a table with no cards on it.
    fn idle(engine: Table, question: Question) -> Self {
        let goal = Goal::Question(question);
        Self { engine, prelude: None, shown_before: 0, shown_after: 0, goal }
    }
}

/// A fresh shoe that starts with these cards, if it holds them.
fn fresh_table(rules: Rules, stack: &[Card], random: &mut Random) -> Option<Table> {
    Table::stacked(rules, Seed::from(u64::from(random.below(u32::MAX))), stack).ok()
}

/// So many figures in a row, with the right one anywhere among them. `figure` makes the one that is
/// so many steps from the truth.
fn around(count: i32, figure: impl Fn(i32) -> Message, random: &mut Random) -> Choices {
    let place = between(0, count - 1, random);
    ((-place..count - place).map(figure).collect(), place as usize)
}

/// Tries until something suits.
fn search(random: &mut Random, attempt: &dyn Fn(&mut Random) -> Option<Task>) -> Option<Task> {
    (0..TRIES).find_map(|_| attempt(random))
}
