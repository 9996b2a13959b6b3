//! The odds of one hand against one up card.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::hands::{HANDS, hand_of};
use super::opening::natural_pays;
use super::plan::{Choice, open_plan};
use super::play::{Frame, Values, natural_chance};
use super::split::{Split, split_value};
use super::{Composition, DealerOdds};
use crate::blackjack::{Move, Rules, Total};

/// A question that has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum OddsError {
    /// Points outside 1 to 10.
    #[error("{0} is not a card: cards are 1 (ace) to 10")]
    NotACard(u8),
    /// The hand has fewer than two cards.
    #[error("a hand has at least two cards")]
    ShortHand,
    /// The hand is over 21.
    #[error("the hand is already bust")]
    Bust,
    /// There is no card for the dealer, or too few for a deal.
    #[error("there are too few unseen cards")]
    TooFewCards,
    /// Every unseen card would give the dealer a natural, which the peek has ruled out.
    #[error("the dealer must have a natural, so the hand is never played")]
    CertainNatural,
    /// The hand would have won by its number of cards before the last was drawn.
    #[error("the hand has more cards than a Charlie")]
    PastCharlie,
}

/// A hand to play, with all that its player knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    rules: Rules,
    cards: Vec<u8>,
    up: u8,
    unseen: Composition,
    other_hands: u8,
    peeked: bool,
    at_table: bool,
}

/// What each move is worth. `hit` and `double` are given even where the rules forbid them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Odds {
    /// Standing.
    pub stand: f64,
    /// One card, then the best of the moves that are still allowed.
    pub hit: f64,
    /// One card at twice the stake.
    pub double: f64,
    /// The total over all the hands of a split, if the hand may be split.
    pub split: Option<f64>,
    /// Surrendering, if the hand may.
    pub surrender: Option<f64>,
    /// Where early surrender is asked before the peek, the value of turning it down and then
    /// playing best. The risk of the natural is part of it.
    pub play_on: Option<f64>,
    /// Under an ace, what insurance for half the bet adds if it is taken before the peek.
    pub insurance: Option<f64>,
    /// The chance that the next card busts the hand.
    pub bust: f64,
    /// The dealer's final hand if the player stands.
    pub dealer: DealerOdds,
}

impl Odds {
    /// The value of one of the five plays, of playing on, or of taking or declining insurance.
    pub fn value(&self, play: Move) -> Option<f64> {
        match play {
            Move::Stand => Some(self.stand),
            Move::Hit => Some(self.hit),
            Move::Double => Some(self.double),
            Move::Split => self.split,
            Move::Surrender => self.surrender,
            Move::Insure => self.insurance,
            Move::Decline => self.insurance.map(|_| 0.0),
            Move::EvenMoney => None,
            Move::PlayOn => self.play_on,
        }
    }
}

impl Question {
    /// A hand against an up card, after the peek if the rules have one. `unseen` leaves out the
    /// hand and the up card, and includes the hole card.
    ///
    /// # Errors
    /// If no such hand could be waiting to be played.
    pub fn new(rules: Rules, cards: &[u8], up: u8, unseen: Composition) -> Result<Self, OddsError> {
        if let Some(&points) = cards.iter().chain([&up]).find(|points| !(1..=10).contains(*points))
        {
            return Err(OddsError::NotACard(points));
        }
        let question = Self {
            at_table: false,
            ..Self::seen(rules, cards.to_vec(), up, unseen, 0, rules.hole_card)
        };
        if cards.len() < 2 {
            Err(OddsError::ShortHand)
        } else if question.total().is_bust() {
            Err(OddsError::Bust)
        } else if rules.is_charlie(cards.len() - 1) {
            Err(OddsError::PastCharlie)
        } else if unseen.size() == 0 {
            Err(OddsError::TooFewCards)
        } else if question.peeked && natural_chance(up, &unseen) == 1.0 {
            Err(OddsError::CertainNatural)
        } else {
            Ok(question)
        }
    }

