//! The whole course under many rules, held against the chart, the rules and the simulator.

use baize::blackjack::counting::{Plays, System};
use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, Indices, Move, Preset, Rules, Total, Venue};
use baize::cards::Card;
use baize_app::blackjack::course::jobs::PlanCourse;
use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::model::{Action, Course};
use baize_app::blackjack::course::outing::Outing;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::topic::{Basics, Counting, Teaching, Topic};
use baize_app::blackjack::course::words;
use baize_app::blackjack::table::scene::HandScene;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::Model;
use proptest::prelude::*;

use crate::common::blackjack::{any_rules, rules};
use crate::common::course::{expected, material_for, opening, work};
use crate::common::english::english;
use crate::common::seeded;
use crate::common::strategy::simulate_strategy;

fn sentences(text: &str) -> usize {
    format!("{text} ").matches(". ").count() + text.matches('?').count()
}

fn check_move(outing: &Outing, chart: &Chart, indices: &Indices) {
    let (Some(play), Some(script)) = (outing.right_move(), outing.script()) else { return };
    let table = outing.staged.as_ref().unwrap().game.table();
    let right = match script.count.filter(|_| outing.run.attempt.made == 0) {
        Some((index, count)) => {
            let row = Situation::at(table).map(|it| it.row());
            indices.choose(chart, row, index.up, count.into(), |it| table.check(it).is_ok())
        }
        None => chart.play(table).unwrap(),
    };
    assert_eq!(play, right);
    // A move that a lesson does not show must follow from the lessons so far.
    if let (Some(unit), Some(hand), None, None) =
        (outing.unit(), Situation::at(table), outing.shown_move(), script.count)
    {
        let taught = outing.material.syllabus.learner(unit.lesson).choose(&hand);
        assert!([taught, Move::PlayOn].contains(&play), "{:?}: {hand:?}", unit.lesson);
    }
}

/// Works the answer out again from the cards on show.
fn check_answer(outing: &Outing, rules: Rules) {
    let Some(question) = outing.question().filter(|_| !outing.is_answered()) else { return };
    let labels: Vec<String> = question.choices.iter().map(english).collect();
    assert!(
        labels.iter().all(|it| labels.iter().filter(|&other| other == it).count() == 1),
        "{labels:?}"
    );
    let scene = outing.staged.as_ref().unwrap().game.scene();
    let Some(own) = scene.seats.first().map(|it| &it.hands[0]) else { return };
    let shown =
        |hand: &HandScene| -> Vec<Card> { hand.cards.iter().filter_map(|it| it.card).collect() };
    let tags = |cards: Vec<Card>| f64::from(outing.material.syllabus.system.sum(&cards)) / 2.0;
    let (mine, dealer) = (Total::of(&shown(own)), Total::of(&shown(&scene.dealer)));
    let lead = if dealer.is_bust() {
        1
    } else {
        (i32::from(mine.best()) - i32::from(dealer.best())).signum()
    };
    let right = match outing.step().unwrap().topic {
        Topic::Basics(
            Basics::Total | Basics::LongTotal | Basics::SoftTotal | Basics::HardenedTotal,
        ) => mine.best().to_string(),
        Topic::Basics(Basics::Winner) => ["Dealer", "Nobody", "You"][(lead + 1) as usize].into(),
        Topic::Basics(Basics::DealerLow | Basics::DealerHigh | Basics::DealerSoft17) => {
            let draws =
                dealer.best() < 17 || dealer.best() == 17 && dealer.is_soft() && rules.hits_soft_17;
            if draws { "Draw" } else { "Stand" }.into()
        }
        Topic::Basics(Basics::PaysNatural) => {
            ["+15", "+12", "+10", "+14", "+20"][rules.natural as usize].into()
        }
        Topic::Basics(_) => format!("{:+}", lead * if own.is_doubled() { 20 } else { 10 }),
        Topic::Counting(Counting::UpCard) => format!("{:+}", tags(shown(&scene.dealer))),
        Topic::Counting(Counting::Hand) => format!("{:+}", tags(shown(own))),
        _ => {
            let before: f64 = english(&question.prompt).split(' ').nth(3).unwrap().parse().unwrap();
            format!("{:+}", before + tags(shown(own)) + tags(shown(&scene.dealer)))
        }
    };
    assert_eq!(labels[question.right], right, "{}", english(&question.prompt));
}

