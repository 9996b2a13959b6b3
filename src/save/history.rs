//! Finished rounds of blackjack: running totals for ever, and the last thousand in detail.

use serde::{Deserialize, Serialize};

use super::blackjack::recorder;
use super::party::{Party, Who};
use super::{SaveError, to_json};
use crate::address::{Address, MOST_BANKROLL};
use crate::blackjack::odds::round_value;
use crate::blackjack::{Bankroll, Chart, Chips, Move, Standard, Table};
use crate::cards::{Seed, write_cards};

/// A page's storage key is this and its number.
pub const KEY_START: &str = "blackjack-history:";
pub const ROUNDS_KEPT: usize = 1000;
const ROUNDS_A_PAGE: u32 = 25;
/// The pages are a ring, with one to spare for the page being filled.
pub const PAGES: u32 = ROUNDS_KEPT as u32 / ROUNDS_A_PAGE + 1;

/// One round. Money is in hundredths of a chip, and is the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u32,
    /// The address parameters for the rules and the seats, and then each seat's name, a line each.
    pub table: String,
    /// The address parameters for the bets and the cards.
    pub round: String,
    /// The chips that each human seat began with, a space, and the moves.
    pub moves: String,
    pub net: i64,
    pub bankroll: i64,
    /// What the round was worth as played, and what its mistakes cost, once it has been reviewed.
    pub review: Option<(i64, i64)>,
}

/// The coach's reckoning of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub expected: i64,
    pub cost: i64,
    /// Each decision's place in the chart, if it has one, and whether it was a mistake.
    pub decisions: Vec<(Option<u16>, bool)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u32,
    pub net: i64,
    pub expected: i64,
    pub cost: i64,
    pub decisions: u32,
    pub mistakes: u32,
    /// A place in the chart, the decisions made there, and the mistakes among them.
    pub cells: Vec<(u16, u32, u32)>,
}

impl Totals {
    pub fn add(&mut self, review: &Review) {
        self.expected = self.expected.saturating_add(review.expected);
        self.cost = self.cost.saturating_add(review.cost);
        for &(place, mistake) in &review.decisions {
            self.decisions = self.decisions.saturating_add(1);
            self.mistakes = self.mistakes.saturating_add(mistake.into());
            let Some(place) = place else { continue };
            let known = self.cells.iter().position(|cell| cell.0 == place).unwrap_or_else(|| {
                self.cells.push((place, 0, 0));
                self.cells.len() - 1
            });
            let (_, made, missed) = &mut self.cells[known];
            (*made, *missed) = (made.saturating_add(1), missed.saturating_add(mistake.into()));
        }
    }
}

impl Entry {
    /// The page that holds it.
    pub fn page(&self) -> u32 {
        self.number / ROUNDS_A_PAGE % PAGES
    }

    fn query(&self) -> String {
        format!("#/blackjack?{}&{}", self.table.lines().next().unwrap_or_default(), self.round)
    }

    /// A practice table that deals this round again. It tells no names.
    pub fn link(&self) -> String {
        let before = Chips::from_hundredths(self.bankroll.saturating_sub(self.net)).whole_part();
        let largest = self
            .dealt()
            .and_then(|(_, party)| party.places.iter().map(|it| it.bet.whole_part()).max());
        // A friend's bankroll is not recorded, so with friends everyone gets enough for any play.
        let chips = if self.table.contains("friend") {
            before.max(largest.unwrap_or(0) * 9)
        } else {
            before
        };
        format!("{}&bankroll={}", self.query(), chips.clamp(0, MOST_BANKROLL as i64))
    }

    /// The table before the deal.
    fn dealt(&self) -> Option<(Table, Party)> {
        let Ok(Address::Blackjack(Some(practice))) = Address::parse(&self.query()) else {
            return None;
        };
        Some((practice.table(Seed::from(0)), practice.party))
    }

