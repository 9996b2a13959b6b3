//! Cuts an address into its path and parameters, less what it has picked up on its way here.

use percent_encoding::percent_decode_str;

/// What ends a sentence or closes a bracket, and so gets taken for the end of a link.
const PUNCTUATION: &str = ".,;:!?)]}>\"'*_…»”’。、！？）」』】 ";

/// The commonest parameters that apps add, besides those that start with `utm_`. They are dropped
/// here, in silence. `Route::read_with_note` decides what becomes of any other unknown parameter.
const TRACKERS: &str = "fbclid gclid gbraid wbraid dclid msclkid yclid twclid ttclid igshid igsh \
    mibextid mc_cid mc_eid si _ga _gl _hsenc _hsmi ref_src openexternalbrowser from isappinstalled";

/// Each app that passes a link on may encode it once more.
const MOST_ENCODINGS: usize = 4;

/// The path, and then each `name=value`, all decoded.
pub fn split(address: &str) -> Vec<String> {
    let address = (0..MOST_ENCODINGS).fold(address.to_owned(), |it, _| decode_separators(&it));
    let mut parts: Vec<String> = Vec::new();
    // An app that adds a parameter does not always see whether there is one already.
    for section in without_fragment(address.trim_start_matches('#')).split('?') {
        for piece in section.split('&').map(|it| decode(&it.replace('+', " "))) {
            let mut piece = piece.as_str();
            while let Some(rest) = piece.strip_prefix("amp;").or(piece.strip_prefix("#38;")) {
                piece = rest;
            }
            if parts.is_empty() || !(piece.chars().all(is_punctuation) || is_tracker(piece)) {
                parts.push(piece.into());
            }
        }
        if let Some(last) = parts.last_mut() {
            last.truncate(last.trim_end_matches(is_punctuation).len());
        }
    }
    parts
}

/// Baize encodes only values, so an escape anywhere else is an app's, and may hide a separator.
fn decode_separators(address: &str) -> String {
    let decoded = |piece: &str| {
        let (names, value) = piece.split_at(piece.rfind('=').unwrap_or(piece.len()));
        decode(names) + value
    };
    address.split_inclusive(['?', '&']).map(decoded).collect()
}

/// Some apps add a `#` of their own. Before a digit it is a number's sign, or part of `&#38;`.
fn without_fragment(address: &str) -> &str {
    let is_fragment = |&at: &usize| !address[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    address.match_indices('#').map(|it| it.0).find(is_fragment).map_or(address, |at| &address[..at])
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn is_punctuation(letter: char) -> bool {
    PUNCTUATION.contains(letter)
}

fn is_tracker(parameter: &str) -> bool {
    let name = parameter.split('=').next().unwrap_or_default().to_ascii_lowercase();
    name.starts_with("utm_") || TRACKERS.split(' ').any(|it| it == name)
}
