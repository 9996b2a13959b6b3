//! The steps of each lesson, test and drill.

use super::block::{Block, charted};
use super::etiquette::Etiquette;
use super::lesson::{Activity, Lesson};
use super::rules_of_thumb::Learner;
use super::syllabus::{Syllabus, Unit};
use super::task::Material;
use super::topic::{BetQuestion, CountQuestion, GameQuestion, Offer, Step, Teaching, Topic};
use crate::blackjack::mastery::cell::Level;
use crate::blackjack::mastery::{INSURANCE, Mastery, cells_to_learn};
use crate::blackjack::prelude::*;

const REFRESHER_HANDS: usize = 15;
const DRILL_HANDS: usize = 8;
/// Each question with the lessons that it vouches for. It comes at the place of the last of them.
const PLACEMENT_QUESTIONS: [(Topic, &[Lesson]); 6] = [
    (Topic::Game(GameQuestion::HardenedTotal), &[Lesson::Values, Lesson::Aces]),
    (Topic::Game(GameQuestion::DealerSoft17), &[Lesson::Dealer]),
    (Topic::Game(GameQuestion::PaysNatural), &[Lesson::Payouts]),
    (Topic::Offer(Offer::Twenty), &[Lesson::Insurance]),
    (Topic::Counting(CountQuestion::Running), &[Lesson::Tags, Lesson::RunningCount]),
    (Topic::Counting(CountQuestion::True), &[Lesson::TrueCount]),
];

/// `mastery` is under the table's rules.
pub fn steps(
    activity: &Activity,
    material: &Material,
    mastery: &Mastery,
    today: i32,
    random: &mut Random,
) -> Vec<Step> {
    let syllabus = &material.syllabus;
    let hands = |cells: Vec<u16>| {
        cells.into_iter().map(|it| Step::plain(topic_in(it, &syllabus.chart, mastery)))
    };
    match activity {
        Activity::Lesson(lesson) => {
            syllabus.unit(*lesson).map(|unit| teach(unit, material, random)).unwrap_or_default()
        }
        Activity::Placement => placement(syllabus, random),
        Activity::Refresher => {
            hands(shuffled(most_needed(&syllabus.chart, mastery, today), random)).collect()
        }
        Activity::Drill(cells) => {
            let is_dealt = |&cell: &u16| match Row::of_cell(cell) {
                Some((row, up)) => row != Row::Soft(21) && syllabus.chart.cell(row, up).is_some(),
                None => syllabus.rules.insurance,
            };
            let cells: Vec<u16> = cells.iter().copied().filter(is_dealt).collect();
            let count = cells.len().clamp(DRILL_HANDS / 2, DRILL_HANDS);
            hands(shuffled(cells, random).into_iter().cycle().take(count).collect()).collect()
        }
    }
}

/// A step like one that was missed: another cell of the same rule, or else the same topic.
pub fn another(step: &Step, unit: Option<&Unit>, chart: &Chart, random: &mut Random) -> Step {
    let mut blocks = unit.iter().flat_map(|it| &it.blocks).map(|it| topics(it, chart));
    let mut like = blocks.find(|topics| topics.contains(&step.topic)).unwrap_or_default();
    like.retain(|it| *it != step.topic);
    let topic = shuffled(like, random).pop().unwrap_or(step.topic);
    Step { topic, told: false, ..step.clone() }
}

fn shuffled<T>(mut items: Vec<T>, random: &mut Random) -> Vec<T> {
    random.shuffle(&mut items);
    items
}

fn topic_in(cell: u16, chart: &Chart, mastery: &Mastery) -> Topic {
    if cell == INSURANCE {
        return Topic::Offer(Offer::Any);
    }
    let drawn = mastery.cell(cell).filter(|it| it.is_weak_when_drawn());
    let matters = |&kind: &HandKind| {
        Row::of_cell(cell).is_some_and(|(row, up)| chart.exception(kind, row, up).is_some())
    };
    match drawn.and_then(|it| it.kind).filter(matters) {
        Some(kind) => Topic::OfKind { cell, kind },
        None => Topic::Cell { cell, drawn: drawn.is_some() },
    }
}

