//! The table and the drills go by the player's system, and by the plays that they have ticked.

use baize::blackjack::counting::{Plays, Sheet, System};
use baize::blackjack::{Chart, Move, Rules, Standard};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::coach::{reason, verdict};
use baize_app::blackjack::casino::jobs::ReviewRound;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::count_words::tags_in_brief;
use baize_app::blackjack::counting::lab::sheets::{Sheets, unranked};
use baize_app::blackjack::method::{self, BY_INDICES, Method, choose_plays, choose_system};
use baize_app::blackjack::study::drills::counting::running_count;
use baize_app::blackjack::study::drills::exercise::Shown;
use baize_app::blackjack::study::jobs::ListMistakes;
use baize_app::shared::save::Opened;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::blackjack::table;
use super::tab::{Tab, run};
use crate::common::addresses::{finish_round, practice_table};
use crate::common::course::work;
use crate::common::english::english;

/// Twelve against a three, with thirty low cards gone: a true count of over +5.
const RICH: &str = "seen=0,6,6,6,6,6&stack=TS,3H,2C,9D";

#[test]
fn the_coach_holds_the_player_to_the_ticked_plays_alone() {
    for (plays, is_coached, best) in
        [("usual", true, Move::Stand), ("Y,H16TSH", true, Move::Hit), ("usual", false, Move::Hit)]
    {
        let mut tab = Tab::practice(table(RICH));
        tab.settings = tab
            .settings
            .with(choose_plays(&plays.parse().unwrap()))
            .with(BY_INDICES.to(is_coached));
        tab.settle(Action::Deal);
        let job = tab.model().advice_job(&tab.settings).unwrap();
        let decision = job.0.clone();
        let advice = work(job);
        assert_eq!(advice.best(Standard::Chart), best, "{plays}");
        assert_eq!(advice.by_chart, Move::Hit);
        if best == Move::Stand {
            let why = "The count is +5, and your index for this play is +2.";
            assert_eq!(english(&reason(&decision, &advice, Standard::Chart)), why);
            assert_eq!(
                english(&verdict(&decision, &advice, Move::Hit, &tab.settings)),
                format!("Stand was the right play. {why}")
            );
        }
    }
}

#[test]
fn the_statistics_and_the_review_count_a_missed_index_as_a_mistake() {
    for (is_coached, mistakes) in [(true, 1), (false, 0)] {
        let mut casino = practice_table(&format!("#/blackjack?{RICH},KH"));
        let entry =
            finish_round(&mut casino, "H", &Settings::default().with(BY_INDICES.to(is_coached)));
        let review = work(ReviewRound(entry, Standard::Chart, Some(Default::default()))).unwrap();
        assert_eq!(review.decisions.iter().filter(|it| it.mistake).count(), mistakes);
        let entry = casino.statistics.add_review(1, Some(&review)).unwrap();
        let listed = work(ListMistakes(vec![entry]));
        assert_eq!(
            listed.iter().map(|it| it.best).collect::<Vec<_>>(),
            vec![Move::Stand; mistakes]
        );
    }
}

#[test]
fn the_table_counts_by_the_chosen_system() {
    let mut tab: Tab<Casino> = Tab::practice(table("stack=7H,5S,7C,KD"));
    tab.settle(Action::Deal);
    // The hole card is not seen. Six decks start KO at −20, and Red Seven at −12.
    for (name, points) in
        [("hi-lo", 1.0), ("ko", -17.0), ("red-seven", -10.0), ("halves", 2.5), ("zen", 4.0)]
    {
        assert_eq!(
            tab.model().count(&name.parse().unwrap()),
            ((2.0 * points) as i32, 309),
            "{name}"
        );
    }
    tab.settings = tab.settings.with(choose_system("halves".parse().unwrap()));
    tab.settle(Action::AnswerSpotCheck(Some(5)));
    assert!(tab.transcript.contains("The count is +2.5."), "{}", tab.transcript);
}

#[test]
fn the_running_count_drill_asks_in_halves_where_the_tags_have_them() {
    let system: System = "halves".parse().unwrap();
    let exercise = running_count(20, &system, &mut Random::new(Seed::from(3)));
    let Shown::Cards(cards) = &exercise.shown else { panic!() };
    let value = |place: usize| {
        english(&exercise.answers.all[place].label).replace('−', "-").parse::<f64>().unwrap()
    };
    assert_eq!(
        [value(exercise.answers.right), value(1) - value(0)],
        [f64::from(system.sum(cards)) / 2.0, 0.5]
    );
    let words = english(&tags_in_brief(&"red-seven".parse().unwrap()))
        .replace('\u{2060}', "")
        .replace('\u{a0}', " ");
    assert_eq!(words.replace('−', "-"), "2–6: +1 · 7♥♦: +1 · 7♣♠: +0 · 8–9: +0 · 10–A: -1");
}

