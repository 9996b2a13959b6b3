//! One question of a drill: what it shows, and the answers to choose from.

use super::progress::Question;
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::card;
use crate::blackjack::table::narration::move_key;

#[derive(Clone)]
pub struct Exercise {
    pub shown: Shown,
    pub prompt: Message,
    pub answers: Answers,
    /// What to remember, said after any answer.
    pub explanation: Message,
    pub about: About,
}

#[derive(Clone)]
pub enum Shown {
    /// The player's cards, and the dealer's up card.
    Hand(Vec<Card>, Card),
    /// Cards to be turned one by one.
    Cards(Vec<Card>),
    Tray {
        dealt: u32,
        decks: u8,
    },
}

impl Shown {
    /// Any cards with these points.
    pub fn hand(held: &[u8], up: u8, random: &mut Random) -> Self {
        let mut card = |points| card(&Card::DECK, points, random);
        Self::Hand(held.iter().map(|&points| card(points)).collect(), card(up))
    }
}

/// What an exercise tests, which decides how its answer is scored.
#[derive(Clone)]
pub enum About {
    Move { question: Question, hand: Situation, chart: Rc<Chart> },
    Deviation(Question),
    DecksLeft,
    Count,
}

#[derive(Clone)]
pub struct Answers {
    pub all: Vec<Answer>,
    /// The place of the right one.
    pub right: usize,
}

#[derive(Clone)]
pub struct Answer {
    pub label: Message,
    /// What to type for it.
    pub keys: String,
    pub play: Option<Move>,
}

impl Answers {
    /// In the order of the table's buttons.
    pub fn moves(offered: &[Move], right: Move) -> Self {
        let answer = |&play| Answer {
            label: move_name(play),
            keys: move_key(play).into(),
            play: Some(play),
        };
        let all: Vec<_> = Move::ALL.iter().filter(|it| offered.contains(it)).map(answer).collect();
        let right = all.iter().position(|answer| answer.play == Some(right)).unwrap_or_default();
        Self { all, right }
    }
}
