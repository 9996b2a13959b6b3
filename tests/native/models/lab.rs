//! The lab's plans as they are typed, run, shared and kept.

use baize::blackjack::Rules;
use baize::blackjack::counting::{Results, System};
use baize::cards::{Random, Seed};
use baize_app::blackjack::counting::lab::area::{Destination, WorkshopArea};
use baize_app::blackjack::counting::lab::bench::{Bench, crew};
use baize_app::blackjack::counting::lab::figures::{Reading, Verdict};
use baize_app::blackjack::counting::lab::plan::{Field, Plan};
use baize_app::blackjack::counting::lab::plans::{Action, Plans, Study};
use baize_app::blackjack::counting::lab::runs::{self, Runs};
use baize_app::blackjack::method::{Method, choose_system};
use baize_app::shared::save::Opened;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::blackjack::rules;
use crate::common::course::work;
use crate::common::english::english;
use crate::common::storage::Shared;

fn try_plan(link: &str) -> Result<Plan, String> {
    match read::<WorkshopArea>(link).map_err(|it| english(&it))? {
        Destination::Lab(Some(plan)) => Ok(plan),
        other => panic!("{other:?}"),
    }
}

pub fn plan(query: &str) -> Plan {
    try_plan(&format!("#/blackjack/lab?{query}")).unwrap()
}

/// The workers answer in any order.
fn run(query: &str, crew: usize) -> Bench {
    let (mut bench, mut random) = (Bench::running(plan(query)), Random::new(Seed::from(1)));
    while bench.progress().is_some() {
        if let Some(job) = bench.batch_for(random.below(crew as u32) as usize, crew) {
            bench.hear(&job, work(job.clone()));
        }
    }
    bench
}

