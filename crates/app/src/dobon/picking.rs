//! Putting a play together: its cards, where several can go down at once, and a wild card's suit.

use baize::dobon::{Move, Refusal};

use super::Dobon;
use crate::prelude::*;

impl Dobon {
    /// Takes a tap on a card, and gives the play once it is whole. A card that could go down with
    /// others is only picked, and another tap puts it back.
    pub(super) fn pick(&mut self, card: Card) -> Vec<Move> {
        match self.picked.iter().position(|&picked| picked == card) {
            // The rest may not fit without the first.
            Some(0) => self.picked.clear(),
            Some(place) => drop(self.picked.remove(place)),
            None if self.pickable().contains(&card) => {
                self.picked.push(card);
                if self.pickable().is_empty() {
                    return self.play_picked();
                }
            }
            None => match self.round().check(Move::Play(card)) {
                Ok(()) | Err(Refusal::Naming) => {
                    self.picked = vec![card];
                    if self.round().check(Move::Add(card)).is_err() {
                        return self.play_picked();
                    }
                }
                Err(_) => return vec![Move::Play(card)],
            },
        }
        Vec::new()
    }

    /// The play of the picked cards, unless it still needs a suit.
    pub(super) fn play_picked(&mut self) -> Vec<Move> {
        let Some((&first, &last)) = self.picked.first().zip(self.picked.last()) else {
            return Vec::new();
        };
        if self.round().check(Move::Play(first)) == Err(Refusal::Naming) {
            self.naming_suit = Some(last);
            return Vec::new();
        }
        self.ending_with(Move::Play(last))
    }

    /// A move, after the other picked cards if it plays the last of them.
    pub(super) fn ending_with(&self, play: Move) -> Vec<Move> {
        let under = self.picked.split_last().filter(|(last, _)| play.card() == Some(**last));
        let under = under.map_or(&[][..], |it| it.1);
        under.iter().map(|&card| Move::Add(card)).chain([play]).collect()
    }

    /// The cards that could join those that are picked.
    pub(super) fn pickable(&self) -> Vec<Card> {
        let round = self.round();
        let Some((&first, seat)) = self.picked.first().zip(round.actor()) else {
            return Vec::new();
        };
        let others = round.hands()[usize::from(seat)].same_rank(first).cards();
        others.filter(|card| round.rules().together && !self.picked.contains(card)).collect()
    }
}
