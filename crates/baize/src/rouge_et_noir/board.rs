//! The columns, the foundations and the stock, and the moves among them.

use super::{Deal, Event, Move, Preset, Refusal, Rules};
use crate::cards::{Card, Colour, Rank, Suit};
use crate::game::Game;

pub(super) const COLUMNS: u8 = 10;
const RUN: usize = 13;

/// A card of the two decks, with a number that tells it from its twin and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Tile {
    /// Its place in the order of dealing.
    pub id: u8,
    /// The card.
    pub card: Card,
}

/// One of the ten columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    pub(super) tiles: Vec<Tile>,
    pub(super) hidden: usize,
}

impl Column {
    /// Its cards from the buried one to the exposed one, face-down cards included.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// How many lie face down.
    pub fn hidden(&self) -> usize {
        self.hidden
    }

    /// The face-up run that ends with the exposed card.
    pub fn run(&self) -> &[Tile] {
        let face_up = &self.tiles[self.hidden..];
        face_up
            .chunk_by(|under, over| builds(over.card, under.card))
            .next_back()
            .unwrap_or_default()
    }
}

fn builds(over: Card, under: Card) -> bool {
    over.rank().number() + 1 == under.rank().number() && over.colour() != under.colour()
}

/// A position of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) columns: [Column; COLUMNS as usize],
    pub(super) foundations: [Vec<Tile>; 8],
    /// The next card first.
    pub(super) stock: Vec<Tile>,
}

