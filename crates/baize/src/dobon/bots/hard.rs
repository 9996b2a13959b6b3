//! Monte Carlo: every move is played out in the same guessed deals, and the best total wins.

use super::{View, quick_move};
use crate::cards::Random;
use crate::dobon::Move;
use crate::dobon::state::State;

const BATCH: i32 = 48;
const MOST_BATCHES: i32 = 18;
/// A move is dropped once it trails by this many points times the root of the games played: about
/// one and a half standard errors. Close decisions then get most of the time.
const MARGIN: i32 = 150;
/// The rule of thumb's move starts this many points ahead, so that noise does not overrule it.
const HEAD_START: i32 = 400;
/// A win is worth a little more than its points.
const WIN_BONUS: i32 = 30;
/// A game this much longer is going in circles, and scores nothing.
const HORIZON: usize = 200;

pub(super) fn choose(view: &View, random: &mut Random) -> Move {
    if view.public.rules.manual_calling && view.is_calling() {
        return view.spot_call(0, random);
    }
    let moves = view.public.moves(view.hand);
    let usual = quick_move(true, &view.public, view.hand, view.hand.sum(), random);
    let mut totals: Vec<(Move, i32)> =
        moves.into_iter().map(|play| (play, HEAD_START * i32::from(play == usual))).collect();
    for batch in 1..=MOST_BATCHES {
        if totals.len() == 1 {
            break;
        }
        for _ in 0..BATCH {
            let guess = view.guess(random);
            for (play, total) in &mut totals {
                *total += play_out(guess.clone(), *play, random);
            }
        }
        totals.sort_by_key(|&(_, total)| -total);
        let least = totals[0].1 - MARGIN * (batch * BATCH).isqrt();
        totals.retain(|&(_, total)| total >= least);
    }
    totals[0].0
}

fn play_out(mut state: State, mut play: Move, random: &mut Random) -> i32 {
    let me = state.public.actor();
    for _ in 0..HORIZON {
        state.apply(play, random, &mut |_| {});
        if let Some(ending) = state.ending {
            return state.scores(ending)[usize::from(me)]
                + WIN_BONUS * i32::from(ending.winner() == Some(me));
        }
        // Not knowing how the others play, it takes any of their legal cards for as likely.
        play = quick_move(
            state.public.actor() == me,
            &state.public,
            state.actor_hand(),
            state.actor_sum(),
            random,
        );
    }
    0
}
