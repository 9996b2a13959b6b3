//! Results, in a form that is the same for every game.

use std::cmp::Ordering;

use super::{Date, DealId};
use crate::prelude::*;

/// What a page with no engine knows of a game's dailies and challenges.
#[derive(Clone, Copy)]
pub struct GameInfo {
    /// The game's path.
    pub game: &'static str,
    /// How long its daily is.
    pub rounds: u8,
    pub attempts: SaveKey,
    /// Reads a score as the calendar holds it.
    pub summarize: fn(&str) -> Option<Summary>,
    /// The address of cards that nobody has played yet, if a challenge can start there.
    pub new_cards: Option<&'static str>,
}

impl GameInfo {
    pub fn title(&self) -> Message {
        msg!("page-title", page = self.game)
    }

    /// Where a game that began there is resumed.
    pub fn own_cards(&self, deal: &DealId) -> Option<String> {
        let DealId::Cards(parameters) = deal else { return None };
        self.new_cards.is_some().then(|| format!("#/{}/challenge?{parameters}", self.game))
    }

    pub fn daily(&self, date: Date) -> String {
        format!("#/{}/daily?date={date}", self.game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Bad,
    Even,
    Undo,
    Aid,
}

impl Mark {
    /// They differ in shape, and not only in color.
    fn sign(self) -> &'static str {
        match self {
            Self::Good => "✅",
            Self::Bad => "❌",
            Self::Even => "➖",
            Self::Undo => "↩️",
            Self::Aid => "💡",
        }
    }
}

/// A result that gives no card away.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub marks: Vec<Mark>,
    pub score: Message,
    pub detail: Message,
}

impl Summary {
    /// The lines to share for a daily, whose whole address is `link`.
    pub fn lines(&self, info: &GameInfo, date: Date, is_late: bool, link: String) -> Message {
        let lines = vec![
            msg!("share-heading", game = info.title(), date = date.to_string(), late = is_late),
            Message::Plain(self.marks.iter().map(|mark| mark.sign()).collect()),
            Message::Joined(vec![self.score.clone(), self.detail.clone()], " · "),
            Message::Plain(link),
        ];
        Message::Joined(lines, "\n")
    }
}

/// Two ways of playing the same cards. In each pair the player's own comes first.
#[derive(Debug, PartialEq)]
pub struct Comparison {
    /// Greater if the player did better.
    pub order: Ordering,
    pub summaries: [Summary; 2],
    pub rows: Vec<(Message, [Message; 2])>,
    pub differences: Vec<Difference>,
    /// How the winner is decided.
    pub rule: Message,
}

/// A position that both reached, and left by different moves.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub place: Message,
    /// A hand, and the card that it faced.
    pub cards: Option<(Vec<Card>, Card)>,
    pub plays: [Message; 2],
}

/// The first pair of steps in which two lines of play differ.
pub fn first_difference<T, M: PartialEq>(
    [own, other]: [&[T]; 2],
    play: impl Fn(&T) -> M,
) -> Option<[&T; 2]> {
    own.iter().zip(other).find(|(own, other)| play(own) != play(other)).map(Into::into)
}
