//! How well the hint plays, and how the grades differ, on deals that nothing was tuned on.

use std::time::{Duration, Instant};

use baize::game::Game;
use baize::rouge_et_noir::{Board, Deal, Grade, Rules, grade};

const DEALS: std::ops::Range<u128> = 3_000_001..3_000_601;

/// Adds the time of each hint to `times`.
fn hint_wins(mut board: Board, times: &mut Vec<Duration>) -> bool {
    loop {
        let start = Instant::now();
        let hint = board.view().hint();
        times.push(start.elapsed());
        if hint.is_none_or(|play| board.play(play).is_err()) {
            return board.is_won();
        }
    }
}

fn main() {
    let mut times = Vec::new();
    let boards = DEALS.filter_map(Deal::new).map(|deal| Board::new(Rules::default(), deal));
    let results: Vec<_> =
        boards.map(|board| (grade(&board), hint_wins(board, &mut times))).collect();
    let report = |name: &str, wanted: &dyn Fn(Option<Grade>) -> bool| {
        let deals = results.iter().filter(|it| wanted(it.0)).count();
        let wins = results.iter().filter(|it| wanted(it.0) && it.1).count();
        println!("{name}: {deals} deals, the hint wins {:.1}%", 100.0 * wins as f64 / deals as f64);
    };
    report("all", &|_| true);
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        report(&format!("{grade:?}"), &|it| it == Some(grade));
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!("A hint takes {mean:.1?} on average, and {:.0?} at most", times.iter().max().unwrap());
}
