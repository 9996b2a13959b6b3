//! The parameters of a blackjack practice table.

use baize::blackjack::odds::Composition;
use baize::blackjack::{
    Bankroll, Bet, Chips, Move, Rule, Rules, RulesError, Shoe, SideBet, StackError, Table as Engine,
};
use baize::cards::{Card, Seed};
use baize::number::whole_number;

use super::seating;
use crate::blackjack::notation::Notation;
use crate::blackjack::table::Table;
use crate::blackjack::table::seats::{Controller, FIRST_BET, Seat, Seats};
use crate::shared::address::query::{Query, bad_choice, bad_number};
use crate::shared::cards::card_name;
use crate::shared::message::{Message, excerpt};
use crate::shared::own_tables::checked_name;

/// The largest bankroll that an address may ask for.
pub const MOST_BANKROLL: u128 = 1_000_000_000;

/// A blackjack table described by an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    rules: Rules,
    seed: Option<Seed>,
    stack: Vec<Card>,
    /// Cards that have already left the shoe.
    seen: Composition,
    bankroll: Bankroll,
    /// By seat, for the friends who have another bankroll.
    chips: Vec<Chips>,
    seats: Seats,
    /// What whoever shared the table calls it.
    pub name: String,
    /// Whether the coach is open, whatever the settings say.
    pub coached: bool,
    /// With these the round is already dealt, and they are made.
    pub moves: Option<Vec<Move>>,
}

impl Practice {
    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let bankroll = query.take("bankroll").map(|text| amount("bankroll", &text)).transpose()?;
        let bankroll = bankroll.map_or(Bankroll::START, Bankroll::new);
        let mut seen = [0; 10];
        for (count, given) in seen.iter_mut().zip(query.take_list("seen", 0..=128)?) {
            *count = given as u16;
        }
        let chips = query.take("chips");
        let rules = read_rules(query)?;
        check_seen(seen, &rules)?;
        let practice = Self {
            rules,
            seed: query.take_seed()?,
            stack: query.take_stack()?,
            seen: Composition::new(seen),
            seats: read_seats(query, &rules, bankroll)?,
            name: checked_name(&query.take("table").unwrap_or_default())?,
            bankroll,
            chips: chips
                .iter()
                .flat_map(|it| it.split(','))
                .map(|it| amount("chips", it))
                .collect::<Result<_, _>>()?,
            coached: query
                .take_choice("coach", [("off", false), ("on", true)])?
                .unwrap_or_default(),
            moves: query.take("moves").map(|text| read_moves(&text)).transpose()?,
        };
        Engine::stacked(practice.rules, Seed::from(0), &practice.stack).map_err(stack_fault)?;
        Ok(practice)
    }

    /// The table, shuffled by `entropy` unless the address has a seed.
    pub fn table(&self, entropy: Seed) -> Table {
        let seed = self.seed.unwrap_or(entropy);
        let Ok(mut engine) = Engine::stacked(self.rules, seed, &self.stack) else {
            unreachable!("`read` checked the stack")
        };
        engine.burn(&self.seen);
        Table::new(engine, self.seats.clone(), &|seat| match self.chips.get(seat) {
            Some(&chips) if self.seats[seat].controller == Controller::Friend => chips,
            _ => self.bankroll.chips(),
        })
    }
}

fn check_seen(seen: [u16; 10], rules: &Rules) -> Result<(), Message> {
    let shoe = rules.full_shoe().counts();
    match seen.into_iter().zip(shoe).zip(1_u8..).find(|((count, most), _)| count > most) {
        Some(((count, most), points)) => {
            let card = msg!("card-points", points = points);
            Err(msg!("address-seen", count = u32::from(count), card = card, most = u32::from(most)))
        }
        None => Ok(()),
    }
}

fn read_moves(text: &str) -> Result<Vec<Move>, Message> {
    let bad = || bad_choice("moves", text, &["H", "S", "D", "P", "R", "Y", "E", "N", "O", "X"]);
    Vec::<Move>::read(&text.to_ascii_uppercase()).ok_or_else(bad)
}

