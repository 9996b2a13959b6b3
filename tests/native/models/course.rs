use std::rc::Rc;

use baize::blackjack::counting::System;
use baize::blackjack::strategy::Situation;
use baize::blackjack::{Move, Preset, Rules, Total};
use baize::cards::{Random, Seed, write_cards};
use baize_app::blackjack::course::active_lesson::{self, ActiveLesson};
use baize_app::blackjack::course::area::Destination;
use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::course::model::{Action, Course, Opening};
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::task::Material;
use baize_app::blackjack::course::topic::Topic;
use baize_app::blackjack::course::visit::Setup;
use baize_app::blackjack::course::words;
use baize_app::blackjack::mastery::import::StoredMastery;
use baize_app::blackjack::mastery::{self, Evidence, Mastery, Tally};
use baize_app::blackjack::table::Action::{Advance, Skip};
use baize_app::shared::save::Storage;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::course::{self, at_table, choose, expected, material, opening, play};
use crate::common::english::english;
use crate::common::storage::Shared;
use crate::common::{cards, data};

const REMIND: Action = Action::Lesson(active_lesson::Action::Remind);

thread_local! {
    static MATERIAL: Rc<Material> = material(Rules::default());
}

fn open(activity: Activity, seed: u64) -> Action {
    MATERIAL.with(|material| course::open(activity, material, seed))
}

impl Driven for Course {
    const UNAWAITED: &[&str] = &["payout"];

    fn any_action(&self, random: &mut Random) -> Action {
        let lesson = Activity::Lesson(pick(random, &Lesson::ALL).1);
        let drill = Activity::Drill(vec![random.below(381) as u16]);
        match (random.below(60), &self.lesson) {
            (0, _) | (_, None) => {
                let all = [lesson.clone(), lesson, drill, Activity::Placement, Activity::Refresher];
                open(pick(random, &all), random.below(u32::MAX).into())
            }
            (1..35, Some(active)) => expected(active),
            (35..45, _) => play(pick(random, Move::ALL)),
            (45..50, _) => choose(random.below(6) as usize),
            _ => pick(random, &[REMIND, at_table(Skip), Action::Next(1), at_table(Advance)]),
        }
    }

    fn picture(&self) -> String {
        let active = self.lesson.as_ref().unwrap();
        let Some(table) = active.table() else { return "the end".into() };
        let round = table.engine().round();
        let speech = active.explanation().unwrap_or_default();
        let said =
            active.verdict().map(|it| it.1).into_iter().chain(speech.words).chain(speech.rules);
        format!(
            "{} of {}: {} against {}. {}",
            active.run.taken as usize + 1,
            active.run.taken as usize + active.run.steps.len(),
            write_cards(round.seats().first().map_or(&[], |it| it.hands()[0].hand.cards())),
            write_cards(round.dealer().cards()),
            english(&words::sentences(said))
        )
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.progress.runs.iter().all(|it| it.right <= it.taken && !it.steps.is_empty()));
        assert!(self.lesson.iter().all(|it| it.is_over() == it.run.steps.is_empty()));
    }
}

fn active(tab: &Tab<Course>) -> &ActiveLesson {
    tab.model().lesson.as_ref().unwrap()
}

fn finish_step(tab: &mut Tab<Course>) {
    let taken = active(tab).run.taken;
    while active(tab).run.taken == taken {
        tab.play(expected(active(tab)));
    }
}

fn marks(disk: &Shared) -> String {
    let mastery =
        disk.data(mastery::KEY.name).map(|it| serde_json::from_str::<Mastery>(&it).unwrap());
    mastery.iter().flat_map(|it| &it.cells).map(|it| it.moves.clone()).collect()
}

