//! Rules of thumb. Only the hands and the move of each are given here: the chart for the table's
//! rules says against which cards it holds.

use std::mem::discriminant;

use baize::blackjack::Move::{self, Double, Hit, Split, Stand, Surrender};
use baize::blackjack::Row::{self, Hard, Pair, Soft};
use baize::blackjack::strategy::{Mix, Situation, Strategy, surely};
use baize::blackjack::{Chart, HandKind, Rules};

use super::block::{Block, charted, openings};
use super::lesson::Lesson;

const RULES: [(Lesson, &[Row], Move); 16] = [
    (Lesson::Stiffs, &[Hard(13), Hard(14), Hard(15), Hard(16)], Stand),
    (Lesson::Twelve, &[Hard(12)], Stand),
    (Lesson::Doubles, &[Hard(11)], Double),
    (Lesson::Doubles, &[Hard(10)], Double),
    (Lesson::Nine, &[Hard(9)], Double),
    (Lesson::Eights, &[Pair(1)], Split),
    (Lesson::Eights, &[Pair(8)], Split),
    (Lesson::SmallPairs, &[Pair(2), Pair(3), Pair(7)], Split),
    (Lesson::SmallPairs, &[Pair(6)], Split),
    (Lesson::Nines, &[Pair(9)], Split),
    (Lesson::SoftHits, &[Soft(17)], Hit),
    (Lesson::SoftHits, &[Soft(18)], Hit),
    (Lesson::SoftDoubles, &[Soft(13), Soft(14), Soft(15), Soft(16)], Double),
    (Lesson::SoftDoubles, &[Soft(17), Soft(18)], Double),
    (Lesson::Surrender, &[Hard(16)], Surrender),
    (Lesson::Surrender, &[Hard(15)], Surrender),
];

/// Someone who knows only these blocks, and otherwise copies the dealer.
#[derive(Clone)]
pub struct Learner {
    pub rules: Rules,
    pub knows: Vec<Block>,
}

impl Learner {
    pub fn new(rules: Rules) -> Self {
        Self { rules, knows: Vec::new() }
    }

    pub fn with(&self, blocks: &[Block]) -> Self {
        Self { rules: self.rules, knows: [&self.knows, blocks].concat() }
    }

    /// A rule about the number of cards comes first, then the pair, surrender, and doubling.
    pub fn choose(&self, hand: &Situation) -> Move {
        let rank =
            |it: &&Block| (it.kind, it.is_of_pairs(), it.play == Surrender, it.play == Double);
        let known = self.knows.iter().filter(|it| it.applies(hand)).max_by_key(rank);
        known.map_or(if self.rules.dealer_draws(hand.total) { Hit } else { Stand }, |it| it.play)
    }

    /// Its move in a cell, on two cards or on more.
    pub fn choose_in(&self, row: Row, up: u8, drawn: bool) -> Option<Move> {
        let dealt = Situation::dealt(&self.rules, openings(&self.rules, row).next()?, up);
        Some(self.choose(&if drawn {
            Situation { may_double: false, ..Situation::drawn(&self.rules, dealt.total, 3, up) }
        } else {
            dealt
        }))
    }
}

impl Strategy for Learner {
    fn mix(&self, situation: &Situation) -> Mix {
        surely(self.choose(situation))
    }
}

/// Each lesson's rules of thumb. One that the chart never bears out, or that the dealer follows
/// anyway, is left out.
pub fn derive(rules: Rules, chart: &Chart) -> Vec<(Lesson, Vec<Block>)> {
    let dealer = Learner::new(rules);
    let block = |&(_, rows, play): &(Lesson, &[Row], Move)| {
        // "Never stand" also holds where the chart doubles.
        let holds = |up, row| charted(chart, row, up, play == Hit) == Some(play);
        let ups = Chart::UP_CARDS.into_iter().filter(|&up| rows.iter().all(|&row| holds(up, row)));
        let block = Block {
            rows: rows.into(),
            ups: ups.collect(),
            play,
            drawn: false,
            kind: HandKind::PLAIN,
        };
        let is_news = block.cells().any(|(row, up)| dealer.choose_in(row, up, false) != Some(play));
        is_news.then_some(block)
    };
    let lessons = RULES.chunk_by(|a, b| a.0 == b.0);
    let lessons = lessons.map(|it| (it[0].0, it.iter().filter_map(block).collect::<Vec<_>>()));
    lessons.filter(|(_, blocks)| !blocks.is_empty()).collect()
}

/// All that still parts a learner from the chart, a block for each row and move.
pub fn exceptions(learner: &Learner, chart: &Chart) -> Vec<Block> {
    let mut learner = learner.clone();
    let known = learner.knows.len();
    // Pairs come last, since mending a total changes how an unsplit pair is played.
    for (row, drawn) in Row::all().flat_map(|row| [(row, false), (row, true)]) {
        if drawn && matches!(row, Pair(_)) {
            continue;
        }
        for up in Chart::UP_CARDS {
            let Some(play) = charted(chart, row, up, drawn) else { continue };
            let Some(chosen) = learner.choose_in(row, up, drawn) else { continue };
            if play == chosen || drawn && chart.exception(HandKind::Cards(3), row, up).is_some() {
                continue;
            }
            let is_alike =
                |it: &&mut Block| it.rows == [row] && (it.play, it.drawn) == (play, drawn);
            match learner.knows[known..].iter_mut().find(is_alike) {
                Some(block) => block.ups.push(up),
                None => learner.knows.push(Block { drawn, ..Block::of_cell(row, up, play) }),
            }
        }
    }
    learner.knows.split_off(known)
}

/// What still parts a learner from the chart on three cards, then on four, and so on. Rows that
/// need the same rule share a block.
pub fn long_hands(learner: &Learner, chart: &Chart) -> Vec<Block> {
    let mut learner = learner.clone();
    let rules = learner.rules;
    let known = learner.knows.len();
    for (cards, play) in
        (3..=chart.longest()).flat_map(|it| [Hit, Stand, Double].map(|play| (it, play)))
    {
        let kind = HandKind::Cards(cards);
        for (row, total) in Row::all().filter_map(|row| Some((row, row.total()?))) {
            let is_missed = |&up: &u8| {
                let hand = Situation::drawn(&rules, total, cards, up);
                chart.own_cell(kind, row, up).is_some()
                    && chart.choose_in(&hand) == play
                    && learner.choose(&hand) != play
            };
            let ups: Vec<u8> = Chart::UP_CARDS.into_iter().filter(is_missed).collect();
            let is_alike = |it: &&mut Block| {
                (it.kind, it.play, &it.ups) == (kind, play, &ups)
                    && discriminant(&it.rows[0]) == discriminant(&row)
            };
            match learner.knows[known..].iter_mut().find(is_alike) {
                Some(block) => block.rows.push(row),
                None if ups.is_empty() => {}
                None => learner.knows.push(Block { rows: vec![row], ups, play, drawn: true, kind }),
            }
        }
    }
    learner.knows.split_off(known)
}
