//! The day's match, and a friend's.

use baize::cards::Seed;
use baize::dobon::{Level, Rules};

use super::address::Terms;
use super::jobs::{PlayedRound, ReplayMatch};
use super::model::{Action, Dobon};
use super::narration::{level_name, move_name};
use super::score::{self, Score};
use super::sitting::Sitting;
use crate::shared::message::{Message, signed};
use crate::shared::save::to_json;
use crate::shared::social::challenge::{DealId, Playthrough};
use crate::shared::social::contest::{Contest, Deferred, PlayedGame};
use crate::shared::social::summary::{Comparison, Difference, GameInfo, Summary, first_difference};

const DAILY_ROUNDS: u8 = 4;

/// `rounds` hold every player's points.
fn score(rounds: &[&[i32]], hinted: bool) -> Score {
    let total = |player: usize| rounds.iter().map(|it| it[player]).sum::<i32>();
    let players = rounds.first().map_or(0, |it| it.len());
    let place = 1 + (1..players).filter(|&player| total(player) > total(0)).count();
    Score { place, rounds: rounds.iter().map(|it| it[0]).collect(), hinted }
}

fn replayed_score((rounds, playthrough): PlayedGame<Dobon>) -> Score {
    score(&rounds.iter().map(|it| &it.scores[..]).collect::<Vec<_>>(), playthrough.aided)
}

impl Dobon {
    fn terms(&self) -> Terms {
        let (rules, seed) = (*self.round().rules(), self.sitting.game().seed());
        Terms { rules, level: self.sitting.level(), seed }
    }

    /// The cards of the match on the table, if a replay could check it.
    pub fn occasion(&self) -> Option<DealId> {
        self.sitting.choices().map(|_| DealId::Cards(self.terms().write()))
    }
}

impl Contest for Dobon {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = Vec<PlayedRound>;
    type Replay = ReplayMatch;

    fn begin(occasion: &DealId) -> Option<Deferred<Self>> {
        let Terms { rules, level, seed } = match occasion {
            DealId::Day(date) => Terms {
                rules: Rules { rounds: DAILY_ROUNDS, ..Rules::default() },
                level: Level::Normal,
                seed: Seed::from(date.number()),
            },
            DealId::Cards(text) => Terms::parse(text)?,
        };
        Some(Deferred::Ready(Self::dealing(Sitting::dealt(rules, level, seed))))
    }

    fn allows(&self, action: &Action) -> bool {
        !matches!(action, Action::Start(..) | Action::GoOnAsNormal)
    }

    fn is_finished(&self) -> bool {
        self.sitting.game().is_over()
    }

    fn score(&self) -> Option<String> {
        let last = self.round().outcome()?.scores;
        let rounds = self.sitting.game().earlier().iter().chain([&last]);
        Some(to_json(&score(&rounds.map(Vec::as_slice).collect::<Vec<_>>(), self.sitting.hinted)))
    }

    fn playthrough(&self) -> Playthrough {
        let choices = self.sitting.choices().unwrap_or_default().into();
        Playthrough { choices, aided: self.sitting.hinted, ..Playthrough::default() }
    }

    fn replay(&self, choices: &[u8]) -> ReplayMatch {
        ReplayMatch(self.terms(), choices.into())
    }

    fn summary(side: PlayedGame<Self>) -> Summary {
        replayed_score(side).summary()
    }

    fn conditions(&self) -> Vec<Message> {
        let Terms { rules, level, .. } = self.terms();
        let house_rules = [
            (rules.counter, msg!("dobon-rule-counter")),
            (rules.draw_one, msg!("dobon-rule-draw-one")),
            (rules.eights_name_suit, msg!("dobon-rule-eights")),
            (rules.twos_add, msg!("dobon-rule-twos")),
            (rules.arithmetic, msg!("dobon-rule-arithmetic")),
        ];
        let table = [
            msg!("challenge-rivals", level = level_name(level)),
            msg!("challenge-players", count = rules.players),
        ];
        table.into_iter().chain(house_rules.into_iter().filter(|it| it.0).map(|it| it.1)).collect()
    }

    fn compare(
        &self,
        own: Option<PlayedGame<Self>>,
        other: PlayedGame<Self>,
    ) -> Option<Comparison> {
        let sides = [own?, other];
        let scores = sides.map(replayed_score);
        let (mut rows, mut differences) = (Vec::new(), Vec::new());
        for ((own, other), round) in sides[0].0.iter().zip(other.0).zip(1_u32..) {
            let place = msg!("round-number", round = round);
            rows.push((place.clone(), [own, other].map(|it| signed(it.scores[0].into(), 0))));
            // From there on the two rounds are different games.
            differences.extend(first_difference([&own.turns, &other.turns], |it| it.play).map(
                |turns| Difference {
                    place,
                    cards: Some((turns[0].hand.clone(), turns[0].top)),
                    plays: turns.map(|it| move_name(it.play)),
                },
            ));
        }
        let summaries = scores.each_ref().map(Score::summary);
        let order = scores[0].total().cmp(&scores[1].total());
        Some(Comparison { order, summaries, rows, differences, rule: msg!("dobon-challenge-rule") })
    }
}
