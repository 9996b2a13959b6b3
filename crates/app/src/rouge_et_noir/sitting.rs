//! Rouge et Noir as the page keeps it: the game in play, and the statistics of them all.

use std::ops::Not;

use baize::game::{Game, History};
use baize::rouge_et_noir::{Board, Event, Grade, Move, Preset, Refusal, parse_moves, write_moves};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::address::DealLink;
use super::record::{self, Record};
use super::wins::Wins;
use crate::shared::achievement::Achievement;
use crate::shared::save::{Opened, SaveError, to_json};

/// How many deals are still the same game after the player has left them, and how many won ones.
const DEALS_REMEMBERED: usize = 50;
const WINS_REMEMBERED: usize = 1000;

/// What went into a deal that was left, and is taken up again with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Spent {
    /// Its number and preset, which decide where the cards lie.
    deal: String,
    seconds: u32,
    aided: bool,
    #[serde(default)]
    counted: Counted,
}

/// How far a game has been counted in the statistics. Nothing takes this back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counted {
    #[default]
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
    /// The solver's win has been watched, which aids any play from then on.
    pub saw_solution: bool,
    /// A move has been taken back, or the deal begun again.
    pub undid: bool,
    pub wins: Wins,
    counted: Counted,
    earlier: Vec<Spent>,
    /// In the order of [`Preset::ALL`].
    records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    records: Vec<Record>,
    wanted: Option<Grade>,
    #[serde(default)]
    earlier: Vec<Spent>,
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
    #[serde(default, skip_serializing_if = "Not::not")]
    saw_solution: bool,
    undid: Option<bool>,
    counted: Counted,
    /// It was won, and is in play again. For a page that does not replay it.
    #[serde(default, skip_serializing_if = "Not::not")]
    again: bool,
    #[serde(default)]
    wins: Vec<String>,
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
            saw_solution: false,
            undid: false,
            wins: Wins::default(),
            counted: Counted::No,
            earlier: Vec::new(),
            records: vec![Record::default(); Preset::ALL.len()],
        }
    }

    pub fn link(&self) -> DealLink {
        self.link
    }

    pub fn counted(&self) -> Counted {
        self.counted
    }

    /// Whether it has moves and was never won, so that leaving it ends the streak.
    pub fn is_at_stake(&self) -> bool {
        let has_moves = !self.history.made().is_empty() || !self.history.undone().is_empty();
        self.counted == Counted::Played && has_moves
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        record::achievements(&self.records)
    }

    pub fn record(&self, preset: Preset) -> Record {
        self.records[preset as usize]
    }

    fn record_mut(&mut self) -> &mut Record {
        &mut self.records[self.link.rules.preset as usize]
    }

    /// Starts another game, and tells whether it did: the one in play simply goes on.
    pub fn start(&mut self, link: DealLink, grade: Option<Grade>) -> bool {
        if link == self.link {
            self.grade = self.grade.or(grade);
            return false;
        }
        if self.is_at_stake() {
            self.record_mut().streak = 0;
        }
        let mut earlier = std::mem::take(&mut self.earlier);
        let (seconds, aided, counted) =
            (self.seconds, self.aided || self.saw_solution, self.counted);
        if seconds > 0 || aided || counted != Counted::No {
            earlier.push(Spent { deal: layout(self.link), seconds, aided, counted });
        }
        let records = std::mem::take(&mut self.records);
        *self = Self { grade, wanted: self.wanted, records, ..Self::new(link) };
        if let Some(place) = earlier.iter().position(|it| it.deal == layout(link)) {
            let Spent { seconds, aided, counted, .. } = earlier.remove(place);
            (self.seconds, self.aided, self.counted) = (seconds, self.aided || aided, counted);
            self.undid = seconds > 0 || counted != Counted::No;
        }
        let old = earlier.len().saturating_sub(DEALS_REMEMBERED);
        earlier.extract_if(..old, |it| it.counted != Counted::Won).for_each(drop);
        earlier.drain(..earlier.len().saturating_sub(WINS_REMEMBERED));
        self.earlier = earlier;
        true
    }

    /// Goes back to the start, as if every move had been undone. It is the same game, so its time,
    /// any aid and any win stand.
    pub fn restart(&mut self) {
        self.go_back(0);
    }

    /// Keeps only the first so many moves, and tells whether there were more.
    pub fn go_back(&mut self, kept: usize) -> bool {
        let moved = self.history.seek(kept);
        self.undid |= moved;
        moved
    }

    /// This game alone, without the statistics.
    pub fn alone(&self) -> Self {
        let Self { earlier, records, .. } = Self::new(self.link);
        Self { earlier, records, ..self.clone() }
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
        let (score, seconds, aided) = (self.history.now().score(), self.seconds, self.aided);
        let (before, grade) = (self.counted, self.grade);
        let won = self.history.now().is_won() && before != Counted::Won;
        self.counted = if won || before == Counted::Won { Counted::Won } else { Counted::Played };
        let record = self.record_mut();
        record.played = record.played.saturating_add(u32::from(before == Counted::No));
        record.best_score = record.best_score.max(score);
        if won {
            record.add_win(seconds, aided, grade);
        }
        if self.history.now().is_won() {
            self.wins.remember(self.history.made().to_vec());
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
            saw_solution: self.saw_solution,
            undid: Some(self.undid),
            counted: self.counted,
            again: self.counted == Counted::Won && !self.history.now().is_won(),
            wins: self.wins.write(),
        };
        let game = RawValue::from_string(to_json(&game)).ok();
        let (records, earlier) = (self.records.clone(), self.earlier.clone());
        to_json(&Saved { records, wanted: self.wanted, earlier, game })
    }

    /// Replays a save in full. If that fails, the statistics go on with the `spare` deal.
    pub fn open(data: &str, spare: DealLink) -> Result<Opened<Self>, SaveError> {
        let Saved { mut records, wanted, earlier, game } = serde_json::from_str(data)?;
        records.resize(Preset::ALL.len(), Record::default());
        let replayed =
            game.and_then(|game| serde_json::from_str::<SavedGame>(game.get()).ok()?.replay());
        let opened = replayed.map_or_else(|| Opened::Salvaged(Self::new(spare)), Opened::Whole);
        Ok(opened.map(|sitting| Self { records, wanted, earlier, ..sitting }))
    }
}

fn layout(link: DealLink) -> String {
    format!("{} {}", link.deal, link.rules.preset.name())
}

impl SavedGame {
    fn replay(self) -> Option<Sitting> {
        let link = DealLink::parse(&self.link)?;
        let moves = parse_moves(&self.moves).ok()?;
        let mut history = History::replay(Board::new(link.rules, link.deal), &moves).ok()?;
        history.seek(moves.len().checked_sub(self.undone as usize)?);
        Some(Sitting {
            wins: Wins::read(&self.wins, &history.at(0)),
            history,
            grade: self.grade,
            seconds: self.seconds,
            aided: self.aided,
            saw_solution: self.saw_solution,
            undid: self.undid.unwrap_or(self.undone > 0),
            counted: self.counted,
            ..Sitting::new(link)
        })
    }
}
