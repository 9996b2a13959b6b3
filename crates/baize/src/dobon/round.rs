//! One round, from the deal to its end.

use super::public::{Phase, Public};
use super::rules::MOST_PLAYERS;
use super::state::State;
use super::{Ending, Event, Hand, Move, Outcome, Refusal, Rules, View};
use crate::cards::{Card, Random, Seed};
use crate::game::Game;

/// A call that a player could have made under manual calling, and did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedCall {
    /// Who missed it.
    pub player: u8,
    /// What they held.
    pub hand: Hand,
    /// The card that they could have called.
    pub card: Card,
}

/// A stack that names a card twice, though there is only one deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stack has {0} twice")]
pub struct RepeatedCard(pub Card);

/// One round, from the deal to its [`Outcome`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) state: State,
    random: Random,
    pub(super) events: Vec<Event>,
    /// The positions at which a turn has begun with the stock empty.
    dry_positions: Vec<(Public, [Hand; MOST_PLAYERS])>,
    missed_calls: Vec<MissedCall>,
}

impl Round {
    /// A shuffled round in which player `first` starts, counting on round the table if need be.
    pub fn new(rules: Rules, first: u8, seed: Seed) -> Self {
        Self::deal(rules, first, Random::new(seed), &[])
    }

    /// A round in which player 0 starts. `stack` gives the hand of each player in turn, then
    /// the opening card, then the stock; the cards that it leaves out follow, shuffled.
    ///
    /// # Errors
    /// If the stack repeats a card.
    pub fn stacked(rules: Rules, seed: Seed, stack: &[Card]) -> Result<Self, RepeatedCard> {
        match stack.iter().enumerate().find(|&(place, card)| stack[..place].contains(card)) {
            Some((_, &card)) => Err(RepeatedCard(card)),
            None => Ok(Self::deal(rules, 0, Random::new(seed), stack)),
        }
    }

    pub(super) fn deal(rules: Rules, first: u8, mut random: Random, stack: &[Card]) -> Self {
        let mut deck = stack.to_vec();
        deck.extend(Card::DECK.into_iter().filter(|card| !stack.contains(card)));
        random.shuffle(&mut deck[stack.len()..]);

        let (dealt, rest) = deck.split_at(rules.hand_size() * usize::from(rules.seats()));
        let mut hands = [Hand::default(); MOST_PLAYERS];
        let mut events = Vec::new();
        for ((cards, hand), player) in dealt.chunks(rules.hand_size()).zip(&mut hands).zip(0..) {
            *hand = cards.iter().copied().collect();
            events.extend(cards.iter().map(|&card| Event::Dealt(player, card)));
        }
        let top = rest[0];
        let turn = first % rules.seats();
        let demand = rules.effects.demand(top);
        events.extend([Event::Opened(top), Event::Turn(turn, demand)]);
        let stock = rest[1..].iter().rev().copied().collect();
        Self::from_state(
            State::new(Public::opening(rules, top, turn), hands, stock),
            random,
            events,
        )
    }

    pub(super) fn from_state(state: State, random: Random, events: Vec<Event>) -> Self {
        Self { state, random, events, dry_positions: Vec::new(), missed_calls: Vec::new() }
    }

    /// The house rules.
    pub fn rules(&self) -> &Rules {
        &self.state.public.rules
    }

    /// Every player's hand.
    pub fn hands(&self) -> &[Hand] {
        &self.state.hands[..self.rules().seats().into()]
    }

    /// The top of the discard pile.
    pub fn top(&self) -> Card {
        self.state.public.top
    }

    /// The stock, next card last.
    pub fn stock(&self) -> &[Card] {
        &self.state.stock
    }

    /// The discards under the top card.
    pub fn discards(&self) -> Hand {
        self.state.public.discards
    }

    /// Everything that has happened, secrets included.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The player who is to move, until the round is over.
    pub fn actor(&self) -> Option<u8> {
        self.state.ending.is_none().then(|| self.state.public.actor())
    }

    /// Whether that player is being asked if they call.
    pub fn is_calling(&self) -> bool {
        self.actor().is_some() && matches!(self.state.public.phase, Phase::Calling(_))
    }

    /// The calls missed so far, which are secret until the round is over.
    pub fn missed_calls(&self) -> &[MissedCall] {
        &self.missed_calls
    }

    /// What the player to move knows.
    pub fn view(&self) -> Option<View> {
        self.actor().map(|_| View::new(self.state.public, self.state.actor_hand(), &self.events))
    }

    /// Whether a move is legal for that player.
    ///
    /// # Errors
    /// Says why it is not.
    pub fn check(&self, play: Move) -> Result<(), Refusal> {
        self.actor().ok_or(Refusal::Over)?;
        self.state.public.check(self.state.actor_hand(), play)
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.state.ending?;
        let scores = self.state.scores(ending);
        Some(Outcome { ending, scores: scores[..self.hands().len()].to_vec() })
    }

    fn void_if_circling(&mut self) {
        let State { public, hands, ending, .. } = self.state;
        if ending.is_none() && public.phase == Phase::Turn && self.state.stock.is_empty() {
            let position = (Public { turns: 0, ..public }, hands);
            self.dry_positions.push(position);
            if self.dry_positions.iter().filter(|&&it| it == position).count() == 3 {
                self.state.end(Ending::Void, &mut |event| self.events.push(event));
            }
        }
    }
}

impl Game for Round {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_moves(&self) -> Vec<Move> {
        self.actor()
            .map(|_| self.state.public.moves(self.state.actor_hand()).to_vec())
            .unwrap_or_default()
    }

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        self.check(play)?;
        let Public { rules, top: card, phase, .. } = self.state.public;
        if let (Move::Pass, Phase::Calling(player)) = (play, phase)
            && rules.manual_calling
            && self.state.makes_top(player)
        {
            self.missed_calls.push(MissedCall { player, hand: self.state.actor_hand(), card });
        }
        let told = self.events.len();
        self.state.apply(play, &mut self.random, &mut |event| self.events.push(event));
        self.void_if_circling();
        Ok(self.events[told..].to_vec())
    }
}
