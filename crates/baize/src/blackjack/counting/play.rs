//! The plays that a counter may learn an index for, apart from any system's counts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::blackjack::strategy::PLAYS;
use crate::blackjack::{Move, Row};

/// Two moves in one cell of the chart, between which the count decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Play {
    /// None for insurance.
    pub row: Option<Row>,
    pub up: u8,
    /// The move at high counts.
    pub above: Move,
    pub below: Move,
}

/// Don Schlesinger's Illustrious 18 and Fab 4, after insurance.
const USUAL: [(Row, &[u8], Move, Move); 10] = [
    (Row::Hard(16), &[9, 10], Move::Stand, Move::Hit),
    (Row::Hard(15), &[10], Move::Stand, Move::Hit),
    (Row::Hard(13), &[2, 3], Move::Stand, Move::Hit),
    (Row::Hard(12), &[2, 3, 4, 5, 6], Move::Stand, Move::Hit),
    (Row::Hard(11), &[1], Move::Double, Move::Hit),
    (Row::Hard(10), &[10, 1], Move::Double, Move::Hit),
    (Row::Hard(9), &[2, 7], Move::Double, Move::Hit),
    (Row::Pair(10), &[5, 6], Move::Split, Move::Stand),
    (Row::Hard(15), &[9, 10, 1], Move::Surrender, Move::Hit),
    (Row::Hard(14), &[10], Move::Surrender, Move::Hit),
];

const UP_LETTERS: &str = "A23456789T";

impl Play {
    pub const INSURANCE: Self =
        Self { row: None, up: 1, above: Move::Insure, below: Move::Decline };

    pub fn involves(&self, play: Move) -> bool {
        self.above == play || self.below == play
    }

    /// A cell has at most one index for surrender, and one for its other moves.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let question = |it: &Self| (it.row, it.up, it.involves(Move::Surrender));
        question(self) == question(other)
    }
}

/// As in `H16TSH`: hard 16 against a ten, stand above and hit below. Insurance is `Y`.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match self.row {
            None => return f.write_str("Y"),
            Some(Row::Hard(total)) => ('H', total),
            Some(Row::Soft(total)) => ('S', total),
            Some(Row::Pair(points)) => ('P', points),
        };
        let up = UP_LETTERS.chars().nth(usize::from(self.up) - 1).unwrap_or('T');
        write!(f, "{kind}{number}{up}{}{}", self.above.letter(), self.below.letter())
    }
}

impl FromStr for Play {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || match text.trim().to_ascii_uppercase().as_bytes() {
            b"Y" => Some(Self::INSURANCE),
            &[kind, ref digits @ .., up, above, below] => {
                let number = str::from_utf8(digits).ok()?.parse().ok()?;
                let row = match (kind, number) {
                    (b'H', 5..=19) => Row::Hard(number),
                    (b'S', 13..=20) => Row::Soft(number),
                    (b'P', 1..=10) => Row::Pair(number),
                    _ => return None,
                };
                let plays = || PLAYS.into_iter().filter(|&it| it != Move::Rescue);
                let play = |letter| plays().find(|it| it.letter() == char::from(letter));
                let up = UP_LETTERS.find(char::from(up))? as u8 + 1;
                if above == below {
                    return None;
                }
                Some(Self { row: Some(row), up, above: play(above)?, below: play(below)? })
            }
            _ => None,
        };
        read().ok_or(())
    }
}

/// The plays that someone uses, of which no two are [in conflict](Play::conflicts_with). At first they are the
/// 22 usual ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Plays(Vec<Play>);

impl Plays {
    pub const NONE: Self = Self(Vec::new());

    pub fn all(&self) -> &[Play] {
        &self.0
    }

    pub fn set(&mut self, play: Play, is_used: bool) {
        self.0.retain(|it| !it.conflicts_with(&play));
        if is_used {
            self.0.push(play);
        }
    }

    pub fn is_usual(&self) -> bool {
        let Self(usual) = Self::default();
        usual.len() == self.0.len() && usual.iter().all(|it| self.0.contains(it))
    }
}

impl Default for Plays {
    fn default() -> Self {
        let plays = USUAL.iter().flat_map(|&(row, ups, above, below)| {
            ups.iter().map(move |&up| Play { row: Some(row), up, above, below })
        });
        Self([Play::INSURANCE].into_iter().chain(plays).collect())
    }
}

impl FromIterator<Play> for Plays {
    fn from_iter<I: IntoIterator<Item = Play>>(plays: I) -> Self {
        let mut all = Self::NONE;
        plays.into_iter().for_each(|play| all.set(play, true));
        all
    }
}

/// `usual`, `none`, or the plays with commas between them.
impl fmt::Display for Plays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.split_first() {
            None => f.write_str("none"),
            Some(_) if self.is_usual() => f.write_str("usual"),
            Some((first, rest)) => {
                first.fmt(f)?;
                rest.iter().try_for_each(|play| write!(f, ",{play}"))
            }
        }
    }
}

impl FromStr for Plays {
    /// The part that is no play.
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "usual" => Ok(Self::default()),
            "none" => Ok(Self::NONE),
            _ => text.split(',').map(|it| it.parse().map_err(|()| it.to_owned())).collect(),
        }
    }
}
