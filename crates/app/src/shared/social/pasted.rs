//! Finds a link or a code in a pasted message. An installed app needs this, since links open in the browser.

use super::{Challenge, LinkError};
use crate::shared::address::query::Query;
use crate::shared::area::{Directory, Kind};
use crate::shared::live::{Code, CodeError, Invitation};
use crate::shared::message::Message;

/// Where a typed or pasted text leads, or why it leads nowhere.
pub fn destination(text: &str, directory: Directory) -> Result<String, Message> {
    address_in(text, directory).map_or_else(|| code_in(text, directory), Ok).map_err(|error| {
        match error {
            // Words alone, or a text of quite another length, were hardly meant for a code.
            _ if !text.contains(char::is_numeric) => msg!("paste-no-link"),
            CodeError::Length(count @ 12..=24) => {
                msg!("code-length", count = count, length = Code::LENGTH)
            }
            CodeError::Length(_) => msg!("paste-no-link"),
            CodeError::Mistyped => msg!("code-mistyped"),
        }
    })
}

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

/// The invitation that a live table's code stands for. `text` may have other words around the code.
fn code_in(text: &str, directory: Directory) -> Result<String, CodeError> {
    let pages = || directory.pages().filter(|page| page.kind == Kind::Live);
    let mut fault = CodeError::Mistyped;
    for candidate in text.split_whitespace().take(Query::LONGEST).chain([text]) {
        for page in pages() {
            match Code::read(page, candidate) {
                Ok(code) => return Ok(Invitation { code, relays: Vec::new() }.address(page)),
                Err(error) => fault = error,
            }
        }
    }
    Err(fault)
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