#[test]
fn a_wrong_move_gets_its_reason_and_another_hand() {
    let disk = Shared::default();
    let mut tab = Tab::<Course>::open(&disk, 1);
    tab.send(open(Activity::Lesson(Lesson::Stiffs), 1));
    finish_step(&mut tab);
    assert_eq!(marks(&disk), "", "the rule was showing");
    tab.play(play(Move::Hit));
    finish_step(&mut tab);
    assert_eq!(marks(&disk), "H", "and then the answer was");
    tab.play(REMIND);
    finish_step(&mut tab);
    assert_eq!((marks(&disk), disk.data("blackjack")), ("H".into(), None));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn a_lesson_resumes_at_its_hand_even_after_another() {
    let disk = Shared::default();
    let mut tab = Tab::<Course>::open(&disk, 1);
    tab.send(open(Activity::Lesson(Lesson::Doubles), 1));
    finish_step(&mut tab);
    tab.play(play(Move::Stand));
    let left = tab.model().picture();
    tab.send(open(Activity::Lesson(Lesson::Nine), 2));
    finish_step(&mut tab);

    let mut tab = Tab::<Course>::open(&disk, 2);
    tab.send(open(Activity::Lesson(Lesson::Doubles), 3));
    tab.play(at_table(Skip));
    assert_eq!(tab.model().picture(), left);
}

fn finish(tab: &mut Tab<Course>) {
    while !active(tab).is_over() {
        finish_step(tab);
    }
}

#[test]
fn whatever_was_left_resumes_after_other_lessons_drills_and_rules() {
    let mut tab = Tab::<Course>::open(&Shared::default(), 1);
    let left = [
        Activity::Placement,
        Activity::Refresher,
        Activity::Drill(vec![75]),
        Activity::Drill(vec![125]),
        Activity::Lesson(Lesson::Stiffs),
    ];
    let downtown = material(Preset::Downtown.rules());
    let runs = left.map(|activity| {
        tab.send(open(activity.clone(), 1));
        (0..2).for_each(|_| finish_step(&mut tab));
        let run = active(&tab).run.clone();
        tab.send(course::open(activity, &downtown, 2));
        finish_step(&mut tab);
        run
    });
    tab.send(open(Activity::Lesson(Lesson::Dealer), 3));
    finish(&mut tab);
    for run in runs {
        tab.send(open(run.activity.clone(), 4));
        assert_eq!(active(&tab).run, run);
    }
}

#[test]
fn a_summary_opens_again_and_the_lesson_starts_anew() {
    let (disk, dealer) = (Shared::default(), Activity::Lesson(Lesson::Dealer));
    let mut tab = Tab::<Course>::open(&disk, 1);
    tab.send(open(dealer.clone(), 1));
    finish(&mut tab);
    for (summary, taken) in [(true, 6), (false, 0), (true, 6)] {
        let mut tab = Tab::<Course>::open(&disk, 2);
        let opening = MATERIAL.with(|it| opening(dealer.clone(), it));
        tab.send(Action::Open(Opening { summary, ..opening }, Seed::from(1)));
        assert_eq!((active(&tab).is_over(), active(&tab).run.taken), (summary, taken));
    }
}

#[test]
fn a_placement_test_that_format_1_left_half_done_goes_on() {
    let disk = Shared::default();
    disk.0.texts.borrow_mut().insert("course".into(), data("saves/v1-course.json"));
    let mut tab = Tab::<Course>::open(&disk, 1);
    tab.send(open(Activity::Placement, 1));
    assert!(tab.model().picture().starts_with("9 of 16"));
    finish(&mut tab);
    let progress = &tab.model().progress;
    assert_eq!((progress.placed, progress.done.len()), (true, 18));
}

#[test]
fn a_refresher_deals_the_long_hand_that_was_missed() {
    let material = material("charlie=5".parse().unwrap());
    let Syllabus { chart, rules, .. } = &material.syllabus;
    // One more card that does not bust wins, so four cards hit where two or three stand.
    let hand = Situation::drawn(rules, Total::of(&cards("2S 3S 4S 4H")), 4, 2);
    let mut mastery = Mastery::default();
    mastery.note(Evidence::of(chart, &hand, Move::Stand).unwrap(), Tally::default(), 1);
    let mut tab = Tab::<Course>::open(&Shared::default(), 1);
    let opening = opening(Activity::Refresher, &material);
    tab.send(Action::Open(Opening { mastery: mastery.into(), today: 2, ..opening }, Seed::from(1)));
    assert!(
        active(&tab)
            .run
            .steps
            .iter()
            .any(|it| it.topic == Topic::of_kind((hand.row(), 2), 4.into()))
    );
}

#[test]
fn a_mistake_brings_no_hand_that_is_marked_before_it_is_taught() {
    let mut untaught = 0;
    for seed in 0..30 {
        let mut tab = Tab::<Course>::open(&Shared::default(), 1);
        tab.send(open(Activity::Lesson(Lesson::Aces), seed));
        while let Some(table) = active(&tab).table() {
            let (now, hand) = (active(&tab), Situation::at(table.engine()));
            if let Some((hand, right)) = hand.zip(now.right_move())
                && now.material.syllabus.learner(Lesson::Aces).choose(&hand) != right
            {
                assert_eq!(now.shown_move(), Some(right));
                untaught +=
                    usize::from(now.run.taken > 4 && now.step().unwrap().teaching.is_none());
                tab.send(play(Move::Stand));
            }
            tab.send(expected(active(&tab)));
        }
    }
    assert!(untaught > 0);
}

#[test]
fn the_placement_test_passes_just_the_lessons_that_were_answered() {
    let mut tab = Tab::<Course>::open(&Shared::default(), 1);
    tab.send(open(Activity::Placement, 1));
    let mut passed: Vec<_> =
        active(&tab).run.steps.iter().flat_map(|it| it.proves.clone()).collect();
    while let Some(step) = active(&tab).step().cloned() {
        if active(&tab).right_move() == Some(Move::Surrender) {
            tab.send(play(Move::Stand));
            passed.retain(|it| !step.proves.contains(it));
        }
        finish_step(&mut tab);
    }
    let progress = &tab.model().progress;
    passed.dedup();
    assert_eq!(progress.done, passed);
    assert!(!passed.contains(&Lesson::Surrender) && passed.len() == 17 && !progress.placed);
}

#[test]
fn someone_who_is_always_wrong_still_reaches_the_end() {
    for (activity, steps) in [(Activity::Lesson(Lesson::Nines), 8 + 6), (Activity::Placement, 3)] {
        let mut tab = Tab::<Course>::open(&Shared::default(), 1);
        tab.send(open(activity, 1));
        while !active(&tab).is_over() {
            let wrong = active(&tab).question().map(|it| choose(usize::from(it.right == 0)));
            tab.send(wrong.unwrap_or(play(Move::Surrender)));
            finish_step(&mut tab);
        }
        assert_eq!((active(&tab).run.taken, active(&tab).run.right), (steps, 0));
    }
}

/// Says what the page would, and lets all that is due happen.
fn visit(tab: &mut Tab<Course>, destination: Destination) {
    let stored = StoredMastery::read(&mut |key| tab.storage.data(key)).into();
    let rules = Rules::default().without_limits();
    let setup = Setup { destination, rules, system: System::HI_LO, stored, today: 1 };
    tab.settle(Action::SetUp(setup));
}

#[test]
fn a_lesson_asks_for_what_it_needs_and_opens_by_itself() {
    let mut tab = Tab::<Course>::open(&Shared::default(), 1);
    let wanted = Some(Activity::Lesson(Lesson::Tables));
    visit(&mut tab, Destination::Table { wanted, summary: false });
    assert_eq!(active(&tab).run.steps.len(), 5);
    assert!(active(&tab).is_waiting());
}

#[test]
fn a_lesson_that_another_tab_has_played_on_opens_again_at_that_step() {
    let disk = Shared::default();
    let [mut first, mut second] = [1, 2].map(|seed| Tab::<Course>::open(&disk, seed));
    visit(&mut first, Destination::Table { wanted: None, summary: false });
    second.storage.sync();
    second.catch_up();
    visit(&mut second, Destination::Table { wanted: None, summary: false });
    finish_step(&mut first);
    second.storage.sync();
    second.catch_up();
    let reopen = second.next_action().unwrap();
    second.send(reopen);
    assert_eq!(active(&second).run, active(&first).run);
}

#[test]
fn the_course_s_page_stores_its_lessons_and_what_was_played_before() {
    let disk = Shared::default();
    disk.0.texts.borrow_mut().insert("training".into(), data("saves/v1-training.json"));
    let mut tab = Tab::<Course>::open(&disk, 1);
    visit(&mut tab, Destination::Course);
    assert_eq!(tab.model().progress.lessons.len(), Lesson::ALL.len() - 1);
    assert_eq!(marks(&disk), "?", "the drills' one miss");
    visit(&mut tab, Destination::Course);
    assert_eq!(marks(&disk), "?");
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Course>();
}
