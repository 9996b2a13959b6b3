//! Counting systems, their tags and running counts, put into words.

use baize::blackjack::counting::System;
use baize::cards::{Card, Rank, Suit};

use crate::shared::message::{Message, signed};

pub fn system_name(system: &System) -> Message {
    system.title().map_or_else(|| msg!("system-own"), |it| Message::Plain(it.into()))
}

/// The same, but own tags are written out where they must be told from others among `all`.
pub fn distinct_name(system: &System, all: &[System]) -> Message {
    let is_own = |it: &System| it.title().is_none();
    if is_own(system) && all.iter().any(|it| is_own(it) && it != system) {
        return Message::Joined(vec![system_name(system), tags_in_brief(system)], ". ");
    }
    system_name(system)
}

/// A tag or a running count, given in halves.
pub fn points_of(halves: i32) -> Message {
    signed(f64::from(halves) / 2.0, halves.unsigned_abs() as usize % 2)
}

/// Each kind of card that the system tells apart, from the two to the ace, with its tag.
pub fn tags(system: &System) -> Vec<(String, i32)> {
    let tag = |points, suit| system.tag(Card::new(Rank::new(points).expect("1 to 10"), suit));
    let of_points = |points| match [Suit::Hearts, Suit::Spades].map(|suit| tag(points, suit)) {
        [red, black] if red != black => {
            vec![(format!("{points}♥♦"), red), (format!("{points}♣♠"), black)]
        }
        [tag, _] => vec![(if points == 1 { "A".into() } else { points.to_string() }, tag)],
    };
    (2..=10).chain([1]).flat_map(of_points).collect()
}

/// As in `2–6: +1 · 7–9: 0 · 10–A: −1`.
pub fn tags_in_brief(system: &System) -> Message {
    let tags = tags(system);
    let is_plain = |(cards, _): &(String, i32)| cards.is_ascii();
    let run = |run: &[(String, i32)]| {
        let cards = match run {
            [first, .., last] => format!("{}\u{2060}–\u{2060}{}", first.0, last.0),
            _ => run[0].0.clone(),
        };
        Message::Joined(vec![Message::Plain(cards), points_of(run[0].1)], ":\u{a0}")
    };
    Message::Joined(
        tags.chunk_by(|a, b| a.1 == b.1 && is_plain(a) && is_plain(b)).map(run).collect(),
        " · ",
    )
}
