//! `cargo bench -p baize`; docs/performance.md has the figures.

use baize::blackjack::counting::{MoveTable, Sheet, Simulation, System};
use baize::blackjack::odds::{Composition, Question, round_value};
use baize::blackjack::{Chart, Indices, Preset, Rules, simulate};
use baize::cards::Seed;
use divan::counter::ItemsCount;
use divan::{Bencher, black_box};

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 30, args = [Preset::Casino, Preset::Spanish21, Preset::FreeBet])]
fn value_of_a_round(preset: Preset) -> f64 {
    round_value(&preset.rules(), &black_box(preset.rules().full_shoe())).unwrap()
}

/// The last has every rule that makes more work.
#[divan::bench(sample_count = 30, args = [
    "early=all",
    "charlie=7",
    "doublecards=any",
    "splitaces=play",
    "soft17=hit&aces=4&splitaces=play&doublecards=any&early=all&hole=obo",
])]
fn value_of_a_round_under(bencher: Bencher, rules: &str) {
    let rules: Rules = rules.parse().unwrap();
    bencher.bench(|| round_value(&rules, &black_box(Composition::decks(6))).unwrap());
}

/// Twos make the most hands, and low up cards the most dealer's draws.
#[divan::bench(args = [1, 2, 7])]
fn pair_of_twos_against(bencher: Bencher, up: u8) {
    let unseen = Composition::decks(6).without(&[2, 2, up]).unwrap();
    let question = Question::new(Rules::default(), &[2, 2], up, unseen).unwrap();
    bencher.bench(|| black_box(&question).odds());
}

#[divan::bench(sample_count = 100)]
fn simulation(bencher: Bencher) {
    const ROUNDS: u64 = 200_000;
    let rules = Rules::default();
    let chart = Chart::new(&Rules::default());
    bencher
        .counter(ItemsCount::new(ROUNDS))
        .bench(|| simulate(black_box(rules), &chart, ROUNDS, Seed::from(1)));
}

#[divan::bench(sample_count = 30, args = [1, 3, 7])]
fn lab_with_players(bencher: Bencher, players: u8) {
    let rules = Rules::default();
    let moves = MoveTable::new(&Chart::new(&rules), &Indices::new(&rules));
    let mut simulation = Simulation::new(rules, System::HI_LO, 200_000);
    simulation.players = players;
    bencher
        .counter(ItemsCount::new(simulation.rounds))
        .bench(|| black_box(&simulation).run(&moves, &|_| {}));
}

#[divan::bench(sample_count = 3)]
fn index_sheet(bencher: Bencher) {
    let rules = Rules::default();
    let chart = Chart::new(&Rules::default());
    bencher.bench(|| Sheet::new(black_box(&rules), &System::HI_LO, &chart, &|_| {}));
}
