//! The whole course under many rules, held against the chart, the rules and the simulator.

use baize::blackjack::counting::{Plays, System};
use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, Indices, Move, Preset, Rules, Total};
use baize::cards::Card;
use baize_app::blackjack::course::active_lesson::ActiveLesson;
use baize_app::blackjack::course::jobs::PlanCourse;
use baize_app::blackjack::course::lesson::{Activity, Lesson, Part};
use baize_app::blackjack::course::model::Course;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::topic::{CountQuestion, GameQuestion, Teaching, Topic};
use baize_app::blackjack::course::words;
use baize_app::blackjack::table::scene::HandScene;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::Model;
use proptest::prelude::*;
use strategy_simulator::simulate_strategy;

use crate::common::blackjack::{any_rules, rules};
use crate::common::course::{expected, material_for, open, variant_material, work};
use crate::common::english::english;
use crate::common::seeded;

fn sentences(text: &str) -> usize {
    format!("{text} ").matches(". ").count() + text.matches('?').count()
}

fn check_move(active: &ActiveLesson, chart: &Chart, indices: &Indices) {
    let (Some(play), Some(script)) = (active.right_move(), active.script()) else { return };
    let table = active.table().unwrap().engine();
    let right = match script.count.filter(|_| active.run.attempt.made == 0) {
        Some((index, count)) => {
            let row = Situation::at(table).map(|it| it.row());
            indices.choose(chart, row, index.up, count.into(), |it| table.check(it).is_ok())
        }
        None => chart.play(table).unwrap(),
    };
    assert_eq!(play, right);
    // A move that a lesson does not show must follow from the lessons so far.
    if let (Some(unit), Some(hand), None, None) =
        (active.unit(), Situation::at(table), active.shown_move(), script.count)
    {
        let taught = active.material.syllabus.learner(unit.lesson).choose(&hand);
        assert!([taught, Move::PlayOn].contains(&play), "{:?}: {hand:?}", unit.lesson);
    }
}

