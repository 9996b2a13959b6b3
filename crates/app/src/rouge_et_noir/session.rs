//! All that the solitaire saves: the game in play, and the statistics of every game.

use std::mem;

use baize::game::History;
use baize::rouge_et_noir::{Board, Event, Grade, Move, Preset, Refusal, parse_moves, write_moves};
use serde_json::value::RawValue;

use super::format::{Counted, EarlierDeal, Saved, SavedGame};
use super::wins::KnownWins;
use super::{DealLink, Statistics, statistics};
use crate::prelude::*;

/// How many deals are still the same game after the player has left them, and how many won ones.
const DEALS_REMEMBERED: usize = 50;
const WINS_REMEMBERED: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    link: DealLink,
    /// Known only for a deal that was proved winnable.
    pub grade: Option<Grade>,
    /// The grade of new games; none for any random deal.
    pub wanted_grade: Option<Grade>,
    pub history: History<Board>,
    pub seconds: u32,
    pub aided: bool,
    /// The solver's win has been watched, which aids any play from then on.
    pub saw_solution: bool,
    /// A move has been taken back, or the deal begun again.
    pub undid: bool,
    pub wins: KnownWins,
    counted: Counted,
    earlier: Vec<EarlierDeal>,
    /// In the order of [`Preset::ALL`].
    statistics: Vec<Statistics>,
}

impl Session {
    pub fn new(link: DealLink) -> Self {
        Self {
            link,
            grade: None,
            wanted_grade: Some(Grade::Easy),
            history: History::new(Board::new(link.rules, link.deal)),
            seconds: 0,
            aided: link.rules.face_up,
            saw_solution: false,
            undid: false,
            wins: KnownWins::default(),
            counted: Counted::No,
            earlier: Vec::new(),
            statistics: no_statistics(),
        }
    }

    pub fn without_statistics(&self) -> Self {
        Self { earlier: Vec::new(), statistics: no_statistics(), ..self.clone() }
    }

    pub fn link(&self) -> DealLink {
        self.link
    }

    /// Whether it has moves and was never won, so that leaving it ends the streak.
    pub fn is_at_stake(&self) -> bool {
        let has_moves = !self.history.made().is_empty() || !self.history.undone().is_empty();
        self.counted == Counted::Played && has_moves
    }

    /// Whether any game has counted as played.
    pub fn has_statistics(&self) -> bool {
        self.statistics.iter().any(|preset| preset.played > 0)
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        statistics::achievements(&self.statistics)
    }

    pub fn all_statistics(&self) -> &[Statistics] {
        &self.statistics
    }

    pub fn statistics(&self, preset: Preset) -> Statistics {
        self.statistics[preset as usize]
    }

    /// Starts another game, and tells whether it did: the one in play simply goes on.
    pub fn start(&mut self, link: DealLink, grade: Option<Grade>) -> bool {
        if link == self.link {
            self.grade = self.grade.or(grade);
            return false;
        }
        if self.is_at_stake() {
            self.statistics[self.link.rules.preset as usize].streak = 0;
        }
        self.remember_deal();
        *self = Self {
            grade,
            wanted_grade: self.wanted_grade,
            earlier: mem::take(&mut self.earlier),
            statistics: mem::take(&mut self.statistics),
            ..Self::new(link)
        };
        self.recall_deal();
        self.forget_oldest_deals();
        true
    }

    fn deal_key(&self) -> String {
        format!("{} {}", self.link.deal, self.link.rules.preset.name())
    }

    fn remember_deal(&mut self) {
        let Self { seconds, counted, .. } = *self;
        let aided = self.aided || self.saw_solution;
        if seconds > 0 || aided || counted != Counted::No {
            self.earlier.push(EarlierDeal { deal: self.deal_key(), seconds, aided, counted });
        }
    }

