//! Who sits at a table: people, and computer players, who are the deck's twelve characters.

use serde::{Deserialize, Serialize};

use super::message::{Argument, Message};
use super::settings::{Change, Settings};

/// In characters as a reader counts them, which only the browser can tell.
pub const LONGEST_NAME: usize = 24;
/// In code points, of which one character may take several.
pub const LONGEST_SPELLING: usize = 10 * LONGEST_NAME;

/// The letters of a name for which even the narrowest plate has room.
const ALWAYS_SHOWN: usize = 3;

const NAME: &str = "name";
const PORTRAIT: &str = "portrait";

/// The order in which computer players take seats, so that neighbors differ in rank and suit.
const FACE_CARDS: [u8; 12] = [15, 9, 6, 12, 11, 5, 14, 8, 7, 13, 10, 4];

/// One of the aces, jacks, queens and kings, each rank in the order of spades, hearts, diamonds
/// and clubs. Saves hold its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Portrait(u8);

impl From<u8> for Portrait {
    fn from(number: u8) -> Self {
        Self(number % Self::COUNT)
    }
}

impl Portrait {
    const COUNT: u8 = 16;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn rank(self) -> char {
        ['A', 'J', 'Q', 'K'][usize::from(self.0 / 4)]
    }

    pub fn suit(self) -> char {
        ['S', 'H', 'D', 'C'][usize::from(self.0 % 4)]
    }

    /// A face card has a person's name, so that nobody takes the player for the card. An ace shows
    /// only its suit, and is named for that.
    pub fn name(self) -> Message {
        msg!("portrait-name", portrait = self.0)
    }

    /// What this character says on winning.
    pub fn cheer(self) -> Message {
        msg!("computer-cheer", portrait = self.0)
    }

    /// The portrait for a computer in this seat, which then counts as taken.
    pub fn for_seat(seat: usize, taken: &mut Vec<Self>) -> Self {
        let mut faces = FACE_CARDS.into_iter().map(Self).cycle().skip(seat).take(FACE_CARDS.len());
        let portrait = faces.find(|it| !taken.contains(it)).unwrap_or_default();
        taken.push(portrait);
        portrait
    }
}

/// A player, as a table shows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Avatar {
    pub name: Message,
    pub portrait: Portrait,
    pub is_computer: bool,
    /// How many bytes of the name another at the table also starts with. See [`tell_apart`].
    pub shared_start: usize,
}

impl Avatar {
    pub fn computer(portrait: Portrait) -> Self {
        Self { name: portrait.name(), portrait, is_computer: true, shared_start: 0 }
    }

    pub fn person(name: Message, portrait: Portrait) -> Self {
        Self { name, portrait, is_computer: false, shared_start: 0 }
    }

    /// Whoever this browser belongs to.
    pub fn owner(settings: &Settings) -> Self {
        let name = Some(owner_name(settings)).filter(|it| !it.is_empty());
        let portrait = settings.word(PORTRAIT).parse::<u8>().unwrap_or_default();
        Self::person(name.map_or_else(|| msg!("you"), str::message), portrait.into())
    }
}

/// Notes where each name parts from the one most like it, so that a narrow plate can cut it short
/// before that and not after.
pub fn tell_apart(mut avatars: Vec<Avatar>) -> Vec<Avatar> {
    let typed =
        |it: &Avatar| if let Message::Plain(name) = &it.name { Some(name.clone()) } else { None };
    let names: Vec<Option<String>> = avatars.iter().map(typed).collect();
    for (avatar, name) in avatars.iter_mut().zip(&names) {
        let Some(name) = name else { continue };
        let others = names.iter().flatten().filter(|&other| other != name);
        avatar.shared_start = others.map(|other| shared_start(name, other)).max().unwrap_or(0);
    }
    avatars
}

/// It ends before a letter, so that no accent or emoji is cut in two.
fn shared_start(name: &str, other: &str) -> usize {
    let alike = |(own, other): &(char, char)| own.eq_ignore_ascii_case(other);
    let shared = name.chars().zip(other.chars()).take_while(alike).count();
    let cuts = name.char_indices().take(shared + 1).skip(ALWAYS_SHOWN);
    cuts.filter(|it| it.1.is_alphanumeric()).last().map_or(0, |it| it.0)
}

/// What a player shows of how the game is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Turn,
    Win,
    Bust,
}

/// Empty until the owner gives one.
pub fn owner_name(settings: &Settings) -> &str {
    settings.word(NAME)
}

pub fn rename_owner(typed: &str) -> Change {
    Change { name: NAME, word: tidy_name(typed) }
}

pub fn portray_owner(portrait: Portrait) -> Change {
    Change { name: PORTRAIT, word: portrait.0.to_string() }
}

/// Without the marks that would turn the rest of a sentence round.
pub fn tidy_name(typed: &str) -> String {
    let turns = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    typed.replace(char::is_control, " ").replace(turns, "").trim().into()
}
