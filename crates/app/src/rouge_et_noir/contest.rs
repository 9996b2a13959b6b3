//! The solitaire as a daily or a challenge: its deals, its score, and how two games compare.

use baize::game::{Game, History};
use baize::rouge_et_noir::{Grade, Move, Rules};

use super::jobs::{FindDeal, ReplayDeal};
use super::narration::{grade_name, preset_name, suggestion};
use super::{Action, DealLink, Score, Search, Session, Solitaire, score};
use crate::prelude::*;
use crate::shared::social::{
    Comparison, Contest, DealId, Deferred, Difference, GameInfo, PlayedGame, Playthrough, Summary,
    choice_of,
};

const DAILY_GRADE: Grade = Grade::Medium;

impl Solitaire {
    /// The cards of the game on the table.
    pub fn deal_id(&self) -> DealId {
        DealId::Cards(self.session.link().parameters())
    }

    fn own_score(&self) -> Score {
        let Session { seconds, undid, aided, .. } = self.session;
        Score { moves: self.made().len(), seconds, undid, aided }
    }
}

impl Contest for Solitaire {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = Vec<Move>;
    type Replay = ReplayDeal;

    fn begin(deal: &DealId) -> Option<Deferred<Self>> {
        let date = match deal {
            DealId::Day(date) => date,
            DealId::Cards(text) => {
                return Some(Deferred::Ready(Self::new(Session::new(DealLink::parse(text)?))));
            }
        };
        let rules = Rules::default();
        let find = FindDeal(rules, DAILY_GRADE, Seed::from(date.number()));
        Some(Deferred::Pending(JobRequest::new(&find, move |(deal, win)| {
            let mut session = Session::new(DealLink { rules, deal });
            session.grade = Some(DAILY_GRADE);
            session.wins.remember(win);
            Self::new(session)
        })))
    }

    fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Start(_)
            | Action::WantGrade(_)
            | Action::AnyDeal
            | Action::Ask(Search::NewGame(..)) => false,
            Action::Undo
            | Action::Redo
            | Action::Peek
            | Action::Restart
            | Action::Tick
            | Action::Found(_) => !self.is_finished(),
            Action::Gesture(_)
            | Action::Ask(_)
            | Action::Play(_)
            | Action::Cancel
            | Action::Endgame(_)
            | Action::Par(_)
            | Action::PlayOn
            | Action::Finish
            | Action::Show(_)
            | Action::SetGuided(_)
            | Action::Guide(_) => true,
        }
    }

    fn is_finished(&self) -> bool {
        self.board().is_won()
    }

    fn score(&self) -> Option<String> {
        Some(to_json(&self.own_score()))
    }

    fn playthrough(&self) -> Playthrough {
        let mut board = self.session.history.at(0);
        let choices = self.made().iter().map_while(|&play| {
            let choice = choice_of(&board, play);
            board.play(play).ok().and(choice)
        });
        let Score { seconds, undid, aided, .. } = self.own_score();
        Playthrough { choices: choices.collect(), seconds, undid, aided }
    }

    fn replay(&self, choices: &[u8]) -> ReplayDeal {
        let DealLink { rules, deal } = self.session.link();
        ReplayDeal(rules, deal, choices.into())
    }

    fn summary((moves, &Playthrough { seconds, undid, aided, .. }): PlayedGame<Self>) -> Summary {
        Score { moves: moves.len(), seconds, undid, aided }.summary(true)
    }

    fn conditions(&self) -> Vec<Message> {
        let Rules { preset, runs_by_hand, face_up } = self.session.link().rules;
        let grade = self.session.grade;
        let conditions = [
            Some(msg!("challenge-rules", name = preset_name(preset))),
            grade.map(|_| msg!("challenge-difficulty", level = grade_name(grade))),
            runs_by_hand.then(|| msg!("solitaire-by-hand")),
            face_up.then(|| msg!("solitaire-face-up")),
        ];
        conditions.into_iter().flatten().collect()
    }

    /// A deal may be too hard to finish, so this compares whatever has been played.
    fn compare(
        &self,
        own: Option<PlayedGame<Self>>,
        other: PlayedGame<Self>,
    ) -> Option<Comparison> {
        let theirs = other.0;
        let is_won = own.is_some();
        let history = History::replay(self.session.history.at(0), theirs).ok()?;
        let lines = [own.map_or(self.made(), |(moves, _)| moves), theirs];
        let parted = lines[0].iter().zip(theirs).position(|(own, other)| own != other);
        let difference = parted.map(|at| Difference {
            place: msg!("solitaire-at-move", number = at + 1),
            cards: None,
            plays: lines.map(|moves| suggestion(&history.at(at), moves[at])),
        });
        let deals = lines.map(deal_moves);
        let rows = (0..deals[1].len()).map(|deal| {
            let at = |moves: &Vec<u32>| moves.get(deal).map_or("–".message(), u32::message);
            (msg!("solitaire-dealt-at", number = deal + 1), deals.each_ref().map(at))
        });
        let own = own.map_or_else(|| self.own_score().summary(false), Self::summary);
        Some(Comparison {
            order: is_won.cmp(&true).then(theirs.len().cmp(&lines[0].len())),
            summaries: [own, Self::summary(other)],
            rows: rows.collect(),
            differences: difference.into_iter().collect(),
            rule: msg!("solitaire-challenge-rule"),
        })
    }
}

/// The numbers, from 1, of the moves that deal from the stock.
fn deal_moves(moves: &[Move]) -> Vec<u32> {
    let numbered = moves.iter().zip(1..);
    numbered.filter(|(play, _)| **play == Move::Deal).map(|(_, number)| number).collect()
}
