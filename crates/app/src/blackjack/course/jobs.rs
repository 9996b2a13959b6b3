//! What the course asks of the odds engine.

use std::cell::RefCell;

use baize::blackjack::counting::{Edges, Outlook, Plays, System, Trial};
use baize::blackjack::odds::{Appraiser, Composition, round_value};
use baize::blackjack::{Chart, Indices, Move, Playbook, Rules};
use serde::{Deserialize, Serialize};

use super::assessment::Assessment;
use super::syllabus::{BETS, Syllabus};
use crate::blackjack::casino::jobs::with_chart;
use crate::blackjack::mastery::Mastery;
use crate::shared::job::{Context, Job, Lane, Runner};

pub const JOBS: &[Runner] = &[
    Runner::of::<PlanCourse>(),
    Runner::of::<Assess>(),
    Runner::of::<CompareTables>(),
    Runner::of::<CountForLong>(),
];

/// Enough to know the counter's win to within about a tenth.
const COUNTED_ROUNDS: u64 = 6_000_000;

thread_local! {
    static LAST_APPRAISER: RefCell<Option<Appraiser>> = const { RefCell::new(None) };
}

fn with_appraiser<T>(rules: Rules, work: impl FnOnce(&Chart, &mut Appraiser) -> T) -> T {
    LAST_APPRAISER.with_borrow_mut(|last| {
        last.take_if(|known| *known.rules() != rules);
        with_chart(&rules, |chart| work(chart, last.get_or_insert_with(|| Appraiser::new(rules))))
    })
}

#[derive(Serialize, Deserialize)]
pub struct PlanCourse(pub Rules, pub System);

impl Job for PlanCourse {
    type Answer = Syllabus;

    const NAME: &str = "plan-course";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_appraiser(self.0, |chart, appraiser| Syllabus::new(chart, self.1, appraiser))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Assess(pub Rules, pub Mastery);

impl Job for Assess {
    type Answer = Assessment;

    const NAME: &str = "assess";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_appraiser(self.0, |chart, appraiser| Assessment::new(&self.1, chart, appraiser))
    }
}

/// Two tables that are like the player's but for a rule or two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// Each is a variant of the message `table-offer`, with its house edge.
    pub tables: [(String, f64); 2],
}

#[derive(Serialize, Deserialize)]
pub struct CompareTables(pub Rules);

impl Job for CompareTables {
    type Answer = Vec<Comparison>;

    const NAME: &str = "compare-tables";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let rules = self.0;
        let splits_and_doubles = rules.offers(Move::Split) && rules.offers(Move::Double);
        let pairs = [
            Some([("pays-3-2", "pays=3:2"), ("pays-6-5", "pays=6:5")]),
            Some([("hits-17", "soft17=hit"), ("stands-17", "soft17=stand")]),
            Some([("two-decks", "decks=2"), ("eight-decks", "decks=8")]),
            splits_and_doubles.then_some([("no-das", "das=no"), ("das", "das=yes")]),
            Some([("one-deck-6-5", "decks=1&pays=6:5"), ("six-decks-3-2", "decks=6&pays=3:2")]),
        ];
        let table = |(name, changes): (&str, &str)| {
            (context.report)(0.0);
            let changed: Rules = format!("{rules}&{changes}").parse().ok()?;
            Some((name.into(), -round_value(&changed, &Composition::decks(changed.decks)).ok()?))
        };
        let compare = |[a, b]: [_; 2]| Some(Comparison { tables: [table(a)?, table(b)?] });
        pairs.into_iter().flatten().filter_map(compare).collect()
    }
}

/// What the course's counter earns, with these bets.
#[derive(Serialize, Deserialize)]
pub struct CountForLong(pub Trial, pub Vec<u32>);

impl CountForLong {
    pub fn new(syllabus: &Syllabus) -> Self {
        let (rules, system) = (syllabus.rules, syllabus.system);
        let trial =
            Trial { rules, system, players: 1, two_hands: None, rounds: COUNTED_ROUNDS, seed: 1 };
        let bet = |step| BETS[syllabus.bet_at(syllabus.ladder.counts(step)[0])];
        Self(trial, (0..syllabus.ladder.steps()).map(bet).collect())
    }
}

impl Job for CountForLong {
    type Answer = Outlook;

    const NAME: &str = "count-for-long";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(trial, bets) = self;
        let indices = Indices::of(&trial.rules, &trial.system, &Plays::default());
        let playbook = with_chart(&trial.rules, |chart| Playbook::new(chart, &indices));
        Edges::new(&trial, &trial.run(&playbook, context.report)).outlook(&bets)
    }
}
