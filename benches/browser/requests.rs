//! Prints the worker requests that `run.mjs` times in Chromium, as JSON, one workload a line.

use baize::blackjack::counting::{Simulation, System};
use baize::blackjack::{Bet, Chips, Move, Preset, Rules, Table};
use baize::cards::{Random, Seed, parse_cards};
use baize::dobon::{Level, Round};
use baize::game::Game;
use baize::rouge_et_noir::{Board, Deal, Grade};
use baize_app::blackjack::counting::lab::jobs::{DeriveSheet, RunBatch};
use baize_app::blackjack::odds::{Advise, ValueRound};
use baize_app::dobon::house_rules;
use baize_app::dobon::jobs::ChooseMove;
use baize_app::rouge_et_noir::jobs::{FindDeal, GameSoFar, Solve, Suggest};
use baize_app::shared::job::Job;

fn main() {
    let rules = Rules::default();
    for preset in [Preset::Casino, Preset::Spanish21, Preset::FreeBet] {
        let (name, rules) = (preset.name(), preset.rules());
        let value = ValueRound::from_full_shoe(rules).request();
        print(&format!("value of a round, {name}"), vec![value; 30]);
        print(&format!("decision, any pair, {name}"), pairs(rules));
    }
    let simulation = Simulation::new(rules, System::HI_LO, Simulation::MOST_ROUNDS);
    let name = format!("lab, {} rounds", simulation.batch_rounds(20));
    let batch = RunBatch { simulation, method: Default::default(), number: 20 };
    print(&name, vec![batch.request(); 10]);
    print("index sheet", vec![DeriveSheet(rules, System::HI_LO).request(); 3]);
    let hardest = "decks=8&soft17=hit&aces=4&splitaces=play&doublecards=any&early=all&charlie=7";
    print(
        "index sheet, hardest rules",
        vec![DeriveSheet(hardest.parse().unwrap(), "zen".parse().unwrap()).request(); 3],
    );

    let deals = (2_000_001..2_001_001).filter_map(Deal::new);
    let solves = deals.map(|deal| {
        Solve(GameSoFar { rules: Default::default(), deal, moves: Vec::new() }).request()
    });
    print("solver", solves.collect());
    let mut hints = Vec::new();
    for deal in (2_000_001..2_000_021).filter_map(Deal::new) {
        let (rules, mut moves) = (Default::default(), Vec::new());
        let mut board = Board::new(rules, deal);
        while let Some(play) = board.view().hint().filter(|&play| board.play(play).is_ok()) {
            hints.push(Suggest(GameSoFar { rules, deal, moves: moves.clone() }).request());
            moves.push(play);
        }
    }
    print("solitaire hint", hints);
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let finds =
            (0..30).map(|seed| FindDeal(Default::default(), grade, Seed::from(seed)).request());
        print(&format!("find a deal, {grade:?}"), finds.collect());
    }

    let openings =
        (0..300).filter_map(|seed| Round::new(Default::default(), 0, Seed::from(seed)).view());
    print("Hard's first move", openings.map(|view| ChooseMove(view, 1).request()).collect());
    for house in
        ["players=6&cards=7&together=yes", "players=2&cards=7&together=yes&finish=dobon&must=no"]
    {
        print(&format!("Hard's moves, {house}"), dobon_moves(house));
    }
}

/// Pairs are the slowest decisions. The first request also derives the chart.
fn pairs(rules: Rules) -> Vec<Vec<u8>> {
    let ranks = || "A23456789K".chars();
    let decide = |(pair, up): (char, char)| {
        let stack = parse_cards(&format!("{pair}S {up}H {pair}D 9C")).unwrap();
        let mut table = Table::stacked(rules, Seed::from(1), &stack).unwrap();
        table.deal(&[Bet::new(0, Chips::whole(10))], |_| {}).unwrap();
        // It is refused where there is no offer.
        let _ = table.play(Move::Decline, |_| {});
        Advise(table.decision().unwrap(), None).request()
    };
    ranks().flat_map(|pair| ranks().map(move |up| (pair, up))).map(decide).collect()
}

/// Every position of some rounds between Easy players, whose hands grow largest.
fn dobon_moves(house: &str) -> Vec<Vec<u8>> {
    let rules = house_rules::parse(house).unwrap();
    let (mut requests, mut random) = (Vec::new(), Random::new(Seed::from(1)));
    for seed in 0..20 {
        let mut round = Round::new(rules, 0, Seed::from(seed));
        while let Some(view) = round.view() {
            round.play(Level::Easy.choose(&view, &mut random)).unwrap();
            requests.push(ChooseMove(view, 1).request());
        }
    }
    requests
}

fn print(name: &str, requests: Vec<Vec<u8>>) {
    println!("{}", serde_json::json!({ "name": name, "requests": requests }));
}
