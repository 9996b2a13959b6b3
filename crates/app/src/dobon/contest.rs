//! Dobon as a daily or a challenge: its deals, its score, and how two matches compare.

use baize::dobon::{Level, Rules};

use super::jobs::{PlayedMatch, ReplayMatch};
use super::narration::{level_name, move_name};
use super::{Action, Dobon, Score, Session, Terms, house_rules, score};
use crate::prelude::*;
use crate::shared::message::signed;
use crate::shared::social::{
    Comparison, Contest, DealId, Deferred, Difference, GameInfo, PlayedGame, Playthrough, Summary,
    first_difference,
};

/// A replay cannot tell whether hints were taken, so the player's word stands.
fn replayed_score((played, playthrough): PlayedGame<Dobon>) -> Score {
    Score { hinted: playthrough.aided, ..played.score.clone() }
}

impl Dobon {
    fn terms(&self) -> Terms {
        let session = &self.session;
        Terms { rules: session.rules(), level: session.level(), seed: session.game().seed() }
    }

    /// The cards of the match on the table, if a replay could check it.
    pub fn deal_id(&self) -> Option<DealId> {
        self.session.choices().is_some().then(|| DealId::Cards(self.terms().write()))
    }
}

impl Contest for Dobon {
    const GAME_INFO: GameInfo = score::GAME_INFO;

    type Replayed = PlayedMatch;
    type Replay = ReplayMatch;

    fn begin(deal: &DealId) -> Option<Deferred<Self>> {
        let terms = match deal {
            DealId::Day(date) => Terms {
                rules: Rules { rounds: score::GAME_INFO.rounds, ..Rules::default() },
                level: Level::Normal,
                seed: Seed::from(date.number()),
            },
            DealId::Cards(text) => Terms::parse(text)?,
        };
        Some(Deferred::Ready(Self::dealing(Session::from_terms(terms))))
    }

    fn allows(&self, action: &Action) -> bool {
        !matches!(action, Action::Start(..) | Action::GoOnAsNormal | Action::SetManualCalling(_))
    }

    fn is_finished(&self) -> bool {
        self.session.game().is_over()
    }

    fn score(&self) -> Option<String> {
        Some(to_json(&self.session.score()?))
    }

    fn playthrough(&self) -> Playthrough {
        let choices = self.session.choices().unwrap_or_default().into();
        Playthrough { choices, aided: self.session.hinted, ..Playthrough::default() }
    }

    fn replay(&self, choices: &[u8]) -> ReplayMatch {
        ReplayMatch(self.terms(), choices.into())
    }

    fn summary(side: PlayedGame<Self>) -> Summary {
        replayed_score(side).summary()
    }

    fn conditions(&self) -> Vec<Message> {
        let Terms { rules, level, .. } = self.terms();
        let mut conditions = vec![
            msg!("challenge-rivals", level = level_name(level)),
            msg!("challenge-players", count = rules.players),
        ];
        conditions.extend(house_rules::describe(rules));
        conditions
    }

    fn compare(
        &self,
        own: Option<PlayedGame<Self>>,
        other: PlayedGame<Self>,
    ) -> Option<Comparison> {
        let own = own?;
        let scores = [own, other].map(replayed_score);
        let mut rows = Vec::new();
        let mut differences = Vec::new();
        for (index, (own, other)) in own.0.rounds.iter().zip(&other.0.rounds).enumerate() {
            let place = msg!("round-number", round = index + 1);
            let points = scores.each_ref().map(|score| signed(score.rounds[index].into(), 0));
            rows.push((place.clone(), points));
            // From there on the two rounds are different games.
            if let Some(turns) = first_difference([own, other], |turn| turn.play) {
                let cards = Some((turns[0].hand.clone(), turns[0].top));
                let plays = turns.map(|turn| move_name(turn.play));
                differences.push(Difference { place, cards, plays });
            }
        }
        let summaries = scores.each_ref().map(Score::summary);
        let order = scores[0].total().cmp(&scores[1].total());
        Some(Comparison { order, summaries, rows, differences, rule: msg!("dobon-challenge-rule") })
    }
}