fn reading(bench: &Bench) -> Reading {
    Reading::new(&bench.study.plan, &bench.study.edges().unwrap())
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_cores() {
    assert_eq!([0, 1, 2, 3, 4, 16].map(crew), [1, 1, 2, 2, 3, 15]);
    let [one, two, five] = [1, 2, 5].map(|crew| run("rounds=1,234,567", crew).study.findings);
    assert!(one == two && one == five && one.rounds() == 1_234_567);
    assert_ne!(one, run("rounds=1234567&seed=2", 1).study.findings);
}

#[test]
fn only_another_game_needs_another_run() {
    let mut bench = run("rounds=500000&players=1", 1);
    let (findings, before) = (bench.study.findings.clone(), reading(&bench));
    bench.type_in(Field::Bankroll, "２０ ０００".into());
    bench.type_in(Field::Hours, " 8 ".into());
    bench.type_bet(0, "0".into());
    assert_eq!((&bench.error, &bench.study.findings), (&None, &findings));
    assert!(
        reading(&bench).bets[0] == 0 && reading(&bench).outlook.mean > before.outlook.mean / 2.0
    );
    bench.choose(|plan| plan.players = 2);
    assert!(bench.study.edges().is_none() && bench.is_outdated);
}

#[test]
fn a_run_that_is_left_after_every_batch_ends_with_the_same_figures() {
    let query = "rounds=1234567&seed=5";
    let (mut bench, mut runs, mut batches) = (Bench::running(plan(query)), Runs::default(), 0);
    // It is for the next run.
    bench.type_in(Field::Rounds, "10000".into());
    while let Some(run) = bench.unfinished(None) {
        runs.reduce(runs::Action::Note(run.into()), &Settings::default(), &mut Vec::new()).unwrap();
        runs = Runs::open(&runs.save(), Seed::from(1)).unwrap().value();
        bench = Bench::continuing(runs.at(None).unwrap().clone());
        let job = bench.batch_for(0, 1).unwrap();
        bench.hear(&job, work(job.clone()));
        batches += 1;
    }
    assert_eq!((batches, bench.study.findings), (5, run(query, 2).study.findings));
}

#[test]
fn runs_at_links_never_push_out_the_players_own() {
    let (bench, mut runs) = (Bench::running(plan("seed=1")), Runs::default());
    let mut send = |action| runs.reduce(action, &Settings::default(), &mut Vec::new()).unwrap();
    for link in [None].into_iter().chain((1..=9).map(|it| Some(it.to_string()))) {
        send(runs::Action::Note(bench.unfinished(link).unwrap().into()));
    }
    send(runs::Action::End(Some("9".into())));
    let kept = [None, Some("1"), Some("8"), Some("9")].map(|link| runs.at(link).is_some());
    assert_eq!(kept, [true, false, true, false]);
}

#[test]
fn a_plan_suits_only_a_table_with_its_rules_that_takes_its_bets() {
    let tables = ["decks=6", "min=5&max=500", "min=25", "max=100", "decks=2", "shuffle=50"];
    let suits = tables.map(|it| plan("least=10&most=120").suits(&rules(it)));
    assert_eq!(suits, [true, true, false, false, false, false]);
    for table in tables.map(rules) {
        assert!(Plan::usual(table, Method::default()).suits(&table), "{table}");
    }
}

#[test]
fn a_new_seed_takes_the_old_figures_away() {
    let mut bench = run("rounds=100000", 1);
    bench.type_in(Field::Seed, "2".into());
    assert!(bench.study.edges().is_none() && bench.is_outdated);
}

#[test]
fn own_bets_give_way_to_another_spread_or_table() {
    let mut edited = run("rounds=500000&players=1", 1);
    edited.type_bet(12, "400".into());
    let after = |change: &dyn Fn(&mut Bench)| {
        let mut bench = edited.clone();
        change(&mut bench);
        assert_eq!(bench.error, None);
        bench
    };
    let narrow = after(&|it| it.type_in(Field::Most, "40".into()));
    assert_eq!(reading(&narrow).bets.into_iter().max(), Some(40));
    let raised = after(&|it| it.type_in(Field::Least, "50".into()));
    assert_eq!(reading(&raised).bets.into_iter().min(), Some(50));
    for table in ["max=200", "soft17=hit&max=200", "soft17=hit"] {
        assert_eq!(after(&|it| it.set_rules(rules(table))).study.plan.bets, None, "{table}");
    }
    // Neither a slip that is put right nor more company changes what may be bet.
    let slip =
        after(&|it| ["500", "10"].into_iter().for_each(|x| it.type_in(Field::Least, x.into())));
    let joined = after(&|it| it.choose(|plan| plan.players = 2));
    assert!([slip, joined].iter().all(|it| it.study.plan.bets == edited.study.plan.bets));
}

#[test]
fn the_link_of_a_stopped_run_gives_its_figures() {
    let mut bench = Bench::running(plan("players=2"));
    for job in [0, 1, 2].map(|worker| bench.batch_for(worker, 3).unwrap()) {
        bench.hear(&job, work(job.clone()));
    }
    bench.stop();
    let link = bench.study.link(String::new());
    assert_eq!(run(link.split_once('?').unwrap().1, 2).study.findings, bench.study.findings);
}

#[test]
fn senseless_input_gets_its_reason_and_changes_nothing() {
    let bench = run("rounds=100000&max=500", 1);
    let refusal = |edit: &dyn Fn(&mut Bench)| {
        let mut edited = bench.clone();
        edit(&mut edited);
        edited.start();
        assert!(edited.study == bench.study && edited.progress().is_none());
        english(&edited.error.unwrap())
    };
    let typed = |field, text: &'static str| refusal(&|it| it.type_in(field, text.into()));
    assert_eq!(typed(Field::Bankroll, "5"), "The least bet is more than the bankroll.");
    assert_eq!(
        typed(Field::Hours, "2.5"),
        "Hours of play: give a whole number from 1 to 100000, not “2.5”."
    );
    assert_eq!(
        typed(Field::Risk, ""),
        "Risk that you accept, %: give a whole number from 1 to 99."
    );
    assert!(
        typed(Field::Least, "200").contains("least")
            && typed(Field::Most, "600").contains("limits")
    );
    assert!(refusal(&|it| it.type_bet(6, "-5".into())).starts_with("Bet at +2:"));
    assert!(
        refusal(&|it| it.choose(|plan| (plan.players, plan.two_hands) = (7, Some(6))))
            .contains("no seat")
    );
    for (query, reason) in [
        ("system=0,0,0,0,0,0,0,0,0,0", "all alike"),
        ("system=hilo", "hi-lo, ko"),
        ("bets=1,2", "13"),
        ("plays=H99TSH", "H99TSH"),
    ] {
        assert!(
            try_plan(&format!("#/blackjack/lab?{query}")).unwrap_err().contains(reason),
            "{query}"
        );
    }
}

#[test]
fn a_game_that_cannot_be_beaten_is_called_that() {
    let verdict = |query| reading(&run(&format!("rounds=6000000&players=1&{query}"), 1)).verdict;
    assert_eq!(verdict("shuffle=0"), Verdict::Unbeatable);
    assert_eq!(verdict("shuffle=0&sitout=yes"), Verdict::Unbeatable);
    assert_eq!(verdict("pays=6:5&most=40"), Verdict::Unbeatable);
    assert_eq!(verdict("bankroll=100"), Verdict::Loses);
    assert_eq!(verdict("bankroll=20&sitout=yes"), Verdict::NeverBets);
    assert_eq!(verdict("decks=2"), Verdict::Wins);
    assert_eq!(
        verdict("decks=2&bankroll=200&bets=1,1,1,1,1,200,200,200,200,200,200,200,200,200,200"),
        Verdict::Reckless
    );
}

#[test]
fn a_link_says_all_of_a_plan() {
    let bets = vec!["25"; plan("decks=2&system=zen").ladder().steps()].join(",");
    let query = "decks=2&min=25&system=zen&plays=Y,H16TSH,P8TRP&players=5&two=9&sitout=yes&kelly=half&chip=25&hours=7&risk=2&seed=9";
    let shared = plan(&format!("name=Zo%C3%AB%20%26%20%3Cb%3E%2B!&{query}&bets={bets}"));
    assert_eq!(
        (shared.name.as_str(), shared.caution, shared.get(Field::Least)),
        ("Zoë & <b>+!", 2, 25)
    );
    assert_eq!(try_plan(&format!("{}.", shared.link())), Ok(shared));
}

#[test]
fn kept_plans_are_bet_by_only_with_their_own_system() {
    let (disk, study) = (Shared::default(), run("rounds=200000&decks=2&players=1", 1).study);
    let mut tab = Tab::<Plans>::open(&disk, 1);
    [" ", "Reno"].into_iter().for_each(|name| tab.settle(Action::Keep(study.clone(), name.into())));
    assert!(tab.transcript.contains("Give the plan a name first."));
    let (plans, rules) = (Tab::<Plans>::open(&disk, 1).model().clone(), Rules::default());
    let names = |method: &Method| {
        plans.to_bet_by(rules, method).into_iter().map(|it| it.name).collect::<Vec<_>>()
    };
    let ko = Method::of(&Settings::default().with(choose_system("ko".parse().unwrap())));
    assert_eq!([names(&Method::default()), names(&ko)], [vec!["Reno", ""], vec![""]]);
    assert_eq!(Bench::resume(&plans, rules, &Method::default()).study.findings, study.findings);
    assert!(Bench::resume(&plans, rules, &ko).study.edges().is_none());
}

#[test]
fn a_saved_plan_is_rehearsed_with_its_own_plays() {
    let study = run("rounds=200000&decks=2&players=1&plays=none", 1).study;
    let mut tab = Tab::<Plans>::open(&Shared::default(), 1);
    let insurance = Method::new(System::HI_LO, &"Y".parse().unwrap());
    let plays = |tab: &Tab<Plans>, method| {
        tab.model().to_bet_by(Rules::default(), method)[0].method.plays().to_string()
    };
    // One that is not saved follows what is ticked afterwards, as it does in the lab.
    tab.settle(Action::Note(study.clone()));
    let usual = Method::default();
    assert_eq!([plays(&tab, &usual), plays(&tab, &insurance)], ["none", "Y"]);
    tab.settle(Action::Keep(study, "Bets alone".into()));
    assert_eq!([plays(&tab, &usual), plays(&tab, &insurance)], ["none", "none"]);
}

#[test]
fn a_damaged_plan_costs_only_itself() {
    let study = run("rounds=10000", 1).study;
    let mut tab = Tab::<Plans>::open(&Shared::default(), 1);
    ["A", "B", "C"].into_iter().for_each(|it| tab.settle(Action::Keep(study.clone(), it.into())));
    for (name, left) in [("B", ["A", "C"]), ("C", ["A", "B"])] {
        let damaged = tab.model().save().replace(&format!("name={name}"), "decks=99");
        let Ok(Opened::Salvaged(plans)) = Plans::open(&damaged, Seed::from(1)) else { panic!() };
        assert!(plans.kept.iter().map(|it| &it.plan.name).eq(left));
    }
}

impl Driven for Plans {
    fn due(&self, _: &Settings) -> Option<Action> {
        None
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let name = pick(random, &["", "a", "b&c=d", "Zoë!", "12", &"x".repeat(41)]).to_owned();
        let mut plan = Plan::new(Rules::default(), Method::default());
        plan.players = 1 + random.below(7) as u8;
        let study = Study { plan, findings: Results::default() };
        pick(
            random,
            &[Action::Note(study.clone()), Action::Keep(study, name.clone()), Action::Forget(name)],
        )
    }

    fn picture(&self) -> String {
        self.kept.len().to_string()
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.kept.len() <= 4 && self.kept.iter().all(|it| !it.plan.name.is_empty()));
    }
}

#[test]
fn random_actions_in_two_tabs() {
    shake::<Plans>();
}
