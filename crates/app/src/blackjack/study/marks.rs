//! Cards as the calculator takes them: a rank, and a suit only if the player cares.

use std::fmt;

use baize::blackjack::points;
use baize::cards::{Card, Rank, Suit};
use baize::number::{is_invisible, plain};

use crate::shared::cards::card_name;
use crate::shared::message::{Message, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl Mark {
    pub fn from_letter(letter: char) -> Option<Self> {
        Rank::all().find(|rank| rank.letter() == letter).map(|rank| Self { rank, suit: None })
    }

    /// Reads `T,6`, `10 6`, `t6` and `TS,6H` alike.
    pub fn read_all(text: &str) -> Result<Vec<Self>, Message> {
        let letters: String = text.chars().filter(|&it| !is_invisible(it)).map(plain).collect();
        let mut marks: Vec<Self> = Vec::new();
        for word in letters.split([',', ' ', ';', '、']) {
            let (bad, start) =
                (|| msg!("calculator-not-a-card", name = excerpt(word)), marks.len());
            for letter in word.replace("10", "t").to_ascii_uppercase().chars() {
                match marks[start..]
                    .last_mut()
                    .filter(|it| it.suit.is_none())
                    .zip(Suit::from_letter(letter))
                {
                    Some((mark, suit)) => mark.suit = Some(suit),
                    None => marks.push(Self::from_letter(letter).ok_or_else(bad)?),
                }
            }
        }
        Ok(marks)
    }

    /// A card to show for it, in its own suit or else the one for this place in a row.
    pub fn shown(self, place: usize) -> Card {
        const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        Card::new(self.rank, self.suit.unwrap_or(SUITS[place % 4]))
    }

    pub fn points(self) -> u8 {
        points(self.shown(0))
    }

    /// A bare ten stands for a court card too.
    fn is_any_ten(self) -> bool {
        self.suit.is_none() && self.rank.number() == 10
    }

    fn fits(self, card: Card) -> bool {
        self.is_any_ten() && points(card) == 10
            || card.rank() == self.rank && self.suit.is_none_or(|suit| suit == card.suit())
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = self.suit.map(Suit::letter).map(String::from).unwrap_or_default();
        write!(f, "{}{suit}", self.rank.letter())
    }
}

/// A real card from so many decks for each mark, and the cards that are left; or which has run out.
pub fn deal(marks: &[Mark], decks: u8) -> Result<(Vec<Card>, Vec<Card>), Message> {
    let mut left = Card::DECK.repeat(decks.into());
    let mut dealt: Vec<Card> =
        marks.iter().zip(0..).map(|(mark, place)| mark.shown(place)).collect();
    // The marks that leave the least choice take theirs first.
    for freedom in 0..3 {
        let is_due = |it: &Mark| u8::from(it.suit.is_none()) + u8::from(it.is_any_ten()) == freedom;
        for (mark, card) in marks.iter().zip(&mut dealt).filter(|it| is_due(it.0)) {
            let place = left.iter().position(|it| it == card);
            let place = place.or_else(|| left.iter().position(|&it| mark.fits(it)));
            *card = left.swap_remove(place.ok_or_else(|| too_many(*mark, decks))?);
        }
    }
    Ok((dealt, left))
}

fn too_many(mark: Mark, decks: u8) -> Message {
    let most = Card::DECK.iter().filter(|&&it| mark.fits(it)).count() * usize::from(decks);
    let card = match mark.suit {
        Some(_) => msg!("calculator-copies", card = card_name(mark.shown(0))),
        None => msg!("calculator-rank", rank = mark.rank.letter()),
    };
    msg!("calculator-too-many", card = card, most = most, decks = decks)
}
