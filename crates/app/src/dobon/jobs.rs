//! The search behind a Hard rival and a hint, and the replay of a challenge.

use baize::dobon::{Hint, Move, View};

use super::{Score, Session, Terms};
use crate::prelude::*;
use crate::shared::social::options;

pub const JOBS: &[Runner] = &[Runner::of::<ChooseMove>(), Runner::of::<ReplayMatch>()];

/// Searches for the best move, with a seed for its guesses at the hidden cards.
#[derive(Serialize, Deserialize)]
pub struct ChooseMove(pub View, pub u64);

impl Job for ChooseMove {
    type Answer = Hint;

    const NAME: &str = "choose-move";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        self.0.hint(&mut Random::new(Seed::from(self.1)))
    }
}

/// One of the owner's moves, with the hand and the top card before it.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub hand: Vec<Card>,
    pub top: Card,
    pub play: Move,
}

#[derive(Serialize, Deserialize)]
pub struct PlayedMatch {
    /// The owner's turns in each round.
    pub rounds: Vec<Vec<Turn>>,
    pub score: Score,
}

/// Plays a whole match with the owner's choices, and works out every rival's move afresh.
#[derive(Serialize, Deserialize)]
pub struct ReplayMatch(pub Terms, pub Vec<u8>);

impl Job for ReplayMatch {
    type Answer = Option<PlayedMatch>;

    const NAME: &str = "replay-match";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let Self(terms, choices) = self;
        let mut session = Session::from_terms(terms);
        let mut choices = choices.into_iter();
        let mut rounds = Vec::new();
        while rounds.is_empty() || session.next_round() {
            (context.report)(rounds.len() as f64 / f64::from(terms.rules.rounds));
            rounds.push(replay_round(&mut session, &mut choices, context)?);
        }
        choices.next().is_none().then_some(PlayedMatch { rounds, score: session.score()? })
    }
}

fn replay_round(
    session: &mut Session,
    choices: &mut dyn Iterator<Item = u8>,
    context: &Context,
) -> Option<Vec<Turn>> {
    let seat = session.seats().owner()?;
    let mut turns = Vec::new();
    while let Some(view) = session.game().round().view() {
        let round = session.game().round();
        let play = if round.actor() == Some(seat) {
            let play = *options(round).get(usize::from(choices.next()?))?;
            let hand = round.hands()[usize::from(seat)].cards().collect();
            turns.push(Turn { hand, top: round.top(), play });
            play
        } else {
            let search = || ChooseMove(view, session.next_seed()).run(context).play;
            session.quick_move().unwrap_or_else(search)
        };
        session.play(play).ok()?;
    }
    Some(turns)
}
