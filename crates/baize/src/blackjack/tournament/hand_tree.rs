//! Every way that one hand can go against an up card, found by playing them all at a table.
//!
//! Each card is taken to be as likely as in a full shoe. Players' hands then have only the dealer
//! in common, which lets `last_bet` put them together.

use super::game::unheard;
use crate::blackjack::choosing::{ByChart, Chooser};
use crate::blackjack::odds::DealerOdds;
use crate::blackjack::strategy::Situation;
use crate::blackjack::{
    Bankroll, Bet, Chart, Chips, Move, Phase, RuleOptions, Rules, Spot, Table, points,
};
use crate::cards::{Card, Rank, Seed, Suit};

/// So many splits of each pair are played by the chart, in place of all the ways that one can go.
const SPLITS: u32 = 128;
const BET: Chips = Chips::whole(10);

/// A way for the dealer to end.
pub(super) struct DealerHand {
    pub cards: &'static [Card],
}

impl DealerHand {
    pub fn is_natural(&self) -> bool {
        points(self.cards[0]) == 1
    }
}

const fn spade(number: u8) -> Card {
    Card::new(Rank::new(number).expect("a rank is 1 to 13"), Suit::Spades)
}

/// 17 to 21, a bust, a natural, and the 22 that pushes in Free Bet.
pub(super) const DEALER_HANDS: [DealerHand; 8] = [
    DealerHand { cards: &[spade(10), spade(7)] },
    DealerHand { cards: &[spade(10), spade(8)] },
    DealerHand { cards: &[spade(10), spade(9)] },
    DealerHand { cards: &[spade(10), spade(10)] },
    DealerHand { cards: &[spade(10), spade(5), spade(6)] },
    DealerHand { cards: &[spade(10), spade(6), spade(10)] },
    DealerHand { cards: &[spade(1), spade(10)] },
    DealerHand { cards: &[spade(10), spade(6), spade(6)] },
];

/// Something for each of [`DEALER_HANDS`].
pub(super) type ByDealer<T> = [T; DEALER_HANDS.len()];

/// How many different results a hand is allowed.
pub(super) const RESULTS: usize = 11;

/// What a hand can win, in tenths of its bet, from the least up. Rarer results count as the nearest.
pub(super) fn results(rules: &Rules) -> [i64; RESULTS] {
    [-40, -30, -20, -10, -5, 0, 10, rules.natural.tenths(), 20, 30, 40]
}

/// A finished hand: its place among the [`results`] against each hand of the dealer's.
pub(super) type Ending = ByDealer<u8>;

/// Each with its chance.
pub(super) type Endings = Vec<(Ending, f32)>;

/// The nodes that may follow, each with its chance.
type Branches = Vec<(usize, f32)>;

enum Node {
    Ended(Ending),
    Choice {
        moves: Vec<(Move, Branches)>,
        /// The moves that take a second stake.
        paid: Vec<Move>,
        /// The chart's move for a player who cannot cover a second stake, and for one who can.
        by_chart: [Move; 2],
    },
}

pub(super) struct HandTree {
    pub up: u8,
    /// Of this up card.
    pub chance: f32,
    pub dealer: ByDealer<f32>,
    /// Each comes after all that may follow it.
    nodes: Vec<Node>,
    deals: Branches,
    /// How the chart's hands end: without a second stake, and with.
    pub by_chart: [Endings; 2],
    /// The same for each first two cards, with their chance.
    pub by_first_cards: Vec<([Endings; 2], f32)>,
}

/// How many cases [`HandTree::best`] values side by side, for the compiler to vectorize.
pub(super) const LANES: usize = 8;
pub(super) type Lanes = [f32; LANES];

/// What each result is worth against each hand of the dealer's.
pub(super) type Worth = ByDealer<[Lanes; RESULTS]>;

impl HandTree {
    /// One for each up card.
    pub fn all(rules: &Rules, chart: &Chart) -> Vec<Self> {
        (1..=10).map(|up| Self::new(rules, chart, up)).collect()
    }

