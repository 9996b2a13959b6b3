//! Ten rounds with a flat bet and no coach, and what each action does to them.

use baize::blackjack::Move;

use super::jobs::Graded;
use super::picking::{self, ROUNDS};
use super::score;
use crate::blackjack::notation::Notation;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::{self, Stage, Table};
use crate::prelude::*;

#[derive(Clone)]
pub struct TenRounds {
    /// The number of each round's shoe.
    pub(super) shoes: Vec<u32>,
    /// The moves of the rounds before the one on the table.
    earlier: Vec<Vec<Move>>,
    pub table: Table,
    /// Only once all ten are played.
    pub graded: Option<Rc<Graded>>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Deal,
    Table(table::Action),
    AskCoach,
    Graded(Rc<Graded>),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    #[serde(rename = "rounds")]
    shoes: Vec<u32>,
    /// For each round that has been dealt.
    moves: Vec<String>,
}

fn new_table(shoe: u32) -> Table {
    Table::solo(picking::engine(shoe)).keeping_results()
}

impl TenRounds {
    pub fn new(shoes: Vec<u32>) -> Self {
        Self { shoes, earlier: Vec::new(), table: new_table(0), graded: None }
    }

    /// How many rounds have been dealt.
    pub fn dealt(&self) -> usize {
        self.earlier.len() + usize::from(self.table.is_dealt())
    }

    /// Those of each round that has been dealt.
    pub fn moves(&self) -> Vec<Vec<Move>> {
        let mut moves = self.earlier.clone();
        if self.table.is_dealt() {
            moves.push(self.table.moves());
        }
        moves
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.table.stage(), Stage::BetweenRounds | Stage::ResultKept)
    }

    /// The next round's table, with nothing dealt. None during a round, and after the last.
    fn next_table(&self) -> Option<Table> {
        let &shoe = self.shoes.get(self.dealt())?;
        self.is_between_rounds().then(|| new_table(shoe))
    }

    fn move_to(&mut self, table: Table) {
        self.earlier = self.moves();
        self.table = table;
    }

    fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let Some(mut table) = self.next_table() else { return Ok(()) };
        table.deal().map_err(refusal)?;
        self.move_to(table.following(Some(&self.table)));
        cues.push(Cue::Say(msg!("round-of", round = self.dealt(), rounds = ROUNDS)));
        self.table.advance(settings, cues);
        Ok(())
    }

    fn replay(Saved { shoes, moves }: Saved) -> Option<Self> {
        if shoes.len() != ROUNDS {
            return None;
        }
        let mut game = Self::new(shoes);
        for text in moves {
            let mut table = game.next_table()?;
            table.replay(&Vec::read(&text)?).ok()?;
            game.move_to(table);
        }
        Some(game)
    }
}

impl Model for TenRounds {
    type Action = Action;

    const KEY: SaveKey = score::GAME_INFO.attempts;

    fn fresh(_: Seed) -> Self {
        Self::new(Vec::new())
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Self::replay(serde_json::from_str(data)?).map(Opened::Whole).ok_or(SaveError::Damaged)
    }

    fn save(&self) -> String {
        let moves = self.moves().iter().map(Notation::write).collect();
        to_json(&Saved { shoes: self.shoes.clone(), moves })
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        self.table.due(conditions).map(Action::Table)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Deal => self.deal(settings, cues)?,
            Action::Table(action) => self.table.reduce(action, settings, cues)?,
            Action::AskCoach => return Err(msg!("ten-coach-is-silent")),
            Action::Graded(graded) => self.graded = Some(graded),
        }
        Ok(())
    }
}