/// The cells that are due, the missed ones first; then those not yet known. Among equals, those in
/// which the second-best move would cost most.
fn most_needed(chart: &Chart, mastery: &Mastery, today: i32) -> Vec<u16> {
    let stake = |cell| {
        let cell = Row::of_cell(cell).and_then(|(row, up)| chart.cell(row, up));
        match cell.map(|it| (it.chance(), it.values())) {
            Some((chance, [best, next, ..])) => (1e9 * chance * (best.1 - next.1)) as i64,
            _ => i64::MAX,
        }
    };
    let due: Vec<u16> = mastery.due(today).iter().map(|it| it.cell).collect();
    let mut cells = cells_to_learn(chart);
    cells.retain(|cell| !due.contains(cell));
    cells.extend(&due);
    let mut ranked: Vec<_> =
        cells.iter().map(|&it| (!due.contains(&it), mastery.level(it), -stake(it), it)).collect();
    ranked.sort_unstable();
    // Once enough is due, or known, there is no need to fill up the refresher.
    let is_wanted = |place, is_early: bool, level| {
        place < DRILL_HANDS || !is_early || due.is_empty() && level != Level::Known
    };
    let ranked = ranked.into_iter().enumerate();
    let wanted = ranked.filter(|&(place, (is_early, level, ..))| is_wanted(place, is_early, level));
    wanted.map(|(_, (.., cell))| cell).take(REFRESHER_HANDS).collect()
}

/// The hands of a block in which the chart plays just what the block says.
fn topics(block: &Block, chart: &Chart) -> Vec<Topic> {
    if block.kind != HandKind::PLAIN {
        return block.cells().map(|it| Topic::of_kind(it, block.kind)).collect();
    }
    let holds = |&(row, up): &(Row, u8)| charted(chart, row, up, block.drawn) == Some(block.play);
    block.cells().filter(holds).map(|it| Topic::cell(it, block.drawn)).collect()
}

/// So many hands, from each block in turn.
fn sample(blocks: &[Block], count: usize, chart: &Chart, random: &mut Random) -> Vec<Topic> {
    let lists: Vec<_> = blocks.iter().map(|it| shuffled(topics(it, chart), random)).collect();
    let turns = (0..).flat_map(|turn| lists.iter().map(move |it| (it, turn))).take(count);
    turns.filter_map(|(list, turn)| list.get(turn % list.len().max(1)).copied()).collect()
}

