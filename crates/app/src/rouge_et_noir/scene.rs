//! The cards as the player sees them, without what is face down.

use baize::cards::Card;
use baize::rouge_et_noir::{Board, Column, Tile};

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedCard {
    /// Its place in the order dealt, by which the page follows it.
    pub id: u8,
    /// None while it is face down.
    pub card: Option<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub columns: Vec<Vec<PlacedCard>>,
    pub foundations: Vec<Vec<PlacedCard>>,
    /// The cards that the stock deals next.
    pub next_deal: Vec<PlacedCard>,
    pub deals_left: usize,
    pub score: u32,
}

impl Scene {
    pub fn of(board: &Board) -> Self {
        let column = |column: &Column| lay(column.tiles(), column.hidden());
        let next_deal = &board.stock()[..board.stock().len().min(board.columns().len())];
        Self {
            columns: board.columns().iter().map(column).collect(),
            foundations: board.foundations().iter().map(|pile| lay(pile, 0)).collect(),
            next_deal: lay(next_deal, next_deal.len()),
            deals_left: board.deals_left(),
            score: board.score(),
        }
    }
}

fn lay(tiles: &[Tile], face_down: usize) -> Vec<PlacedCard> {
    let place = |(depth, tile): (usize, &Tile)| PlacedCard {
        id: tile.id,
        card: (depth >= face_down).then_some(tile.card),
    };
    tiles.iter().enumerate().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use baize::cards::{Random, Seed};
    use baize::game::Game;
    use baize::rouge_et_noir::{Deal, Rules};

    #[test]
    fn dealing_the_hidden_cards_again_changes_nothing() {
        let mut random = Random::new(Seed::from(1));
        let mut board = Board::new(Rules::default(), Deal::new(1).unwrap());
        assert_ne!(board.redealt(&mut random), board);
        while let Some(play) = board.view().hint() {
            assert_eq!(Scene::of(&board.redealt(&mut random)), Scene::of(&board));
            board.play(play).unwrap();
        }
    }
}
