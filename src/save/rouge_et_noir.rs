//! Rouge et Noir as the page keeps it: the game in play, and the statistics of them all.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Opened, SaveError, to_json};
use crate::address::{Address, DealLink};
use crate::game::{Game, History};
use crate::rouge_et_noir::{Board, Event, Grade, Move, Preset, Refusal, parse_moves, write_moves};

/// The statistics of one preset. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub played: u32,
    pub won: u32,
    pub unaided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: u32,
    pub best_time: Option<u32>,
    pub best_unaided_time: Option<u32>,
}

/// How far a game has been counted in the statistics. Undo does not take this back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counted {
    No,
    Played,
    Won,
}

/// One game of Rouge et Noir, and the statistics of them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    link: DealLink,
    /// Known only for a deal that was proved winnable.
    pub grade: Option<Grade>,
    /// The grade wanted of new games; none for any random deal.
    pub wanted: Option<Grade>,
    pub history: History<Board>,
    pub seconds: u32,
    pub aided: bool,
    counted: Counted,
    /// In the order of [`Preset::ALL`].
    records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    records: Vec<Record>,
    wanted: Option<Grade>,
    #[serde(default)]
    game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    link: String,
    grade: Option<Grade>,
    moves: String,
    undone: u32,
    seconds: u32,
    aided: bool,
    counted: Counted,
}

impl Sitting {
    pub fn new(link: DealLink) -> Self {
        Self {
            link,
            grade: None,
            wanted: Some(Grade::Easy),
            history: History::new(Board::new(link.rules, link.deal)),
            seconds: 0,
            aided: link.rules.face_up,
            counted: Counted::No,
            records: vec![Record::default(); Preset::ALL.len()],
        }
    }

    pub fn link(&self) -> DealLink {
        self.link
    }

    pub fn counted(&self) -> Counted {
        self.counted
    }

    pub fn record(&self, preset: Preset) -> Record {
        self.records[preset as usize]
    }

    fn record_mut(&mut self) -> &mut Record {
        &mut self.records[self.link.rules.preset as usize]
    }

    /// Starts another game. Leaving one that was begun and not won ends the streak.
    pub fn start(&mut self, link: DealLink, grade: Option<Grade>) {
        if self.counted == Counted::Played {
            self.record_mut().streak = 0;
        }
        *self = Self {
            grade,
            wanted: self.wanted,
            records: std::mem::take(&mut self.records),
            ..Self::new(link)
        };
    }

    /// Goes back to the start. It is still the same game, as if every move had been undone.
    pub fn restart(&mut self) {
        self.history.seek(0);
        self.seconds = 0;
    }

    pub fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        let events = self.history.play(play)?;
        let (score, seconds, aided) = (self.history.now().score(), self.seconds, self.aided);
        let before = self.counted;
        let won = self.history.now().is_won() && before != Counted::Won;
        self.counted = if won || before == Counted::Won { Counted::Won } else { Counted::Played };
        let record = self.record_mut();
        record.played = record.played.saturating_add(u32::from(before == Counted::No));
        record.best_score = record.best_score.max(score);
        if won {
            record.add_win(seconds, aided);
        }
        Ok(events)
    }

    /// Whether there is any legal move at all.
    pub fn can_move(&self) -> bool {
        !self.history.now().legal_moves().is_empty()
    }

    pub fn save(&self) -> String {
        let game = SavedGame {
            link: self.link.to_string(),
            grade: self.grade,
            moves: write_moves(&[self.history.made(), self.history.undone()].concat()),
            undone: self.history.undone().len() as u32,
            seconds: self.seconds,
            aided: self.aided,
            counted: self.counted,
        };
        let game = RawValue::from_string(to_json(&game)).ok();
        to_json(&Saved { records: self.records.clone(), wanted: self.wanted, game })
    }

    /// Replays a save in full. If that fails, the statistics go on with the `spare` deal.
    pub fn open(data: &str, spare: DealLink) -> Result<Opened<Self>, SaveError> {
        let Saved { mut records, wanted, game } = serde_json::from_str(data)?;
        records.resize(Preset::ALL.len(), Record::default());
        let replayed =
            game.and_then(|game| serde_json::from_str::<SavedGame>(game.get()).ok()?.replay());
        let opened = replayed.map_or_else(|| Opened::Salvaged(Self::new(spare)), Opened::Whole);
        Ok(opened.map(|sitting| Self { records, wanted, ..sitting }))
    }
}

impl SavedGame {
    fn replay(self) -> Option<Sitting> {
        let Ok(Address::RougeEtNoir(Some(link))) = Address::parse(&self.link) else { return None };
        let moves = parse_moves(&self.moves).ok()?;
        let mut history = History::replay(Board::new(link.rules, link.deal), &moves).ok()?;
        history.seek(moves.len().checked_sub(self.undone as usize)?);
        Some(Sitting {
            history,
            grade: self.grade,
            seconds: self.seconds,
            aided: self.aided,
            counted: self.counted,
            ..Sitting::new(link)
        })
    }
}

impl Record {
    fn add_win(&mut self, seconds: u32, aided: bool) {
        let faster = |best: Option<u32>| Some(best.map_or(seconds, |best| best.min(seconds)));
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_time = faster(self.best_time);
        if !aided {
            self.unaided = self.unaided.saturating_add(1);
            self.best_unaided_time = faster(self.best_unaided_time);
        }
    }
}