fn teach(unit: &Unit, material: &Material, random: &mut Random) -> Vec<Step> {
    use BetQuestion::*;
    use CountQuestion::*;
    use GameQuestion::*;
    let syllabus = &material.syllabus;
    let game = |all: &[GameQuestion]| told_once(all.iter().map(|&it| Topic::Game(it)).collect());
    let counting =
        |all: &[CountQuestion]| told_once(all.iter().map(|&it| Topic::Counting(it)).collect());
    let betting =
        |all: &[BetQuestion]| told_once(all.iter().map(|&it| Topic::Tournament(it)).collect());
    let hand = |row, up| Topic::cell((row, up), false);
    match unit.lesson {
        Lesson::Values => {
            let mut steps = game(&[Total, Total, LongTotal, Winner, Winner]);
            let moves = [
                Step::taught(hand(Row::Hard(7), 9), Teaching::Moves),
                Step::tested(hand(Row::Hard(19), 7), Teaching::Moves),
            ];
            steps.splice(3..3, moves);
            steps
        }
        Lesson::Aces => {
            let mut steps = game(&[SoftTotal, HardenedTotal, SoftTotal, HardenedTotal]);
            steps.push(Step::taught(hand(Row::Soft(14), 8), Teaching::SoftDraw));
            steps.push(Step::tested(hand(Row::Soft(20), 7), Teaching::SoftDraw));
            steps
        }
        Lesson::Dealer => {
            game(&[DealerLow, DealerHigh, DealerSoft17, DealerLow, Winner, DealerHigh])
        }
        Lesson::Payouts => {
            let mut steps = game(&[PaysWin, PaysPush, PaysLoss]);
            steps.push(Step::taught(Topic::Game(PaysNatural), Teaching::Natural));
            if syllabus.rules.offers(Move::Double) {
                steps.push(Step::taught(Topic::Game(PaysDouble), Teaching::Double));
            }
            steps.push(Step::tested(Topic::Game(PaysNatural), Teaching::Natural));
            steps
        }
        Lesson::Stiffs
        | Lesson::Twelve
        | Lesson::Doubles
        | Lesson::Nine
        | Lesson::Eights
        | Lesson::SmallPairs
        | Lesson::Nines
        | Lesson::SoftHits
        | Lesson::SoftDoubles
        | Lesson::Surrender => mixed_hands(&unit.blocks, syllabus, random),
        Lesson::Insurance => told_once(
            [Offer::Any, Offer::Twenty, Offer::Natural, Offer::Any].map(Topic::Offer).into(),
        ),
        Lesson::Tables => {
            let count = material.tables.as_ref().map_or(0, Vec::len);
            told_once((0..count as u8).map(Topic::Tables).collect())
        }
        Lesson::Exceptions | Lesson::LongHands | Lesson::Spanish21 | Lesson::FreeBet => {
            let hands = sample(&unit.blocks, 2 * unit.blocks.len(), &syllabus.chart, random);
            let (told, tested) = hands.split_at(hands.len() / 2);
            one_by_one(told, tested, random)
        }
        Lesson::SittingDown | Lesson::Signals | Lesson::HandHeld | Lesson::Leaving => {
            at_the_table(unit.lesson, material)
        }
        Lesson::Tags => counting(&[[UpCard; 4], [Hand; 4]].concat()),
        Lesson::RunningCount => counting(&[Running; 6]),
        Lesson::TrueCount => counting(&[True; 6]),
        Lesson::Bets => counting(&[Bet; 6]),
        Lesson::Deviations => {
            let places = 0..syllabus.deviations.len() as u8;
            let told = places.clone().map(|place| Topic::Deviation { place, reached: true });
            let flip = random.below(2) as u8;
            let tested = places.map(|place| Topic::Deviation { place, reached: place % 2 == flip });
            one_by_one(&told.collect::<Vec<_>>(), &tested.collect::<Vec<_>>(), random)
        }
        Lesson::Earnings => counting(&[Win, Swing, Ruin]),
        Lesson::Leading => betting(&[High, Low, Both, Both]),
        Lesson::Trailing => betting(&[AgainstLarge, AgainstSmall, AgainstSmall, AgainstLarge]),
        Lesson::CatchingUp => betting(&[Early, CatchUp, CatchUp]),
    }
}

/// The lessons on how to behave at a casino.
fn at_the_table(lesson: Lesson, material: &Material) -> Vec<Step> {
    use Etiquette::*;
    let asked = |all: &[Etiquette]| all.iter().map(|&it| Topic::Etiquette(it)).collect::<Vec<_>>();
    if lesson == Lesson::SittingDown {
        // The first and the last of the comparisons each have a table that pays 6:5.
        let last = material.tables.as_ref().map_or(1, Vec::len) as u8 - 1;
        let placards = [0, last].map(Topic::Tables);
        return told_once([&placards[..], &asked(&[BuyIn, Five, Hundred, Minimum])].concat());
    } else if lesson == Lesson::HandHeld {
        return told_once(asked(&[Holding, HeldHit, HeldStand, HeldDouble, HeldBust]));
    } else if lesson == Lesson::Leaving {
        return told_once(asked(&[Tip, ColorUp, Budget]));
    }
    // Hands that every table plays alike.
    let hands = [(Row::Hard(19), 7), (Row::Hard(7), 9), (Row::Hard(11), 6), (Row::Pair(8), 6)];
    let signal = |(row, up)| {
        let play = charted(&material.syllabus.chart, row, up, false)?;
        Some(Step::taught(Topic::cell((row, up), false), Teaching::Signal(play)))
    };
    let mut steps = told_once(asked(&[Touching]));
    steps.extend(hands.into_iter().filter_map(signal));
    steps.extend(asked(&[SecondBet, Surrender]).into_iter().map(Step::plain));
    steps
}

