//! The host's tournament, which takes each play in turn and goes straight on to the next round.

use baize::blackjack::Chips;
use baize::blackjack::tournament::Play;

use super::hiding::Public;
use crate::blackjack::tournament::jobs::ChoosePlay;
use crate::blackjack::tournament::model::{RIVAL_JOB, Tournament};
use crate::blackjack::tournament::record::{Record, Round};
use crate::blackjack::tournament::terms::PartyOptions;
use crate::prelude::*;
use crate::shared::live::{self, Progress};

type Seating<'a> = live::Seating<'a, PartyOptions>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dealer {
    rounds: Vec<Round>,
}

impl Default for Dealer {
    fn default() -> Self {
        Self { rounds: vec![Round::default()] }
    }
}

impl Dealer {
    fn record(&self, seating: &Seating) -> Record {
        super::record(seating.setup, None, &self.rounds, seating.seeds)
    }

    /// Makes a play for whoever has the turn, if `may_play` allows that seat.
    fn make(
        &mut self,
        seating: &Seating,
        play: Play,
        may_play: impl Fn(usize) -> bool,
    ) -> Option<()> {
        let mut game = self.record(seating).replay()?;
        game.turn().filter(|&seat| may_play(seat))?;
        game.play(play).ok()?;
        self.rounds.last_mut()?.0.push(play);
        if game.result().is_some_and(|standings| !standings.is_over()) {
            self.rounds.push(Round::default());
        }
        Some(())
    }
}

impl live::Dealer<Tournament> for Dealer {
    /// A computer's play, for the turn with this number.
    type Step = (usize, Option<Play>);

    fn progress(&self, seating: &Seating) -> Option<Progress> {
        let record = self.record(seating);
        let turn = record.replay()?.turn();
        Some(Progress {
            turn: record.turn_number() as u32,
            deals_over: self.rounds.len().checked_sub(turn.is_some().into())?,
            awaited: turn.filter(|&seat| !seating.is_computer(seat)),
            is_thinking: turn.is_some_and(|seat| seating.is_computer(seat)),
            is_over: turn.is_none(),
        })
    }

    fn play(&mut self, seating: &Seating, seat: usize, play: Play) {
        self.make(seating, play, |to_play| to_play == seat);
    }

    fn due(&self, seating: &Seating, progress: &Progress, _: bool) -> Due<Self::Step> {
        let mut due = Due::default();
        if progress.is_thinking {
            let turn = progress.turn as usize;
            due.job(
                RIVAL_JOB,
                JobRequest::new(&ChoosePlay(self.record(seating)), move |play| (turn, play)),
            );
        }
        due
    }

    fn step(&mut self, seating: &Seating, (turn, play): Self::Step) {
        if let Some(play) = play.filter(|_| turn == self.record(seating).turn_number()) {
            self.make(seating, play, |seat| seating.is_computer(seat));
        }
    }

    fn views(&self, seating: &Seating) -> Option<(Public, Vec<Chips>)> {
        let record = self.record(seating);
        let game = record.replay()?;
        let bets = (0..seating.setup.players.len()).map(|seat| game.bet_of(seat)).collect();
        Some((Public::of(&record, &game)?, bets))
    }
}