#[test]
fn a_sheet_is_kept() {
    let rules = Rules::default();
    let system = "red-seven".parse().unwrap();
    let sheet = std::rc::Rc::new(Sheet::new(&rules, &system, &Chart::new(&rules), &|_| {}));
    let mut sheets = Sheets::default();
    let answer = run(&sheets.due_for(rules, system).jobs[0].1);
    sheets.reduce(answer, &Default::default(), &mut Vec::new()).unwrap();
    assert!(sheets.due_for(rules, system).jobs.is_empty());
    let reopened = Sheets::open(&sheets.save(), Seed::from(1)).unwrap().value();
    assert_eq!(
        [reopened.find(rules, system), reopened.find(rules, System::HI_LO)],
        [Some(sheet), None]
    );
}

/// Under six decks, with one play each, as the second release wrote them.
const OLD_SHEETS: &str = r#"{"sheets":[
    {"rules":"casino","system":"ko","sheet":"1 1 1 1 1 1 1 1 1 1 H126SH:-15:1"},
    {"rules":"casino","system":"zen","sheet":"1 1 1 1 1 1 1 1 1 1 Y:5:1"},
    {"rules":"casino","system":"hi-lo","sheet":"1 1 1 1 1 1 1 1 1 1 Y:3:1"}]}"#;

fn kept_systems(sheets: &Sheets) -> Vec<&'static str> {
    let kept = System::NAMED.into_iter().filter(|it| sheets.find(Rules::default(), it.2).is_some());
    kept.map(|it| it.0).collect()
}

#[test]
fn an_old_sheet_of_an_unbalanced_system_is_worked_out_again() {
    let Ok(Opened::Whole(sheets)) = Sheets::open(OLD_SHEETS, Seed::from(1)) else { panic!() };
    assert_eq!(kept_systems(&sheets), ["hi-lo", "zen"]);
}

#[test]
fn every_ticked_play_is_either_ranked_or_listed_apart() {
    let sheets = Sheets::open(OLD_SHEETS, Seed::from(1)).unwrap().value();
    let insurance_alone = sheets.find(Rules::default(), System::HI_LO).unwrap();
    let apart = |plays: &str| unranked(&insurance_alone, &plays.parse().unwrap()).to_string();
    assert_eq!(["Y,H132SH,P8TRP", "Y", "usual"].map(apart), ["H132SH,P8TRP", "none", "none"]);
}

#[test]
fn own_tags_outlast_the_choice_of_another_system() {
    let [first, second, ko] = ["-1,0.5,1,1,1,1,0.5,0,0,-1", "0,1,1,1,1,0,0,0,0,-1", "ko"]
        .map(|it| it.parse::<System>().unwrap());
    // The first are in force with no list, as the second release kept them.
    let mut settings = Settings::default().with(choose_system(first));
    for system in [ko, second, first, System::HI_LO] {
        settings = method::switch_system(&settings, system).fold(settings, Settings::with);
        assert_eq!(method::system(&settings), system);
    }
    assert_eq!(method::own_systems(&Settings::read(&settings.write()).unwrap()), [first, second]);
}

#[test]
fn each_system_keeps_its_own_plays() {
    let [ko, zen] = ["ko", "zen"].map(|it| it.parse::<System>().unwrap());
    let [for_hi_lo, for_zen] = ["Y,H135SH", "H123SH"].map(|it| it.parse::<Plays>().unwrap());
    let mut settings = Settings::default().with(choose_plays(&for_hi_lo));
    settings = settings.clone().with(method::tick(&settings, zen, &for_zen));
    for (system, plays) in
        [(ko, &Plays::default()), (zen, &for_zen), (System::HI_LO, &for_hi_lo), (zen, &for_zen)]
    {
        settings = method::switch_system(&settings, system).fold(settings, Settings::with);
        assert_eq!(&Method::of(&settings).plays(), plays, "{system}");
    }
}

#[test]
fn a_damaged_sheet_costs_only_itself() {
    let damaged = OLD_SHEETS.replace("Y:5:1", "Y:5");
    let Ok(Opened::Salvaged(sheets)) = Sheets::open(&damaged, Seed::from(1)) else { panic!() };
    assert_eq!(kept_systems(&sheets), ["hi-lo"]);
}
