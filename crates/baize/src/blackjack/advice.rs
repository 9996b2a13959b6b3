//! The coach: what a player at the table knows, what each move is worth, and how to grade one.

use serde::{Deserialize, Serialize};

use super::choosing::{ByChart, Chooser, Matchup, Prompt};
use super::legality::HandInPlay;
use super::odds::{Composition, Odds, Question};
use super::strategy::PLAYS;
use super::{Chart, Chips, HandKind, Indices, Move, Phase, Row, RuleOfThumb, Table};
use crate::cards::Card;

/// Values closer than this, per unit bet, are the same but for rounding.
const TIE: f64 = 1e-9;

/// A choice as its player sees it: nothing in it tells the hole card or the order of the shoe.
///
/// ```
/// use baize::blackjack::{Bet, Chart, Chips, Move, Rules, Standard, Table};
/// use baize::cards::{Seed, parse_cards};
///
/// // Eleven against a six.
/// let mut table = Table::stacked(Rules::default(), Seed::from(1), &parse_cards("8S 6H 3D TC")?)?;
/// table.deal(&[Bet::new(0, Chips::whole(10))], |_| {})?;
/// let advice = table.decision().unwrap().advice(&Chart::new(table.rules()));
/// assert_eq!(advice.best(Standard::Shoe), Move::Double);
/// assert!(advice.mistake(Move::Stand, Standard::Shoe).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Decision {
    /// The hand, the up card and the unseen cards.
    pub question: Question,
    /// The legal moves.
    pub moves: Vec<Move>,
    /// The hand's row in the chart; none for an offer of insurance.
    pub row: Option<Row>,
    /// The seat's bet.
    pub bet: Chips,
}

impl Table {
    /// The cards that no player has seen: the shoe and the hole card.
    pub fn unseen(&self) -> Composition {
        self.shoe.remaining().iter().copied().chain(self.round.hole).collect()
    }

    /// The same, with their ranks and suits. The hole card comes last, so show only their sum.
    #[doc(hidden)]
    pub fn unseen_cards(&self) -> Vec<Card> {
        [self.shoe.remaining(), self.round.hole.as_slice()].concat()
    }

    /// The cards that the next round will be dealt from, once this one is over.
    pub fn next_shoe(&self) -> Composition {
        if self.shoe.shuffle_due() { self.rules.full_shoe() } else { self.unseen() }
    }

    /// The same, with their ranks and suits, in no meaningful order.
    pub fn next_cards(&self) -> Vec<Card> {
        if self.shoe.shuffle_due() {
            return self.rules.cards();
        }
        self.shoe.remaining().to_vec()
    }

    /// The choice that is waiting to be made.
    pub fn decision(&self) -> Option<Decision> {
        let spot = self.round.turn()?;
        let seat = &self.round.seats[spot.seat];
        let cards = seat.hands[spot.hand].hand.cards();
        let Matchup { kind, row, up } = self.matchup(spot);
        let others = seat.hands.len() as u8 - 1;
        let peeked = self.round.phase.is_in_play() && self.rules.hole_card;
        let question = Question::unchecked(self.rules, cards, up, &self.unseen_cards());
        Some(Decision {
            question: question.at_table(kind, others, peeked),
            moves: self.legal_moves().collect(),
            row: (self.round.phase != Phase::Insurance(spot.seat)).then_some(row),
            bet: seat.bet.amount,
        })
    }
}

impl Decision {
    /// The choices that a hand of this kind has, in order, at any table that it might lie on: early
    /// surrender if that is asked, and then its play. Insurance is left out. A hand with a token
    /// is the second of two, and any other is unsplit.
    #[doc(hidden)]
    pub fn posed(question: &Question, kind: HandKind, bet: Chips) -> Vec<Self> {
        let rules = question.rules();
        let others = u8::from(kind == HandKind::Token);
        let hand = HandInPlay {
            hands: 1 + usize::from(others),
            is_split_ace: others > 0 && question.cards() == [1, 1],
            ..HandInPlay::of(question.cards(), question.up())
        };
        let is_natural = hand.cards == 2 && hand.total.best() == 21;
        let is_open = rules.plays_on(hand.total, hand.cards) && !is_natural;
        let allows = |play| match kind {
            HandKind::Doubled => play == Move::Rescue,
            _ => hand.may(rules, play),
        };
        let may = |play| play == Move::Stand || is_open && allows(play);
        let decision = |moves, peeked| Self {
            question: question.clone().at_table(kind, others, peeked),
            moves,
            row: Some(Row::of(hand.total, if may(Move::Split) { hand.pair } else { None })),
            bet,
        };
        let play = decision(PLAYS.into_iter().filter(|&play| may(play)).collect(), rules.hole_card);
        if is_open && hand.cards == 2 && rules.asks_early(hand.up) {
            vec![decision(vec![Move::Surrender, Move::PlayOn], false), play]
        } else {
            vec![play]
        }
    }

