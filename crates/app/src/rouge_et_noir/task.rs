//! Questions for the worker, and what the game does with the answers.

use baize::rouge_et_noir::{Hindsight, Move, Purpose, Verdict};

use super::address::DealLink;
use super::jobs::GameSoFar;
use super::narration;
use super::review::TurningPoint;
use super::state::{NewGame, News, Patience, Task, random_link};
use crate::shared::cue::Cue;

/// What the worker has found for a task.
#[derive(Clone, Debug)]
pub enum Finding {
    Hint(Option<(Move, Purpose)>),
    Verdict(Verdict),
    WayBack(Hindsight),
    Deal(NewGame),
}

impl Patience {
    pub(super) fn so_far(&self) -> GameSoFar {
        let DealLink { rules, deal } = self.sitting.link();
        GameSoFar { rules, deal, moves: self.sitting.history.made().to_vec() }
    }

    /// After how many of the moves made a win is known.
    pub(super) fn last_proved(&self) -> Option<usize> {
        self.sitting.wins.latest(&self.sitting.history).map(|(made, _)| made)
    }

    pub fn ask(&mut self, task: Task, cues: &mut Vec<Cue>) {
        (self.task, self.news, self.picked, self.hint) = (Some(task), None, None, None);
        (self.turning, self.replay) = (None, None);
        match task {
            Task::Find(rules, None, seed) => self.start(random_link(rules, seed).into(), cues),
            Task::CanWin | Task::WinningMove | Task::TakeBack | Task::Review
                if self.last_proved() == Some(self.sitting.history.made().len()) =>
            {
                self.tell_of_wins(task, None);
            }
            Task::Hint
            | Task::CanWin
            | Task::WinningMove
            | Task::TakeBack
            | Task::Review
            | Task::Find(..) => {}
        }
    }

    pub fn take_any_deal(&mut self, cues: &mut Vec<Cue>) {
        if let Some(Task::Find(rules, _, seed)) = self.task {
            self.start(random_link(rules, seed).into(), cues);
            self.news = Some(News::plain(msg!("patience-unproved")));
        }
    }

    pub fn hear(&mut self, finding: Finding, cues: &mut Vec<Cue>) {
        let Some(task) = self.task.take() else { return };
        let news = match finding {
            Finding::Deal(game) => return self.start(game, cues),
            Finding::Verdict(Verdict::Won(rest)) => {
                self.sitting.wins.remember([self.sitting.history.made(), &rest].concat());
                return self.tell_of_wins(task, None);
            }
            Finding::WayBack(Hindsight { win, lost_after }) => {
                win.iter().for_each(|win| self.sitting.wins.remember(win.clone()));
                return self.tell_of_wins(task, lost_after);
            }
            Finding::Hint(Some((play, purpose))) => {
                self.hint = Some(play);
                News::plain(narration::hint(self.board(), play, purpose))
            }
            Finding::Hint(None) => News::setback(msg!("patience-no-hint")),
            Finding::Verdict(Verdict::Lost) => News::setback(msg!("patience-cannot-win")),
            Finding::Verdict(Verdict::Unknown) => News::setback(msg!("patience-unknown")),
        };
        (self.news, self.sitting.aided) = (Some(news), true);
    }

    /// Answers from the wins that are known, so that one answer never contradicts another.
    fn tell_of_wins(&mut self, task: Task, lost_after: Option<usize>) {
        let latest = self
            .sitting
            .wins
            .latest(&self.sitting.history)
            .map(|(kept, rest)| (kept, rest.to_vec()));
        let (made, offer) = (self.made().len(), Some(Task::WinningMove));
        self.news = match (task, latest) {
            (_, None) => {
                Some(News::plain(msg!("patience-never-winnable", proved = lost_after == Some(0))))
            }
            (Task::TakeBack, Some((kept, _))) => {
                self.sitting.go_back(kept);
                self.moved();
                Some(News { words: msg!("patience-taken-back", count = made - kept), offer })
            }
            (Task::Review, Some((kept, rest))) if kept < made => {
                let win = [&self.made()[..kept], &rest].concat();
                self.turning =
                    Some(TurningPoint { kept, is_proved: lost_after == Some(kept + 1), win });
                None
            }
            (Task::WinningMove, Some((kept, rest))) if kept == made && !rest.is_empty() => {
                self.hint = Some(rest[0]);
                let advice = narration::suggestion(self.board(), rest[0]);
                Some(News::plain(msg!("patience-winning-move", advice = advice)))
            }
            (Task::CanWin | Task::WinningMove | Task::Review | Task::Hint | Task::Find(..), _) => {
                Some(News { words: msg!("patience-can-win"), offer })
            }
        };
        (self.task, self.sitting.aided) = (None, true);
    }
}
