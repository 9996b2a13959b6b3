//! What each action does to a game of Rouge et Noir.

use baize::cards::Seed;
use baize::rouge_et_noir::{Grade, Move, Outlook, Rules};

use super::address::DealLink;
use super::guide;
use super::jobs::{Compare, FindDeal, FindOutlook, GoBack, Solve, Suggest};
use super::narration::{self, refusal};
use super::pick::{Lift, Pile};
use super::review::Par;
use super::sitting::Sitting;
use super::state::{Line, NewGame, News, Patience, Replay, Task, random_link};
use super::task::Finding;
use crate::shared::cue::{Cue, Sound};
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::save::{Opened, SaveError, SaveKey};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

#[derive(Clone, Debug)]
pub enum Action {
    /// A tap on a pile, and on the card that is so many from its top.
    Tap(Pile, Option<usize>),
    /// A tap beside the cards of a pile, which can only bring others to it.
    TapFelt(Pile),
    /// A key or a button for a pile: first the source, then the target.
    Choose(Pile),
    /// The end of a drag, on a pile or on nothing.
    Drop(Option<(Lift, Pile)>),
    Play(Move),
    Undo,
    Redo,
    Restart,
    Cancel,
    Ask(Task),
    Hear(Finding),
    Outlook(Outlook),
    Par(Par),
    /// Goes back to just before the move that the review shows.
    PlayOn,
    /// Stops waiting for a proved deal, and takes any.
    AnyDeal,
    Want(Option<Grade>),
    Start(DealLink),
    Finish,
    /// The player has seen how a friend won this deal.
    Peek,
    Show(Option<Replay>),
    Tick,
}

impl Action {
    /// Whether it means the cards as they are shown, and not the game as a whole.
    fn is_about_the_table(&self) -> bool {
        matches!(
            self,
            Self::Tap(Pile::Column(_), _)
                | Self::Choose(Pile::Column(_))
                | Self::Drop(Some(_))
                | Self::Play(_)
                | Self::Undo
                | Self::Redo
                | Self::Ask(Task::Hint | Task::CanWin | Task::WinningMove)
        )
    }
}

impl Patience {
    pub fn task_errand(&self) -> Option<JobRequest<Action>> {
        let game = self.so_far();
        Some(match self.task? {
            Task::Hint => JobRequest::new(&Suggest(game), |it| Action::Hear(Finding::Hint(it))),
            Task::CanWin | Task::WinningMove => {
                JobRequest::new(&Solve(game), |it| Action::Hear(Finding::Verdict(it)))
            }
            Task::TakeBack | Task::Review => {
                JobRequest::new(&GoBack(game, self.last_proved()), |it| {
                    Action::Hear(Finding::WayBack(it))
                })
            }
            Task::Find(rules, grade, seed) => {
                JobRequest::new(&FindDeal(rules, grade?, seed), move |(deal, win)| {
                    let link = DealLink { rules, deal };
                    Action::Hear(Finding::Deal(NewGame { link, grade, win: Some(win) }))
                })
            }
        })
    }

    /// Only a game without a stock can be stuck or routine, and only a won one is compared.
    pub fn outlook_errand(&self) -> Option<JobRequest<Action>> {
        match self.board() {
            board if self.guided || !board.stock().is_empty() => None,
            board if board.is_won() => {
                // A new game must not wait behind it.
                let is_wanted = self.par.is_none() && self.task.is_none();
                is_wanted.then(|| JobRequest::new(&Compare(self.so_far()), Action::Par))
            }
            _ => self
                .outlook
                .is_none()
                .then(|| JobRequest::new(&FindOutlook(self.so_far()), Action::Outlook)),
        }
    }

    /// Makes the position that a review shows the game's own. The later moves can be redone.
    fn play_on(&mut self) {
        if let Some(turning) = self.turning.take() {
            self.sitting.go_back(turning.kept);
            self.moved();
        }
    }

    fn play(&mut self, play: Move, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.board().check(play).map_err(refusal)?;
        if self.guided && !guide::wanted(self.board(), self.made().len()).contains(&play) {
            self.picked = None;
            return Err(msg!("patience-guide-first", finish = self.is_routine()));
        }
        let events = self.sitting.play(play).map_err(refusal)?;
        self.moved();
        narration::tell(&events, cues);
        Ok(())
    }

    fn put_down(&mut self, lift: Lift, pile: Pile, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.picked = None;
        if pile == Pile::Column(lift.from) {
            return Ok(());
        }
        let play = pile.move_from(lift.from);
        lift.count.map_or(Ok(()), |count| self.board().check_lift(play, count)).map_err(refusal)?;
        self.play(play, cues)
    }

    fn pick_up(&mut self, lift: Lift, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let moves = lift.moves(self.board());
        self.picked = Some(lift).filter(|_| !moves.is_empty());
        self.picked.ok_or_else(|| msg!("patience-no-move", column = lift.from + 1))?;
        cues.push(Cue::Say(narration::choices(self.board(), &moves)));
        Ok(())
    }

    /// The hint, if a tap means it: on its target, or in its column, unless on a card that it
    /// leaves behind and that has a move of its own.
    fn hint_at(&self, pile: Pile, count: Option<usize>) -> Option<Move> {
        let (hint, board) = (self.hint.filter(|_| self.picked.is_none())?, self.board());
        let lift = Lift { from: hint.source()?, count };
        let is_another = count > board.check(hint).ok() && !lift.moves(board).is_empty();
        (pile.receives(board, hint) || pile == Pile::Column(lift.from) && !is_another)
            .then_some(hint)
    }

