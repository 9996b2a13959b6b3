//! The ten rounds as a daily and as a challenge.

use baize::blackjack::Move;

use super::jobs::{CHOICES, GradeRounds, Graded, GradedMove, PickRounds};
use super::model::{Action, TenRounds};
use super::picking::{self, ROUNDS};
use super::score::{self, Score, in_chips};
use crate::blackjack::table::narration::move_name;
use crate::prelude::*;
use crate::shared::social::{
    Comparison, Contest, DealId, Deferred, Difference, GameInfo, PlayedGame, Playthrough, Summary,
    first_difference,
};

/// Added to a set's number, so that no set is a day's.
const SETS: u64 = 1 << 32;
const LAST_SET: u32 = 999_999_999;

/// The parameter `set`.
pub fn take_set(query: &mut Query) -> Result<Option<u64>, Message> {
    Ok(query.take_number("set", 1..=LAST_SET.into())?.map(|it| it as u64))
}

pub fn set(number: u64) -> DealId {
    DealId::Cards(format!("set={number}"))
}

pub fn new_set_address(entropy: Seed) -> String {
    format!("#/blackjack/challenge?set={}", 1 + Random::new(entropy).below(LAST_SET))
}

fn score(graded: &Graded) -> Score {
    let is_clean = |moves: &Vec<GradedMove>| moves.iter().all(|play| play.cost().is_none());
    let marks = graded.iter().map(|moves| if is_clean(moves) { '+' } else { '-' });
    Score {
        marks: marks.collect(),
        cost: graded.iter().flatten().filter_map(GradedMove::cost).sum(),
    }
}

/// A move, with what it cost if it was a mistake.
fn with_cost(graded: &GradedMove) -> Message {
    let cost = in_chips(graded.cost().unwrap_or(0));
    msg!("ten-play", play = move_name(graded.play), missed = graded.cost().is_some(), cost = cost)
}

impl Contest for TenRounds {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = Graded;
    type Replay = GradeRounds;

    fn begin(deal: &DealId) -> Option<Deferred<Self>> {
        let seed = match deal {
            DealId::Day(date) => date.number(),
            DealId::Cards(text) => SETS + take_set(&mut Query::of(text).ok()?).ok()??,
        };
        Some(Deferred::Pending(JobRequest::new(&PickRounds(Seed::from(seed)), Self::new)))
    }

    fn allows(&self, _: &Action) -> bool {
        true
    }

    fn is_finished(&self) -> bool {
        self.dealt() == ROUNDS && self.table.is_round_over()
    }

    fn grading(&self) -> Option<JobRequest<Action>> {
        if !self.is_finished() || self.graded.is_some() {
            return None;
        }
        let job = self.replay(&self.playthrough().choices);
        Some(JobRequest::new(&job, |graded| Action::Graded(graded.unwrap_or_default().into())))
    }

    fn score(&self) -> Option<String> {
        Some(to_json(&score(self.graded.as_ref()?)))
    }

    fn playthrough(&self) -> Playthrough {
        let number = |play: Move| CHOICES.find(play.letter()).map(|number| number as u8);
        let choices = self.moves().into_iter().flatten().filter_map(number).collect();
        Playthrough { choices, ..Playthrough::default() }
    }

    fn replay(&self, choices: &[u8]) -> GradeRounds {
        GradeRounds { shoes: self.shoes.clone(), choices: choices.into() }
    }

    fn summary((graded, _): PlayedGame<Self>) -> Summary {
        score(graded).summary()
    }

    fn conditions(&self) -> Vec<Message> {
        vec![
            msg!("challenge-casino", decks = picking::rules().decks),
            msg!("challenge-easy-to-hard"),
        ]
    }

    fn compare(
        &self,
        own: Option<PlayedGame<Self>>,
        other: PlayedGame<Self>,
    ) -> Option<Comparison> {
        let (own, _) = own?;
        let (other, _) = other;
        let mut differences = Vec::new();
        for ((own, other), round) in own.iter().zip(other).zip(1_u32..) {
            if let Some(moves) = first_difference([own, other], |graded| graded.play) {
                differences.push(Difference {
                    place: msg!("round-number", round = round),
                    cards: Some((moves[0].hand.clone(), moves[0].up)),
                    plays: moves.map(with_cost),
                });
            }
        }
        let [own, other] = [own, other].map(score);
        Some(Comparison {
            order: own.clean().cmp(&other.clean()).then(other.cost.cmp(&own.cost)),
            summaries: [own.summary(), other.summary()],
            rows: Vec::new(),
            differences,
            rule: msg!("ten-challenge-rule"),
        })
    }
}
