//! What one seat sees. The views and the spoken log are given only a [`Scene`] and [`SeenEvent`]s,
//! and neither holds a card that is hidden from that seat.

use baize::cards::Card;
use baize::dobon::{Demand, Ending, Event, Hand, MissedCall, Move, Rules};

use super::Seats;

/// An event as a seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenEvent {
    /// Nothing about it is hidden.
    Open(Event),
    /// This seat was dealt a card face down.
    DealtHidden(u8),
    /// This seat drew a card face down.
    DrewHidden(u8),
}

impl SeenEvent {
    /// `open_seat` is the seat, if any, whose cards may be seen.
    pub fn new(event: Event, open_seat: Option<u8>) -> Self {
        match event {
            Event::Dealt(seat, _) if Some(seat) != open_seat => Self::DealtHidden(seat),
            Event::Drew(seat, _) if Some(seat) != open_seat => Self::DrewHidden(seat),
            // No wildcard, so that whoever adds an event must say whether it hides a card.
            Event::Dealt(..)
            | Event::Drew(..)
            | Event::Opened(_)
            | Event::Turn(..)
            | Event::Played(..)
            | Event::Reach(_)
            | Event::Penalised(..)
            | Event::Reshuffled
            | Event::Passed(_)
            | Event::Skipped(_)
            | Event::Reversed
            | Event::Called(_)
            | Event::Countered(_)
            | Event::FalseCall(_)
            | Event::UncalledLastCard(_)
            | Event::Ended => Self::Open(event),
        }
    }
}

/// A card in a hand or on the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedCard {
    /// Its place in the order that cards left the stock, by which the page follows it.
    pub id: usize,
    /// None while it is face down to the viewer.
    pub card: Option<Card>,
}

/// How a round ended.
#[derive(Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub ending: Ending,
    /// Every seat's points for the round.
    pub points: Vec<i32>,
    /// The seats with the best total, if this was the match's last round.
    pub match_winners: Option<Vec<u8>>,
    /// Those of the people at this device.
    pub missed_calls: Vec<MissedCall>,
}

/// The table as far as it has been shown.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub viewer: u8,
    /// Even the viewer's cards are face down, while the device changes hands.
    pub is_covered: bool,
    pub rules: Rules,
    /// Tells this deal's cards from the last one's.
    pub deal: u32,
    /// How many of the round's events have been shown.
    pub shown: usize,
    pub hands: Vec<Vec<PlacedCard>>,
    pub pile: Vec<PlacedCard>,
    pub stock: usize,
    pub turn: Option<u8>,
    pub demand: Option<Demand>,
    pub is_reversed: bool,
    /// The latest skip, reversal, penalty, forfeit or pass, until the next card is played.
    pub effect: Option<SeenEvent>,
    pub caller: Option<u8>,
    pub counterer: Option<u8>,
    pub is_over: bool,
    /// What the viewer can do now. A wild card that needs a suit is listed without one.
    pub moves: Vec<Move>,
    /// The viewer's cards that are to go down together, in order.
    pub picked: Vec<Card>,
    /// The cards that the number keys stand for. Picking one only adds to the end.
    pub numbered: Vec<Card>,
    /// Under manual calling, the people who may press Dobon! now, and those of them who have.
    pub possible_callers: Vec<u8>,
    pub callers: Vec<u8>,
    pub is_pausing_for_calls: bool,
    /// Every seat's points in each earlier round.
    pub earlier_scores: Vec<Vec<i32>>,
    pub result: Option<RoundResult>,
    /// How many cards have left the stock.
    pub(super) drawn: usize,
}

impl Scene {
    /// The cards after these events, without the moves and scores that the model adds.
    pub fn after(
        events: &[Event],
        rules: Rules,
        seats: &Seats,
        viewer: u8,
        is_covered: bool,
    ) -> Self {
        let mut scene = Self {
            viewer,
            is_covered,
            rules,
            shown: events.len(),
            hands: vec![Vec::new(); rules.seats().into()],
            stock: Card::DECK.len(),
            ..Self::default()
        };
        for &event in events {
            scene.apply(event, seats);
        }
        for seat in scene.seats() {
            let faces = if scene.is_face_up(seat) { cards_held(seat, events) } else { Vec::new() };
            for (index, placed) in scene.hands[usize::from(seat)].iter_mut().enumerate() {
                placed.card = faces.get(index).copied();
            }
        }
        scene
    }

