//! What the coach says of the moves already made.

use baize::blackjack::{Advice, Round, Standard};
use baize_app::blackjack::casino::coach_state::Choice;
use baize_app::blackjack::casino::{Casino, coach};
use baize_app::blackjack::settings::STANDARD;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Mistake<'a> {
    pub choice: &'a Choice,
    /// Per unit bet.
    cost: f64,
}

/// The round's mistakes before its last judged move.
pub fn earlier_mistakes<'a>(game: &'a Casino, standard: Standard) -> Vec<Mistake<'a>> {
    let Some((_, earlier)) = game.coach.advice.split_last() else { return Vec::new() };
    let mistake = |(choice, advice): (&'a Choice, &Advice)| {
        Some(Mistake { choice, cost: advice.strict_mistake(choice.play, standard)? })
    };
    game.coach.choices.iter().zip(earlier).filter_map(mistake).collect()
}

pub fn is_last_a_mistake(game: &Casino, standard: Standard) -> bool {
    let last = game.coach.choices.iter().zip(&game.coach.advice).next_back();
    last.is_some_and(|(choice, advice)| advice.strict_mistake(choice.play, standard).is_some())
}

/// So that nobody's is hidden by a later player's move.
pub fn worst_of_each_seat<'a>(mistakes: &[Mistake<'a>]) -> Vec<Mistake<'a>> {
    let worst = |seat| {
        let own = mistakes.iter().filter(|mistake| mistake.choice.seat == seat);
        own.copied().max_by(|a, b| a.cost.total_cmp(&b.cost))
    };
    (0..Round::MAX_SEATS).filter_map(worst).collect()
}

/// A word on the last move; on a right one only if it `praises`.
pub fn view(
    game: &Casino,
    settings: &Settings,
    praises: bool,
    earlier: &[Mistake],
) -> Option<Html> {
    let (last, advice) = game.coach.choices.iter().zip(&game.coach.advice).next_back()?;
    let is_mistake = is_last_a_mistake(game, settings.get(&STANDARD));
    if !praises && !is_mistake && earlier.is_empty() {
        return None;
    }
    let seats = &game.table.seats;
    // Your own moves need no name, unless a friend's could be taken for them.
    let name =
        |choice: &Choice| seats.has_friends().then(|| seats.avatar_name(choice.seat, settings));
    let verdict = coach::verdict(&last.decision, advice, last.play, settings);
    let words = Message::Joined(name(last).into_iter().chain([verdict]).collect(), ": ");
    let brief = |&Mistake { choice, cost }: &Mistake| {
        let brief = coach::brief(&choice.decision, choice.play, cost, settings);
        match name(choice) {
            Some(name) => msg!("log-hand-of", hand = brief, name = name),
            None => brief,
        }
    };
    let list = Message::Joined(earlier.iter().map(brief).collect(), " · ");
    Some(html! {
        <p class="verdict">
            if praises || is_mistake {
                <span class={is_mistake.then_some("mistake")}>{words.text()}</span>
            }
            {" "}
            if !earlier.is_empty() {
                <span class="mistake">{t!("verdict-earlier", count = earlier.len(), list = list)}</span>
            }
        </p>
    })
}
