//! The ten rounds as a daily and as a challenge.

use std::rc::Rc;

use baize::cards::{Random, Seed};

use super::jobs::{CHOICES, GradeTen, Graded, Judged, PickTen};
use super::model::{Action, Ten};
use super::picking::ROUNDS;
use super::score::{self, Score};
use crate::blackjack::table::narration::move_name;
use crate::shared::address::query::Query;
use crate::shared::job::JobRequest;
use crate::shared::message::{Message, number};
use crate::shared::save::to_json;
use crate::shared::social::challenge::{DealId, Performance};
use crate::shared::social::contest::{Coming, Contest, Side};
use crate::shared::social::summary::{Comparison, Fork, GameInfo, Summary, parting};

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
    let mark =
        |round: &Vec<Judged>| if round.iter().any(|it| it.cost().is_some()) { '-' } else { '+' };
    let cost = graded.iter().flatten().filter_map(Judged::cost).sum();
    Score { marks: graded.iter().map(mark).collect(), cost }
}

/// A move, with what it cost if it was a mistake.
fn priced(judged: &Judged) -> Message {
    let cost = number(f64::from(judged.cost().unwrap_or(0)) / 100.0, 2);
    msg!("ten-play", play = move_name(judged.play), missed = judged.cost().is_some(), cost = cost)
}

impl Contest for Ten {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = Graded;
    type Replay = GradeTen;

    fn begin(occasion: &DealId) -> Option<Coming<Self>> {
        let seed = match occasion {
            DealId::Day(date) => date.number(),
            DealId::Cards(text) => SETS + take_set(&mut Query::of(text).ok()?).ok()??,
        };
        Some(Coming::After(JobRequest::new(&PickTen(Seed::from(seed)), Self::new)))
    }

    fn allows(&self, _: &Action) -> bool {
        true
    }

    fn is_finished(&self) -> bool {
        self.dealt() == ROUNDS && self.table.is_round_over()
    }

    fn grading(&self) -> Option<JobRequest<Action>> {
        let job = || self.replay(&self.performance().choices);
        let is_due = self.is_finished() && self.graded.is_none();
        is_due.then(|| JobRequest::new(&job(), |graded| Action::Graded(graded.map(Rc::new))))
    }

    fn score(&self) -> Option<String> {
        Some(to_json(&score(self.graded.as_ref()?)))
    }

    fn performance(&self) -> Performance {
        let number = |play| CHOICES.iter().position(|&it| it == play).map(|it| it as u8);
        let choices = self.moves().into_iter().flatten().filter_map(number).collect();
        Performance { choices, ..Performance::default() }
    }

    fn replay(&self, choices: &[u8]) -> GradeTen {
        GradeTen { rounds: self.rounds.clone(), choices: choices.into() }
    }

    fn summary((graded, _): Side<Self>) -> Summary {
        score(graded).summary()
    }

    fn conditions(&self) -> Vec<Message> {
        vec![msg!("challenge-casino"), msg!("challenge-easy-to-hard")]
    }

    fn compare(&self, own: Option<Side<Self>>, other: Side<Self>) -> Option<Comparison> {
        let sides = [own?.0, other.0];
        let scores = sides.map(score);
        let forks =
            sides[0].iter().zip(sides[1]).zip(1_u32..).filter_map(|((own, other), round)| {
                let moves = parting([own, other], |it| it.play)?;
                Some(Fork {
                    place: msg!("round-number", round = round),
                    cards: Some((moves[0].hand.clone(), moves[0].up)),
                    plays: moves.map(priced),
                })
            });
        let [own, other] = &scores;
        Some(Comparison {
            order: own.clean().cmp(&other.clean()).then(other.cost.cmp(&own.cost)),
            summaries: scores.each_ref().map(Score::summary),
            rows: Vec::new(),
            forks: forks.collect(),
            rule: msg!("ten-challenge-rule"),
        })
    }
}