    fn recall_deal(&mut self) {
        let key = self.deal_key();
        if let Some(index) = self.earlier.iter().position(|earlier| earlier.deal == key) {
            let earlier = self.earlier.remove(index);
            self.seconds = earlier.seconds;
            self.aided |= earlier.aided;
            self.counted = earlier.counted;
            self.undid = earlier.seconds > 0 || earlier.counted != Counted::No;
        }
    }

    fn forget_oldest_deals(&mut self) {
        let old = self.earlier.len().saturating_sub(DEALS_REMEMBERED);
        self.earlier.extract_if(..old, |earlier| earlier.counted != Counted::Won).for_each(drop);
        self.earlier.drain(..self.earlier.len().saturating_sub(WINS_REMEMBERED));
    }

    /// Keeps only the first so many moves, and tells whether there were more. Even with none it is
    /// the same game, so its time, any aid and any win stand.
    pub fn go_back(&mut self, kept: usize) -> bool {
        let moved = self.history.seek(kept);
        self.undid |= moved;
        moved
    }

    /// Takes the time of `other`, if that is all that differs, and tells whether it did.
    pub fn take_time(&mut self, other: &Self) -> bool {
        let is_same = Self { seconds: other.seconds, ..self.clone() } == *other;
        if is_same {
            self.seconds = other.seconds;
        }
        is_same
    }

    pub fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        let events = self.history.play(play)?;
        self.aided |= self.saw_solution;
        let board = self.history.now();
        let statistics = &mut self.statistics[self.link.rules.preset as usize];
        statistics.best_score = statistics.best_score.max(board.score());
        if self.counted == Counted::No {
            self.counted = Counted::Played;
            statistics.played = statistics.played.saturating_add(1);
        }
        if board.is_won() {
            if self.counted != Counted::Won {
                self.counted = Counted::Won;
                statistics.add_win(self.seconds, self.aided, self.grade);
            }
            self.wins.remember(self.history.made().to_vec());
        }
        Ok(events)
    }

    pub fn save(&self) -> String {
        let game = SavedGame {
            link: self.link.to_string(),
            grade: self.grade,
            moves: write_moves(&[self.history.made(), self.history.undone()].concat()),
            undone: self.history.undone().len() as u32,
            seconds: self.seconds,
            aided: self.aided,
            saw_solution: self.saw_solution,
            undid: self.undid,
            counted: self.counted,
            again: self.counted == Counted::Won && !self.history.now().is_won(),
            wins: self.wins.write(),
        };
        to_json(&Saved {
            statistics: self.statistics.clone(),
            wanted_grade: self.wanted_grade,
            earlier: self.earlier.clone(),
            game: RawValue::from_string(to_json(&game)).ok(),
        })
    }

    /// Replays a save in full. If that fails, the statistics go on with the `spare` deal.
    pub fn open(data: &str, spare: DealLink) -> Result<Opened<Self>, SaveError> {
        let saved: Saved = serde_json::from_str(data)?;
        let opened = match saved.game().and_then(Self::replay) {
            Some(session) => Opened::Whole(session),
            None => Opened::Salvaged(Self::new(spare)),
        };
        let Saved { mut statistics, wanted_grade, earlier, .. } = saved;
        statistics.resize(Preset::ALL.len(), Statistics::default());
        Ok(opened.map(|session| Self { statistics, wanted_grade, earlier, ..session }))
    }

    fn replay(game: SavedGame) -> Option<Self> {
        let link = DealLink::parse(&game.link)?;
        let moves = parse_moves(&game.moves).ok()?;
        let mut history = History::replay(Board::new(link.rules, link.deal), &moves).ok()?;
        history.seek(moves.len().checked_sub(game.undone as usize)?);
        let wins = KnownWins::read(&game.wins, &history.at(0));
        let SavedGame { grade, seconds, aided, saw_solution, undid, counted, .. } = game;
        let session = Self::new(link);
        Some(Self { wins, history, grade, seconds, aided, saw_solution, undid, counted, ..session })
    }
}

fn no_statistics() -> Vec<Statistics> {
    vec![Statistics::default(); Preset::ALL.len()]
}
