//! What guests are told of the round on the table: no hole card, no secret bet and none of the shoe.
//!
//! A guest's page plays the round through the same rules as the host's, so it needs placeholders
//! for those. Each is chosen from what everyone knows, such that the round goes the same way.

use baize::blackjack::tournament::{Play, Tournament as Game};
use baize::blackjack::{Bet, Chips, Event, Rules, Total};

use crate::blackjack::notation;
use crate::blackjack::table::recorder;
use crate::blackjack::tournament::record::{Record, Round, Shoe};
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Public {
    /// A secret bet that has not been paid is written as the least that it could be.
    pub rounds: Vec<Round>,
    /// The face-up cards of the round on the table, in the order dealt.
    #[serde(with = "notation")]
    cards: Vec<Card>,
    /// How many of those came before the hole card.
    hole: Option<usize>,
}

/// The events of a round that is dealt from `undealt`, as far as these plays are legal.
fn events(undealt: &Game, plays: &[Play]) -> Vec<Event> {
    let mut table = undealt.table().clone();
    let mut events = Vec::new();
    let mut order = undealt.standings().order().peekable();
    let mut bets = Vec::new();
    for &play in plays {
        let made = match play {
            Play::Move(play) => table.play(play, recorder(&mut events)),
            Play::Bet(amount) | Play::SecretBet(amount) => {
                bets.extend(order.next().map(|player| Bet::new(player, amount)));
                if order.peek().is_some() {
                    Ok(())
                } else {
                    table.deal(&bets, recorder(&mut events))
                }
            }
        };
        if made.is_err() {
            break;
        }
    }
    events
}

fn face_up(event: &Event) -> Option<Card> {
    let (Event::Dealt(_, card) | Event::DealerDealt(card) | Event::HoleTurned(card)) = *event
    else {
        return None;
    };
    Some(card)
}

pub fn cards_seen(record: &Record, round: usize) -> Option<Vec<Card>> {
    let Round(plays) = record.rounds.get(round)?;
    Some(events(&record.until(round, 0).replay()?, plays).iter().filter_map(face_up).collect())
}

/// The turns and offers among these events, which depend on what each seat can afford.
fn turns(events: Vec<Event>) -> Vec<Event> {
    let is_turn =
        |event: &Event| matches!(event, Event::Turn(_) | Event::Offered(_) | Event::AskedEarly(_));
    events.into_iter().filter(|event| is_turn(event) || face_up(event).is_some()).collect()
}

impl Public {
    /// `game` is the record's replay.
    pub fn of(record: &Record, game: &Game) -> Option<Self> {
        let mut rounds = record.rounds.clone();
        if game.turn().is_none() {
            return Some(Self { rounds, cards: Vec::new(), hole: None });
        }
        let undealt = record.until(rounds.len().checked_sub(1)?, 0).replay()?;
        let Round(plays) = rounds.last_mut()?;
        let happened = events(&undealt, plays);
        let true_turns = turns(happened.clone());
        for place in 0..plays.len() {
            let Play::SecretBet(secret) = plays[place] else { continue };
            // Usually the first, but a bet that left no chips for insurance has shown that much.
            for amount in undealt.standings().format().min_bet.into()..=secret.whole_part() {
                plays[place] = Play::SecretBet(Chips::whole(amount));
                if turns(events(&undealt, plays)) == true_turns {
                    break;
                }
            }
        }
        let hole = happened.iter().position(|&event| event == Event::HoleDealt);
        Some(Self {
            rounds,
            cards: happened.iter().filter_map(face_up).collect(),
            hole: hole.map(|hole| happened[..hole].iter().filter_map(face_up).count()),
        })
    }

    /// Gives a record of these rounds the last one's cards, and the player's own secret bet.
    pub fn fill_in(&self, record: &mut Record, own: Option<(usize, &Chips)>) -> Option<()> {
        let round = record.rounds.len().checked_sub(1)?;
        let undealt = record.until(round, 0).replay()?;
        for (player, play) in undealt.standings().order().zip(&mut record.rounds[round].0) {
            if let (Play::SecretBet(amount), Some((seat, &bet))) = (play, own)
                && seat == player
            {
                *amount = bet;
            }
        }
        let mut cards = self.cards.clone();
        if let Some(place) = self.hole {
            let up = *cards.get(undealt.standings().order().count())?;
            let hole = self.hole_card(up, undealt.table().rules());
            cards.insert(place.min(cards.len()), hole);
        }
        record.shoes.push(Shoe::Known(cards));
        Some(())
    }

    /// One that the shoe could have held, and that gives the dealer no blackjack if any does.
    fn hole_card(&self, up: Card, rules: &Rules) -> Card {
        let dealt = || self.cards.iter().take(rules.shoe_size() - 1);
        let is_left = |card: &Card| dealt().filter(|&it| it == card).count() < rules.decks.into();
        let left = rules.variant.deck().iter().copied().filter(is_left);
        left.min_by_key(|&card| Total::of(&[up, card]).best() == 21).unwrap_or(up)
    }
}
