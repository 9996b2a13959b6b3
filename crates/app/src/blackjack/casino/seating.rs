//! Changing who sits where. Chips belong to the person: they follow a friend from seat to seat, and
//! off the table. So do their bets, for as long as they are seated.

use baize::blackjack::{Bankroll, Chips, Refusal, Round, Sides};
use serde::{Deserialize, Serialize};

use super::Casino;
use crate::blackjack::table::seats::{Controller, FIRST_BET, OWNER, Seats};
use crate::shared::avatar::{LONGEST_SPELLING, Portrait};

/// A change of seats, as the player asks for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    pub seats: Seats,
    /// The seats where a new name is still the same person.
    pub renamed: [bool; Round::MAX_SEATS],
    /// Those whose chips need not be kept if they have no seat.
    pub forgotten: Vec<Friend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatingError {
    NoSeatForYou,
    /// The name at this seat is too long.
    LongName(usize),
}

/// Someone who has played here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// Only a seated friend's can be empty.
    pub name: String,
    pub chips: Chips,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// Where they sat before the change.
    #[serde(skip)]
    pub seat: Option<usize>,
}

/// Who is who after a [`Seating`].
pub struct Friends {
    /// The friend in each seat, unless it holds a newcomer or no friend.
    pub seated: [Option<Friend>; Round::MAX_SEATS],
    /// Those without a seat who have won or lost something.
    pub away: Vec<Friend>,
}

/// Whether a friend is the one meant by a seat and the name given there.
type Clue<'a> = &'a dyn Fn(&Friend, usize, &str) -> bool;

/// What only the player's language can say about names.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub is_same: fn(&str, &str) -> bool,
    /// What a friend without a name goes by at a seat.
    pub unnamed: fn(usize) -> String,
}

pub fn check(seats: &Seats) -> Result<(), SeatingError> {
    seats.first_own().ok_or(SeatingError::NoSeatForYou)?;
    match seats.all.iter().position(|seat| seat.name.chars().count() > LONGEST_SPELLING) {
        Some(seat) => Err(SeatingError::LongName(seat)),
        None => Ok(()),
    }
}

impl Friend {
    /// Their name, or what they went by without one.
    pub fn known_as(&self, naming: Naming) -> String {
        match self.seat {
            Some(seat) if self.name.is_empty() => (naming.unnamed)(seat),
            _ => self.name.clone(),
        }
    }
}

impl Friends {
    pub fn chips(&self, seat: usize) -> Chips {
        self.seated[seat].as_ref().map_or(Bankroll::START.chips(), |friend| friend.chips)
    }
}

impl Casino {
    pub fn friends_after(&self, seating: &Seating, naming: Naming) -> Friends {
        let seats = &self.table.seats;
        let seated_now = friend_seats(seats).map(|seat| Friend {
            name: seats[seat].name.clone(),
            chips: self.table.chips(seat),
            portrait: seats[seat].portrait,
            seat: Some(seat),
        });
        let mut away: Vec<Friend> = seated_now.chain(self.away.iter().cloned()).collect();
        // From the surest to the least: seat and name, name, seat, and having no name.
        let clues: [Clue; 4] = [
            &|friend, seat, name| friend.seat == Some(seat) && friend.name == name,
            &|friend, _, name| !name.is_empty() && (naming.is_same)(&friend.name, name),
            &|friend, seat, _| {
                friend.seat == Some(seat) && (friend.name.is_empty() || seating.renamed[seat])
            },
            &|friend, _, name| name.is_empty() && friend.name.is_empty(),
        ];
        let mut seated = <[Option<Friend>; Round::MAX_SEATS]>::default();
        for clue in clues {
            for seat in friend_seats(&seating.seats) {
                let name = &seating.seats[seat].name;
                if seated[seat].is_none()
                    && let Some(known) = away.iter().position(|friend| clue(friend, seat, name))
                {
                    seated[seat] = Some(away.remove(known));
                }
            }
        }
        away.retain(|it| it.chips != Bankroll::START.chips() && !seating.forgotten.contains(it));
        Friends { seated, away }
    }

    pub fn seat(&mut self, seating: Seating, naming: Naming) -> Result<(), Refusal> {
        let friends = self.friends_after(&seating, naming);
        let mut seats = seating.seats.clone();
        for seat in friend_seats(&seating.seats) {
            let left = friends.seated[seat].as_ref().and_then(|friend| friend.seat);
            let left = left.map(|left| &self.table.seats[left]);
            seats[seat].bet = left.map_or(FIRST_BET, |left| left.bet);
            seats[seat].side_bets = left.map_or(Sides::default(), |left| left.side_bets);
        }
        seats.offer(self.table.seats.offered);
        seats.keep_within(self.table.rules());
        let own = self.own_chips();
        let is_own = |seat| seating.seats.player(seat) == OWNER;
        self.table.reseat(seats, &|seat| if is_own(seat) { own } else { friends.chips(seat) })?;

        self.away.clear();
        for friend in friends.away {
            let mut name = friend.known_as(naming);
            while self.away.iter().any(|other| (naming.is_same)(&other.name, &name)) {
                name.push('′');
            }
            self.away.push(Friend { name, seat: None, ..friend });
        }
        Ok(())
    }
}

fn friend_seats(seats: &Seats) -> impl Iterator<Item = usize> {
    seats.taken().filter(|&seat| seats[seat].controller == Controller::Friend)
}
