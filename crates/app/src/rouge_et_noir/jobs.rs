//! The work that the solitaire gives to the worker.

use baize::game::{Game, History};
use baize::rouge_et_noir::{
    Board, Deal, Effort, Endgame, Grade, Hindsight, Move, Purpose, Rules, Verdict, endgame,
    find_win, last_winnable, shorten, solve_while,
};

use super::Par;
use crate::prelude::*;
use crate::shared::social::options;

/// The positions that the solver may look at for one question, and for each step of a bisection.
const SOLVE_BUDGET: u64 = 4_000_000;
const BISECT_BUDGET: u64 = 500_000;
/// It reports after so many, so that the page can tell a long search from a dead worker.
const REPORT_EVERY: u64 = 100_000;

pub const JOBS: &[Runner] = &[
    Runner::of::<Suggest>(),
    Runner::of::<FindEndgame>(),
    Runner::of::<Solve>(),
    Runner::of::<GoBack>(),
    Runner::of::<FindPar>(),
    Runner::of::<FindDeal>(),
    Runner::of::<ReplayDeal>(),
];

#[derive(Serialize, Deserialize)]
pub struct GameSoFar {
    pub rules: Rules,
    pub deal: Deal,
    pub moves: Vec<Move>,
}

impl GameSoFar {
    fn history(&self) -> History<Board> {
        History::replay(Board::new(self.rules, self.deal), &self.moves).expect("they were made")
    }
}

/// A hint, from the face-up cards alone.
#[derive(Serialize, Deserialize)]
pub struct Suggest(pub GameSoFar);

impl Job for Suggest {
    type Answer = Option<(Move, Purpose)>;

    const NAME: &str = "suggest";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        self.0.history().now().view().explained_hint()
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindEndgame(pub GameSoFar);

impl Job for FindEndgame {
    type Answer = Endgame;

    const NAME: &str = "survey";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        endgame(self.0.history().now())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solve(pub GameSoFar);

impl Job for Solve {
    type Answer = Verdict;

    const NAME: &str = "solve";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        solve(self.0.history().now(), Effort::Full, context.report)
    }
}

/// Finds a win from the start that keeps more moves than those after which one is known.
#[derive(Serialize, Deserialize)]
pub struct GoBack(pub GameSoFar, pub Option<usize>);

impl Job for GoBack {
    type Answer = Hindsight;

    const NAME: &str = "go-back";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        last_winnable(&self.0.history(), self.1, |board, effort| {
            solve(board, effort, context.report)
        })
    }
}

/// Measures a won game against the solver's.
#[derive(Serialize, Deserialize)]
pub struct FindPar(pub GameSoFar);

impl Job for FindPar {
    type Answer = Par;

    const NAME: &str = "compare-win";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let GameSoFar { rules, deal, moves } = self.0;
        let start = Board::new(rules, deal);
        let made = moves.len();
        let own = shorten(&start, moves);
        let idle = made - own.len();
        match solve(&start, Effort::Full, context.report) {
            Verdict::Won(win) => Par { win: shorten(&start, win), is_own: false, idle },
            Verdict::Lost | Verdict::Unknown => Par { win: own, is_own: true, idle },
        }
    }
}

/// Its answer comes with the win that proves it.
#[derive(Serialize, Deserialize)]
pub struct FindDeal(pub Rules, pub Grade, pub Seed);

impl Job for FindDeal {
    type Answer = (Deal, Vec<Move>);

    const NAME: &str = "find-deal";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        find_win(self.0, self.1, self.2, || (context.report)(0.0))
    }
}

/// The moves that these choices stand for, if they win.
#[derive(Serialize, Deserialize)]
pub struct ReplayDeal(pub Rules, pub Deal, pub Vec<u8>);

impl Job for ReplayDeal {
    type Answer = Option<Vec<Move>>;

    const NAME: &str = "replay-deal";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        let Self(rules, deal, choices) = self;
        let mut board = Board::new(rules, deal);
        let mut moves = Vec::new();
        for choice in choices {
            let play = *options(&board).get(usize::from(choice))?;
            board.play(play).ok()?;
            moves.push(play);
        }
        board.is_won().then_some(moves)
    }
}

fn solve(board: &Board, effort: Effort, progress: &dyn Fn(f64)) -> Verdict {
    let budget = if effort == Effort::Full { SOLVE_BUDGET } else { BISECT_BUDGET };
    let mut reported = 0;
    solve_while(board, |positions| {
        if positions >= reported + REPORT_EVERY {
            reported = positions;
            progress(positions as f64 / budget as f64);
        }
        positions < budget
    })
}
