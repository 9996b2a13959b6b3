//! The coach: what a player at the table knows, what each move is worth, and how to grade one.

use serde::{Deserialize, Serialize};

use super::chart::early_answer;
use super::odds::{Composition, Odds, Question};
use super::{Chart, Chips, Indices, Move, Phase, Row, Table, points};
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

    /// The same, with their ranks and suits, in no meaningful order.
    #[doc(hidden)]
    pub fn unseen_cards(&self) -> Vec<Card> {
        [self.shoe.remaining(), self.round.hole.as_slice()].concat()
    }

    /// The cards that the next round will be dealt from, once this one is over.
    pub fn next_shoe(&self) -> Composition {
        if self.shoe.shuffle_due() { Composition::decks(self.rules.decks) } else { self.unseen() }
    }

    /// The same, with their ranks and suits, in no meaningful order.
    #[doc(hidden)]
    pub fn next_cards(&self) -> Vec<Card> {
        if self.shoe.shuffle_due() {
            return Card::DECK.repeat(self.rules.decks.into());
        }
        self.shoe.remaining().to_vec()
    }

    /// The choice that is waiting to be made.
    pub fn decision(&self) -> Option<Decision> {
        let spot = self.round.turn()?;
        let seat = &self.round.seats[spot.seat];
        let playing = self.round.phase == Phase::Playing(spot);
        let cards = seat.hands[spot.hand].hand.cards().iter().copied().map(points).collect();
        let ((_, row, up), others) = (self.row(spot), seat.hands.len() as u8 - 1);
        let peeked = playing && self.rules.hole_card;
        Some(Decision {
            question: Question::seen(self.rules, cards, up, self.unseen(), others, peeked),
            moves: self.legal_moves().collect(),
            row: (self.round.phase != Phase::Insurance(spot.seat)).then_some(row),
            bet: seat.bet.amount,
        })
    }
}

impl Decision {
    /// The choices that an unsplit hand has, in order, at any table that it might lie on: early
    /// surrender if that is asked, and then its play. Insurance is left out.
    #[doc(hidden)]
    pub fn posed(question: &Question, bet: Chips) -> Vec<Self> {
        let (rules, cards, up) = (question.rules(), question.cards(), question.up());
        let (total, count) = (question.total(), cards.len());
        let is_open = rules.plays_on(total, count) && (count, total.best()) != (2, 21);
        let is_first = is_open && count == 2;
        let pair =
            Some(cards[0]).filter(|&it| is_first && it == cards[1] && rules.offers(Move::Split));
        let moves = [
            (Move::Hit, is_open),
            (Move::Stand, true),
            (Move::Double, is_open && rules.doubles(total, count)),
            (Move::Split, pair.is_some()),
            (Move::Surrender, is_first && rules.surrenders_in_play(up)),
        ];
        let decision = |moves, peeked| Self {
            question: Question::seen(*rules, cards.into(), up, *question.unseen(), 0, peeked),
            moves,
            row: Some(Row::of(total, pair)),
            bet,
        };
        let early = (is_first && rules.asks_early(up))
            .then(|| decision(vec![Move::Surrender, Move::PlayOn], false));
        let moves = moves.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        early.into_iter().chain([decision(moves, rules.hole_card)]).collect()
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
        let legal = |play| self.moves.contains(&play);
        let (cards, up) = (self.question.cards().len() as u8, self.question.up());
        let [by_chart, by_two_cards] = [cards, 2].map(|cards| match self.row {
            None => Move::Decline,
            Some(row) if legal(Move::PlayOn) => early_answer(chart.choose(row, up, |_| true)),
            Some(row) => chart.decide(cards, row, up, legal),
        });
        let on_two_cards = Some(by_two_cards).filter(|&play| play != by_chart);
        let better = |best, play| if value(play) > value(best) + TIE { play } else { best };
        let by_shoe = self.moves.iter().copied().fold(by_chart, better);
        Advice { values, by_chart, on_two_cards, by_shoe, odds, counted: None }
    }

    /// The same for a counter, whose indices at this count take the chart's place.
    #[doc(hidden)]
    pub fn advice_at(&self, chart: &Chart, indices: &Indices, count: f64) -> Advice {
        let (advice, (play, index)) = (self.advice(chart), indices.decide(chart, self, count));
        let counted = index.map(|it| Counted {
            count: count.floor() as i32,
            index: it.count,
            usual: advice.by_chart,
        });
        Advice { by_chart: play, counted, ..advice }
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
    /// Its move with the same total on two cards, where the number of cards changes that.
    #[doc(hidden)]
    pub on_two_cards: Option<Move>,
    /// The move with the highest value.
    pub by_shoe: Move,
    /// The odds behind the values.
    pub odds: Odds,
    #[doc(hidden)]
    #[serde(default)]
    pub counted: Option<Counted>,
}

/// How the count bore on a decision that has an index.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counted {
    /// Rounded down.
    pub count: i32,
    pub index: i8,
    /// The chart's own move.
    pub usual: Move,
}

impl Advice {
    /// The move to make by this standard.
    pub fn best(&self, standard: Standard) -> Move {
        match standard {
            Standard::Chart => self.by_chart,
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
        Some(self.gain(self.best(standard), play))
            .filter(|&cost| play != self.by_chart && cost > TIE)
    }

    /// The same by this standard alone, with no excuse from the other. Leaving the chart for a move
    /// that these cards favor is then a mistake that costs nothing.
    #[doc(hidden)]
    pub fn strict_mistake(&self, play: Move, standard: Standard) -> Option<f64> {
        let cost = self.gain(self.best(standard), play);
        match standard {
            Standard::Chart => {
                (play != self.by_chart).then_some(if cost > TIE { cost } else { 0.0 })
            }
            Standard::Shoe => (cost > TIE).then_some(cost),
        }
    }
}
