//! A tournament's work for the worker. Each job replays the record, and then shows a rival or the
//! coach only the library's view.

use std::cell::RefCell;

use baize::blackjack::Rules;
use baize::blackjack::tournament::{BetAdvice, Coach, MoveAdvice, Play, Tournament as Game};

use super::record::{Record, Round};
use super::review::Review;
use crate::prelude::*;

pub const JOBS: &[Runner] = &[
    Runner::of::<ChoosePlay>(),
    Runner::of::<PlayOut>(),
    Runner::of::<AdviseBet>(),
    Runner::of::<AdviseMove>(),
    Runner::of::<ReviewPlay>(),
];

thread_local! {
    /// What a coach has worked out about its rules takes longer than any one answer.
    static LAST_COACH: RefCell<Option<Coach>> = const { RefCell::new(None) };
}

fn with_coach<T>(rules: Rules, work: impl FnOnce(&Coach) -> T) -> T {
    LAST_COACH.with_borrow_mut(|last| {
        last.take_if(|coach| *coach.rules() != rules);
        work(last.get_or_insert_with(|| Coach::new(rules)))
    })
}

/// None unless it is a rival's turn.
fn rivals_play(record: &Record, game: &Game) -> Option<Play> {
    let view = game.view()?;
    let rival = record.terms.players[view.player()].rival()?;
    Some(with_coach(record.terms.rules, |coach| rival.choose(&view, coach)))
}

/// The play of the rival whose turn it is.
#[derive(Serialize, Deserialize)]
pub struct ChoosePlay(pub Record);

impl Job for ChoosePlay {
    type Answer = Option<Play>;

    const NAME: &str = "tournament-rival";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        rivals_play(&self.0, &self.0.replay()?)
    }
}

/// The record of a tournament that only rivals are left in, played to its end.
#[derive(Serialize, Deserialize)]
pub struct PlayOut(pub Record);

impl Job for PlayOut {
    type Answer = Option<Record>;

    const NAME: &str = "tournament-play-out";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(mut record) = self;
        let mut game = record.replay()?;
        loop {
            while let Some(play) = rivals_play(&record, &game) {
                game.play(play).ok()?;
                record.push(play);
            }
            let standings = game.result()?;
            if standings.is_over() {
                return Some(record);
            }
            (context.report)(f64::from(standings.round()) / f64::from(record.terms.rounds));
            game.next_round().ok()?;
            record.rounds.push(Round::default());
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct AdviseBet {
    pub record: Record,
    pub is_secret: bool,
}

impl Job for AdviseBet {
    type Answer = Option<BetAdvice>;

    const NAME: &str = "tournament-bet";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        let view = self.record.replay()?.view()?;
        Some(with_coach(self.record.terms.rules, |coach| coach.bets(&view, self.is_secret)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct AdviseMove(pub Record);

impl Job for AdviseMove {
    type Answer = Option<MoveAdvice>;

    const NAME: &str = "tournament-move";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        let view = self.0.replay()?.view()?;
        with_coach(self.0.terms.rules, |coach| coach.moves(&view))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewPlay(pub Record);

impl Job for ReviewPlay {
    type Answer = Review;

    const NAME: &str = "tournament-review";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        with_coach(self.0.terms.rules, |coach| Review::of(&self.0, coach, context.report))
    }
}
