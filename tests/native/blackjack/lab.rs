//! The lab's run and its figures. `BAIZE_ROUNDS` sets the rounds for each published result.

use baize::blackjack::counting::{
    Edges, MoveTable, Plays, Results, Sheet, Simulation, Spread, System, Totals, WinRate,
};
use baize::blackjack::odds::{Composition, round_value};
use baize::blackjack::{Bankroll, Bet, Chart, Chips, Indices, Rules, Table};
use baize::cards::Seed;

use crate::common::blackjack::rules;
use crate::common::data;

fn hi_lo(rules: Rules, rounds: u64) -> Simulation {
    Simulation::new(rules, System::HI_LO, rounds)
}

fn run(simulation: &Simulation, plays: &Plays) -> Results {
    let indices = Indices::of(&simulation.rules, &simulation.system, plays);
    simulation.run(&MoveTable::new(&Chart::new(&simulation.rules), &indices), &|_| {})
}

fn flat(simulation: &Simulation) -> WinRate {
    Edges::new(simulation, &run(simulation, &Plays::NONE)).win_rate(&[1; 40])
}

/// A round with every check made, and each move found the slow way. Returns its bucket, and what the
/// counter's hands won in hundredths.
fn play_plainly(
    table: &mut Table,
    simulation: &Simulation,
    chart: &Chart,
    indices: Option<&Indices>,
) -> (usize, i64) {
    let count =
        |unseen: &[_]| simulation.system.count(simulation.system.running(unseen), unseen.len());
    let bucket = simulation.buckets().bucket(count(&table.next_cards()));
    let others = usize::from(simulation.players) - 1;
    let hands = 1 + usize::from(simulation.two_hands.is_some_and(|it| bucket >= it));
    table.deal(&vec![Bet::new(0, Chips::whole(1)); others + hands], |_| {}).unwrap();
    while let Some(spot) = table.round().turn() {
        let play = match indices {
            Some(indices) if spot.seat >= others => {
                indices.decide(chart, &table.decision().unwrap(), count(&table.unseen_cards())).0
            }
            _ => chart.play(table).unwrap(),
        };
        table.play(play, |_| {}).unwrap();
    }
    (bucket, table.round().seats()[others..].iter().map(|it| it.net().hundredths()).sum())
}

fn rich_table(simulation: &Simulation) -> Table {
    let mut table = Table::new(simulation.rules, Seed::from(simulation.seed));
    table.set_bankrolls(&[Bankroll::new(Chips::whole(1_000_000_000))]).unwrap();
    table
}

#[test]
fn a_run_is_what_the_coach_would_have_played_at_a_plain_table() {
    for (text, system, players, two_hands) in [
        ("decks=6", "hi-lo", 1, None),
        ("decks=2&soft17=hit&early=all&shuffle=60", "halves", 1, Some(6)),
        ("decks=8&charlie=5&doublecards=any&splitaces=play&aces=4", "red-seven", 4, Some(12)),
        ("decks=4&surrender=no&hole=obo&hands=1&pays=6:5", "ko", 7, None),
    ] {
        let simulation = Simulation {
            system: system.parse().unwrap(),
            players,
            two_hands,
            ..hi_lo(rules(text), 30_000)
        };
        let chart = Chart::new(&simulation.rules);
        let indices: Indices = Sheet::new(&simulation.rules, &simulation.system, &chart, &|_| {})
            .plays
            .iter()
            .map(|it| it.index)
            .collect();
        let (mut table, mut plain) =
            (rich_table(&simulation), vec![Totals::default(); simulation.buckets().all().len()]);
        for _ in 0..simulation.rounds {
            let (bucket, net) = play_plainly(&mut table, &simulation, &chart, Some(&indices));
            plain[bucket] += Totals { rounds: 1, sum: net, squares: (net * net) as u64 };
        }
        assert_eq!(simulation.run(&MoveTable::new(&chart, &indices), &|_| {}).0, plain, "{text}");
    }
}

#[test]
fn flat_bets_agree_with_the_published_results_and_with_the_exact_edge() {
    let rounds = std::env::var("BAIZE_ROUNDS").map_or(10_000_000, |it| it.parse().unwrap());
    let published: serde_json::Value = serde_json::from_str(&data("counting.json")).unwrap();
    let exact = 100.0 * round_value(&Rules::default(), &Composition::decks(6)).unwrap();
    let cases = published["flat_bets"]
        .as_object()
        .unwrap()
        .iter()
        .map(|it| (it.0.as_str(), it.1.as_f64().unwrap()));
    for (text, known) in cases.chain([("shuffle=0", exact)]) {
        let win_rate = flat(&hi_lo(rules(text), rounds));
        let [found, error] = [win_rate.mean, win_rate.margin() / 1.96].map(|it| 100.0 * it);
        println!("{text}: {found:.4} ± {error:.4} for {known:.4}");
        assert!((found - known).abs() < 4.0 * error + 0.005, "{text}: {found} for {known}");
    }
}

#[test]
fn two_hands_vary_as_wong_found_and_slow_the_game() {
    let [one, two] = [None, Some(0)].map(|two_hands| {
        flat(&Simulation { two_hands, ..hi_lo(rules("surrender=no"), 1_000_000) })
    });
    // A variance of 1.32 for each hand, and a covariance of 0.48.
    assert!(
        (one.variance - 1.32).abs() < 0.03 && (two.variance - 3.6).abs() < 0.1,
        "{one:?} {two:?}"
    );
    assert_eq!([one, two].map(|it| it.rounds_an_hour.round()), [209.0, 139.0]);
}

