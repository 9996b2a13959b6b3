//! What the teacher says and shows during a lesson's step.

use super::active_lesson::ActiveLesson;
use super::lesson::Part;
use super::rules_of_thumb::Learner;
use super::run::Attempt;
use super::task::Script;
use super::words::{self, Explanation};
use crate::blackjack::casino::coach;
use crate::blackjack::prelude::*;

/// All that the teacher is saying.
#[derive(Default)]
pub struct Speech {
    /// Whether the last answer was right, and what there is to say about it.
    pub verdict: Option<(bool, Message)>,
    pub explanation: Option<Explanation>,
    pub prompt: Option<Message>,
}

impl ActiveLesson {
    /// A correction or a finished step's verdict stands alone. Praise gives way to an explanation.
    pub fn speech(&self) -> Speech {
        let verdict = self.verdict();
        if self.is_answered() || matches!(verdict, Some((false, _))) {
            return Speech { verdict, ..Speech::default() };
        }
        let explanation = self.explanation();
        let verdict = if explanation.is_some() { None } else { verdict };
        Speech { verdict, explanation, prompt: self.prompt() }
    }

    /// The right move, if it is pointed out: after a mistake; where the lessons so far would not
    /// find it; and beside the step's point, unless copying the dealer is known and would find it.
    pub fn shown_move(&self) -> Option<Move> {
        if !self.is_waiting() {
            return None;
        }
        let right = self.right_move()?;
        let hand = Situation::at(self.table()?.engine());
        let finds = |learner: Learner| {
            right == Move::PlayOn || hand.as_ref().is_none_or(|hand| learner.choose(hand) == right)
        };
        let syllabus = &self.material.syllabus;
        let lesson = self.unit().map(|unit| unit.lesson);
        let is_taught =
            self.index_rule().is_some() || lesson.is_none_or(|it| finds(syllabus.learner(it)));
        let is_plain =
            lesson.is_none_or(|it| it.part() != Part::Game) && finds(Learner::new(syllabus.rules));
        let is_unknown = !is_taught || !self.is_at_target() && !is_plain;
        (is_unknown || self.run.attempt.mistake.is_some()).then_some(right)
    }

    /// What is taught, for as long as the step's point is still to come.
    pub fn explanation(&self) -> Option<Explanation> {
        let step = self.step()?;
        let target = self.script().map_or(0, |script| script.target);
        if !step.told || usize::from(self.run.attempt.made) > target {
            return None;
        }
        Some(words::explanation(step.teaching?, self.unit()?, &self.material.syllabus))
    }

    /// Whether the player can ask for the rule.
    pub fn can_remind(&self) -> bool {
        self.step().is_some_and(|step| step.teaching.is_some() && !step.told)
            && self.run.attempt.mistake.is_none()
            && (self.is_at_target() || self.run.attempt.made == 0)
    }

    /// What the player is asked, if the cards do not say.
    pub fn prompt(&self) -> Option<Message> {
        if let Some(question) = self.question() {
            // A count to carry on from must be known before the cards come.
            return (self.is_waiting() || self.is_counting()).then(|| question.prompt.clone());
        }
        if let Some((_, count)) = self.script()?.count
            && self.is_at_target()
        {
            let balanced = self.material.syllabus.system.is_balanced();
            let count = signed(count.into(), 0);
            return Some(msg!("ask-at-count", count = count, balanced = balanced));
        }
        match self.shown_move() {
            Some(play) => Some(msg!("ask-guided", play = move_name(play))),
            None => self.explanation().is_none().then(|| msg!("ask-move")),
        }
    }

    pub fn verdict(&self) -> Option<(bool, Message)> {
        let Attempt { made, mistake, .. } = self.run.attempt;
        match (self.question(), mistake) {
            (Some(_), _) if made == 0 => None,
            (Some(question), _) if self.run.is_guesswork() => Some((true, question.reason.clone())),
            (Some(question), _) => {
                let is_right = mistake.is_none();
                Some((is_right, msg!("train-verdict", right = is_right, lesson = question.reason)))
            }
            (None, Some(tried)) => Some((false, self.correction(tried)?)),
            (None, None) => Some((true, self.praise(self.script()?)?)),
        }
    }

    fn correction(&self, tried: u8) -> Option<Message> {
        let mut sentences = vec![msg!("verdict-wrong", play = move_name(self.right_move()?))];
        sentences.extend(self.index_rule().or_else(|| self.rebuttal(tried)));
        Some(words::sentences(sentences))
    }

    fn rebuttal(&self, tried: u8) -> Option<Message> {
        let decision = self.table()?.decision()?;
        let tried = *decision.moves.iter().find(|&&play| play as u8 == tried)?;
        Some(coach::rebuttal(&decision, self.advice.as_ref()?, tried))
    }

    fn praise(&self, script: &Script) -> Option<Message> {
        let last = *script.moves.get(usize::from(self.run.attempt.made).checked_sub(1)?)?;
        let mut sentences = vec![msg!("verdict-right", play = move_name(last))];
        let net = self.table()?.scene().seats.first().and_then(|seat| seat.net());
        if last != Move::Surrender && net.is_some_and(|net| net < Chips::ZERO) {
            sentences.push(msg!("verdict-unlucky"));
        }
        Some(words::sentences(sentences))
    }

    /// The reason for a move that a stated count decides, of which the coach knows nothing.
    pub(super) fn index_rule(&self) -> Option<Message> {
        let (index, _) = self.script()?.count?;
        self.is_at_target().then(|| words::index_rule(&index, &self.material.syllabus))
    }
}
