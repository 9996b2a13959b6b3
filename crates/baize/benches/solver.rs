//! How often the solver knows within a second, beside the first release's, which grades deals.

use std::time::{Duration, Instant};

use baize::cards::{Random, Seed};
use baize::game::{Game, History};
use baize::rouge_et_noir::{Board, Deal, Move, Rules, Verdict, solve_as_grader, solve_while};

const LIMIT: Duration = Duration::from_secs(1);

fn deals(first: u128, count: u128) -> impl Iterator<Item = Board> {
    (first..first + count).filter_map(Deal::new).map(|deal| Board::new(Rules::default(), deal))
}

/// From the middle half of a game that follows the hint, but for one move in seven made at random.
fn careless(start: Board, random: &mut Random) -> Board {
    const SLIP: u32 = 7;
    const USUAL_LENGTH: u32 = 120;
    let mut game = History::new(start);
    for _ in 0..USUAL_LENGTH / 4 + random.below(USUAL_LENGTH / 2) {
        let legal: Vec<Move> = game.now().legal_moves();
        let play = match random.below(SLIP) {
            0 if !legal.is_empty() => Some(legal[random.below(legal.len() as u32) as usize]),
            _ => game.now().view().hint(),
        };
        if play.is_none_or(|play| game.play(play).is_err()) {
            break;
        }
    }
    game.now().clone()
}

#[derive(Debug, Default)]
struct Tally {
    won: u32,
    lost: u32,
    unknown: u32,
    time: Duration,
}

impl Tally {
    fn add(&mut self, solve: impl FnOnce(&dyn Fn(u64) -> bool) -> Verdict) -> Verdict {
        let start = Instant::now();
        let verdict = solve(&|_| start.elapsed() < LIMIT);
        self.time += start.elapsed();
        match verdict {
            Verdict::Won(_) => self.won += 1,
            Verdict::Lost => self.lost += 1,
            Verdict::Unknown => self.unknown += 1,
        }
        verdict
    }
}

fn compare(name: &str, boards: impl Iterator<Item = Board>) {
    let mut solver = Tally::default();
    let mut grader = Tally::default();
    for board in boards {
        let verdicts = [
            solver.add(|go_on| solve_while(&board, go_on)),
            grader.add(|go_on| solve_as_grader(&board, go_on)),
        ];
        let is_won = verdicts.iter().any(|it| matches!(it, Verdict::Won(_)));
        assert!(!(is_won && verdicts.contains(&Verdict::Lost)), "they disagree on {board:?}");
    }
    println!("{name}\n  solver {solver:.1?}\n  grader {grader:.1?}");
}

fn main() {
    let mut random = Random::new(Seed::from(1));
    compare("Fresh deals", deals(4_000_001, 2_000));
    compare("Careless games", deals(6_000_001, 1_000).map(|it| careless(it, &mut random)));
}