#[test]
fn no_change_of_one_chip_improves_the_best_ramp_and_no_ramp_beats_the_best_score() {
    for system in ["hi-lo", "ko", "zen"] {
        let simulation = Simulation {
            system: system.parse().unwrap(),
            two_hands: Some(9),
            ..hi_lo(Rules::default(), 3_000_000)
        };
        let edges = Edges::new(&simulation, &run(&simulation, &Plays::default()));
        for (least, most, bankroll, sits_out) in [
            (10, 120, 1e4, false),
            (1, 12, 700.0, true),
            (25, 5000, 1e6, false),
            (5, 40, 60.0, true),
        ] {
            let spread = Spread { least, most, sits_out };
            let best = edges.best_ramp(spread, 1, bankroll);
            let score = edges.best_score(spread).unwrap().score;
            let is_open = |bet: &u32| (least..=most).contains(bet) || sits_out && *bet == 0;
            let measure = |bets: &[u32]| {
                let WinRate { mean, variance, .. } = edges.win_rate(bets);
                assert!(mean <= 0.0 || 1e6 * mean * mean / variance <= score + 1e-6);
                mean - variance / (2.0 * bankroll)
            };
            assert!(
                best.iter().all(is_open) && best[..9].is_sorted() && best[9..].is_sorted(),
                "{best:?}"
            );
            for (rounded, exact) in edges.best_ramp(spread, 25, bankroll).into_iter().zip(&best) {
                let is_payable = rounded % 25 == 0 || [least, most].contains(&rounded);
                assert!(is_open(&rounded) && is_payable && rounded.abs_diff(*exact) <= 13);
            }
            for (bucket, &bet) in best.iter().enumerate() {
                for other in [bet.saturating_sub(1), bet + 1, 0, least].into_iter().filter(is_open)
                {
                    let mut changed = best.clone();
                    changed[bucket] = other;
                    assert!(
                        measure(&changed) <= measure(&best),
                        "{system}: {changed:?} beats {best:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_score_is_near_that_of_the_first_release() {
    for (text, known) in [("soft17=stand", 32.0), ("soft17=hit&surrender=no", 12.0)] {
        let simulation = hi_lo(rules(text), 30_000_000);
        let edges = Edges::new(&simulation, &run(&simulation, &Plays::default()));
        let score = edges.best_score(Spread::new(1, 12)).unwrap().score;
        // The root of a SCORE has a standard error of 1,000 over the root of the rounds.
        assert!((score.sqrt() - f64::sqrt(known)).abs() < 4.0 * 0.183, "{text}: {score}");
    }
}

#[test]
fn the_formulas_agree_with_bankrolls_that_are_really_played() {
    const BANKROLLS: usize = 1500;
    // A generous game, in which fates are soon decided.
    let simulation = hi_lo(rules("decks=2&pays=2:1"), 10_000_000);
    let bankroll = 60.0;
    let trip = 600;
    let bets: Vec<u32> = (0..simulation.buckets().all().len())
        .map(|bucket| if bucket > 5 { 3 } else { 1 })
        .collect();
    let win_rate = Edges::new(&simulation, &run(&simulation, &Plays::NONE)).win_rate(&bets);
    let chart = Chart::new(&simulation.rules);
    let mut table = rich_table(&Simulation { seed: 2, ..simulation });
    let [mut ruined, mut broke, mut ahead] = [0.0; 3];
    for _ in 0..BANKROLLS {
        let mut chips = bankroll;
        let mut rounds = 0;
        // From four times the bankroll, ruin is too rare to show.
        while chips > 0.0 && (chips < 4.0 * bankroll || rounds < trip) {
            let (bucket, net) = play_plainly(&mut table, &simulation, &chart, None);
            chips += f64::from(bets[bucket]) * net as f64 / 100.0;
            rounds += 1;
            ahead += f64::from(rounds == trip && chips > bankroll);
        }
        ruined += f64::from(chips <= 0.0);
        broke += f64::from(chips <= 0.0 && rounds <= trip);
    }
    let trip = f64::from(trip);
    for (found, formula) in [
        (ruined, win_rate.risk_of_ruin(bankroll)),
        (broke, win_rate.trip_risk(bankroll, trip)),
        (ahead, win_rate.chance_ahead(bankroll, trip)),
    ] {
        let found = found / BANKROLLS as f64;
        let error = (formula * (1.0 - formula) / BANKROLLS as f64).sqrt();
        println!("{found:.3} ± {error:.3} for {formula:.3}");
        assert!(formula > 0.03 && (found - formula).abs() < 4.0 * error, "{found} for {formula}");
    }
}

#[test]
fn the_figures_follow_their_definitions_and_stay_finite() {
    let win_rate =
        WinRate { mean: 0.5, variance: 2500.0, rounds: 1_000_000, rounds_an_hour: 100.0 };
    assert_eq!(win_rate.n0(), Some(10_000.0));
    assert!((win_rate.risk_of_ruin(5000.0) - 0.135_335).abs() < 1e-6);
    assert!((win_rate.bankroll_for(0.05).unwrap() - 7489.33).abs() < 0.01);
    // Φ(−2) + e⁻² × Φ(0)
    assert!((win_rate.trip_risk(5000.0, 10_000.0) - 0.090_418).abs() < 1e-6);
    let losing = WinRate { mean: -5.0, variance: 130.0, ..win_rate };
    assert_eq!(
        (losing.risk_of_ruin(1e6), losing.n0(), losing.bankroll_for(0.05)),
        (1.0, None, None)
    );
    // The bankroll is just what the trip is expected to lose.
    assert!((losing.trip_risk(1e6, 200_000.0) - 0.501).abs() < 0.001);
    assert_eq!([losing.trip_risk(1e6, 100.0), losing.chance_ahead(1e6, 1e7)], [0.0; 2]);
}
