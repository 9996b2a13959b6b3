//! The computer's players. docs/rivals.md gives their methods.
//!
//! Under any released rules these three levels are frozen. Stored dailies and challenge links replay through them, so any
//! change to a choice, or to the random numbers that it draws, would change a finished game. A
//! better rival has to be a new [`Level`].

mod hard;
mod heuristic;
mod view;

use serde::{Deserialize, Serialize};
pub use view::View;

use super::public::Public;
use super::{Demand, Effect, Hand, Move};
use crate::cards::{Random, Suit};

/// How well a rival plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Level {
    /// A random legal card; it always stacks a penalty, and calls whenever it notices that it can.
    Easy,
    /// The card that a rule of thumb likes best.
    #[default]
    Normal,
    /// The move that scores best over many deals that fit what it has seen.
    Hard,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// Its name in arguments and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The level with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name.trim()))
    }

    /// A legal move for the player whose view this is.
    pub fn choose(self, view: &View, random: &mut Random) -> Move {
        match self {
            Self::Hard => hard::choose(view, random),
            _ => self.choose_at_once(view, random),
        }
    }

    /// The same without searching, so that Hard plays as Normal.
    pub fn choose_at_once(self, view: &View, random: &mut Random) -> Move {
        if view.public.rules.manual_calling && view.is_calling() {
            return view.spot_call(self.calls_missed(), random);
        }
        quick_move(self != Self::Easy, &view.public, view.hand, view.hand.sum(), random)
    }

    /// Of a hundred, under manual calling.
    const fn calls_missed(self) -> u32 {
        match self {
            Self::Easy => 30,
            Self::Normal => 10,
            Self::Hard => 0,
        }
    }
}

#[inline]
fn quick_move(thinks: bool, public: &Public, hand: Hand, sum: u16, random: &mut Random) -> Move {
    let playable = public.playable(hand);
    let play = match playable.len() {
        0 if public.actor() == public.turn => return Move::Draw,
        0 => return Move::Call,
        1 if !public.rules.together => playable.cards().next().map(|card| (card, false)),
        _ if thinks => heuristic::best_play(public, hand, sum, playable),
        count => {
            let card = playable.cards().nth(random.index(count));
            card.map(|card| (card, public.can_add(hand, card) && random.below(2) == 0))
        }
    };
    let (card, adds) = play.expect("there are that many");
    if adds {
        return Move::Add(card);
    }
    if !public.names_suit(card) {
        return Move::Play(card);
    }
    let held = |suit: &Suit| {
        hand.without(public.rules.effects.cards(Effect::Wild)).and(Hand::suit(*suit)).len()
    };
    let longest = Suit::ALL.into_iter().max_by_key(held).filter(|_| thinks);
    Move::Name(card, longest.unwrap_or_else(|| Suit::ALL[random.index(4)]))
}

/// The plainest thing to be said for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Reason {
    /// There is no other.
    Forced,
    /// It wins the round unless it is countered.
    Call,
    /// A call looks too likely to be countered, or to pay too little.
    Wait,
    /// It leaves a hand that would counter a call on this very card.
    Guarded,
    /// It leaves a hand that calls on this rank.
    SetsUp(u8),
    /// It passes a chain of penalty cards on.
    Stacks,
    /// It costs the next player cards or a turn.
    Attacks,
    /// It keeps a wild card for when nothing else fits.
    KeepsEight,
    /// It brings the hand's sum down the most.
    Lowers,
    /// It did best in the games played out.
    Scores,
    /// It gets rid of several cards at once.
    Sheds,
}

/// The Hard rival's move, with a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Hint {
    /// The move.
    pub play: Move,
    /// Why.
    pub reason: Reason,
    /// The moves that finish the play, after a [`Move::Add`].
    #[serde(default)]
    pub then: [Option<Move>; 3],
}

impl Hint {
    /// The whole play, in order.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        [self.play].into_iter().chain(self.then.into_iter().flatten())
    }
}

impl View {
    /// What the Hard rival would do here.
    pub fn hint(&self, random: &mut Random) -> Hint {
        let (play, public) = (hard::choose(self, random), &self.public);
        let playable = public.playable(self.hand);
        let effects = public.rules.effects;
        let reason = match play
            .card()
            .map(|card| (card.rank(), self.hand.without(Hand::just(card)).sum()))
        {
            _ if public.moves(self.hand).len() == 1 => Reason::Forced,
            None if play == Move::Call => Reason::Call,
            None if public.actor() != public.turn => Reason::Wait,
            None => Reason::Scores,
            Some(_) if matches!(public.demand, Demand::Two(_)) => Reason::Stacks,
            Some(_) if matches!(play, Move::Add(_)) => Reason::Sheds,
            Some((rank, sum)) if sum == u16::from(rank.number()) && public.rules.counter => {
                Reason::Guarded
            }
            Some((_, sum @ 1..=13)) => Reason::SetsUp(sum as u8),
            Some((rank, _)) if matches!(effects.of(rank), Some(Effect::Skip | Effect::Penalty)) => {
                Reason::Attacks
            }
            Some((rank, _))
                if playable
                    .cards()
                    .all(|it| it.rank() <= rank && !public.can_add(self.hand, it)) =>
            {
                Reason::Lowers
            }
            Some((rank, _))
                if !effects.has(rank, Effect::Wild)
                    && !playable.and(effects.cards(Effect::Wild)).is_empty() =>
            {
                Reason::KeepsEight
            }
            Some(_) => Reason::Scores,
        };
        Hint { play, reason, then: self.rest_of(play, random) }
    }

    /// As in the games that the search played out.
    fn rest_of(&self, mut play: Move, random: &mut Random) -> [Option<Move>; 3] {
        let (mut public, mut hand) = (self.public, self.hand);
        std::array::from_fn(|_| {
            let Move::Add(card) = play else { return None };
            public.put_down(card, None);
            hand = hand.without(Hand::just(card));
            play = quick_move(true, &public, hand, hand.sum(), random);
            Some(play)
        })
    }
}
