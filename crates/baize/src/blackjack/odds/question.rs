//! The odds of one hand against one up card.

use serde::{Deserialize, Serialize};

use super::hands::{HANDS, hand_of};
use super::plan::{Choice, Plan, Stake};
use super::play::{Frame, Values, natural_chance};
use super::split::{Split, SplitValue};
use super::{Composition, DealerOdds, Suits};
use crate::blackjack::{HandKind, Move, Rules, Suiting, Total, points};
use crate::cards::{Card, Suit};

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
    /// A table says which kind the hand is. Otherwise that follows from its cards.
    #[serde(default)]
    kind: Option<HandKind>,
    /// Those of the hand's cards and of the unseen ones, where they are known and matter.
    #[serde(default)]
    suits: Option<(Vec<Suit>, Suits)>,
}

/// What each move is worth. `hit` and `double` are given even where the rules forbid them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Odds {
    /// Standing, at twice the stake if the hand has doubled.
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
    /// Rescuing, if the hand has doubled and may.
    #[serde(default)]
    pub rescue: Option<f64>,
    /// Under an ace, what insurance for half the bet adds if it is taken before the peek.
    pub insurance: Option<f64>,
    /// The chance that the next card busts the hand.
    pub bust: f64,
    /// The dealer's final hand if the player stands.
    pub dealer: DealerOdds,
}

impl Odds {
    /// The value of any move but even money, if the hand has it.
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
            Move::Rescue => self.rescue,
        }
    }
}

impl Question {
    /// A hand against an up card, after the peek if the rules have one. `unseen` leaves out the
    /// hand and the up card, and includes the hole card. In Spanish 21 the hand's suits are taken
    /// to be mixed.
    ///
    /// # Errors
    /// If no such hand could be waiting to be played.
    pub fn new(rules: Rules, cards: &[u8], up: u8, unseen: Composition) -> Result<Self, OddsError> {
        match cards.iter().chain([&up]).find(|points| !(1..=10).contains(*points)) {
            Some(&points) => Err(OddsError::NotACard(points)),
            None => Self::of_points(rules, cards.into(), up, unseen).checked(),
        }
    }

    /// The same from the very cards, whose suits matter in Spanish 21.
    ///
    /// # Errors
    /// If no such hand could be waiting to be played.
    pub fn of_cards(
        rules: Rules,
        cards: &[Card],
        up: Card,
        unseen: &[Card],
    ) -> Result<Self, OddsError> {
        Self::unchecked(rules, cards, points(up), unseen).checked()
    }

    fn of_points(rules: Rules, cards: Vec<u8>, up: u8, unseen: Composition) -> Self {
        let peeked = rules.hole_card;
        let (kind, suits) = (None, None);
        Self { rules, cards, up, unseen, other_hands: 0, peeked, at_table: false, kind, suits }
    }

    pub(in crate::blackjack) fn unchecked(
        rules: Rules,
        cards: &[Card],
        up: u8,
        unseen: &[Card],
    ) -> Self {
        let held = cards.iter().copied().map(points).collect();
        let suits = || (cards.iter().map(|card| card.suit()).collect(), Suits::of(unseen));
        Self {
            kind: Some(HandKind::of(&rules, cards)),
            suits: rules.variant.has_bonuses().then(suits),
            ..Self::of_points(rules, held, up, unseen.iter().copied().collect())
        }
    }

    fn checked(self) -> Result<Self, OddsError> {
        if self.cards.len() < 2 {
            Err(OddsError::ShortHand)
        } else if self.total().is_bust() {
            Err(OddsError::Bust)
        } else if self.rules.is_charlie(self.cards.len() - 1) {
            Err(OddsError::PastCharlie)
        } else if self.unseen.size() == 0 {
            Err(OddsError::TooFewCards)
        } else if self.peeked && natural_chance(self.up, &self.unseen) == 1.0 {
            Err(OddsError::CertainNatural)
        } else {
            Ok(self)
        }
    }

    /// As a table poses it, to a seat that has so many other hands.
    pub(in crate::blackjack) fn at_table(
        self,
        kind: HandKind,
        other_hands: u8,
        peeked: bool,
    ) -> Self {
        Self { kind: Some(kind), other_hands, peeked, at_table: true, ..self }
    }