    fn new(rules: &Rules, chart: &Chart, up: u8) -> Self {
        // Enough decks for any run of one rank.
        let options =
            RuleOptions { decks: 8, insurance: false, ..rules.without_limits().options() };
        let mut explorer =
            Explorer { rules: Rules(options), chart, nodes: Vec::new(), known: Vec::new() };
        let chance_of = |points| chance_of(rules, points);
        let mut deals = Branches::new();
        for first in 1..=10 {
            for second in first..=10 {
                let orders = if first == second { 1.0 } else { 2.0 };
                let node = explorer.deal([first, second], up);
                add(&mut deals, node, orders * chance_of(first) * chance_of(second));
            }
        }
        let mut tree = Self {
            up,
            chance: chance_of(up),
            dealer: dealer_chances(rules, up),
            nodes: explorer.nodes,
            deals,
            by_chart: Default::default(),
            by_first_cards: Vec::new(),
        };
        let from = |start: &[(usize, f32)]| [false, true].map(|it| tree.follow_chart(start, it));
        let by_first_cards =
            tree.deals.iter().map(|&(node, chance)| (from(&[(node, 1.0)]), chance));
        (tree.by_chart, tree.by_first_cards) = (from(&tree.deals), by_first_cards.collect());
        tree
    }

    fn follow_chart(&self, start: &[(usize, f32)], can_raise: bool) -> Endings {
        let mut reach = vec![0.0; self.nodes.len()];
        start.iter().for_each(|&(node, chance)| reach[node] += chance);
        let mut endings = Vec::new();
        for (place, node) in self.nodes.iter().enumerate().rev() {
            let reached = reach[place];
            match node {
                _ if reached == 0.0 => {}
                Node::Ended(ending) => endings.push((*ending, reached)),
                Node::Choice { moves, by_chart, .. } => {
                    let chosen = moves.iter().filter(|it| it.0 == by_chart[usize::from(can_raise)]);
                    for &(next, chance) in chosen.flat_map(|it| &it.1) {
                        reach[next] += reached * chance;
                    }
                }
            }
        }
        endings
    }

    /// What a hand not yet dealt is worth with the best play.
    pub fn best(&self, worth: &Worth, can_raise: bool) -> Lanes {
        mean(&self.deals, &self.values(worth, None, can_raise))
    }

    /// The same, played as would be best if the results were worth what `guide` says.
    pub fn guided(&self, worth: &Worth, guide: &Worth, can_raise: bool) -> Lanes {
        let guide = self.values(guide, None, can_raise);
        mean(&self.deals, &self.values(worth, Some(&guide), can_raise))
    }

    /// Each node's value. Moves are chosen by those, unless there are others to `guide` them.
    fn values(&self, worth: &Worth, guide: Option<&[Lanes]>, can_raise: bool) -> Vec<Lanes> {
        let mut values: Vec<Lanes> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let mut value = [0.0; LANES];
            match node {
                Node::Ended(ending) => {
                    for (worth, &result) in worth.iter().zip(ending) {
                        let worth = &worth[usize::from(result)];
                        value = std::array::from_fn(|lane| value[lane] + worth[lane]);
                    }
                }
                Node::Choice { moves, paid, .. } => {
                    let mut best = [-1.0; LANES];
                    for (_, branches) in
                        moves.iter().filter(|it| can_raise || !paid.contains(&it.0))
                    {
                        let other = mean(branches, &values);
                        let merit = guide.map_or(other, |guide| mean(branches, guide));
                        for lane in 0..LANES {
                            let is_better = merit[lane] > best[lane];
                            value[lane] = if is_better { other[lane] } else { value[lane] };
                            best[lane] = if is_better { merit[lane] } else { best[lane] };
                        }
                    }
                }
            }
            values.push(value);
        }
        values
    }
}

fn mean(branches: &Branches, values: &[Lanes]) -> Lanes {
    branches.iter().fold([0.0; LANES], |sum, &(node, chance)| {
        std::array::from_fn(|lane| sum[lane] + chance * values[node][lane])
    })
}

/// Plays the first of two seats. The second never moves, which keeps the dealer waiting.
struct Explorer<'a> {
    rules: Rules,
    chart: &'a Chart,
    nodes: Vec<Node>,
    known: Vec<((Phase, Situation), usize)>,
}

