//! What the coach says of the moves already made.

use baize::blackjack::{Advice, Round};
use baize_app::blackjack::casino::coach;
use baize_app::blackjack::casino::sitting::Choice;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::settings::STANDARD;
use baize_app::shared::message::Message;
use baize_app::shared::settings::Settings;
use yew::prelude::*;

use crate::shared::text::Translate;
use crate::shared::widgets::{group, maybe, text};

/// With the name of whoever made the choice, at a table of several.
fn signed(game: &Blackjack, settings: &Settings, choice: &Choice, words: Message) -> Message {
    let party = game.sitting.party();
    match party.taken().nth(1) {
        Some(_) => Message::Joined(vec![party.name(choice.place, settings), words], ": "),
        None => words,
    }
}

/// The round's mistakes before its last judged move, each with its cost per unit bet.
pub fn earlier_mistakes<'a>(game: &'a Blackjack, settings: &Settings) -> Vec<(&'a Choice, f64)> {
    let judged = game.counsel.advice.split_last().map_or(&[][..], |it| it.1);
    let mistake = |(choice, advice): (&'a Choice, &Advice)| {
        Some((choice, advice.strict_mistake(choice.play, settings.get(&STANDARD))?))
    };
    game.sitting.choices().iter().zip(judged).filter_map(mistake).collect()
}

/// Each seat's costliest, so that nobody's is hidden by a later player's move.
pub fn worst_of_each<'a>(mistakes: &[(&'a Choice, f64)]) -> Vec<(&'a Choice, f64)> {
    let worst = |place| {
        let own = mistakes.iter().filter(|it| it.0.place == place);
        own.copied().max_by(|a, b| a.1.total_cmp(&b.1))
    };
    (0..Round::MAX_SEATS).filter_map(worst).collect()
}

/// A word on the last move; on a right one only if it `praises`.
pub fn view(
    game: &Blackjack,
    settings: &Settings,
    praises: bool,
    earlier: &[(&Choice, f64)],
) -> Option<Html> {
    let (last, advice) = game.sitting.choices().iter().zip(&game.counsel.advice).next_back()?;
    let standard = settings.get(&STANDARD);
    let is_mistake = advice.strict_mistake(last.play, standard).is_some();
    let words =
        signed(game, settings, last, coach::verdict(&last.decision, advice, last.play, standard));
    let words = text("span", if is_mistake { "mistake" } else { "" }, words.text());
    let words = (praises || is_mistake).then_some(words);
    let brief = |&(it, cost): &(&Choice, f64)| {
        signed(game, settings, it, coach::brief(&it.decision, it.play, cost))
    };
    let earlier = (!earlier.is_empty()).then(|| {
        let list = Message::Joined(earlier.iter().map(brief).collect(), " · ");
        text("span", "mistake", msg!("verdict-earlier", list = list).text())
    });
    (words.is_some() || earlier.is_some())
        .then(|| group("p", "verdict", [maybe(words), " ".into(), maybe(earlier)]))
}
