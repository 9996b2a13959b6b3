use std::rc::Rc;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Move, Preset, Rules, Total};
use baize::cards::{Random, write_cards};
use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::course::model::{Action, Course, Opening};
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::task::Material;
use baize_app::blackjack::course::topic::Topic;
use baize_app::blackjack::course::words;
use baize_app::blackjack::mastery::{self, Evidence, Mastery, Tally};
use baize_app::shared::job::JobRequest;
use baize_app::shared::pacing::Paced;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::{PACE, Settings};

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::course::{expected, material, opening};
use crate::common::english::english;
use crate::common::storage::Shared;
use crate::common::{cards, data};

thread_local! {
    static MATERIAL: Rc<Material> = material(Rules::default());
}

fn open(activity: Activity, seed: u64) -> Action {
    MATERIAL.with(|material| Action::Open(opening(activity, material, seed)))
}

impl Driven for Course {
    fn due(&self, settings: &Settings) -> Option<Action> {
        let staged = self.outing.as_ref()?.staged.as_ref()?;
        staged.game.next_pause(settings.get(&PACE)).map(|_| Action::Advance)
    }

    fn errand(&self, _: &Settings) -> Option<JobRequest<Action>> {
        Course::errand(self)
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let lesson = Activity::Lesson(pick(random, &Lesson::ALL).1);
        let drill = Activity::Drill(vec![random.below(381) as u16]);
        match (random.below(60), &self.outing) {
            (0, _) | (_, None) => {
                let all = [lesson.clone(), lesson, drill, Activity::Placement, Activity::Refresher];
                open(pick(random, &all), random.below(u32::MAX).into())
            }
            (1..35, Some(outing)) => expected(outing),
            (35..45, _) => Action::Play(pick(random, Move::ALL)),
            (45..50, _) => Action::Choose(random.below(6) as usize),
            _ => pick(random, &[Action::Remind, Action::Skip, Action::Next(1), Action::Advance]),
        }
    }

    fn picture(&self) -> String {
        let outing = self.outing.as_ref().unwrap();
        let Some(staged) = &outing.staged else { return "the end".into() };
        let (round, speech) = (staged.game.table().round(), outing.teaching().unwrap_or_default());
        let said =
            outing.verdict().map(|it| it.1).into_iter().chain(speech.words).chain(speech.rules);
        format!(
            "{} of {}: {} against {}. {}",
            outing.run.taken as usize + 1,
            outing.run.taken as usize + outing.run.steps.len(),
            write_cards(round.seats().first().map_or(&[], |it| it.hands()[0].hand.cards())),
            write_cards(round.dealer().cards()),
            english(&words::together(said))
        )
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.progress.runs.iter().all(|it| it.right <= it.taken && !it.steps.is_empty()));
        assert!(self.outing.iter().all(|it| it.staged.is_some() != it.run.steps.is_empty()));
    }
}

fn outing(tab: &Tab<Course>) -> &Outing {
    tab.model().outing.as_ref().unwrap()
}

fn finish_step(tab: &mut Tab<Course>) {
    let taken = outing(tab).run.taken;
    while outing(tab).run.taken == taken {
        tab.play(expected(outing(tab)));
    }
}

fn marks(disk: &Shared) -> String {
    let mastery = disk.data(mastery::KEY.name).map(|it| Mastery::open(&it).unwrap());
    mastery.iter().flat_map(|it| &it.cells).map(|it| it.moves.clone()).collect()
}

#[test]
fn a_wrong_move_gets_its_reason_and_another_hand() {
    let disk = Shared::default();
    let mut tab = Tab::<Course>::open(&disk, 1);
    tab.send(open(Activity::Lesson(Lesson::Stiffs), 1));
    finish_step(&mut tab);
    assert_eq!(marks(&disk), "", "the rule was showing");
    tab.play(Action::Play(Move::Hit));
    finish_step(&mut tab);
    assert_eq!(marks(&disk), "H", "and then the answer was");
    tab.play(Action::Remind);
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
    tab.play(Action::Play(Move::Stand));
    let left = tab.model().picture();
    tab.send(open(Activity::Lesson(Lesson::Nine), 2));
    finish_step(&mut tab);

    let mut tab = Tab::<Course>::open(&disk, 2);
    tab.send(open(Activity::Lesson(Lesson::Doubles), 3));
    tab.play(Action::Skip);
    assert_eq!(tab.model().picture(), left);
}

fn finish(tab: &mut Tab<Course>) {
    while outing(tab).staged.is_some() {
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
        let run = outing(&tab).run.clone();
        tab.send(Action::Open(opening(activity, &downtown, 2)));
        finish_step(&mut tab);
        run
    });
    tab.send(open(Activity::Lesson(Lesson::Dealer), 3));
    finish(&mut tab);
    for run in runs {
        tab.send(open(run.activity.clone(), 4));
        assert_eq!(outing(&tab).run, run);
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
        let opening = MATERIAL.with(|it| opening(dealer.clone(), it, 2));
        tab.send(Action::Open(Opening { summary, ..opening }));
        assert_eq!((outing(&tab).staged.is_none(), outing(&tab).run.taken), (summary, taken));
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
    let opening = opening(Activity::Refresher, &material, 1);
    tab.send(Action::Open(Opening { mastery: mastery.into(), today: 2, ..opening }));
    assert!(outing(&tab).run.steps.iter().any(|it| it.topic == Topic::long((hand.row(), 2), 4)));
}

#[test]
fn a_slip_brings_no_hand_that_is_marked_before_it_is_taught() {
    let mut untaught = 0;
    for seed in 0..30 {
        let mut tab = Tab::<Course>::open(&Shared::default(), 1);
        tab.send(open(Activity::Lesson(Lesson::Aces), seed));
        while let Some(staged) = &outing(&tab).staged {
            let (now, hand) = (outing(&tab), Situation::at(staged.game.table()));
            if let Some((hand, right)) = hand.zip(now.right_move())
                && now.material.syllabus.learner(Lesson::Aces).choose(&hand) != right
            {
                assert_eq!(now.shown_move(), Some(right));
                untaught +=
                    usize::from(now.run.taken > 4 && now.step().unwrap().teaching.is_none());
                tab.send(Action::Play(Move::Stand));
            }
            tab.send(expected(outing(&tab)));
        }
    }
    assert!(untaught > 0);
}

#[test]
fn the_placement_test_passes_just_the_lessons_that_were_answered() {
    let mut tab = Tab::<Course>::open(&Shared::default(), 1);
    tab.send(open(Activity::Placement, 1));
    let mut passed: Vec<_> =
        outing(&tab).run.steps.iter().flat_map(|it| it.proves.clone()).collect();
    while let Some(step) = outing(&tab).step().cloned() {
        if outing(&tab).right_move() == Some(Move::Surrender) {
            tab.send(Action::Play(Move::Stand));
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
        while outing(&tab).staged.is_some() {
            let wrong =
                outing(&tab).question().map(|it| Action::Choose(usize::from(it.right == 0)));
            tab.send(wrong.unwrap_or(Action::Play(Move::Surrender)));
            finish_step(&mut tab);
        }
        assert_eq!((outing(&tab).run.taken, outing(&tab).run.right), (steps, 0));
    }
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Course>();
}
