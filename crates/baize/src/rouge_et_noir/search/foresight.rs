//! Chooses among the best few plans by trying them on the cards that could come next.

use super::code::{Code, Run};
use super::judge::JUDGE;
use super::layout::Layout;
use super::plan::{Plan, plans};
use crate::cards::{Random, Seed};

/// The layouts that the search for plans goes on from, and each search for a reply.
const EFFORT: usize = 2_500;
const REPLY_EFFORT: usize = 15;
const RIVALS: usize = 6;
/// The deals that a plan is tried on. A turned card is tried as everything that it could be.
const SAMPLES: usize = 32;

/// `unseen` are the face-down cards and the stock, sorted.
pub fn best_plan(start: &Layout, unseen: &[Code]) -> Option<Plan> {
    let rivals: Vec<Plan> = plans(start, &JUDGE, EFFORT).take(RIVALS).collect();
    if unseen.is_empty() || rivals.iter().all(|it| it.steps.first() == rivals[0].steps.first()) {
        return rivals.into_iter().next();
    }
    let tried = rivals.into_iter().map(|plan| (prospect(&plan, unseen), plan));
    tried.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|(_, plan)| plan)
}

/// The chance of winning after a plan, and the best reply to whatever it turns or deals.
fn prospect(plan: &Plan, unseen: &[Code]) -> f32 {
    let reply = |layout: &Layout| {
        plans(layout, &JUDGE, REPLY_EFFORT).next().map_or(0.0, |it| it.worth.chance())
    };
    if let Some(column) = plan.end.turning() {
        let each = unseen.chunk_by(Code::eq).map(|same| {
            let mut turned = plan.end;
            turned.stacks[usize::from(column)].open = Run::single(same[0]);
            reply(&turned) * same.len() as f32
        });
        return each.sum::<f32>() / unseen.len() as f32;
    }
    if plan.end.stock == 0 {
        return plan.worth.chance();
    }
    // Every plan meets the same deals.
    let (mut random, mut stock) = (Random::new(Seed::from(0)), unseen.to_vec());
    let tidy = plan.end.with_tops(&plan.end.tidy_tops());
    let each = (0..SAMPLES).map(|_| {
        random.shuffle(&mut stock);
        let mut dealt = tidy;
        dealt.deal(&stock);
        reply(&dealt)
    });
    each.sum::<f32>() / SAMPLES as f32
}
