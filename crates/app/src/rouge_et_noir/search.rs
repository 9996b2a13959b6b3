//! What the player asks of the hint and the solver, and what the game does with the answers.

use baize::rouge_et_noir::{Deal, Grade, Hindsight, Move, Purpose, Rules, Verdict};

use super::jobs::{FindDeal, GoBack, Solve, Suggest};
use super::{Action, DealLink, Solitaire, TurningPoint, narration};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Hint,
    CanWin,
    WinningMove,
    /// The last position that can be won, to go back to it.
    TakeBack,
    /// Where the game was lost.
    Review,
    /// A deal of this grade, or without one any deal.
    NewGame(Rules, Option<Grade>, Seed),
}

#[derive(Clone, Debug)]
pub enum SearchResult {
    Hint(Option<(Move, Purpose)>),
    Verdict(Verdict),
    WayBack(Hindsight),
    /// A deal, and the win that proves it winnable.
    Deal(Deal, Vec<Move>),
}

/// What the hint or the solver has to say, and what the player might ask next.
#[derive(Clone)]
pub struct Notice {
    pub text: Message,
    pub follow_up: Option<Search>,
}

impl Solitaire {
    /// The job for the search that is under way.
    pub(super) fn search_job(&self) -> Option<JobRequest<Action>> {
        let job = match self.search? {
            Search::Hint => JobRequest::new(&Suggest(self.so_far()), SearchResult::Hint),
            Search::CanWin | Search::WinningMove => {
                JobRequest::new(&Solve(self.so_far()), SearchResult::Verdict)
            }
            Search::TakeBack | Search::Review => {
                JobRequest::new(&GoBack(self.so_far(), self.last_proved()), SearchResult::WayBack)
            }
            Search::NewGame(rules, grade, seed) => {
                let job = FindDeal(rules, grade?, seed);
                JobRequest::new(&job, |(deal, win)| SearchResult::Deal(deal, win))
            }
        };
        let job = job.map(Action::Found);
        // A newcomer has nothing else to play if the worker fails.
        Some(if self.is_placeholder { job.on_failure(Action::AnyDeal) } else { job })
    }

    /// After how many of the moves made a win is known.
    fn last_proved(&self) -> Option<usize> {
        self.session.wins.latest(&self.session.history).map(|(made, _)| made)
    }

    /// Starts a search, or answers at once if it needs no worker.
    pub(super) fn ask(&mut self, search: Search, cues: &mut Vec<Cue>) {
        self.cancel();
        let asks_solver = !matches!(search, Search::Hint | Search::NewGame(..));
        if let Search::NewGame(rules, None, seed) = search {
            self.start(DealLink::random(rules, seed), None, cues);
        } else if asks_solver && self.last_proved() == Some(self.made().len()) {
            self.answer_from_wins(search, None);
        } else {
            self.search = Some(search);
        }
    }

    pub(super) fn take_any_deal(&mut self, cues: &mut Vec<Cue>) {
        if let Some(Search::NewGame(rules, _, seed)) = self.search {
            self.start(DealLink::random(rules, seed), None, cues);
            self.notify(msg!("solitaire-unproved"), None);
        }
    }

    pub(super) fn end_search(&mut self, result: SearchResult, cues: &mut Vec<Cue>) {
        let Some(search) = self.search.take() else { return };
        match result {
            SearchResult::Deal(deal, win) => {
                if let Search::NewGame(rules, grade, _) = search {
                    self.start(DealLink { rules, deal }, grade, cues);
                    self.session.wins.remember(win);
                }
                return;
            }
            SearchResult::Hint(Some((play, purpose))) => {
                self.hint = Some(play);
                self.notify(narration::hint(self.board(), play, purpose), None);
            }
            SearchResult::Hint(None) => self.offer_review(msg!("solitaire-no-hint")),
            SearchResult::Verdict(Verdict::Won(rest)) => {
                self.session.wins.remember([self.made(), &rest].concat());
                self.answer_from_wins(search, None);
            }
            SearchResult::Verdict(Verdict::Lost) => self.offer_review(msg!("solitaire-cannot-win")),
            SearchResult::Verdict(Verdict::Unknown) => self.offer_review(msg!("solitaire-unknown")),
            SearchResult::WayBack(Hindsight { win, lost_after }) => {
                if let Some(win) = win {
                    self.session.wins.remember(win);
                }
                self.answer_from_wins(search, lost_after);
            }
        }
        self.session.aided = true;
    }

    /// Answers from the wins that are known, so that one answer never contradicts another.
    fn answer_from_wins(&mut self, search: Search, lost_after: Option<usize>) {
        self.session.aided = true;
        let Some((kept, rest)) = self.session.wins.latest(&self.session.history) else {
            self.notify(msg!("solitaire-never-winnable", proved = lost_after == Some(0)), None);
            return;
        };
        let made = self.made().len();
        let winning_move = Some(Search::WinningMove);
        match (search, rest) {
            (Search::TakeBack, _) => {
                self.go_back(kept);
                self.notify(msg!("solitaire-taken-back", count = made - kept), winning_move);
            }
            (Search::Review, _) if kept < made => {
                let win = [&self.made()[..kept], rest].concat();
                let is_proved = lost_after == Some(kept + 1);
                self.turning_point = Some(TurningPoint { kept, is_proved, win });
            }
            (Search::WinningMove, &[play, ..]) if kept == made => {
                self.hint = Some(play);
                let advice = narration::suggestion(self.board(), play);
                self.notify(msg!("solitaire-winning-move", advice = advice), None);
            }
            _ => self.notify(msg!("solitaire-can-win"), winning_move),
        }
    }

    fn offer_review(&mut self, text: Message) {
        self.notify(text, Some(Search::Review));
    }

    pub(super) fn notify(&mut self, text: Message, follow_up: Option<Search>) {
        self.notice = Some(Notice { text, follow_up });
    }
}