    /// Plays the round again, showing `each` the table before every move. The party is its seats.
    pub fn replay(
        &self,
        mut each: impl FnMut(&Table, &Party, Option<Move>),
    ) -> Option<(Table, Party)> {
        let (mut table, mut party) = self.dealt()?;
        for (place, name) in party.places.iter_mut().zip(self.table.split('\n').skip(1)) {
            place.name = name.into();
        }
        let (funds, moves) = self.moves.split_once(' ')?;
        let funds = funds
            .split(',')
            .map(|it| Some(Bankroll::new(Chips::from_hundredths(it.parse().ok()?))));
        let mut bankrolls = table.bankrolls().to_vec();
        for (place, funds) in party.betting().into_iter().zip(funds) {
            bankrolls[party.player(place)] = funds.unwrap_or(bankrolls[party.player(place)]);
        }
        table.set_bankrolls(&bankrolls).ok()?;
        each(&table, &party, None);
        table.deal(&party.bets(), recorder(&mut Vec::new())).ok()?;
        for letter in moves.chars() {
            let play = Move::from_letter(letter)?;
            each(&table, &party, Some(play));
            table.play(play, recorder(&mut Vec::new())).ok()?;
        }
        Some((table, party))
    }

    /// Grades the player's own decisions. `chart` gives the chart for some rules.
    pub fn review(
        &self,
        standard: Standard,
        chart: impl FnOnce(&Table) -> Chart,
    ) -> Option<Review> {
        let chart = chart(&self.dealt()?.0);
        let (mut worth, mut cost, mut decisions) = (0.0, 0.0, Vec::new());
        self.replay(|table, party, play| {
            let Some((play, (spot, decision))) =
                play.zip(table.round().turn().zip(table.decision()))
            else {
                let own: Chips =
                    party.bets().iter().filter(|bet| bet.player == 0).map(|bet| bet.amount).sum();
                worth = own.to_f64()
                    * round_value(table.rules(), &table.next_shoe()).unwrap_or_default();
                return;
            };
            if party.places[spot.seat].who == Who::You {
                let mistake = decision.advice(&chart).mistake(play, standard);
                cost += mistake.unwrap_or_default() * decision.bet.to_f64();
                let place = decision.row.and_then(|row| row.place(decision.question.up()));
                decisions.push((place.map(|place| place as u16), mistake.is_some()));
            }
        })?;
        let hundredths = |chips: f64| (chips * 100.0).round() as i64;
        Some(Review { expected: hundredths(worth - cost), cost: hundredths(cost), decisions })
    }
}

type Stored = (u32, String, String, String, i64, i64, Option<(i64, i64)>);

/// A page's entries. A table that is stored as empty is the same as the one before.
pub fn open_page(data: &str) -> Result<Vec<Entry>, SaveError> {
    let mut last = String::new();
    let entry = |(number, table, round, moves, net, bankroll, review): Stored| {
        if !table.is_empty() {
            last = table;
        }
        Entry { number, table: last.clone(), round, moves, net, bankroll, review }
    };
    Ok(serde_json::from_str::<Vec<Stored>>(data)?.into_iter().map(entry).collect())
}

/// The page with this entry in it, once, and without any from an earlier turn of the ring.
pub fn page_with(mut entries: Vec<Entry>, entry: Entry) -> String {
    entries.retain(|it| {
        it.number != entry.number && it.number / ROUNDS_A_PAGE == entry.number / ROUNDS_A_PAGE
    });
    entries.insert(entries.partition_point(|it| it.number < entry.number), entry);
    let mut last = String::new();
    let stored =
        entries.into_iter().map(|Entry { number, table, round, moves, net, bankroll, review }| {
            let repeated = std::mem::replace(&mut last, table.clone()) == table;
            (
                number,
                if repeated { String::new() } else { table },
                round,
                moves,
                net,
                bankroll,
                review,
            )
        });
    to_json(&stored.collect::<Vec<Stored>>())
}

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
            let (number, bet, net) = (entry.number, seat.bet().amount, seat.net());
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
