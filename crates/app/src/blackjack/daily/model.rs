//! Ten rounds with a flat bet and no coach, and what each action does to them.

use std::rc::Rc;

use baize::blackjack::{Bankroll, Move};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use super::jobs::Graded;
use super::picking::{self, ROUNDS};
use super::score;
use crate::blackjack::casino::model::Action as TableAction;
use crate::blackjack::casino::sitting::Sitting;
use crate::blackjack::casino::state::Blackjack;
use crate::blackjack::notation::Notation;
use crate::blackjack::table::seats::Party;
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::pacing::Paced;
use crate::shared::save::{Opened, SaveError, SaveKey, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

#[derive(Clone)]
pub struct Ten {
    /// The number of each round's shoe.
    pub(super) rounds: Vec<u32>,
    /// The moves of the rounds before the one on the table.
    earlier: Vec<Vec<Move>>,
    pub table: Rc<Blackjack>,
    /// Only once all ten are played.
    pub graded: Option<Rc<Graded>>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Deal,
    AtTable(Box<TableAction>),
    Graded(Option<Rc<Graded>>),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    rounds: Vec<u32>,
    /// For each round that has been dealt.
    moves: Vec<String>,
}

/// A round that is not yet dealt, or else with these moves made.
fn round(shoe: u32, moves: Option<&[Move]>) -> Option<Blackjack> {
    let mut sitting = Sitting::seated(picking::table(shoe), Party::default(), |_| Bankroll::START);
    if let Some(moves) = moves {
        sitting.deal().ok()?;
        moves.iter().try_for_each(|&play| sitting.play(play)).ok()?;
    }
    let mut table = Blackjack::resumed(sitting);
    table.hold_result();
    Some(table)
}

impl Ten {
    pub fn new(rounds: Vec<u32>) -> Self {
        let mut table = round(0, None).expect("nothing is dealt");
        // No bet is open to change.
        table.show.held_at = Some(0);
        Self { rounds, earlier: Vec::new(), table: table.into(), graded: None }
    }

    /// How many rounds have been dealt.
    pub fn dealt(&self) -> usize {
        self.earlier.len() + usize::from(!self.table.events().is_empty())
    }

    /// Those of each round that has been dealt.
    pub fn moves(&self) -> Vec<Vec<Move>> {
        let all = self.earlier.iter().cloned().chain([self.table.sitting.moves()]);
        all.take(self.dealt()).collect()
    }

    pub fn is_between_rounds(&self) -> bool {
        self.dealt() == 0 || self.table.shows_result()
    }

    fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Option<()> {
        let shoe = self.rounds.get(self.dealt()).filter(|_| self.is_between_rounds())?;
        let mut table = round(*shoe, Some(&[]))?.after(Some(&self.table));
        cues.push(Cue::Say(msg!("round-of", round = self.dealt() + 1, rounds = ROUNDS)));
        table.advance(settings, cues);
        (self.earlier, self.table) = (self.moves(), table.into());
        Some(())
    }

    fn at_table(
        &mut self,
        action: TableAction,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let table = Rc::make_mut(&mut self.table);
        if let TableAction::Play(play) = action {
            table.play_unwarned(play, settings, cues)
        } else if let TableAction::Advance | TableAction::Skip = action {
            table.reduce(action, settings, cues)
        } else if let TableAction::AskCoach = action {
            Err(msg!("ten-coach-is-silent"))
        } else {
            Ok(())
        }
    }

    fn replay(Saved { rounds, moves }: Saved) -> Option<Self> {
        let mut ten = Some(Self::new(rounds)).filter(|it| it.rounds.len() == ROUNDS)?;
        for text in moves {
            let shoe = ten.rounds.get(ten.dealt()).filter(|_| ten.is_between_rounds())?;
            let table = round(*shoe, Some(&Vec::read(&text)?))?;
            (ten.earlier, ten.table) = (ten.moves(), table.into());
        }
        Some(ten)
    }
}

impl Model for Ten {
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
        to_json(&Saved { rounds: self.rounds.clone(), moves })
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Deal => drop(self.deal(settings, cues)),
            Action::AtTable(action) => self.at_table(*action, settings, cues)?,
            Action::Graded(graded) => self.graded = graded.or_else(|| Some(Rc::default())),
        }
        Ok(())
    }
}
