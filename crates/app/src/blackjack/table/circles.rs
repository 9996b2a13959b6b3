//! The three betting circles of someone who plays alone. Each that holds a hand is a seat of theirs.

use baize::blackjack::Chips;

use super::Table;
use super::seats::{Controller, Seat, Seats};

/// The seat in each circle, from the left.
pub type Circles = [Option<usize>; 3];

impl Table {
    /// None unless you are alone at the table, with hands enough for the circles or fewer.
    pub fn circles(&self) -> Option<Circles> {
        if self.seats.taken().any(|seat| self.seats[seat].controller != Controller::You) {
            return None;
        }
        let is_in_use = |&seat: &usize| {
            let is_chosen = seat == self.active_seat() && self.is_between_rounds();
            self.seats[seat].bet > Chips::ZERO || is_chosen || self.opening().seats.contains(&seat)
        };
        match self.seats.taken().filter(is_in_use).collect::<Vec<_>>()[..] {
            [only] => Some([None, Some(only), None]),
            [0, 2] => Some([Some(0), None, Some(2)]),
            [1, 2] => Some([None, Some(1), Some(2)]),
            [left, middle] => Some([Some(left), Some(middle), None]),
            [left, middle, right] => Some([Some(left), Some(middle), Some(right)]),
            _ => None,
        }
    }

    /// The seats after a hand with this bet is put in an empty circle. They are numbered as the
    /// circles are, so that the cards go round from the left.
    pub(super) fn with_hand_in(&self, circle: usize, bet: Chips) -> Option<Seats> {
        let circles = self.circles().filter(|circles| circles.get(circle) == Some(&None))?;
        let mut seats = Seats { offered: self.seats.offered, ..Seats::empty() };
        for (number, seat) in circles.into_iter().enumerate() {
            if let Some(seat) = seat {
                seats[number] = self.seats[seat].clone();
            }
        }
        seats[circle] = Seat::new(Controller::You, bet);
        Some(seats)
    }
}
