//! Systems and plays as they are typed, linked to and put into words.

use baize::blackjack::counting::SystemError;

use crate::blackjack::prelude::*;
use crate::blackjack::study::cells::cell_name;
use crate::shared::address::query::bad_choice;

pub fn take(query: &mut Query) -> Result<Option<System>, Message> {
    query.take("system").map(|text| text.parse().map_err(error_message)).transpose()
}

pub fn error_message(error: SystemError) -> Message {
    match error {
        SystemError::Unknown(text) if text.contains(',') => msg!("tags-not-ten"),
        SystemError::Unknown(text) => bad_choice("system", &text, &System::NAMED.map(|it| it.0)),
        SystemError::BadTag(text) => msg!("tags-bad", text = excerpt(&text), most = System::LIMIT),
        SystemError::AllAlike => msg!("tags-alike"),
        SystemError::Backwards => msg!("tags-backwards"),
        SystemError::Lopsided => msg!("tags-lopsided", most = System::LIMIT),
    }
}

/// Which count it goes by, and where that starts.
pub fn description(system: &System, decks: u8) -> Message {
    let [start, end] = [system.start(decks), system.end()].map(points_of);
    msg!("system-nature", balanced = system.is_balanced(), start = start, end = end)
}

/// With no row, it is insurance.
pub fn play_name(row: Option<Row>, up: u8) -> Message {
    row.map_or_else(|| move_name(Move::Insure), |row| cell_name(row, up))
}

pub fn plays_name(plays: &Plays) -> Message {
    match plays.all().len() {
        0 => msg!("indices-none"),
        _ if plays.is_usual() => msg!("indices-usual"),
        count => number(count as f64, 0),
    }
}

pub fn index_in_words(index: &Index) -> Message {
    let above = move_name(index.above);
    let below = move_name(index.below);
    msg!("indices-rule", above = above, below = below, count = signed(index.count.into(), 0))
}
