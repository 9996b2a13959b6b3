//! The deal of the day, and a friend's deal.

use baize::cards::Seed;
use baize::game::{Game, History};
use baize::rouge_et_noir::{Grade, Move, Rules};

use super::address::DealLink;
use super::jobs::{FindDeal, ReplayDeal};
use super::model::Action;
use super::narration::{grade_name, preset_name, suggestion};
use super::score::{self, Score};
use super::sitting::Sitting;
use super::state::Patience;
use crate::shared::job::JobRequest;
use crate::shared::message::{Argument, Message};
use crate::shared::save::to_json;
use crate::shared::social::challenge::{DealId, Playthrough, choice_of};
use crate::shared::social::contest::{Contest, Deferred, PlayedGame};
use crate::shared::social::summary::{Comparison, Difference, GameInfo, Summary};

const DAILY_GRADE: Grade = Grade::Medium;

impl Patience {
    /// The cards of the game on the table.
    pub fn occasion(&self) -> DealId {
        DealId::Cards(self.sitting.link().parameters())
    }

    /// The same game without the statistics, as an attempt holds it.
    pub fn alone(&self) -> Self {
        Self::new(self.sitting.alone())
    }

    fn own_score(&self) -> Score {
        let Sitting { history, seconds, undid, aided, .. } = &self.sitting;
        Score { moves: history.made().len(), seconds: *seconds, undid: *undid, aided: *aided }
    }
}

impl Contest for Patience {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = Vec<Move>;
    type Replay = ReplayDeal;

    fn begin(occasion: &DealId) -> Option<Deferred<Self>> {
        let date = match occasion {
            DealId::Day(date) => date,
            DealId::Cards(text) => {
                return Some(Deferred::Ready(Self::new(Sitting::new(DealLink::parse(text)?))));
            }
        };
        let rules = Rules::default();
        let find = FindDeal(rules, DAILY_GRADE, Seed::from(date.number()));
        Some(Deferred::Pending(JobRequest::new(&find, move |(deal, win)| {
            let mut sitting = Sitting::new(DealLink { rules, deal });
            sitting.grade = Some(DAILY_GRADE);
            sitting.wins.remember(win);
            Self::new(sitting)
        })))
    }

    fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Start(_) | Action::Want(_) | Action::AnyDeal => false,
            Action::Ask(task) => !task.starts_a_game(),
            Action::Undo
            | Action::Redo
            | Action::Peek
            | Action::Restart
            | Action::Tick
            | Action::Hear(_) => !self.is_finished(),
            Action::Tap(..)
            | Action::TapFelt(_)
            | Action::Choose(_)
            | Action::Drop(_)
            | Action::Play(_)
            | Action::Cancel
            | Action::Outlook(_)
            | Action::Par(_)
            | Action::PlayOn
            | Action::Finish
            | Action::Show(_) => true,
        }
    }

    fn is_finished(&self) -> bool {
        self.board().is_won()
    }

    fn score(&self) -> Option<String> {
        Some(to_json(&self.own_score()))
    }

    fn playthrough(&self) -> Playthrough {
        let mut board = self.sitting.history.at(0);
        let choices = self.sitting.history.made().iter().map_while(|&play| {
            let choice = choice_of(&board, play);
            board.play(play).ok().and(choice)
        });
        let Score { seconds, undid, aided, .. } = self.own_score();
        Playthrough { choices: choices.collect(), seconds, undid, aided }
    }

    fn replay(&self, choices: &[u8]) -> ReplayDeal {
        let DealLink { rules, deal } = self.sitting.link();
        ReplayDeal(rules, deal, choices.into())
    }

    fn summary((moves, &Playthrough { seconds, undid, aided, .. }): PlayedGame<Self>) -> Summary {
        Score { moves: moves.len(), seconds, undid, aided }.summary(true)
    }

    fn conditions(&self) -> Vec<Message> {
        let Rules { preset, runs_by_hand, face_up } = self.sitting.link().rules;
        let grade = self.sitting.grade;
        let conditions = [
            Some(msg!("challenge-rules", name = preset_name(preset))),
            grade.map(|_| msg!("challenge-difficulty", level = grade_name(grade))),
            runs_by_hand.then(|| msg!("patience-by-hand")),
            face_up.then(|| msg!("patience-face-up")),
        ];
        conditions.into_iter().flatten().collect()
    }

    /// A deal may be too hard to finish, so this compares whatever has been played.
    fn compare(
        &self,
        own: Option<PlayedGame<Self>>,
        other: PlayedGame<Self>,
    ) -> Option<Comparison> {
        let (theirs, is_won) = (other.0, own.is_some());
        let history = History::replay(self.sitting.history.at(0), theirs).ok()?;
        let lines = [own.map_or(self.sitting.history.made(), |it| it.0), theirs];
        let parted = lines[0].iter().zip(theirs).position(|(own, other)| own != other);
        let difference = parted.map(|at| Difference {
            place: msg!("patience-at-move", number = at + 1),
            cards: None,
            plays: lines.map(|moves| suggestion(&history.at(at), moves[at])),
        });
        let deals = lines.map(|moves| {
            moves.iter().zip(1_u32..).filter(|it| *it.0 == Move::Deal).map(|it| it.1).collect()
        });
        let deals: [Vec<u32>; 2] = deals;
        let rows = (0..deals[1].len()).map(|deal| {
            let at = |moves: &Vec<u32>| moves.get(deal).map_or("–".message(), u32::message);
            (msg!("patience-dealt-at", number = deal + 1), deals.each_ref().map(at))
        });
        let own = own.map_or_else(|| self.own_score().summary(false), Self::summary);
        Some(Comparison {
            order: is_won.cmp(&true).then(theirs.len().cmp(&lines[0].len())),
            summaries: [own, Self::summary(other)],
            rows: rows.collect::<Vec<(Message, _)>>(),
            differences: difference.into_iter().collect(),
            rule: msg!("patience-challenge-rule"),
        })
    }
}