    pub(super) fn matchup(&self) -> Matchup {
        Matchup {
            kind: self.question.kind(),
            row: self.row.unwrap_or(Row::of(self.question.total(), None)),
            up: self.question.up(),
        }
    }

    pub(super) fn chosen_by(&self, chooser: &impl Chooser) -> Move {
        let prompt = match self.row {
            None => Prompt::Insurance,
            Some(_) if self.moves.contains(&Move::PlayOn) => Prompt::EarlySurrender,
            Some(_) => Prompt::Play,
        };
        chooser.choose(prompt, |play| self.moves.contains(&play))
    }

    /// Works out the advice. `chart` must be the one for the same rules.
    pub fn advice(&self, chart: &Chart) -> Advice {
        let odds = self.question.odds();
        let even_money = self.moves.contains(&Move::EvenMoney);
        let value = |play| match play {
            Move::EvenMoney => 1.0,
            Move::Decline if even_money => 1.5 * (1.0 - odds.dealer.natural),
            _ => odds.value(play).unwrap_or_default(),
        };
        let values: Vec<_> = self.moves.iter().map(|&play| (play, value(play))).collect();
        let hand = self.matchup();
        let by_chart = self.chosen_by(&ByChart { chart, hand });
        let plain = Matchup { kind: HandKind::PLAIN, ..hand };
        let usual = self.chosen_by(&ByChart { chart, hand: plain });
        let usual = (usual != by_chart && hand.kind != HandKind::Doubled).then_some(usual);
        let better = |best, play| if value(play) > value(best) + TIE { play } else { best };
        let by_shoe = self.moves.iter().copied().fold(by_chart, better);
        let rule = RuleOfThumb::behind(by_chart, self, chart).filter(|_| usual.is_none());
        Advice { values, by_chart, rule, usual, by_shoe, odds, by_indices: None, counted: None }
    }

    /// The same for a counter, whose indices at this count take the chart's place.
    #[doc(hidden)]
    pub fn advice_at(&self, chart: &Chart, indices: &Indices, count: f64) -> Advice {
        let advice = self.advice(chart);
        let (play, index) = indices.decide(chart, self, count);
        let counted =
            index.map(|index| Counted { count: count.floor() as i32, index: index.count });
        Advice { by_indices: Some(play), counted, ..advice }
    }
}

/// What moves are graded against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standard {
    /// Basic strategy.
    #[default]
    Chart,
    /// The best play for the cards really left.
    Shoe,
}

/// The answer to a [`Decision`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Advice {
    /// Each legal move's value per unit bet, for the cards really left.
    pub values: Vec<(Move, f64)>,
    /// Basic strategy's move.
    pub by_chart: Move,
    /// The block of the chart that the move comes from.
    #[doc(hidden)]
    #[serde(default)]
    pub rule: Option<RuleOfThumb>,
    /// Its move for the same total in the chart proper, where the kind of hand changes that.
    #[doc(hidden)]
    pub usual: Option<Move>,
    /// The move with the highest value.
    pub by_shoe: Move,
    /// The odds behind the values.
    pub odds: Odds,
    /// For a counter, the move by their indices, which takes the chart's place as a standard.
    #[doc(hidden)]
    pub by_indices: Option<Move>,
    /// The count and the index behind that move, if the count can change it.
    #[doc(hidden)]
    pub counted: Option<Counted>,
}

/// How the count bore on a decision that has an index.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    /// Rounded down.
    pub count: i32,
    pub index: i8,
}

impl Advice {
    /// The move to make by this standard.
    pub fn best(&self, standard: Standard) -> Move {
        match standard {
            Standard::Chart => self.by_indices.unwrap_or(self.by_chart),
            Standard::Shoe => self.by_shoe,
        }
    }

    /// How much more one legal move is worth than another, per unit bet.
    pub fn gain(&self, play: Move, over: Move) -> f64 {
        let value = |wanted| self.values.iter().find(|it| it.0 == wanted).map_or(0.0, |it| it.1);
        value(play) - value(over)
    }

    /// What a move costs per unit bet, if it is a mistake. Following the chart never is, nor is a
    /// move that does better than the standard's.
    pub fn mistake(&self, play: Move, standard: Standard) -> Option<f64> {
        let cost = self.gain(self.best(standard), play);
        (play != self.best(Standard::Chart) && cost > TIE).then_some(cost)
    }

    /// The same by this standard alone, with no excuse from the other. Leaving the chart for a move
    /// that these cards favor is then a mistake that costs nothing.
    #[doc(hidden)]
    pub fn strict_mistake(&self, play: Move, standard: Standard) -> Option<f64> {
        let cost = self.gain(self.best(standard), play);
        match standard {
            Standard::Chart => {
                (play != self.best(standard)).then_some(if cost > TIE { cost } else { 0.0 })
            }
            Standard::Shoe => (cost > TIE).then_some(cost),
        }
    }
}