    #[doc(hidden)]
    pub fn kind(&self) -> HandKind {
        self.kind.unwrap_or_else(|| HandKind::of_points(&self.rules, &self.cards))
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
        let is_doubled = self.kind() == HandKind::Doubled;
        let stake = if self.kind() == HandKind::Token { Stake::TOKEN } else { Stake::BET };
        let mut plan = Plan::open(rules, stake, self.other_hands > 0);
        plan.choices[id] = Choice::Open;
        let values = Values::of(rules, up, unseen.with(&self.cards), id, &mut plan);

        let total = self.total();
        let natural = natural_chance(up, &unseen);
        let frame = Frame::new(rules, natural, false);
        let first_move = self.cards.len() == 2 && self.other_hands == 0;
        let is_natural = first_move && total.best() == 21;
        let is_asked = first_move && !is_natural && rules.asks_early(up);
        let stand = values.stand(id, if is_doubled { stake.doubled(false) } else { stake });
        let hit = values.hit(id, stake) + self.suited_hit(&values);
        let double = values.double(id, &plan);
        let split = self.split(stake);
        let others = [
            Some(hit),
            rules.doubles(total, 2).then_some(double),
            split,
            rules.surrender.then_some(-0.5 * frame.played),
        ];
        let surrenders = first_move && rules.surrenders_in_play(up) || is_asked && !self.peeked;
        let mut dealer = DealerOdds::new(rules, up, &unseen);
        if self.peeked {
            dealer = DealerOdds {
                totals: dealer.totals.map(|chance| frame.given_peek(chance)),
                bust: frame.given_peek(dealer.bust),
                twenty_two: frame.given_peek(dealer.twenty_two),
                natural: 0.0,
            };
        }
        Odds {
            stand: if is_natural {
                rules.natural_value(if rules.hole_card { 0.0 } else { natural })
            } else {
                frame.value(stand) + if is_doubled { 0.0 } else { self.suited_bonus() }
            },
            hit: frame.value(hit),
            double: frame.value(double),
            split: split.map(|value| frame.value(value)),
            surrender: surrenders.then_some(-0.5),
            play_on: is_asked.then(|| others.into_iter().flatten().fold(stand, f64::max) - natural),
            rescue: is_doubled.then_some(-1.0),
            insurance: (up == 1).then_some(1.5 * natural - 0.5),
            bust: self.bust_chance(HANDS[id].safe_ranks() as u8),
            dealer,
        }
    }

    fn split(&self, stake: Stake) -> Option<f64> {
        let (rules, &[pair, other]) = (&self.rules, &self.cards[..]) else { return None };
        let limit = rules.hand_limit(pair).saturating_sub(self.other_hands);
        (pair == other && limit > 1).then(|| {
            let split = Split { pair, limit, stake, doubles_21: !self.at_table };
            let open = Plan::open(rules, stake, true);
            let value =
                SplitValue::new(&mut Values::new(rules, self.up), &open, self.unseen, split);
            match &self.suits {
                Some((held, unseen)) => value.with_suits(rules, [held[0], held[1]], unseen),
                None => {
                    value.with_suits(rules, Suiting::Mixed.example(), &Suits::of(&rules.cards()))
                }
            }
        })
    }

    /// What the hand's suits add to a hit, by the bonus that it may bring.
    fn suited_hit(&self, values: &Values) -> f64 {
        let Some(((held, unseen), third)) =
            self.suits.as_ref().zip(self.rules.bonus_card(&self.cards))
        else {
            return 0.0;
        };
        values.chance_of_drawing(hand_of(&self.cards), third)
            * unseen.extra_bonus(&self.rules, [held[0], held[1]], third)
    }

    /// What they add to a bonus that it already has.
    fn suited_bonus(&self) -> f64 {
        match (&self.suits, &self.cards[..]) {
            (Some((held, _)), [first @ .., last])
                if self.rules.bonus_card(first) == Some(*last) =>
            {
                Suiting::of(held.iter().copied()).extra_bonus(&self.rules)
            }
            _ => 0.0,
        }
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