    fn tap(
        &mut self,
        pile: Pile,
        count: Option<usize>,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        if let Some(hint) = self.hint_at(pile, count) {
            return self.play(hint, cues);
        }
        let Pile::Column(from) = pile else {
            return self.picked.map_or(Ok(()), |lift| self.put_down(lift, pile, cues));
        };
        if self.guided && self.picked.is_none() {
            // The lit cards and their target both stand for the lit move.
            let lit = self
                .lit()
                .filter(|&it| it.source() == Some(from) || pile.receives(self.board(), it));
            let lit =
                lit.ok_or_else(|| msg!("patience-guide-first", finish = self.is_routine()))?;
            return self.play(lit, cues);
        }
        if let Some(lift) = self.picked
            && (lift.from == from || lift.moves(self.board()).contains(&pile.move_from(lift.from)))
        {
            return self.put_down(lift, pile, cues);
        }
        // Cards are small, so a tap on one that cannot move goes to any in its column that can.
        let exact = Some(Lift { from, count }).filter(|lift| !lift.moves(self.board()).is_empty());
        let lift = exact.unwrap_or(Lift { from, count: None });
        match (lift.only_sensible_move(self.board()), self.picked) {
            (Some(play), None) => self.play(play, cues),
            (_, Some(held)) if exact.is_none() => self.put_down(held, pile, cues),
            _ => self.pick_up(lift, cues),
        }
    }

    fn step(&mut self, back: bool, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let last = self.sitting.history.made().len().saturating_sub(1);
        let stepped = match self.replay {
            // The cards on the table are behind the game, and stay where they are.
            Some(replay) if back => self.sitting.go_back(replay.at.min(last)),
            _ if back => self.sitting.go_back(last),
            _ => self.sitting.history.redo(),
        };
        if !stepped {
            return Err(msg!("patience-no-step", back = back));
        }
        self.moved();
        cues.extend([Cue::Play(Sound::Card), Cue::Say(msg!("log-patience-step", back = back))]);
        Ok(())
    }
}

impl Model for Patience {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("rouge-et-noir", 3);

    fn fresh(entropy: Seed) -> Self {
        let rules = Rules::default();
        let sitting = Sitting::new(random_link(rules, entropy));
        Self {
            placeholder: true,
            task: Some(Task::Find(rules, sitting.wanted, entropy)),
            ..Self::new(sitting)
        }
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, random_link(Rules::default(), entropy))?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn absorb(&mut self, saved: &Self) -> bool {
        self.sitting.take_time(&saved.sitting)
    }

    fn reduce(&mut self, action: Action, _: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        if self.replay.is_none() && action.is_about_the_table() {
            self.play_on();
        }
        let is_open = !self.placeholder && !self.board().is_won();
        let playable = is_open && self.is_live();
        match action {
            Action::Tap(pile, count) if playable => self.tap(pile, count, cues)?,
            Action::TapFelt(pile) if playable => match (self.picked, self.hint) {
                (Some(lift), _) => self.put_down(lift, pile, cues)?,
                (None, Some(hint)) if pile.receives(self.board(), hint) => self.play(hint, cues)?,
                (None, _) => {}
            },
            Action::Choose(pile) if playable => match (self.picked, pile) {
                (Some(lift), _) => self.put_down(lift, pile, cues)?,
                (None, Pile::Column(from)) => self.pick_up(Lift { from, count: None }, cues)?,
                (None, Pile::Foundation(_)) => Err(msg!("patience-column-first"))?,
            },
            Action::Drop(Some((lift, pile))) if playable => self.put_down(lift, pile, cues)?,
            Action::Play(play) if playable => self.play(play, cues)?,
            Action::Undo | Action::Redo
                if self.replay.is_some_and(|it| it.line == Line::Solvers) =>
            {
                self.replay = None;
            }
            Action::Undo => self.step(true, cues)?,
            Action::Redo => self.step(false, cues)?,
            Action::Restart => {
                self.sitting.restart();
                self.moved();
            }
            Action::Cancel if self.replay.is_some() => self.replay = None,
            Action::Cancel => {
                self.cancel();
                self.placeholder = false;
            }
            Action::Ask(_) if self.guided => {}
            Action::Ask(task) if is_open || task.starts_a_game() => self.ask(task, cues),
            Action::Par(par) if self.board().is_won() && self.par.is_none() => self.par = Some(par),
            Action::PlayOn if self.turning.is_some() => {
                self.play_on();
                let offer = Some(Task::WinningMove);
                self.news = Some(News { words: msg!("patience-can-win"), offer });
            }
            Action::Hear(finding) => self.hear(finding, cues),
            Action::Outlook(outlook) => self.outlook = Some(outlook),
            Action::AnyDeal => self.take_any_deal(cues),
            Action::Want(grade) => self.sitting.wanted = grade,
            Action::Start(link) => self.start(link.into(), cues),
            Action::Finish if playable && self.is_routine() => {
                let at = self.sitting.history.made().len();
                self.finish();
                self.replay = Some(Replay { at: at + 1, running: true, line: Line::Finishing });
            }
            Action::Show(replay) => {
                self.sitting.saw_solution |= replay.is_some_and(|it| it.line == Line::Solvers);
                self.replay = replay.filter(|it| it.at <= self.moves_of(it.line).len());
                cues.push(Cue::Play(if self.replay.is_some() {
                    Sound::Card
                } else {
                    Sound::Fanfare
                }));
            }
            Action::Peek => self.sitting.aided = true,
            Action::Tick => self.sitting.seconds = self.sitting.seconds.saturating_add(1),
            Action::Tap(..)
            | Action::TapFelt(_)
            | Action::Choose(_)
            | Action::Drop(_)
            | Action::Play(_)
            | Action::Ask(_)
            | Action::Par(_)
            | Action::PlayOn
            | Action::Finish => {}
        }
        Ok(())
    }
}