fn check_rules_of_thumb(syllabus: &Syllabus, chart: &Chart) {
    for block in syllabus.units.iter().flat_map(|it| &it.blocks) {
        for (row, up) in block.cells() {
            if block.cards > 2 {
                assert_eq!(block.play, chart.choose_for(block.cards, row, up, |_| true));
                continue;
            }
            let moves: Vec<Move> = chart.cell(row, up).unwrap().moves().collect();
            // "Never stand" and a rule for three cards are about the last move to fall back on.
            let falls_back = block.drawn || block.play == Move::Hit && !block.is_of_pairs();
            let charted = if falls_back { moves[moves.len() - 1] } else { moves[0] };
            assert_eq!(block.play, charted, "{}", english(&words::rule(block)));
        }
    }
    let taught: Vec<_> = syllabus.units.iter().filter(|it| !it.blocks.is_empty()).collect();
    assert!(taught.iter().all(|it| it.edges[1] < it.edges[0]), "a lesson saves nothing");
    assert!((taught.last().unwrap().edges[1] - syllabus.edge).abs() < 1e-12);
}

fn take_the_course(rules: Rules) {
    take_it_with(rules, System::HI_LO);
}

#[test]
fn the_course_teaches_any_system() {
    for system in ["ko", "red-seven", "zen", "halves"] {
        take_it_with(Rules::default(), system.parse().unwrap());
    }
    let lessons = work(PlanCourse(Rules::default(), "ko".parse().unwrap())).lessons();
    assert!(lessons.contains(&Lesson::Bets) && !lessons.contains(&Lesson::TrueCount));
}

fn take_it_with(rules: Rules, system: System) {
    let rules = rules.without_limits();
    let (material, chart, indices) = (
        material_for(rules, system),
        Chart::new(&rules),
        Indices::of(&rules, &system, &Plays::default()),
    );
    check_rules_of_thumb(&material.syllabus, &chart);
    let (mut course, settings) =
        (Course::default(), Settings::default().with(PACE.to(Pace::Instant)));
    let lessons = material.syllabus.lessons();
    let activities = lessons.iter().map(|&it| Activity::Lesson(it));
    for activity in activities.chain([Activity::Placement, Activity::Refresher]) {
        let mut action = Action::Open(opening(activity.clone(), &material, rules.decks.into()));
        let mut planned = None;
        loop {
            course.reduce(action, &settings, &mut Vec::new()).unwrap();
            let outing = course.outing.as_ref().unwrap();
            let planned = *planned.get_or_insert(outing.run.steps.len());
            if outing.staged.is_none() {
                assert!(planned >= 2, "{activity:?} under {rules}");
                assert_eq!(outing.run.right as usize, planned, "{activity:?} under {rules}");
                break;
            }
            check_move(outing, &chart, &indices);
            check_answer(outing, rules);
            let speech = outing.teaching().unwrap_or_default();
            let said = speech.words.into_iter().chain(speech.rules).chain(outing.prompt());
            let said = english(&words::together(said));
            assert!(sentences(&said) <= 3, "{said}");
            action = expected(outing);
        }
    }
    assert_eq!(course.progress.done, lessons);
    assert!(course.progress.graduated && course.progress.placed && course.progress.runs.is_empty());
}

#[test]
fn no_lesson_contradicts_the_chart_under_any_preset() {
    Preset::ALL.iter().for_each(|preset| take_the_course(preset.rules()));
}

#[test]
fn nor_at_any_venue() {
    Venue::ALL.iter().for_each(|venue| take_the_course(venue.rules()));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(10) })]

    #[test]
    fn nor_under_custom_rules(rules in any_rules()) {
        take_the_course(rules);
    }
}

