//! A prepared position near the end of a game.

use super::board::{Board, COLUMNS, Column, Tile};
use super::rules::Rules;
use crate::cards::{Card, Colour};

impl Board {
    /// A `classic` position with these cards in play, and all the others on the foundations. Each
    /// column is given as its face-down cards and its face-up ones. None unless the others make
    /// foundations of exactly these `heights`.
    #[doc(hidden)]
    pub fn ending(columns: &[[Vec<Card>; 2]], stock: &[Card], heights: [u8; 8]) -> Option<Self> {
        let decks = Card::DECK.into_iter().chain(Card::DECK);
        let mut spare: Vec<Tile> = decks.zip(0..).map(|(card, id)| Tile { id, card }).collect();
        let mut take = |fits: &dyn Fn(Card) -> bool| {
            Some(spare.remove(spare.iter().position(|tile| fits(tile.card))?))
        };
        let mut lay = |cards: &[Card]| -> Option<Vec<Tile>> {
            cards.iter().map(|&card| take(&|it| it == card)).collect()
        };
        let mut laid: [Column; COLUMNS as usize] = Default::default();
        for (column, cards) in laid.iter_mut().zip(columns) {
            *column = Column { tiles: lay(&cards.concat())?, hidden: cards[0].len() };
        }
        let stock = lay(stock)?;
        let mut foundations: [Vec<Tile>; 8] = Default::default();
        for (place, height) in heights.into_iter().enumerate() {
            for depth in 0..height {
                let (rank, flips) =
                    if place < 4 { (depth + 1, false) } else { (13 - depth, depth % 2 == 1) };
                let is_red = (Self::SUITS[place % 4].colour() == Colour::Red) != flips;
                let fits =
                    |it: Card| it.rank().number() == rank && (it.colour() == Colour::Red) == is_red;
                foundations[place].push(take(&fits)?);
            }
        }
        spare.is_empty().then_some(Self {
            rules: Rules::default(),
            columns: laid,
            foundations,
            stock,
        })
    }
}
