use std::rc::Rc;

use baize::blackjack::counting::System;
use baize::blackjack::{Move, Rules};
use baize::cards::Seed;
use baize_app::blackjack::course::active_lesson::{self, ActiveLesson};
use baize_app::blackjack::course::jobs::{CompareTables, PlanCourse, PlanVariant, SimulateCounter};
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::model::{Action, Opening};
use baize_app::blackjack::course::task::Material;
use baize_app::blackjack::table;
use baize_app::shared::job::{Context, Job};

pub fn work<J: Job>(job: J) -> J::Answer {
    job.run(&Context { report: &|_| {}, formats: &[] })
}

/// For every lesson at once, with a short run of the lab.
pub fn material(rules: Rules) -> Rc<Material> {
    material_for(rules, System::HI_LO)
}

pub fn material_for(rules: Rules, system: System) -> Rc<Material> {
    let syllabus = work(PlanCourse(rules, system));
    let mut lab = SimulateCounter::new(&syllabus);
    lab.0.rounds = 20_000;
    let tables = Some(work(CompareTables(rules)));
    Rc::new(Material { syllabus, tables, earnings: Some(work(lab)) })
}

/// For the lesson on another game, or a drill under its `rules`.
pub fn variant_material(usual: Rules, rules: Rules) -> Rc<Material> {
    let syllabus = work(PlanVariant(PlanCourse(usual, System::HI_LO), rules));
    Rc::new(Material { syllabus, tables: None, earnings: None })
}

pub fn opening(activity: Activity, material: &Rc<Material>) -> Opening {
    Opening {
        activity,
        summary: false,
        rules: material.syllabus.rules,
        material: material.clone(),
        mastery: Rc::default(),
        today: 1,
    }
}

pub fn open(activity: Activity, material: &Rc<Material>, seed: u64) -> Action {
    Action::Open(opening(activity, material), Seed::from(seed))
}

pub fn at_table(action: table::Action) -> Action {
    Action::Lesson(active_lesson::Action::Table(action))
}

pub fn play(play: Move) -> Action {
    at_table(table::Action::Play { seat: 0, play })
}

pub fn choose(choice: usize) -> Action {
    Action::Lesson(active_lesson::Action::Choose(choice))
}

/// What the lesson itself takes for the right thing to do now.
pub fn expected(active: &ActiveLesson) -> Action {
    match (active.right_move(), active.question()) {
        (Some(right), _) => play(right),
        (_, Some(question)) if !active.is_answered() => choose(question.right),
        _ => Action::Next(1),
    }
}