fn read_seats(query: &mut Query, rules: &Rules, bankroll: Bankroll) -> Result<Seats, Message> {
    let most = Bet::LIMIT.whole_part() as u128;
    let usual = rules.nearest_bet(FIRST_BET.min(bankroll.chips())).whole_part() as u128;
    let bet = query.take_number("bet", 1..=most)?.unwrap_or(usual);
    let bets = query.take_list("bets", 0..=most)?;
    let names = query.take("seats").unwrap_or_else(|| "you".into());
    let bad = || msg!("address-seats", value = excerpt(&names));
    let mut seats = Seats::empty();
    for (seat, name) in names.split(',').enumerate() {
        let controller = Controller::from_name(name).ok_or_else(bad)?;
        let bet = Chips::whole(bets.get(seat).copied().unwrap_or(bet) as i64);
        let is_own_choice = controller.is_local() || bet == Chips::ZERO;
        let bet = if is_own_choice { bet } else { rules.nearest_bet(bet) };
        *seats.all.get_mut(seat).ok_or_else(bad)? = Seat::new(controller, bet);
    }
    seating::check(&seats).map_err(|_| bad())?;
    for &side in SideBet::ALL {
        read_side_bet(query, side, &mut seats)?;
    }
    Ok(seats)
}

/// One stake for every person, or at a table of several a stake for each seat.
fn read_side_bet(query: &mut Query, side: SideBet, seats: &mut Seats) -> Result<(), Message> {
    let range = 0..=Bet::LIMIT.whole_part() as u128;
    let stakes = match seats.taken().count() {
        1 => query.take_number(side.name(), range)?.into_iter().collect(),
        _ => query.take_list(side.name(), range)?,
    };
    seats.offered[side as usize] = !stakes.is_empty();
    for (number, seat) in seats.all.iter_mut().enumerate() {
        if !seat.controller.is_local() {
            continue;
        }
        let stake = stakes.get(if stakes.len() == 1 { 0 } else { number });
        let stake = Chips::whole(stake.copied().unwrap_or_default() as i64);
        if seat.bet > Chips::ZERO && stake > seat.bet {
            return Err(msg!("refusal-side-too-large"));
        }
        seat.side_bets[side as usize] = stake;
    }
    Ok(())
}

pub fn read_rules(query: &mut Query) -> Result<Rules, Message> {
    let mut options = query.take_choice("rules", Rules::named())?.unwrap_or_default().options();
    // In reverse, the hole card comes before surrender, so asking for both is reported.
    let custom = Rule::ALL.iter().rev().try_for_each(|&rule| -> Result<(), RulesError> {
        query.take(rule.name()).map_or(Ok(()), |value| options.set(rule, &value))
    });
    custom.and_then(|()| Rules::new(options)).map_err(rules_fault)
}

fn amount(name: &str, text: &str) -> Result<Chips, Message> {
    let bad = || msg!("address-amount", name = name, value = excerpt(text), most = MOST_BANKROLL);
    hundredths(text, MOST_BANKROLL).ok_or_else(bad)
}

/// One or two digits after a point are a fraction, and three are thousands.
fn hundredths(text: &str, most: u128) -> Option<Chips> {
    let fraction = text.rsplit_once('.').filter(|(_, digits)| (1..=2).contains(&digits.len()));
    let (whole, digits) = fraction.unwrap_or((text, "0"));
    let part = whole_number(digits, 99).ok()? * if digits.len() == 1 { 10 } else { 1 };
    let hundredths = whole_number(whole, most).ok()? * 100 + part;
    (hundredths <= most * 100).then(|| Chips::from_hundredths(hundredths as i64))
}

pub fn not_in_deck(card: Card) -> Message {
    msg!("not-in-deck", code = card.to_string(), card = card_name(card))
}

fn stack_fault(error: StackError) -> Message {
    match error {
        StackError::TooMany { card, decks } => {
            msg!("address-too-many", code = card.to_string(), card = card_name(card), most = decks)
        }
        StackError::NotInDeck(card) => not_in_deck(card),
        StackError::TooLong(count) => {
            msg!("address-too-long", count = count, most = Shoe::MOST_CARDS)
        }
    }
}

fn rules_fault(error: RulesError) -> Message {
    match error {
        // Any percentage will do, and its choices are only the usual ones.
        RulesError::BadValue { rule: rule @ Rule::ShuffleAt, value } => {
            bad_number(rule.name(), &value, 0, 100)
        }
        RulesError::BadValue { rule: rule @ (Rule::MinBet | Rule::MaxBet), value } => {
            bad_number(rule.name(), &value, 1, Rules::HIGHEST_LIMIT.into())
        }
        RulesError::BadValue { rule, value } => bad_choice(rule.name(), &value, rule.choices()),
        RulesError::UnknownRule(name) => msg!("address-parameter", name = excerpt(&name)),
        // Text gives both by the one rule `hole`, so it cannot ask for the second of these.
        RulesError::SurrenderWithoutHoleCard | RulesError::OriginalBetsWithHoleCard => {
            msg!("rules-no-surrender")
        }
        RulesError::FixedByVariant(rule) => msg!("address-fixed", name = rule.name()),
        RulesError::LimitsCrossed => msg!("rules-limits-crossed"),
    }
}