/// Says the lesson's opening words with the first topic, and tests the rest.
fn told_once(topics: Vec<Topic>) -> Vec<Step> {
    let step = |(place, topic)| Step { told: place == 0, ..Step::tested(topic, Teaching::Opening) };
    topics.into_iter().enumerate().map(step).collect()
}

/// Tells each rule with a hand of its own, and then tests a few of them.
fn one_by_one(told: &[Topic], tested: &[Topic], random: &mut Random) -> Vec<Step> {
    let rules = (0..).map(Teaching::Rule);
    let tests = tested.iter().zip(rules.clone()).map(|(&it, rule)| Step::tested(it, rule));
    let tests = shuffled(tests.collect(), random).into_iter().take(DRILL_HANDS / 2);
    told.iter().zip(rules).map(|(&it, rule)| Step::taught(it, rule)).chain(tests).collect()
}

/// Hands like those of the rules, in which the dealer is to be copied instead.
fn counterexamples(blocks: &[Block], syllabus: &Syllabus, random: &mut Random) -> Vec<Topic> {
    let dealer = Learner::new(syllabus.rules);
    let within = |rows: &[Row]| -> Vec<Topic> {
        let cells = rows.iter().flat_map(|&row| Chart::UP_CARDS.map(|up| (row, up)));
        let is_copied = |&(row, up): &(Row, u8)| {
            charted(&syllabus.chart, row, up, false) == dealer.choose_in(row, up, false)
        };
        cells.filter(is_copied).map(|it| Topic::cell(it, false)).collect()
    };
    let mut counterexamples: Vec<Topic> = blocks.iter().flat_map(|it| within(&it.rows)).collect();
    if counterexamples.is_empty() {
        counterexamples = within(&[Row::Pair(10)]);
    }
    shuffled(counterexamples, random)
}

/// Hands to which the rules apply, among like hands to which they do not.
fn mixed_hands(blocks: &[Block], syllabus: &Syllabus, random: &mut Random) -> Vec<Step> {
    let counterexamples = counterexamples(blocks, syllabus, random).into_iter().take(3);
    let examples = sample(blocks, 5, &syllabus.chart, random);
    let mut steps = told_once(examples.into_iter().chain(counterexamples).collect());
    if let Some(counterexample) = steps.get_mut(5) {
        *counterexample = Step::taught(counterexample.topic, Teaching::Otherwise);
        steps.swap(2, 5);
        random.shuffle(&mut steps[3..]);
    }
    steps
}

/// Rules of thumb take two hands in either order: one where they apply, and one where none does.
fn placement(syllabus: &Syllabus, random: &mut Random) -> Vec<Step> {
    let mut steps = Vec::new();
    for Unit { lesson, blocks, .. } in &syllabus.units {
        let step = |topic, proves: &[Lesson]| Step { proves: proves.into(), ..Step::plain(topic) };
        if lesson.has_rules_of_thumb() {
            let examples = shuffled(sample(blocks, blocks.len(), &syllabus.chart, random), random);
            let both = [examples, counterexamples(blocks, syllabus, random)];
            let hands = both.iter().filter_map(|hands| Some(step(*hands.first()?, &[*lesson])));
            steps.extend(shuffled(hands.collect(), random));
        }
        let questions =
            PLACEMENT_QUESTIONS.iter().filter(|(_, proves)| proves.last() == Some(lesson));
        steps.extend(questions.map(|&(topic, proves)| step(topic, proves)));
    }
    steps
}
