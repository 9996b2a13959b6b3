use std::rc::Rc;

use baize::blackjack::Rules;
use baize::blackjack::counting::System;
use baize::cards::Seed;
use baize_app::blackjack::course::jobs::{CompareTables, CountForLong, PlanCourse};
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::model::{Action, Opening};
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::task::Material;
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
    let mut lab = CountForLong::new(&syllabus);
    lab.0.rounds = 20_000;
    Rc::new(Material { syllabus, tables: work(CompareTables(rules)), counted: work(lab) })
}

pub fn opening(activity: Activity, material: &Rc<Material>, seed: u64) -> Opening {
    Opening {
        activity,
        summary: false,
        material: material.clone(),
        mastery: Rc::default(),
        today: 1,
        seed: Seed::from(seed),
    }
}

/// What the lesson itself takes for the right thing to do now.
pub fn expected(outing: &Outing) -> Action {
    match (outing.right_move(), outing.question()) {
        (Some(play), _) => Action::Play(play),
        (_, Some(question)) if !outing.is_answered() => Action::Choose(question.right),
        _ => Action::Next(1),
    }
}
