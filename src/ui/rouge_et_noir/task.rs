//! Questions for the worker, and what the game does with the answers.

use baize::address::DealLink;
use baize::cards::{Random, Seed};
use baize::jobs::{Answer, Played, Request};
use baize::rouge_et_noir::{Deal, Grade, Rules, Verdict};

use super::model::{News, Patience};
use super::narration;
use crate::ui::room::Cue;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Hint,
    CanWin,
    WinningMove,
    TakeBack,
    /// A new game: a deal of this grade, or without one any deal.
    Find(Rules, Option<Grade>, Seed),
}

pub fn random_link(rules: Rules, seed: Seed) -> DealLink {
    DealLink { rules, deal: Deal::random(&mut Random::new(seed)) }
}

impl Patience {
    pub fn played(&self) -> Played {
        let DealLink { rules, deal } = self.sitting.link();
        Played { rules, deal, moves: self.sitting.history.made().to_vec() }
    }

    pub fn request(&self) -> Option<Request> {
        Some(match self.task? {
            Task::Hint => Request::Hint(self.played()),
            Task::CanWin | Task::WinningMove => Request::Solve(self.played()),
            Task::TakeBack => Request::LastWinnable(self.played()),
            Task::Find(rules, grade, seed) => Request::FindDeal(rules, grade?, seed),
        })
    }

    pub(super) fn ask(&mut self, task: Task, cues: &mut Vec<Cue>) {
        (self.task, self.news, self.picked, self.hint) = (Some(task), None, None, None);
        match task {
            Task::Find(rules, None, seed) => self.start(random_link(rules, seed), None, cues),
            // A fresh search might begin by undoing the last one's advice.
            Task::WinningMove if !self.plan.is_empty() => {
                self.answer(Some(&Answer::Verdict(Verdict::Won(self.plan.clone()))), cues);
            }
            _ => {}
        }
    }

    /// Takes the worker's answer, or its failure to give one.
    pub(super) fn answer(&mut self, answer: Option<&Answer>, cues: &mut Vec<Cue>) {
        let Some(task) = self.task.take() else { return };
        if let Task::Find(rules, grade, seed) = task {
            match answer {
                Some(&Answer::Deal(deal)) => self.start(DealLink { rules, deal }, grade, cues),
                _ => {
                    self.start(random_link(rules, seed), None, cues);
                    self.news = Some(News::plain(t!("patience-unproved")));
                }
            }
            return;
        }
        self.sitting.aided |= answer.is_some();
        self.news = Some(match answer {
            Some(&Answer::Hint(Some(play))) => {
                self.hint = Some(play);
                News::plain(narration::suggestion(self.board(), play))
            }
            Some(Answer::Hint(None)) => News::setback(t!("patience-no-hint")),
            Some(Answer::Verdict(Verdict::Won(moves))) => {
                self.plan.clone_from(moves);
                self.hint = moves.first().copied().filter(|_| task == Task::WinningMove);
                match self.hint {
                    Some(play) => News {
                        words: t!(
                            "patience-winning-move",
                            advice = narration::suggestion(self.board(), play)
                        ),
                        offer: None,
                    },
                    None => News { words: t!("patience-can-win"), offer: Some(Task::WinningMove) },
                }
            }
            Some(Answer::Verdict(Verdict::Lost)) => News::setback(t!("patience-cannot-win")),
            Some(Answer::Verdict(Verdict::Unknown)) => News::setback(t!("patience-unknown")),
            Some(&Answer::LastWinnable(Some(kept))) => {
                let count = self.sitting.history.made().len().saturating_sub(kept);
                self.sitting.history.seek(kept);
                self.moved();
                News {
                    words: t!("patience-taken-back", count = count),
                    offer: Some(Task::WinningMove),
                }
            }
            Some(Answer::LastWinnable(None)) => News::plain(t!("patience-never-winnable")),
            _ => News::plain(t!("engine-unavailable")),
        });
    }
}
