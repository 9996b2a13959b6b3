//! Numbers as people type them.

const NUMBER_SIGNS: [&str; 7] = ["#", "№", "nº", "n°", "n.º", "n.°", "no."];

/// Why text is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum NumberError {
    /// Nothing was typed.
    Empty,
    /// It has a minus sign.
    Negative,
    /// It has a decimal point or comma.
    Fraction,
    /// It is over the most allowed.
    TooLarge,
    /// It is anything else.
    NotANumber,
}

/// Reads ` 25 `, `1,000`, `1 000`, `1.000`, `１００`, `#123` and `№ 123`, up to `most`. A separator counts
/// only between groups of three digits, so that `12.5` is never taken for 125.
///
/// ```
/// use baize::number::{NumberError, whole_number};
///
/// assert_eq!(whole_number("1,000", 5000), Ok(1000));
/// assert_eq!(whole_number("12.5", 5000), Err(NumberError::Fraction));
/// ```
///
/// # Errors
/// Says what else the text is.
pub fn whole_number(text: &str, most: u128) -> Result<u128, NumberError> {
    let text: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let text = text.trim_matches(' ');
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let unmarked = NUMBER_SIGNS.iter().find_map(|sign| text.strip_prefix(sign));
    let text = unmarked.unwrap_or(text).trim_start_matches(' ');
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let separator = unsigned.chars().find(|c| !c.is_ascii_digit()).unwrap_or(',');
    let is_numeric = |c: char| c.is_ascii_digit() || ",. '".contains(c);
    if !unsigned.chars().all(is_numeric) || !unsigned.contains(|c: char| c.is_ascii_digit()) {
        return Err(NumberError::NotANumber);
    }
    if unsigned.len() < text.len() {
        return Err(NumberError::Negative);
    }
    if !is_grouped_in_threes(unsigned, separator) {
        let has_point = unsigned.contains([',', '.']);
        return Err(if has_point { NumberError::Fraction } else { NumberError::NotANumber });
    }
    let mut digits = unsigned.chars().filter_map(|c| c.to_digit(10));
    digits
        .try_fold(0_u128, |number, digit| number.checked_mul(10)?.checked_add(digit.into()))
        .filter(|&number| number <= most)
        .ok_or(NumberError::TooLarge)
}

/// Reads `+1`, `−2`, `1.5`, `-0,5`, `½` and `1 1/2` as a number of halves, up to `most` whole
/// either way.
pub(crate) fn halves(text: &str, most: u8) -> Option<i32> {
    let text: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let unsigned = text.trim().strip_prefix(['+', '-', '–']).unwrap_or(&text).trim();
    let whole = ["½", "1/2", ".5", ",5"].iter().find_map(|half| unsigned.strip_suffix(half));
    let count = match whole {
        Some("") => 1,
        Some(whole) => 2 * whole_number(whole, most.into()).ok()? as i32 + 1,
        None => 2 * whole_number(unsigned, most.into()).ok()? as i32,
    };
    let sign = if text.trim().starts_with(['-', '–']) { -1 } else { 1 };
    (count <= 2 * i32::from(most)).then_some(sign * count)
}

fn is_grouped_in_threes(text: &str, separator: char) -> bool {
    let Some((head, tail)) = text.split_once(separator) else { return true };
    let is_triple = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.split(separator).all(is_triple)
}

/// Marks of direction and joining, which come along when text is copied.
#[doc(hidden)]
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The ASCII twin of a full-width or typographic character, or a letter in lower case.
#[doc(hidden)]
pub fn plain(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' => '-',
        '’' => '\'',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}
