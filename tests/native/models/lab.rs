//! The lab's plans as they are typed, run, shared and saved.

use baize::blackjack::Rules;
use baize::blackjack::counting::System;
use baize::cards::{Random, Seed};
use baize_app::blackjack::counting::lab::analysis::{Analysis, Verdict};
use baize_app::blackjack::counting::lab::area::{Destination, LabArea};
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::lab::model::{self, Lab, ToSave, lanes};
use baize_app::blackjack::counting::lab::runs::{self, Runs};
use baize_app::blackjack::counting::plan::{Field, Plan};
use baize_app::blackjack::counting::plans::{Action, Plans, SimulatedPlan};
use baize_app::blackjack::method::{Method, choose_system};
use baize_app::shared::save::{Opened, Storage};
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::shaking::shake;
use super::tab::{self, Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::blackjack::rules;
use crate::common::english::english;
use crate::common::storage::Shared;

fn try_plan(link: &str) -> Result<Plan, String> {
    match read::<LabArea>(link).map_err(|it| english(&it))? {
        Destination::Lab(Some(plan)) => Ok(plan),
        other => panic!("{other:?}"),
    }
}

pub fn plan(query: &str) -> Plan {
    try_plan(&format!("#/blackjack/lab?{query}")).unwrap()
}

fn start(query: &str) -> Lab {
    Lab::shared(plan(query), &Runs::default())
}

/// The player's own lab, with this as their latest plan.
fn own_lab(query: &str, runs: &Runs) -> Lab {
    let plans = Plans { latest: Some(plan(query).into()), ..Plans::default() };
    Lab::own(&plans, runs, Rules::default(), &Method::default())
}

/// Answers one of the jobs that are due on so many cores.
fn answer(lab: &mut Lab, cores: usize, job: usize) -> ToSave {
    let jobs = lab.due(&lanes(cores)).jobs;
    lab.reduce(tab::run(&jobs[job % jobs.len()].1))
}

/// The workers answer in any order.
fn run(query: &str, cores: usize) -> Lab {
    let mut lab = start(query);
    let mut random = Random::new(Seed::from(1));
    while lab.progress().is_some() {
        answer(&mut lab, cores, random.below(60) as usize);
    }
    lab
}

fn edit(lab: &mut Lab, edit: Edit) -> ToSave {
    lab.reduce(model::Action::Edit(edit))
}

fn typed(field: Field, text: &str) -> Edit {
    Edit::Number(field, text.into())
}

fn analysis(lab: &Lab) -> Analysis {
    Analysis::new(&lab.current.plan, &lab.current.edges().unwrap())
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_cores() {
    assert_eq!([0, 1, 2, 3, 4, 16].map(|cores| lanes(cores).len()), [1, 1, 2, 2, 3, 15]);
    let [one, two, five] = [1, 2, 6].map(|cores| run("rounds=1,234,567", cores).current.results);
    assert!(one == two && one == five && one.rounds() == 1_234_567);
    assert_ne!(one, run("rounds=1234567&seed=2", 1).current.results);
}

#[test]
fn only_another_game_needs_another_run() {
    let mut lab = run("rounds=500000&players=1", 1);
    let results = lab.current.results.clone();
    let before = analysis(&lab);
    edit(&mut lab, typed(Field::Bankroll, "２０ ０００"));
    edit(&mut lab, typed(Field::Hours, " 8 "));
    edit(&mut lab, Edit::Bet(0, "0".into()));
    assert_eq!((&lab.form.error, &lab.current.results), (&None, &results));
    assert!(
        analysis(&lab).bets[0] == 0 && analysis(&lab).win_rate.mean > before.win_rate.mean / 2.0
    );
    edit(&mut lab, Edit::Players(2));
    assert!(lab.current.edges().is_none() && lab.is_outdated);
}

#[test]
fn a_run_that_is_left_after_every_batch_ends_with_the_same_figures() {
    let query = "rounds=1234567&seed=5";
    let mut runs = Runs::default();
    let mut lab = own_lab(query, &runs);
    lab.reduce(model::Action::Start);
    // It is for the next run.
    let mut to_save = edit(&mut lab, typed(Field::Rounds, "10000"));
    let mut batches = 0;
    while lab.progress().is_some() {
        assert_eq!(to_save.latest_plan, None);
        runs.reduce(to_save.run.unwrap(), &Settings::default(), &mut Vec::new()).unwrap();
        runs = Runs::open(&runs.save(), Seed::from(1)).unwrap().value();
        lab = own_lab(query, &runs);
        to_save = answer(&mut lab, 1, 0);
        batches += 1;
    }
    assert_eq!((batches, &lab.current.results), (5, &run(query, 2).current.results));
    assert!(matches!(to_save.run, Some(runs::Action::End(None))));
    assert_eq!(to_save.latest_plan, Some(lab.current));
}

#[test]
fn only_a_change_to_the_players_own_plan_becomes_their_latest() {
    let mut own = own_lab("seed=1", &Runs::default());
    assert_eq!(answer(&mut own, 1, 0).latest_plan, None);
    assert!(own.due(&lanes(1)).jobs.is_empty());
    assert!(edit(&mut own, Edit::Players(2)).latest_plan.is_some());
    assert_eq!(edit(&mut run("rounds=10000", 1), Edit::Players(2)).latest_plan, None);
}

#[test]
fn runs_at_links_never_push_out_the_players_own() {
    let mut runs = Runs::default();
    let mut send = |action| runs.reduce(action, &Settings::default(), &mut Vec::new()).unwrap();
    for link in [None].into_iter().chain((1..=9).map(|it| Some(it.to_string()))) {
        let run = runs::UnfinishedRun { link, so_far: plan("seed=1").into(), rounds: 10_000 };
        send(runs::Action::Save(run.into()));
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
    let mut lab = run("rounds=100000", 1);
    edit(&mut lab, typed(Field::Seed, "2"));
    assert!(lab.current.edges().is_none() && lab.is_outdated);
}

#[test]
fn own_bets_give_way_to_another_spread_or_table() {
    let mut edited = run("rounds=500000&players=1", 1);
    edit(&mut edited, Edit::Bet(12, "400".into()));
    let after = |edits: &[Edit]| {
        let mut lab = edited.clone();
        for change in edits {
            edit(&mut lab, change.clone());
        }
        assert_eq!(lab.form.error, None);
        lab
    };
    let narrow = after(&[typed(Field::Most, "40")]);
    assert_eq!(analysis(&narrow).bets.into_iter().max(), Some(40));
    let raised = after(&[typed(Field::Least, "50")]);
    assert_eq!(analysis(&raised).bets.into_iter().min(), Some(50));
    for table in ["max=200", "soft17=hit&max=200", "soft17=hit"] {
        assert_eq!(after(&[Edit::Rules(rules(table))]).current.plan.bets, None, "{table}");
    }
    // Neither a slip that is put right nor more players change what may be bet.
    let slip = after(&[typed(Field::Least, "500"), typed(Field::Least, "10")]);
    let joined = after(&[Edit::Players(2)]);
    assert!([slip, joined].iter().all(|it| it.current.plan.bets == edited.current.plan.bets));
}

#[test]
fn the_link_of_a_stopped_run_gives_its_figures() {
    let mut lab = start("players=2");
    for (_, job) in lab.due(&lanes(4)).jobs {
        lab.reduce(tab::run(&job));
    }
    lab.reduce(model::Action::Stop);
    let link = lab.current.link(String::new());
    assert_eq!(run(link.split_once('?').unwrap().1, 2).current.results, lab.current.results);
}

#[test]
fn senseless_input_gets_its_reason_and_changes_nothing() {
    let lab = run("rounds=100000&max=500", 1);
    let refusal = |lab: &Lab, change| {
        let mut edited = lab.clone();
        edit(&mut edited, change);
        edited.reduce(model::Action::Start);
        assert!(edited.current == lab.current && edited.progress().is_none());
        english(&edited.form.error.unwrap())
    };
    let typed = |field, text| refusal(&lab, typed(field, text));
    assert_eq!(typed(Field::Bankroll, "5"), "The minimum bet is more than the bankroll.");
    assert_eq!(
        typed(Field::Hours, "2.5"),
        "Hours of play: enter a whole number from 1 to 100000, not “2.5”."
    );
    assert_eq!(
        typed(Field::Risk, ""),
        "Acceptable risk of ruin (%): enter a whole number from 1 to 99."
    );
    assert!(
        typed(Field::Least, "200").contains("minimum")
            && typed(Field::Most, "600").contains("limits")
    );
    assert!(refusal(&lab, Edit::Bet(6, "-5".into())).starts_with("Bet at +2:"));
    let full = run("rounds=10000&players=7", 1);
    assert!(refusal(&full, Edit::TwoHands(Some(6))).contains("no seat"));
    for (query, reason) in [
        ("system=0,0,0,0,0,0,0,0,0,0", "all the same"),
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
    let verdict = |query| analysis(&run(&format!("rounds=6000000&players=1&{query}"), 1)).verdict;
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
fn only_the_figures_that_apply_are_given() {
    let names = |query| {
        let analysis = analysis(&run(&format!("rounds=2000000&players=1&{query}"), 1));
        let figures = analysis.main.iter().chain(&analysis.further).chain(&analysis.trip);
        figures.flatten().map(|it| english(&it.name)).collect::<Vec<_>>()
    };
    let [winning, losing, idle] = ["decks=2", "shuffle=0", "shuffle=0&sitout=yes"].map(names);
    let only_winning: Vec<_> = winning.iter().filter(|name| !losing.contains(name)).collect();
    assert_eq!(only_winning, ["Bankroll for a 5% risk", "N0", "SCORE"]);
    assert_eq!((losing.len(), idle.len()), (5, 0));
}

#[test]
fn a_link_says_all_of_a_plan() {
    let bets = vec!["25"; plan("decks=2&system=zen").buckets().all().len()].join(",");
    let query = "decks=2&min=25&system=zen&plays=Y,H16TSH,P8TRP&players=5&two=9&sitout=yes&kelly=half&chip=25&hours=7&risk=2&seed=9";
    let shared = plan(&format!("name=Zo%C3%AB%20%26%20%3Cb%3E%2B!&{query}&bets={bets}"));
    assert_eq!(
        (shared.name.as_str(), shared.caution, shared.get(Field::Least)),
        ("Zoë & <b>+!", 2, 25)
    );
    assert_eq!(try_plan(&format!("{}.", shared.link())), Ok(shared));
}

#[test]
fn saved_plans_are_bet_by_only_with_their_own_system() {
    let disk = Shared::default();
    let simulated = run("rounds=200000&decks=2&players=1", 1).current;
    let mut tab = Tab::<Plans>::open(&disk, 1);
    [" ", "Reno"]
        .into_iter()
        .for_each(|name| tab.settle(Action::Save(simulated.clone(), name.into())));
    assert!(tab.transcript.contains("Give the plan a name first."));
    let plans = Tab::<Plans>::open(&disk, 1).model().clone();
    let rules = Rules::default();
    let names = |method: &Method| {
        plans.to_bet_by(rules, method).into_iter().map(|it| it.name).collect::<Vec<_>>()
    };
    let ko = Method::of(&Settings::default().with(choose_system("ko".parse().unwrap())));
    assert_eq!([names(&Method::default()), names(&ko)], [vec!["Reno", ""], vec![""]]);
    assert_eq!(
        Lab::own(&plans, &Runs::default(), rules, &Method::default()).current.results,
        simulated.results
    );
    assert!(Lab::own(&plans, &Runs::default(), rules, &ko).current.edges().is_none());
}

#[test]
fn a_saved_plan_is_practiced_with_its_own_plays() {
    let simulated = run("rounds=200000&decks=2&players=1&plays=none", 1).current;
    let mut tab = Tab::<Plans>::open(&Shared::default(), 1);
    let insurance = Method::new(System::HI_LO, &"Y".parse().unwrap());
    let plays = |tab: &Tab<Plans>, method| {
        tab.model().to_bet_by(Rules::default(), method)[0].method.plays().to_string()
    };
    // One that is not saved follows what is ticked afterwards, as it does in the lab.
    tab.settle(Action::SetLatest(simulated.clone()));
    let usual = Method::default();
    assert_eq!([plays(&tab, &usual), plays(&tab, &insurance)], ["none", "Y"]);
    tab.settle(Action::Save(simulated, "Bets alone".into()));
    assert_eq!([plays(&tab, &usual), plays(&tab, &insurance)], ["none", "none"]);
}

#[test]
fn a_damaged_plan_is_named_and_costs_only_itself() {
    let simulated = run("rounds=10000", 1).current;
    let mut tab = Tab::<Plans>::open(&Shared::default(), 1);
    ["A", "B", "C"]
        .into_iter()
        .for_each(|it| tab.settle(Action::Save(simulated.clone(), it.into())));
    for (name, left) in [("B", ["A", "C"]), ("C", ["A", "B"])] {
        let named = format!("name={name}");
        let damaged = tab.model().save().replace(&named, &format!("{named}&two=0"));
        assert_eq!(Plans::damaged_names(&format!(r#"{{"version":1,"data":{damaged}}}"#)), [name]);
        let Ok(Opened::Salvaged(plans)) = Plans::open(&damaged, Seed::from(1)) else { panic!() };
        assert!(plans.saved.iter().map(|it| &it.plan.name).eq(left));
    }
}

impl Driven for Plans {
    fn any_action(&self, random: &mut Random) -> Action {
        let name = pick(random, &["", "a", "b&c=d", "Zoë!", "12", &"x".repeat(41)]).to_owned();
        let mut plan = Plan::new(Rules::default(), Method::default());
        plan.players = 1 + random.below(7) as u8;
        let simulated = SimulatedPlan::from(plan);
        pick(
            random,
            &[
                Action::SetLatest(simulated.clone()),
                Action::Save(simulated, name.clone()),
                Action::Delete(name),
            ],
        )
    }

    fn picture(&self) -> String {
        self.saved.len().to_string()
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.saved.len() <= 4 && self.saved.iter().all(|it| !it.plan.name.is_empty()));
    }
}

#[test]
fn random_actions_in_two_tabs() {
    shake::<Plans>();
}