    /// A question that a table has posed, and which therefore needs no checks.
    pub(in crate::blackjack) fn seen(
        rules: Rules,
        cards: Vec<u8>,
        up: u8,
        unseen: Composition,
        other_hands: u8,
        peeked: bool,
    ) -> Self {
        Self { rules, cards, up, unseen, other_hands, peeked, at_table: true }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The points of the hand's cards.
    pub fn cards(&self) -> &[u8] {
        &self.cards
    }

    /// The hand's count.
    pub fn total(&self) -> Total {
        self.cards.iter().fold(Total::default(), |total, &points| total.plus(points))
    }

    /// The points of the dealer's up card.
    pub fn up(&self) -> u8 {
        self.up
    }

    /// The cards that the player has not seen.
    pub fn unseen(&self) -> &Composition {
        &self.unseen
    }

    /// Whether the unseen cards might not last until the dealer stands. The odds count such a round
    /// as a push, whereas a table would shuffle its discards.
    pub fn may_run_out(&self) -> bool {
        let counts = || self.unseen.counts().into_iter().zip(1..);
        let points: u32 = counts().map(|(count, points)| u32::from(count) * points).sum();
        let largest = counts().filter(|it| it.0 > 0).map(|it| it.1).max().unwrap_or_default();
        let hole = if self.rules.hole_card { largest } else { 0 };
        // With aces as 1, the most that each could need. A split hand starts from one card.
        let held = match self.cards[..] {
            [pair, other] if pair == other => pair,
            _ => self.total().hard(),
        };
        points < u32::from(21_u8.saturating_sub(held)) + hole.max(u32::from(17 - self.up))
    }

    /// Works out the odds: milliseconds for a pair, and far less for any other hand.
    pub fn odds(&self) -> Odds {
        let Self { ref rules, up, unseen, .. } = *self;
        let id = hand_of(&self.cards);
        let mut plan = open_plan(rules, self.other_hands > 0);
        plan[id] = Choice::Open;
        let values = Values::of(rules, up, unseen.with(&self.cards), id, &mut plan);

        let total = self.total();
        let natural = natural_chance(up, &unseen);
        let frame = Frame::new(rules, natural, false);
        let first_move = self.cards.len() == 2 && self.other_hands == 0;
        let is_natural = first_move && total.best() == 21;
        let is_asked = first_move && !is_natural && rules.asks_early(up);
        let stand = values.stand(id);
        let hit = values.hit(id);
        let double = values.double(id);
        let split = self.split();
        let others = [
            Some(hit),
            rules.doubles(total, 2).then_some(double),
            split,
            rules.surrender.then_some(-0.5 * frame.played),
        ];
        let surrenders = first_move && rules.surrenders_in_play(up) || is_asked && !self.peeked;
        let mut dealer = Dealer::new(rules, up).odds(&unseen);
        if self.peeked {
            dealer = DealerOdds {
                totals: dealer.totals.map(|chance| frame.given_peek(chance)),
                bust: frame.given_peek(dealer.bust),
                natural: 0.0,
            };
        }
        Odds {
            stand: if is_natural {
                frame.given_peek(natural_pays(rules) * (1.0 - natural))
            } else {
                frame.value(stand)
            },
            hit: frame.value(hit),
            double: frame.value(double),
            split: split.map(|value| frame.value(value)),
            surrender: surrenders.then_some(-0.5),
            play_on: is_asked.then(|| others.into_iter().flatten().fold(stand, f64::max) - natural),
            insurance: (up == 1).then_some(1.5 * natural - 0.5),
            bust: self.bust_chance(HANDS[id].safe_ranks() as u8),
            dealer,
        }
    }

    fn split(&self) -> Option<f64> {
        let (rules, &[pair, other]) = (&self.rules, &self.cards[..]) else { return None };
        let limit = rules.hand_limit(pair).saturating_sub(self.other_hands);
        (pair == other && limit > 1).then(|| {
            let values = &mut Values::new(rules, self.up);
            let plan = open_plan(rules, true);
            let split = Split { pair, limit, doubles_21: !self.at_table };
            split_value(rules, values, plan, self.unseen, split)
        })
    }

    /// The peek shifts the player's draws too: the hole card is known not to be one rank.
    fn bust_chance(&self, safe_ranks: u8) -> f64 {
        let holes = |unseen: &Composition| {
            if self.peeked { 1.0 - natural_chance(self.up, unseen) } else { 1.0 }
        };
        let busts = (safe_ranks + 1..=10).filter_map(|points| {
            Some(self.unseen.chance(points) * holes(&self.unseen.without(&[points])?))
        });
        busts.fold(0.0, |sum, chance| sum + chance) / holes(&self.unseen)
    }
}