    pub fn seats(&self) -> impl Iterator<Item = u8> + use<> {
        0..self.rules.seats()
    }

    pub fn is_face_up(&self, seat: u8) -> bool {
        let is_own = seat == self.viewer && !self.is_covered;
        is_own || self.is_over || self.caller == Some(seat) || self.counterer == Some(seat)
    }

    /// As much of a seat's hand as is face up.
    pub fn hand(&self, seat: u8) -> Hand {
        self.hands[usize::from(seat)].iter().filter_map(|placed| placed.card).collect()
    }

    /// The top card of the stock, under the id that it will have.
    pub fn next_drawn(&self) -> PlacedCard {
        PlacedCard { id: self.drawn + 1, card: None }
    }

    pub fn top_card(&self) -> Option<Card> {
        self.pile.last()?.card
    }

    pub fn is_match_over(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.match_winners.is_some())
    }

    pub fn is_viewers_move(&self) -> bool {
        !self.moves.is_empty() || !self.picked.is_empty()
    }

    pub fn can(&self, play: Move) -> bool {
        self.moves.contains(&play)
    }

    pub fn playable(&self) -> Vec<Card> {
        self.moves.iter().filter_map(|play| play.card()).collect()
    }

    /// Every seat's points in each finished round.
    pub fn scores(&self) -> impl Iterator<Item = &Vec<i32>> {
        self.earlier_scores.iter().chain(self.result.iter().map(|result| &result.points))
    }

    pub fn total(&self, seat: u8) -> i32 {
        self.scores().map(|round| round[usize::from(seat)]).sum()
    }

    fn apply(&mut self, event: Event, seats: &Seats) {
        match event {
            // People who share the device find their cards under the same ids, whoever is looking.
            Event::Dealt(seat, card) | Event::Drew(seat, card) => {
                let placed = self.draw(seats.is_local(seat).then_some(card));
                self.hands[usize::from(seat)].push(placed);
            }
            Event::Opened(card) => self.pile = vec![self.draw(Some(card))],
            Event::Turn(seat, demand) => {
                self.turn = Some(seat);
                self.demand = Some(demand);
            }
            Event::Played(seat, card) => {
                // From a hidden hand it is always the last, since its place would tell when it came.
                let hand = &mut self.hands[usize::from(seat)];
                let could_be = |placed: &PlacedCard| placed.card.is_none_or(|held| held == card);
                if let Some(index) = hand.iter().rposition(could_be) {
                    self.pile.push(PlacedCard { card: Some(card), ..hand.remove(index) });
                }
                self.demand = None;
                self.effect = None;
            }
            Event::Reshuffled => self.stock = self.pile.drain(..self.pile.len() - 1).count(),
            Event::Reversed
            | Event::Skipped(_)
            | Event::Penalised(..)
            | Event::Passed(_)
            | Event::FalseCall(_)
            | Event::UncalledLastCard(_) => {
                self.is_reversed ^= event == Event::Reversed;
                self.effect = Some(SeenEvent::Open(event));
            }
            Event::Called(seat) => self.caller = Some(seat),
            Event::Countered(seat) => self.counterer = Some(seat),
            Event::Ended => {
                self.is_over = true;
                self.turn = None;
                self.demand = None;
                self.effect = None;
            }
            Event::Reach(_) => {}
        }
    }

    fn draw(&mut self, card: Option<Card>) -> PlacedCard {
        self.stock -= 1;
        self.drawn += 1;
        PlacedCard { id: self.drawn, card }
    }
}

/// A seat's cards after these events, in the order that they came.
fn cards_held(seat: u8, events: &[Event]) -> Vec<Card> {
    let mut cards = Vec::new();
    for &event in events {
        if let Event::Dealt(to, card) | Event::Drew(to, card) = event
            && to == seat
        {
            cards.push(card);
        } else if let Event::Played(_, card) = event {
            cards.retain(|&held| held != card);
        }
    }
    cards
}