impl Explorer<'_> {
    fn deal(&mut self, [first, second]: [u8; 2], up: u8) -> usize {
        // Every deck has kings. The suits are mixed, as most hands' are.
        let card = |points| spade(if points == 10 { 13 } else { points });
        let mut stack = [first, 4, up, second, 5, 6].map(card);
        stack[0] = Card::new(stack[0].rank(), Suit::Hearts);
        let dealt = &stack[..5 + usize::from(self.rules.hole_card)];
        let mut table = Table::stacked(self.rules, Seed::from(0), dealt)
            .expect("eight decks hold any six cards");
        table.bankrolls = vec![Bankroll::START; 2];
        table.open_round(&[Bet::new(0, BET), Bet::new(1, BET)], &mut unheard);
        // A peek finds a natural before any move is made.
        let peeked = self.rules.hole_card.then(|| self.result(&table, &DEALER_HANDS[6]));
        self.explore(table, peeked)
    }

    fn explore(&mut self, mut table: Table, peeked: Option<u8>) -> usize {
        if table.round.phase == Phase::EarlySurrender(1) {
            table.apply(Spot { seat: 1, hand: 0 }, Move::PlayOn, &mut unheard);
        }
        let (Some(spot @ Spot { seat: 0, .. }), Some(mut hand)) =
            (table.round.turn(), Situation::at(&table))
        else {
            return self.ended(&table, peeked);
        };
        hand.cards = hand.cards.min(self.rules.longest_play() + 1);
        hand.kind = self.chart.kinds()[hand.kind.place(self.chart.kinds())];
        let key = (table.round.phase, hand);
        if let Some(&(_, node)) = self.known.iter().find(|(known, _)| *known == key) {
            return node;
        }
        let legal: Vec<Move> = table.legal_moves().collect();
        let is_paid = |&play: &Move| !self.rules.is_free(play, hand.total, hand.cards.into());
        let paid: Vec<Move> = [Move::Double, Move::Split].into_iter().filter(is_paid).collect();
        let by_chart = [false, true].map(|can_raise| {
            let chooser = ByChart { chart: self.chart, hand: table.matchup(spot) };
            let allowed = |play| legal.contains(&play) && (can_raise || !paid.contains(&play));
            chooser.choose(table.round.phase.into(), allowed)
        });
        let moves = legal.iter().map(|&it| (it, self.after(&table, spot, it, peeked))).collect();
        self.nodes.push(Node::Choice { moves, paid, by_chart });
        self.known.push((key, self.nodes.len() - 1));
        self.nodes.len() - 1
    }

    fn after(&mut self, table: &Table, spot: Spot, play: Move, peeked: Option<u8>) -> Branches {
        let mut branches = Branches::new();
        let played = |prepare: &dyn Fn(&mut Table)| {
            let mut table = table.clone();
            prepare(&mut table);
            table.apply(spot, play, &mut unheard);
            table
        };
        match play {
            Move::Hit | Move::Double => {
                for points in 1..=10 {
                    let node = self.explore(played(&|it| it.shoe.put_next(points)), peeked);
                    add(&mut branches, node, chance_of(&self.rules, points));
                }
            }
            Move::Split => {
                for split in 0..SPLITS {
                    let stream = (self.nodes.len() as u64) << 32 | u64::from(split);
                    let mut table = played(&|it| it.shoe.reseed(Seed::from(stream)));
                    while let (Some(spot @ Spot { seat: 0, .. }), Some(play)) =
                        (table.round.turn(), self.chart.play(&table))
                    {
                        table.apply(spot, play, &mut unheard);
                    }
                    add(&mut branches, self.ended(&table, peeked), 1.0 / SPLITS as f32);
                }
            }
            Move::Stand
            | Move::Surrender
            | Move::Rescue
            | Move::Insure
            | Move::EvenMoney
            | Move::Decline
            | Move::PlayOn => add(&mut branches, self.explore(played(&|_| {}), peeked), 1.0),
        }
        branches
    }

    fn ended(&mut self, table: &Table, peeked: Option<u8>) -> usize {
        let ending = DEALER_HANDS.each_ref().map(|dealer| match peeked {
            Some(result) if dealer.is_natural() => result,
            _ => self.result(table, dealer),
        });
        let is_same = |node: &Node| matches!(node, Node::Ended(known) if *known == ending);
        self.nodes.iter().position(is_same).unwrap_or_else(|| {
            self.nodes.push(Node::Ended(ending));
            self.nodes.len() - 1
        })
    }

    fn result(&self, table: &Table, dealer: &DealerHand) -> u8 {
        let tenths = table.finished_with(dealer.cards).round.seats[0].net.whole_part();
        results(&self.rules).partition_point(|&result| result < tenths).min(RESULTS - 1) as u8
    }
}

fn chance_of(rules: &Rules, points: u8) -> f32 {
    rules.full_shoe().chance(points) as f32
}

fn add(branches: &mut Branches, node: usize, chance: f32) {
    match branches.iter_mut().find(|branch| branch.0 == node) {
        Some(branch) => branch.1 += chance,
        None => branches.push((node, chance)),
    }
}

fn dealer_chances(rules: &Rules, up: u8) -> ByDealer<f32> {
    let unseen = rules.full_shoe().without(&[up]).expect("a deck has every card");
    let DealerOdds { totals: [a, b, c, d, e], bust, natural, twenty_two } =
        DealerOdds::new(rules, up, &unseen);
    [a, b, c, d, e, bust, natural, twenty_two].map(|chance| chance as f32)
}
