//! Chips belong to the person: they follow a friend from seat to seat, and off the table. So do
//! their bets, for as long as they are seated.

use baize::blackjack::{Bankroll, Chips, Refusal, Round, Sides};

use super::sitting::Sitting;
use crate::blackjack::table::seats::{Friend, Party, Place, Who};

/// A change of seats, as the player asks for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    pub party: Party,
    /// The places where a new name is still the same person.
    pub renamed: [bool; Round::MAX_SEATS],
    /// Those whose chips need not be kept if they have no seat.
    pub forgotten: Vec<Friend>,
}

/// Who is who after a [`Seating`].
pub struct Guests {
    /// The friend that each place holds, unless it is a newcomer or nobody.
    pub seated: [Option<Friend>; Round::MAX_SEATS],
    /// Those without a seat who have won or lost something.
    pub away: Vec<Friend>,
}

/// Whether a friend is the one meant by a place and the name given there.
type Sign<'a> = &'a dyn Fn(&Friend, usize, &str) -> bool;

/// What only the player's language can say about names.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub is_same: fn(&str, &str) -> bool,
    /// What a friend without a name goes by at a place.
    pub unnamed: fn(usize) -> String,
}

impl Guests {
    pub fn chips(&self, place: usize) -> Chips {
        self.seated[place].as_ref().map_or(Bankroll::START.chips(), |friend| friend.chips)
    }
}

impl Sitting {
    pub fn guests(&self, seating: &Seating, naming: Naming) -> Guests {
        let mut away: Vec<Friend> = friend_places(&self.party)
            .map(|(place, it)| Friend {
                name: it.name.clone(),
                chips: self.bankroll(place).chips(),
                portrait: it.portrait,
                place: Some(place),
            })
            .chain(self.bench.iter().cloned())
            .collect();
        // From the surest sign to the least: seat and name, name, seat, and having no name.
        let signs: [Sign; 4] = [
            &|it, place, name| it.place == Some(place) && it.name == name,
            &|it, _, name| !name.is_empty() && (naming.is_same)(&it.name, name),
            &|it, place, _| {
                it.place == Some(place) && (it.name.is_empty() || seating.renamed[place])
            },
            &|it, _, name| name.is_empty() && it.name.is_empty(),
        ];
        let mut seated = <[Option<Friend>; Round::MAX_SEATS]>::default();
        for sign in signs {
            for (place, Place { name, .. }) in friend_places(&seating.party) {
                if seated[place].is_none() {
                    let known = away.iter().position(|it| sign(it, place, name));
                    seated[place] = known.map(|known| away.remove(known));
                }
            }
        }
        away.retain(|it| it.chips != Bankroll::START.chips() && !seating.forgotten.contains(it));
        Guests { seated, away }
    }

    pub fn seat(&mut self, seating: Seating, naming: Naming) -> Result<(), Refusal> {
        let guests = self.guests(&seating, naming);
        let own = self.table.bankrolls()[0];
        let bankrolls = seating.party.bankrolls(own, |place| Bankroll::new(guests.chips(place)));
        self.table.set_bankrolls(&bankrolls)?;
        let before = std::mem::replace(&mut self.party, seating.party);
        for (place, guest) in guests.seated.iter().enumerate() {
            let now = &mut self.party.places[place];
            if now.who == Who::Friend {
                let left = guest.as_ref().and_then(|it| it.place).map(|it| &before.places[it]);
                let first = (Party::FIRST_BET, Sides::default());
                (now.bet, now.sides) = left.map_or(first, |it| (it.bet, it.sides));
            }
        }
        self.party.keep_within(self.table.rules());
        self.bench.clear();
        for Friend { name, chips, portrait, place } in guests.away {
            let mut name = place.filter(|_| name.is_empty()).map_or(name, naming.unnamed);
            while self.bench.iter().any(|it| (naming.is_same)(&it.name, &name)) {
                name.push('′');
            }
            self.bench.push(Friend { name, chips, portrait, place: None });
        }
        self.clear(Vec::new());
        Ok(())
    }
}

fn friend_places(party: &Party) -> impl Iterator<Item = (usize, &Place)> {
    party.places.iter().enumerate().filter(|(_, it)| it.who == Who::Friend)
}