impl Board {
    /// The suit whose colour each of four foundations starts with, on the left and on the right.
    /// Where the left ones alternate colours, each starts with the ace of this very suit.
    pub const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];

    /// The opening position.
    pub fn new(rules: Rules, deal: Deal) -> Self {
        let mut tiles = deal.cards().into_iter().zip(0..).map(|(card, id)| Tile { id, card });
        let mut columns: [Column; COLUMNS as usize] = Default::default();
        let widest = if rules.preset == Preset::Deep { 8 } else { 7 };
        for width in (1..=widest).rev().chain([9]) {
            for column in columns[..width].iter_mut().rev() {
                column.hidden = if rules.face_up { 0 } else { column.tiles.len() };
                column.tiles.extend(tiles.next());
            }
        }
        Self { rules, columns, foundations: Default::default(), stock: tiles.collect() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ten columns.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The four left foundations and then the four right ones, each from the bottom card up.
    pub fn foundations(&self) -> &[Vec<Tile>] {
        &self.foundations
    }

    /// The stock, next card first.
    pub fn stock(&self) -> &[Tile] {
        &self.stock
    }

    /// How many more times the stock can deal.
    pub fn deals_left(&self) -> usize {
        self.stock.len().div_ceil(COLUMNS.into())
    }

    /// What a card on a foundation scores.
    #[doc(hidden)]
    pub const CARD_SCORE: u32 = 100;

    /// 100 for each card on a foundation.
    pub fn score(&self) -> u32 {
        self.foundations.iter().map(|pile| Self::CARD_SCORE * pile.len() as u32).sum()
    }

    /// Whether every card is on a foundation.
    pub fn is_won(&self) -> bool {
        self.foundations.iter().all(|pile| pile.len() == RUN)
    }

    /// How many cards a move takes.
    ///
    /// # Errors
    /// If it is not legal.
    pub fn check(&self, play: Move) -> Result<usize, Refusal> {
        match play {
            Move::Deal if self.stock.is_empty() => Err(Refusal::StockEmpty),
            Move::Deal => Ok(self.stock.len().min(COLUMNS.into())),
            Move::Found(_) => {
                self.places(play).next().map(|_| 1).ok_or_else(|| self.why_no_place(play))
            }
            Move::Remove(_) => {
                self.places(play).next().map(|_| RUN).ok_or_else(|| self.why_no_place(play))
            }
            Move::Shift(from, to) => {
                let run = self.run(from)?;
                let target = self.columns.get(usize::from(to)).ok_or(Refusal::NoCard)?.tiles.last();
                let fits = |tile: &Tile| {
                    target.map_or(tile.card.rank() == Rank::KING, |it| builds(tile.card, it.card))
                };
                let lead = run.iter().position(fits).ok_or(mismatch(target))?;
                Ok(run.len() - lead)
            }
        }
    }

    /// Whether a move is legal for exactly the top `count` cards of its column, as when a player
    /// has picked them up.
    ///
    /// # Errors
    /// Says why it is not.
    pub fn check_lift(&self, play: Move, count: usize) -> Result<(), Refusal> {
        let Some(from) = play.source() else { return self.check(play).map(drop) };
        match play {
            _ if count > self.run(from)?.len() => Err(Refusal::NotARun),
            Move::Found(_) if count > 1 => Err(Refusal::OneAtATime),
            _ if self.check(play)? == count => Ok(()),
            Move::Shift(_, to) => Err(mismatch(self.columns[usize::from(to)].tiles.last())),
            _ => Err(Refusal::Incomplete),
        }
    }

    /// The foundations that would take a move's cards. It goes to the first.
    pub fn places(&self, play: Move) -> impl Iterator<Item = usize> {
        let run = play.source().and_then(|from| self.run(from).ok()).unwrap_or_default();
        (0..8).filter(move |&place| {
            let top = self.foundations[place].last();
            let suit = Self::SUITS[place % 4];
            match (play, run) {
                (Move::Found(_), [.., tile]) if place < 4 => self.is_next(tile.card, top, suit),
                (Move::Remove(_), [king, ..]) if place >= 4 => {
                    run.len() == RUN && top.is_none() && king.card.colour() == suit.colour()
                }
                _ => false,
            }
        })
    }

    fn is_next(&self, card: Card, top: Option<&Tile>, suit: Suit) -> bool {
        let alternates = self.rules.alternates();
        let differs = |colour: Colour| card.colour() != colour;
        match top {
            Some(top) => {
                card.rank().number() == top.card.rank().number() + 1
                    && differs(top.card.colour()) == alternates
            }
            None if alternates => card == Card::new(Rank::ACE, suit),
            None => card.rank() == Rank::ACE && !differs(suit.colour()),
        }
    }

    fn why_no_place(&self, play: Move) -> Refusal {
        match (play, play.source().map(|from| self.run(from))) {
            (_, Some(Err(refusal))) => refusal,
            (Move::Remove(_), Some(Ok(run))) if run.len() == RUN => Refusal::NoPlace,
            (Move::Remove(_), _) => Refusal::Incomplete,
            _ => Refusal::NotNext,
        }
    }

    fn run(&self, column: u8) -> Result<&[Tile], Refusal> {
        let run = self.columns.get(usize::from(column)).map(Column::run);
        run.filter(|run| !run.is_empty()).ok_or(Refusal::NoCard)
    }

    fn apply(&mut self, play: Move, count: usize, events: &mut Vec<Event>) {
        let place = self.places(play).next().unwrap_or_default();
        let Some(from) = play.source() else {
            for (tile, to) in self.stock.drain(..count).zip(0..) {
                self.columns[usize::from(to)].tiles.push(tile);
                events.push(Event::Dealt(to, tile.card));
            }
            return;
        };
        let source = &mut self.columns[usize::from(from)].tiles;
        let lifted = source.split_off(source.len() - count);
        let (pile, event) = match play {
            Move::Shift(_, to) => {
                (&mut self.columns[usize::from(to)].tiles, Event::Shifted(to, lifted[0].card))
            }
            Move::Found(_) => {
                (&mut self.foundations[place], Event::Founded(place as u8, lifted[0].card))
            }
            _ => (&mut self.foundations[place], Event::Removed(from)),
        };
        pile.extend(lifted);
        events.push(event);
        let source = &mut self.columns[usize::from(from)];
        if source.hidden > 0 && source.hidden == source.tiles.len() {
            source.hidden -= 1;
            events.push(Event::Turned(from, source.tiles[source.hidden].card));
        }
    }
}

fn mismatch(target: Option<&Tile>) -> Refusal {
    if target.is_some() { Refusal::DoesNotBuild } else { Refusal::KingsOnly }
}

impl Game for Board {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_moves(&self) -> Vec<Move> {
        let from = |from| {
            let shifts = (0..COLUMNS).map(move |to| Move::Shift(from, to));
            [Move::Remove(from), Move::Found(from)].into_iter().chain(shifts)
        };
        (0..COLUMNS)
            .flat_map(from)
            .chain([Move::Deal])
            .filter(|&play| self.check(play).is_ok())
            .collect()
    }

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.apply(play, self.check(play)?, &mut events);
        while !self.rules.runs_by_hand
            && let Some(removal) = (0..COLUMNS).map(Move::Remove).find(|&it| self.check(it).is_ok())
        {
            self.apply(removal, RUN, &mut events);
        }
        if self.is_won() {
            events.push(Event::Won);
        }
        Ok(events)
    }
}

impl Board {
    /// Deals the face-down cards and the stock again, to test that nothing depends on them.
    #[doc(hidden)]
    pub fn redealt(&self, random: &mut crate::cards::Random) -> Self {
        let mut other = self.clone();
        let hidden = other.columns.iter_mut().flat_map(|column| &mut column.tiles[..column.hidden]);
        let mut places: Vec<&mut Tile> = hidden.chain(&mut other.stock).collect();
        let mut cards: Vec<Card> = places.iter().map(|tile| tile.card).collect();
        random.shuffle(&mut cards);
        places.iter_mut().zip(cards).for_each(|(tile, card)| tile.card = card);
        other
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Random, Seed};

    #[test]
    fn the_hint_ignores_hidden_cards() {
        let mut random = Random::new(Seed::from(1));
        for number in 1..=10 {
            let mut board = Board::new(Rules::default(), Deal::new(number).unwrap());
            assert_ne!(board.redealt(&mut random), board);
            while let Some(hint @ (play, _)) = board.view().explained_hint() {
                assert_eq!(board.redealt(&mut random).view().explained_hint(), Some(hint));
                board.play(play).unwrap();
            }
        }
    }
}
