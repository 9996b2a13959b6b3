//! Chooses among the best few plans by trying them on the cards that could come next.

use super::code::{Code, Run};
use super::evaluator::EVALUATOR;
use super::layout::Layout;
use super::plan::{Plan, plans};
use crate::cards::{Random, Seed};

/// The layouts that the search for plans goes on from, and each search for a reply.
const EFFORT: usize = 2_500;
const REPLY_EFFORT: usize = 15;
const CANDIDATES: usize = 6;
/// The deals that a plan is tried on. A turned card is tried as everything that it could be.
const SAMPLES: usize = 32;

/// `unseen` are the face-down cards and the stock, sorted.
pub fn best_plan(start: &Layout, unseen: &[Code]) -> Option<Plan> {
    let candidates: Vec<Plan> = plans(start, &EVALUATOR, EFFORT).take(CANDIDATES).collect();
    if unseen.is_empty()
        || candidates.iter().all(|it| it.steps.first() == candidates[0].steps.first())
    {
        return candidates.into_iter().next();
    }
    let tried = candidates.into_iter().map(|plan| (chance_after(&plan, unseen), plan));
    tried.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|(_, plan)| plan)
}

/// The chance of winning after a plan, and the best reply to whatever it turns or deals.
fn chance_after(plan: &Plan, unseen: &[Code]) -> f32 {
    let reply = |layout: &Layout| {
        plans(layout, &EVALUATOR, REPLY_EFFORT).next().map_or(0.0, |it| it.value.chance())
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
        return plan.value.chance();
    }
    // Every plan meets the same deals.
    let mut random = Random::new(Seed::from(0));
    let mut stock = unseen.to_vec();
    let tidy = plan.end.with_tops(&plan.end.tidy_tops());
    let each = (0..SAMPLES).map(|_| {
        random.shuffle(&mut stock);
        let mut dealt = tidy;
        dealt.deal(&stock);
        reply(&dealt)
    });
    each.sum::<f32>() / SAMPLES as f32
}