#[test]
fn the_rules_of_thumb_come_in_the_order_of_what_they_save() {
    for preset in Preset::ALL {
        let units = work(PlanCourse(preset.rules(), System::HI_LO)).units;
        let thumbs =
            units.iter().filter(|it| !it.blocks.is_empty() && it.lesson != Lesson::Exceptions);
        let savings: Vec<f64> = thumbs.map(|it| it.edges[0] - it.edges[1]).collect();
        assert!(savings.is_sorted_by(|a, b| a >= b), "{preset:?}: {savings:?}");
    }
}

/// Against the Wizard of Odds chart for four to eight decks, standing on soft 17.
#[test]
fn the_usual_table_gets_the_usual_rules() {
    let syllabus = work(PlanCourse(Rules::default(), System::HI_LO));
    let said = |lesson| {
        english(&words::together(syllabus.unit(lesson).unwrap().blocks.iter().map(words::rule)))
    };
    assert_eq!(said(Lesson::Stiffs), "Stand on hard 13–16 against 2–6.");
    assert_eq!(said(Lesson::Doubles), "Double hard 11 against 2–10. Double hard 10 against 2–9.");
    assert_eq!(said(Lesson::Nines), "Split 9s against 2–6, 8, 9.");
    assert_eq!(
        said(Lesson::Surrender),
        "Surrender hard 16 against 9–A. Surrender hard 15 against 10."
    );
    assert_eq!(
        said(Lesson::Exceptions),
        "Double soft 15 against 4. Double soft 16 against 4. Split 4s against 5, 6."
    );
}

fn said(lesson: Lesson, teaching: Teaching, rules: Rules) -> String {
    let syllabus = work(PlanCourse(rules, System::HI_LO));
    english(&words::teaching(teaching, syllabus.unit(lesson).unwrap(), &syllabus).words.unwrap())
}

#[test]
fn the_first_lesson_says_when_to_hit() {
    assert!(said(Lesson::Values, Teaching::Moves, Rules::default()).contains("hit 16 or less"));
}

#[test]
fn a_lesson_names_only_the_bets_that_the_table_reaches() {
    let bets = |rules| said(Lesson::Bets, Teaching::Opening, rules);
    assert!(bets(Rules::default()).contains("20 more for each"));
    assert!(bets(Venue::LasVegas.rules()).ends_with("and 20 from there on."));
    let unbeatable = said(Lesson::Earnings, Teaching::Opening, rules("pays=1:1&decks=8"));
    assert!(unbeatable.contains("always betting 10"), "{unbeatable}");
}

#[test]
fn a_lesson_that_the_rules_make_pointless_is_left_out() {
    use Lesson::*;
    let classic = work(PlanCourse(Preset::Classic.rules(), System::HI_LO)).lessons();
    let kept = [Values, Aces, Dealer, Payouts, Stiffs, Twelve, SoftHits, Tables, Exceptions];
    assert!(classic.iter().all(|it| kept.contains(it)), "{classic:?}");
    let shuffled = work(PlanCourse(rules("shuffle=0&surrender=no"), System::HI_LO)).lessons();
    assert!(shuffled.iter().all(|it| it.part() != Part::Counting && *it != Surrender));
    assert_eq!(
        work(PlanCourse(Rules::default(), System::HI_LO)).units.len(),
        Lesson::ALL.len() - 1
    );
    assert!(work(PlanCourse(rules("charlie=6"), System::HI_LO)).lessons().contains(&LongHands));
}

#[test]
fn three_partial_strategies_lose_what_the_simulator_finds() {
    let stages = [
        (Preset::Casino, Lesson::Stiffs),
        (Preset::Downtown, Lesson::Eights),
        (Preset::European, Lesson::SmallPairs),
    ];
    for (preset, lesson) in stages {
        let syllabus = work(PlanCourse(preset.rules(), System::HI_LO));
        let wins = simulate_strategy(preset.rules(), &syllabus.learner(lesson), 8_000_000);
        let gap = wins.mean() + syllabus.unit(lesson).unwrap().edges[1];
        assert!(gap.abs() < 4.0 * wins.standard_error(), "{preset:?}: {gap}");
    }
}