/// Works the answer out again from the cards on show.
fn check_answer(active: &ActiveLesson, rules: Rules) {
    let Some(question) = active.question().filter(|_| !active.is_answered()) else { return };
    let labels: Vec<String> = question.choices.iter().map(english).collect();
    assert!(
        labels.iter().all(|it| labels.iter().filter(|&other| other == it).count() == 1),
        "{labels:?}"
    );
    let scene = active.table().unwrap().scene();
    let Some(own) = scene.seats.first().map(|it| &it.hands[0]) else { return };
    let shown =
        |hand: &HandScene| -> Vec<Card> { hand.cards.iter().filter_map(|it| it.card).collect() };
    let tags = |cards: Vec<Card>| f64::from(active.material.syllabus.system.sum(&cards)) / 2.0;
    let (mine, dealer) = (Total::of(&shown(own)), Total::of(&shown(&scene.dealer)));
    let lead = if dealer.is_bust() {
        1
    } else {
        (i32::from(mine.best()) - i32::from(dealer.best())).signum()
    };
    let right = match active.step().unwrap().topic {
        Topic::Game(
            GameQuestion::Total
            | GameQuestion::LongTotal
            | GameQuestion::SoftTotal
            | GameQuestion::HardenedTotal,
        ) => mine.best().to_string(),
        Topic::Game(GameQuestion::Winner) => {
            ["Dealer", "Nobody", "You"][(lead + 1) as usize].into()
        }
        Topic::Game(
            GameQuestion::DealerLow | GameQuestion::DealerHigh | GameQuestion::DealerSoft17,
        ) => {
            let draws =
                dealer.best() < 17 || dealer.best() == 17 && dealer.is_soft() && rules.hits_soft_17;
            if draws { "Hit" } else { "Stand" }.into()
        }
        Topic::Game(GameQuestion::PaysNatural) => {
            ["+15", "+12", "+10", "+14", "+20"][rules.natural as usize].into()
        }
        Topic::Game(_) => format!("{:+}", lead * if own.is_doubled() { 20 } else { 10 }),
        Topic::Counting(CountQuestion::UpCard) => format!("{:+}", tags(shown(&scene.dealer))),
        Topic::Counting(CountQuestion::Hand) => format!("{:+}", tags(shown(own))),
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
            if block.kind.cards() > 2 {
                assert_eq!(block.play, chart.choose_as(block.kind, row, up, |_| true));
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

fn ordinary_presets() -> impl Iterator<Item = Preset> {
    Preset::ALL.iter().copied().filter(|preset| preset.rules().is_ordinary())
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
    let usual = material_for(rules, system);
    let indices = Indices::of(&rules, &system, &Plays::default());
    check_rules_of_thumb(&usual.syllabus, &Chart::new(&rules));
    let (mut course, settings) =
        (Course::default(), Settings::default().with(PACE.to(Pace::Instant)));
    let lessons = usual.syllabus.lessons();
    let activities = lessons.iter().map(|&it| Activity::Lesson(it));
    for activity in activities.chain([Activity::Placement, Activity::Refresher]) {
        let material = match activity.rules(rules) {
            dealt if dealt == rules => usual.clone(),
            dealt => variant_material(rules, dealt),
        };
        let chart = Chart::new(&material.syllabus.rules);
        let mut action = open(activity.clone(), &material, rules.decks.into());
        let mut planned = None;
        loop {
            course.reduce(action, &settings, &mut Vec::new()).unwrap();
            let active = course.lesson.as_ref().unwrap();
            let planned = *planned.get_or_insert(active.run.steps.len());
            if active.is_over() {
                assert!(planned >= 2, "{activity:?} under {rules}");
                assert_eq!(active.run.right as usize, planned, "{activity:?} under {rules}");
                break;
            }
            check_move(active, &chart, &indices);
            check_answer(active, rules);
            let speech = active.explanation().unwrap_or_default();
            let said = speech.words.into_iter().chain(speech.rules).chain(active.prompt());
            let said = english(&words::sentences(said));
            assert!(sentences(&said) <= 3, "{said}");
            action = expected(active);
        }
    }
    assert_eq!(course.progress.done, lessons);
    assert!(course.progress.graduated && course.progress.placed && course.progress.runs.is_empty());
}

#[test]
fn no_lesson_contradicts_the_chart_under_any_preset() {
    ordinary_presets().for_each(|preset| take_the_course(preset.rules()));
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
    for preset in ordinary_presets() {
        let units = work(PlanCourse(preset.rules(), System::HI_LO)).units;
        let thumbs = units.iter().filter(|unit| unit.lesson.has_rules_of_thumb());
        let savings: Vec<f64> = thumbs.map(|it| it.edges[0] - it.edges[1]).collect();
        assert!(savings.is_sorted_by(|a, b| a >= b), "{preset:?}: {savings:?}");
    }
}

/// Against the Wizard of Odds chart for four to eight decks, standing on soft 17.
#[test]
fn the_usual_table_gets_the_usual_rules() {
    let syllabus = work(PlanCourse(Rules::default(), System::HI_LO));
    let said = |lesson| {
        english(&words::sentences(syllabus.unit(lesson).unwrap().blocks.iter().map(words::rule)))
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
    english(&words::explanation(teaching, syllabus.unit(lesson).unwrap(), &syllabus).words.unwrap())
}

#[test]
fn the_first_lesson_says_when_to_hit() {
    assert!(said(Lesson::Values, Teaching::Moves, Rules::default()).contains("hit 16 or less"));
}

#[test]
fn a_lesson_names_only_the_bets_that_the_table_reaches() {
    let bets = |rules| said(Lesson::Bets, Teaching::Opening, rules);
    assert!(bets(Rules::default()).contains("add 20 each time"));
    assert!(bets(Preset::LasVegas.rules()).ends_with("then bet 20."));
    let unbeatable = said(Lesson::Earnings, Teaching::Opening, rules("pays=1:1&decks=8"));
    assert!(unbeatable.contains("always betting 10"), "{unbeatable}");
}

#[test]
fn a_lesson_that_the_rules_make_pointless_is_left_out() {
    use Lesson::*;
    let classic = work(PlanCourse(Preset::Classic.rules(), System::HI_LO)).lessons();
    let kept = [Values, Aces, Dealer, Payouts, Stiffs, Twelve, SoftHits, Tables, Exceptions];
    let is_kept = |it: &Lesson| kept.contains(it) || it.part() == Part::Etiquette || *it >= Leading;
    assert!(classic.iter().all(is_kept), "{classic:?}");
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

#[test]
fn a_variants_lesson_teaches_what_differs_and_prices_the_usual_chart() {
    for (lesson, taught) in [
        (Lesson::Spanish21, &["With hard 12 against 4–6: Hit.", "After a double", ": Rescue."][..]),
        (Lesson::FreeBet, &["With hard 9 against 2, 7–A: Double.", "With only a token"]),
    ] {
        let rules = lesson.preset().unwrap().rules();
        let syllabus = &variant_material(Rules::default(), rules).syllabus;
        let unit = syllabus.unit(lesson).unwrap();
        let rule = |place| words::explanation(Teaching::Rule(place), unit, syllabus).rules;
        let said = english(&words::sentences((0..unit.blocks.len() as u8).flat_map(rule)));
        assert!(taught.iter().all(|it| said.contains(it)), "{said}");
        let [usual, after] = unit.edges;
        assert!(usual > after && after > syllabus.edge, "{:?}", unit.edges);
        let wins = simulate_strategy(rules, &Chart::new(&Rules::default()), 3_000_000);
        assert!((wins.mean() + usual).abs() < 4.0 * wins.standard_error(), "{usual}");
    }
}
