//! A challenge as it travels in a link. docs/friends.md gives the format, which is promised.

use baize::game::Game;
use baize::number::is_invisible;
use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Date;
use crate::prelude::*;
use crate::shared::avatar::{LONGEST_SPELLING, tidy_name};
use crate::shared::job;

/// Version 1 has no [`Thread`].
const VERSION: u8 = 2;
/// Only letters of one case and digits, so that no chat app finds italics or the link's end in it.
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECK: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// A half byte that adds this much to the choice that follows it.
const CARRY: u8 = 15;

/// Which cards are played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DealId {
    Day(Date),
    /// In the game's own parameters, such as `deal=1`.
    Cards(String),
}

impl DealId {
    pub fn date(&self) -> Option<Date> {
        if let Self::Day(date) = self { Some(*date) } else { None }
    }
}

/// What someone did with the cards. It holds no score, which only a replay gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playthrough {
    /// Each move, as its place among the [`options`].
    pub choices: Vec<u8>,
    /// No replay can check these three, so they decide nothing.
    pub seconds: u32,
    pub undid: bool,
    pub aided: bool,
}

/// The legal moves in the order of their notation, which depends on the rules alone.
pub fn options<G: Game<Move: ToString>>(game: &G) -> Vec<G::Move> {
    let mut moves: Vec<G::Move> = Vec::new();
    for play in game.legal_moves() {
        let word = play.to_string();
        moves.insert(moves.partition_point(|it| it.to_string() < word), play);
    }
    moves
}

pub fn choice_of<G: Game<Move: ToString>>(game: &G, play: G::Move) -> Option<u8> {
    options(game).iter().position(|&it| it == play).map(|place| place as u8)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub deal: DealId,
    /// Empty if the sender has given none.
    pub name: String,
    pub playthrough: Playthrough,
    /// Encoded after the rest, by the version that has it.
    #[serde(skip)]
    pub thread: Option<Thread>,
}

/// Ties a reply to the game that it answers, and lets a sender know their own link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// Drawn at random for this one game, so it tells nothing of its player.
    pub id: u32,
    pub answers: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutOff,
    Altered,
    Newer,
}

impl LinkError {
    pub fn message(self) -> Message {
        match self {
            Self::CutOff => msg!("challenge-cut-off"),
            Self::Altered => msg!("challenge-altered"),
            Self::Newer => msg!("challenge-newer"),
        }
    }
}

impl Challenge {
    pub fn sender(&self) -> Message {
        if self.name.is_empty() { msg!("a-friend") } else { self.name.message() }
    }

    pub fn title(&self) -> Message {
        msg!("contest-against", named = !self.name.is_empty(), name = self.name.message())
    }

    /// The title of each of these, which are listed newest first. Those from senders with the same
    /// name, or with none, are numbered in the order in which they came.
    pub fn titles(links: &[Self]) -> Vec<Message> {
        let title = |(index, link): (usize, &Self)| {
            let namesakes = |among: &[Self]| among.iter().filter(|it| it.name == link.name).count();
            match namesakes(links) {
                1 => link.title(),
                _ => msg!(
                    "contest-numbered",
                    title = link.title(),
                    number = namesakes(&links[index..])
                ),
            }
        };
        links.iter().enumerate().map(title).collect()
    }

    /// A link without an id goes by its checksum.
    pub fn id(&self, game: &str) -> u32 {
        self.thread.map_or_else(|| CHECK.checksum(self.code(game).as_bytes()), |thread| thread.id)
    }

    /// `game` is checked with the rest, so that a code opens at no other game's address.
    pub fn code(&self, game: &str) -> String {
        let mut packed = self.clone();
        packed.playthrough.choices = pack(&self.playthrough.choices);
        let mut bytes = match self.thread {
            Some(thread) => job::encode(&(VERSION, packed, thread)),
            None => job::encode(&(1_u8, packed)),
        };
        bytes.extend(check(game, &bytes));
        base32::encode(ALPHABET, &bytes)
    }

    pub fn address(&self, game: &str) -> String {
        format!("#/{game}/challenge?c={}", self.code(game))
    }

    /// Mail breaks long lines, and some apps change the case.
    pub fn read(game: &str, code: &str) -> Result<Self, LinkError> {
        let code = code.replace(|it: char| it.is_whitespace() || is_invisible(it), "");
        let code = code.to_ascii_lowercase();
        let bytes = base32::decode(ALPHABET, &code).ok_or(LinkError::Altered)?;
        let is_checked =
            bytes.split_last_chunk().is_some_and(|(body, sum)| check(game, body) == *sum);
        match decode(&bytes) {
            _ if is_checked && bytes[0] > VERSION => Err(LinkError::Newer),
            Err(postcard::Error::DeserializeUnexpectedEnd) => Err(LinkError::CutOff),
            Err(_) => Err(LinkError::Altered),
            Ok(mut challenge) => {
                challenge.playthrough.choices = unpack(&challenge.playthrough.choices);
                let is_fit = challenge.name.chars().count() <= LONGEST_SPELLING;
                if !is_fit || challenge.code(game) != code {
                    return Err(LinkError::Altered);
                }
                Ok(Self { name: tidy_name(&challenge.name), ..challenge })
            }
        }
    }
}

fn decode(bytes: &[u8]) -> postcard::Result<Challenge> {
    type Check = [u8; 4];
    let ((version, challenge), rest) = postcard::take_from_bytes::<(u8, Challenge)>(bytes)?;
    let thread = match version {
        1 => postcard::from_bytes::<Check>(rest).map(|_| None)?,
        _ => Some(postcard::from_bytes::<(Thread, Check)>(rest)?.0),
    };
    Ok(Challenge { thread, ..challenge })
}

fn check(game: &str, bytes: &[u8]) -> [u8; 4] {
    CHECK.checksum(&[game.as_bytes(), bytes].concat()).to_le_bytes()
}

fn pack(choices: &[u8]) -> Vec<u8> {
    let halves =
        |choice: &u8| std::iter::repeat_n(CARRY, (choice / CARRY).into()).chain([choice % CARRY]);
    let halves: Vec<u8> = choices.iter().flat_map(halves).collect();
    halves.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&CARRY)).collect()
}

fn unpack(bytes: &[u8]) -> Vec<u8> {
    let mut choices = Vec::new();
    let mut sum = 0_u8;
    for half in bytes.iter().flat_map(|byte| [byte >> 4, byte & CARRY]) {
        sum = sum.saturating_add(half);
        if half < CARRY {
            choices.push(std::mem::take(&mut sum));
        }
    }
    choices
}
