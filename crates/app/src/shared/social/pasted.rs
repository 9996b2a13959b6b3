//! Finds a link in a pasted message. An installed app needs this, since links open in the browser.

use super::{Challenge, LinkError};
use crate::shared::address::query::Query;
use crate::shared::area::Directory;

/// The address of the first link to one of Baize's pages, whichever site it names.
pub fn address_in(message: &str, directory: Directory) -> Option<String> {
    let starts = message.match_indices(['#', '%']).map(|(at, _)| &message[at..]);
    let is_hash = |text: &&str| ["#/", "#%", "%23", "%2523"].iter().any(|it| text.starts_with(it));
    starts.filter(is_hash).find_map(|text| {
        let link = first_word(text);
        let page = directory.route(link).ok()??.page;
        if let Some(game) = page.path.strip_suffix("/challenge")
            && let Some(challenge) = challenge_in(text, game)
        {
            return Some(challenge.address(game));
        }
        Some(format!("#{}", link.trim_start_matches('#')))
    })
}

/// Japanese leaves no space after a link. Only a name within one may be in another script.
fn first_word(text: &str) -> &str {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    let last_value = word.rfind('=').unwrap_or(0);
    let end = word[last_value..].find(|it: char| !it.is_ascii());
    end.map_or(word, |end| &word[..last_value + end])
}

/// Mail breaks a long link into lines, and a text field joins it to the next, so only the code
/// itself can tell where it ends.
fn challenge_in(text: &str, game: &str) -> Option<Challenge> {
    let text: String = text.chars().filter(char::is_ascii_graphic).take(Query::LONGEST).collect();
    let code = Query::split(&text).ok()?.1.take("c")?;
    let mut readings =
        (0..=code.len()).filter_map(|end| Some(Challenge::read(game, code.get(..end)?)));
    readings.find(|reading| *reading != Err(LinkError::CutOff))?.ok()
}
