//! Cards as the calculator takes them: a rank, and a suit only if the player cares.

use std::fmt;

use baize::blackjack::{Rules, points};
use baize::cards::{Card, Rank, Suit};
use baize::number::{is_invisible, plain};

use crate::blackjack::casino::address::not_in_deck;
use crate::shared::cards::card_name;
use crate::shared::message::{Message, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardInput {
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl CardInput {
    pub fn from_letter(letter: char) -> Option<Self> {
        Rank::all().find(|rank| rank.letter() == letter).map(|rank| Self { rank, suit: None })
    }

    /// Reads `T,6`, `10 6`, `t6` and `TS,6H` alike.
    pub fn read_all(text: &str) -> Result<Vec<Self>, Message> {
        let letters: String = text.chars().filter(|&it| !is_invisible(it)).map(plain).collect();
        let mut inputs: Vec<Self> = Vec::new();
        for word in letters.split([',', ' ', ';', '、']) {
            let start = inputs.len();
            for letter in word.replace("10", "t").to_ascii_uppercase().chars() {
                if let Some(suit) = Suit::from_letter(letter)
                    && let Some(last @ Self { suit: None, .. }) = inputs[start..].last_mut()
                {
                    last.suit = Some(suit);
                } else if let Some(input) = Self::from_letter(letter) {
                    inputs.push(input);
                } else {
                    return Err(msg!("calculator-not-a-card", name = excerpt(word)));
                }
            }
        }
        Ok(inputs)
    }

    /// A card to show for it, in its own suit or else the one for this place in a row.
    pub fn shown(self, place: usize) -> Card {
        const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        Card::new(self.rank, self.suit.unwrap_or(SUITS[place % 4]))
    }

    pub fn points(self) -> u8 {
        points(self.shown(0))
    }

    /// A bare ten stands for a face card too.
    pub fn is_any_ten(self) -> bool {
        self.suit.is_none() && self.rank.number() == 10
    }

    fn fits(self, card: Card) -> bool {
        self.is_any_ten() && points(card) == 10
            || card.rank() == self.rank && self.suit.is_none_or(|suit| suit == card.suit())
    }
}

impl fmt::Display for CardInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = self.suit.map(Suit::letter).map(String::from).unwrap_or_default();
        write!(f, "{}{suit}", self.rank.letter())
    }
}

/// A real card from a new shoe for each input, and the cards left; or which has run out.
pub fn deal(inputs: &[CardInput], rules: &Rules) -> Result<(Vec<Card>, Vec<Card>), Message> {
    let decks = rules.decks;
    let mut left = rules.cards();
    let mut dealt: Vec<Card> =
        inputs.iter().zip(0..).map(|(input, place)| input.shown(place)).collect();
    if let Some(&card) = dealt.iter().find(|card| !rules.variant.deck().contains(card)) {
        return Err(not_in_deck(card));
    }
    // The inputs that leave the least choice take theirs first.
    for freedom in 0..3 {
        let is_due =
            |it: &CardInput| u8::from(it.suit.is_none()) + u8::from(it.is_any_ten()) == freedom;
        for (input, card) in inputs.iter().zip(&mut dealt).filter(|(input, _)| is_due(input)) {
            let place = left.iter().position(|it| it == card);
            let place = place.or_else(|| left.iter().position(|&it| input.fits(it)));
            *card = left.swap_remove(place.ok_or_else(|| too_many(*input, decks))?);
        }
    }
    Ok((dealt, left))
}

fn too_many(input: CardInput, decks: u8) -> Message {
    let most = Card::DECK.iter().filter(|&&it| input.fits(it)).count() * usize::from(decks);
    let card = match input.suit {
        Some(_) => msg!("calculator-copies", card = card_name(input.shown(0))),
        None => msg!("calculator-rank", rank = input.rank.letter()),
    };
    msg!("calculator-too-many", card = card, most = most, decks = decks)
}
