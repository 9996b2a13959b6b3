//! The history as a spreadsheet.

use baize::blackjack::Chips;
use baize::cards::write_cards;

use crate::blackjack::casino::entry::Entry;
use crate::blackjack::table::seats::Seats;

/// Side bets add two more, if there were any.
const COLUMNS: usize = 8;

/// The rounds as CSV, a row for each seat, after a row of `headings` with commas between them.
/// `name` names a seat. A spreadsheet that writes a decimal comma expects semicolons between cells.
pub fn write(
    entries: &[Entry],
    headings: &str,
    decimal_comma: bool,
    name: impl Fn(&Seats, usize) -> String,
) -> csv::Result<String> {
    let (between, point) = if decimal_comma { (b';', ",") } else { (b',', ".") };
    let amount = |chips: Chips| chips.to_string().replace('.', point);
    // The byte-order mark tells a spreadsheet that names are UTF-8.
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(between)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let has_sides = entries.iter().any(|it| !it.round.sides.is_empty());
    let columns = if has_sides { COLUMNS + 2 } else { COLUMNS };
    sheet.write_record(headings.split(',').take(columns))?;
    for entry in entries {
        let Some(table) = entry.replay() else { continue };
        let round = table.engine().round();
        let dealer = write_cards(round.dealer().cards());
        for (number, seat) in round.seats().iter().enumerate() {
            let hands: Vec<String> =
                seat.hands().iter().map(|it| write_cards(it.hand.cards())).collect();
            let [hands, dealer] =
                [hands.join(" / "), dealer.clone()].map(|cards| cards.replace(',', " "));
            let bankroll = table.chips(number);
            let is_person = table.seats[number].controller.is_local();
            let cells = [
                entry.round.number.to_string(),
                (number + 1).to_string(),
                as_text(&name(&table.seats, number)),
                amount(seat.bet().amount),
                hands,
                dealer,
                amount(seat.net()),
                if is_person { amount(bankroll) } else { String::new() },
                amount(seat.bet().total() - seat.bet().amount),
                amount(seat.sides_net()),
            ];
            sheet.write_record(&cells[..columns])?;
        }
    }
    sheet.flush()?;
    Ok(String::from_utf8_lossy(sheet.get_ref()).into())
}

/// An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_letter =
        |it: char| it.is_ascii_alphabetic() || it >= 'À' && !matches!(it, '−' | '！'..='＠');
    let guard = if name.starts_with(is_letter) { "" } else { "'" };
    format!("{guard}{name}")
}
