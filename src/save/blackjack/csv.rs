//! The history as a spreadsheet.

use super::{Entry, Party};
use crate::cards::write_cards;

/// The rounds as CSV, a row for each seat, after a row of `headings`. `name` names a seat.
pub fn csv(entries: &[Entry], headings: &str, name: impl Fn(&Party, usize) -> String) -> String {
    // The byte-order mark tells a spreadsheet that names are UTF-8.
    let mut text = format!("\u{feff}{headings}\r\n");
    for entry in entries {
        let Some((table, party)) = entry.replay(|_, _, _| {}) else { continue };
        let dealer = write_cards(table.round().dealer().cards());
        for (place, seat) in table.round().seats().iter().enumerate() {
            let hands: Vec<String> =
                seat.hands().iter().map(|it| write_cards(it.hand.cards())).collect();
            let [hands, dealer] =
                [hands.join(" / "), dealer.clone()].map(|cards| cards.replace(',', " "));
            let (player, human) =
                (as_text(&name(&party, place)), party.places[place].who.is_human());
            let bankroll = if human {
                table.bankrolls()[seat.bet().player].chips().to_string()
            } else {
                String::new()
            };
            let (number, bet, net) = (entry.round.number, seat.bet().amount, seat.net());
            text += &format!(
                "{number},{},{player},{bet},{hands},{dealer},{net},{bankroll}\r\n",
                place + 1
            );
        }
    }
    text
}

/// An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_letter =
        |it: char| it.is_ascii_alphabetic() || it >= 'À' && !matches!(it, '−' | '！'..='＠');
    let guard = if name.starts_with(is_letter) { "" } else { "'" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
