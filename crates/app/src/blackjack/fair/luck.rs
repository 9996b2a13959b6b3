//! The blackjacks and busts in the history, each with the chance that the shoe gave it.
//!
//! A bust is counted card by card, from the cards that were then left. So its chance is the same
//! however well or badly the hand was played.

use baize::blackjack::odds::Composition;
use baize::blackjack::{Event, Move, Round, Spot, Total, points};

use super::chance::Trials;
use crate::blackjack::casino::entry::Entry;
use crate::blackjack::table::seats::OWNER;
use crate::prelude::*;

/// One side of the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    pub blackjacks: Trials,
    pub busts: Trials,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Luck {
    pub rounds: usize,
    pub you: Side,
    pub dealer: Side,
}

impl Luck {
    /// A round that does not replay is left out.
    pub fn of(entries: &[Entry]) -> Self {
        let mut luck = Self::default();
        for entry in entries {
            luck.add(entry);
        }
        luck
    }

    fn add(&mut self, entry: &Entry) -> Option<()> {
        let mut shoe = Unseen::before(entry)?;
        // Taking the earlier cards out of the shoe is most of a replay's work, and changes no event.
        let mut from_the_top = entry.clone();
        from_the_top.round.seen.fill(0);
        let table = from_the_top.replay()?;
        let round = table.engine().round();
        self.rounds += 1;
        self.add_blackjacks(round, &shoe.left, entry.setup.rules.hole_card);

        let mut cards = entry.round.cards.iter();
        let mut dealer = Vec::new();
        for (place, &event) in table.events().iter().enumerate() {
            if let Event::HoleTurned(card) = event {
                dealer.push(card);
            }
            if !matches!(event, Event::Dealt(..) | Event::DealerDealt(_) | Event::HoleDealt) {
                continue;
            }
            let draw = shoe.draw(*cards.next()?)?;
            if let Event::Dealt(spot, _) = event
                && round.seats()[spot.seat].bet().player == OWNER
                && let Some(held) = hand_drawn_to(spot, round, &table.events()[..place])
            {
                draw.add_to(&mut self.you.busts, held, Total::is_bust);
            } else if let Event::DealerDealt(card) = event {
                // With no hole card, the second card is drawn only if a bet waits for it.
                if dealer.len() == 1 {
                    draw.add_to(&mut self.dealer.blackjacks, &dealer, |it| it.best() == 21);
                }
                draw.add_to(&mut self.dealer.busts, &dealer, Total::is_bust);
                dealer.push(card);
            }
        }
        Some(())
    }

    /// Those of the opening deal, unless the shoe was too short for it.
    fn add_blackjacks(&mut self, round: &Round, shoe: &Composition, has_hole_card: bool) {
        let size = f64::from(shoe.size());
        if shoe.size() as usize >= 2 * (round.seats().len() + 1) {
            let [aces, .., tens] = shoe.counts().map(f64::from);
            let chance = 2.0 * aces * tens / (size * (size - 1.0));
            for seat in round.seats().iter().filter(|seat| seat.bet().player == OWNER) {
                self.you.blackjacks.add(chance, seat.has_natural());
            }
            if has_hole_card {
                let dealer = round.dealer();
                let is_blackjack = dealer.cards().len() == 2 && dealer.total().best() == 21;
                self.dealer.blackjacks.add(chance, is_blackjack);
            }
        }
    }
}

/// The cards that a hand held after these events, if it has hit or doubled.
fn hand_drawn_to<'a>(spot: Spot, round: &'a Round, events: &[Event]) -> Option<&'a [Card]> {
    let is_draw =
        |event: &&Event| matches!(event, Event::Moved(at, Move::Hit | Move::Double) if *at == spot);
    let draws = events.iter().filter(is_draw).count();
    // A hand that has drawn can no longer split, so it is still at this spot when the round ends.
    (draws > 0).then(|| &round.seats()[spot.seat].hands()[spot.hand].hand.cards()[..=draws])
}

/// The cards that a round could still be dealt.
struct Unseen {
    left: Composition,
    /// Shuffled back in if the shoe runs dry.
    discards: Composition,
}

/// A card's points, and the cards that it was drawn from.
struct Draw {
    points: u8,
    from: Composition,
}

impl Unseen {
    fn before(Entry { setup, round }: &Entry) -> Option<Self> {
        let seen: [u16; 10] = round.seen[..].try_into().ok()?;
        let mut left = setup.rules.full_shoe().counts();
        for (count, seen) in left.iter_mut().zip(seen) {
            *count = count.checked_sub(seen)?;
        }
        Some(Self { left: Composition::new(left), discards: Composition::new(seen) })
    }

    fn draw(&mut self, card: Card) -> Option<Draw> {
        if self.left.size() == 0 {
            std::mem::swap(&mut self.left, &mut self.discards);
        }
        let draw = Draw { points: points(card), from: self.left };
        self.left = self.left.without(&[draw.points])?;
        Some(draw)
    }
}

impl Draw {
    /// Counts it as a trial of whether it brings these cards to such a total.
    fn add_to(&self, trials: &mut Trials, held: &[Card], is_such: fn(Total) -> bool) {
        let does = |points| is_such(Total::of(held).plus(points));
        let counts = self.from.counts().into_iter().zip(1..);
        let cards: u16 = counts.filter(|&(_, points)| does(points)).map(|it| it.0).sum();
        trials.add(f64::from(cards) / f64::from(self.from.size()), does(self.points));
    }
}
