//! What the placement test makes of good and of crude players.

use std::rc::Rc;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Move, Row, Rules};
use baize_app::blackjack::course::active_lesson::ActiveLesson;
use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::course::model::{Action, Course};
use baize_app::blackjack::course::progress::Progress;
use baize_app::blackjack::course::task::Material;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::Model;

use crate::common::course::{choose, expected, material, open, play};

/// `first_try` answers each step, or leaves it to be answered rightly.
fn take(
    material: &Rc<Material>,
    seed: u64,
    first_try: impl Fn(&ActiveLesson) -> Option<Action>,
) -> Progress {
    let (mut course, settings) =
        (Course::default(), Settings::default().with(PACE.to(Pace::Instant)));
    let mut action = open(Activity::Placement, material, seed);
    loop {
        course.reduce(action, &settings, &mut Vec::new()).unwrap();
        let active = course.lesson.as_ref().unwrap();
        if active.is_over() {
            return course.progress;
        }
        let is_fresh = active.run.attempt == Default::default();
        action = is_fresh.then(|| first_try(active)).flatten().unwrap_or_else(|| expected(active));
    }
}

#[test]
fn a_rule_that_is_used_everywhere_does_not_pass_its_lesson() {
    use Lesson::*;
    type Hands = fn(Row) -> bool;
    let crude: [(Hands, Move, &[Lesson]); 7] = [
        (|it| matches!(it, Row::Pair(_)), Move::Split, &[Eights, SmallPairs, Nines]),
        (|it| matches!(it, Row::Hard(9..=11)), Move::Double, &[Doubles, Nine]),
        (|it| matches!(it, Row::Hard(12..)), Move::Stand, &[Stiffs, Twelve]),
        (|it| matches!(it, Row::Hard(15 | 16)), Move::Surrender, &[Surrender]),
        (|it| matches!(it, Row::Soft(_)), Move::Hit, &[SoftHits]),
        (|it| matches!(it, Row::Soft(_)), Move::Double, &[SoftDoubles]),
        (|it| matches!(it, Row::Soft(_)), Move::Stand, &[SoftHits, SoftDoubles]),
    ];
    let material = material(Rules::default());
    for ((applies, habit, lessons), seed) in
        crude.iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let progress = take(&material, seed, |active| {
            let hand = active.script().and(Situation::at(active.table()?.engine()))?;
            applies(hand.row()).then_some(play(*habit))
        });
        assert!(lessons.iter().all(|it| !progress.done.contains(it)), "{habit:?}, seed {seed}");
    }
}

#[test]
fn one_mistake_costs_a_good_player_at_most_the_lesson_that_it_was_in() {
    let material = material(Rules::default());
    let flawless = take(&material, 1, |_| None).done;
    for place in 0.. {
        let progress = take(&material, 1, |active| {
            let wrong = match active.right_move() {
                None => choose(usize::from(active.question()?.right == 0)),
                Some(Move::Decline) => play(Move::Insure),
                Some(Move::Hit) => play(Move::Stand),
                Some(_) => play(Move::Hit),
            };
            (active.run.taken == place).then_some(wrong)
        });
        if progress.placed {
            assert!(place >= 16);
            break;
        }
        let mut lost =
            flawless.iter().filter(|it| !progress.done.contains(it) && **it != Lesson::Tags);
        let first = lost.next();
        assert!(lost.next().is_none(), "{place}");
        assert!(![Some(&Lesson::Values), Some(&Lesson::Aces)].contains(&first), "{place}");
    }
}
