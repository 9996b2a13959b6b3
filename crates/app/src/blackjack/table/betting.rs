//! The betting form: chips, a typed bet and side bets. A mode that lets people choose their bets
//! owns one beside its table. It changes the next bet of the table's active seat.

use baize::blackjack::{Bankroll, Bet, Chips, Refusal, SideBet, Sides};
use baize::number::whole_number;

use super::bet::{self, BetChange};
use super::narration::{refusal, shortfall};
use super::seats::{Controller, Seats};
use super::side_bets::side_name;
use super::view::View;
use super::{Stage, Table, chips};
use crate::prelude::*;

const USUAL_SIDE_BETS: [i64; 5] = [1, 5, 10, 25, 100];

#[derive(Clone, Default)]
pub struct BettingForm {
    /// What is typed in the bet field and not yet accepted.
    draft: Option<String>,
    /// The chips that were added to the bet one by one, and lie on top of it.
    added: Vec<Chips>,
    /// The chip that has just been taken back.
    taken_back: Option<Chips>,
    /// The side bet whose pay table is open.
    pub open_side_bet: Option<SideBet>,
    /// The last bet was refused for lack of chips.
    pub is_overdrawn: bool,
}

/// Only a pay table can be opened during a round. The rest are then ignored.
#[derive(Clone, Debug)]
pub enum Action {
    Change(BetChange),
    /// Takes the top chip off the bet.
    TakeBack,
    /// Puts a hand in the empty circle with this number, with the same bet if the chips allow.
    AddHand(usize),
    Type(String),
    /// Makes what is typed the bet.
    Accept,
    /// Shows a side bet's pay table, or puts it away.
    OpenSideBet(Option<SideBet>),
    SetSideBet(SideBet, Chips),
}

/// The form as the felt and the panel draw it.
#[derive(Debug, PartialEq)]
pub struct BettingView {
    pub draft: Option<String>,
    /// What is typed is no bet.
    pub is_invalid: bool,
    /// The bet as it lies in the circle, from the bottom up.
    pub chips: Vec<Chips>,
    /// How many of those came from the rack one by one.
    pub added: usize,
    pub taken_back: Option<Chips>,
    /// For a mode to set, if its players may put a side bet on the felt.
    pub offers_side_bets: bool,
}

impl BettingForm {
    /// The active seat's view, with the form open between rounds.
    pub fn view(&self, table: &Table, settings: &Settings) -> View {
        let mut view = table.view(table.active_seat(), settings);
        if view.stage == Stage::BetweenRounds {
            view.shows_next_bets = true;
            view.betting = Some(BettingView {
                draft: self.draft.clone(),
                is_invalid: self
                    .draft
                    .as_ref()
                    .is_some_and(|draft| !draft.is_empty() && read(table, draft).is_err()),
                chips: self.chips(table),
                added: self.added.len(),
                taken_back: self.taken_back,
                offers_side_bets: false,
            });
        }
        view
    }

    pub fn reduce(
        &mut self,
        table: &mut Table,
        action: Action,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::OpenSideBet(side) => self.open_side_bet = side,
            _ if !table.is_between_rounds() => {}
            Action::Change(change) => announce(self.change(table, change)?, cues),
            Action::TakeBack => announce(self.take_back(table)?, cues),
            Action::AddHand(circle) => announce(self.add_hand(table, circle)?, cues),
            Action::Type(text) => self.draft = Some(text),
            Action::Accept => self.accept(table)?,
            Action::SetSideBet(side, stake) => {
                announce(set_side_bet(table, side, stake)?, cues);
                self.open_side_bet = None;
            }
        }
        Ok(())
    }

    /// A tap on a seat. Between rounds a person's seat takes the form too.
    pub fn open_seat(&mut self, table: &mut Table, seat: usize) {
        if table.is_between_rounds() && table.seats[seat].controller.is_local() {
            self.turn_to(table, seat);
        }
        table.inspect(seat);
    }

    /// Hands the form to the person in this seat. What another has typed is dropped.
    pub fn turn_to(&mut self, table: &mut Table, seat: usize) {
        if seat != table.active_seat() {
            *self = Self::default();
            table.activate(seat);
        }
    }

    /// Accepts what is typed, and deals. If someone cannot make their bet, the form turns to them.
    pub fn deal(&mut self, table: &mut Table) -> Result<(), Message> {
        self.accept(table)?;
        for seat in table.seats.betting() {
            if let Err(reason) = check_bets(table, &table.seats, seat) {
                self.turn_to(table, seat);
                table.inspect(seat);
                return Err(self.explain(table, reason));
            }
        }
        if !table.seats.has_local_bet() {
            return Err(refusal(Refusal::BadBet));
        }
        table.deal().map_err(refusal)?;
        // A hand that was cleared has left the felt, so the form comes back to another.
        if table.circles().is_some() && next_bet(table).amount == Chips::ZERO {
            table.activate(table.opening().seats[0]);
        }
        *self = Self::default();
        Ok(())
    }

    fn chips(&self, table: &Table) -> Vec<Chips> {
        let mut chips = chips::fewest(next_bet(table).amount - self.added.iter().copied().sum());
        chips.extend(&self.added);
        chips
    }

    fn accept(&mut self, table: &mut Table) -> Result<(), Message> {
        let Some(draft) = &self.draft else { return Ok(()) };
        let amount = read(table, draft)?;
        let least = least_bet(table);
        if amount > Chips::ZERO && amount < least {
            return Err(refusal(Refusal::UnderMinimum { least }));
        }
        self.set_bet(table, amount)
    }

    /// Returns the line for the log.
    fn change(&mut self, table: &mut Table, change: BetChange) -> Result<Message, Message> {
        let typed = self.draft.as_deref().and_then(|draft| bet::read(draft).ok());
        let mut added = if typed.is_some() { Vec::new() } else { self.added.clone() };
        let before = typed.unwrap_or(next_bet(table).amount);
        self.set_bet(table, change.applied(before, largest_bet(table), table.rules()))?;
        if let BetChange::Add(value) = change {
            added.push(Chips::whole(value));
            self.added = added;
        }
        if self.chips(table).len() > chips::MOST_CHIPS {
            self.added.clear();
        }
        Ok(msg!("log-next-bet", amount = next_bet(table).amount))
    }

    /// Returns the line for the log.
    fn take_back(&mut self, table: &mut Table) -> Result<Message, Message> {
        let top = self.chips(table).pop().ok_or_else(|| msg!("bet-nothing-to-take"))?;
        let mut added = self.added.clone();
        added.pop();
        let amount = next_bet(table).amount - top;
        self.set_bet(table, amount)?;
        self.added = added;
        self.taken_back = Some(top);
        Ok(msg!("log-next-bet", amount = amount))
    }

    /// Returns the line for the log.
    fn add_hand(&mut self, table: &mut Table, circle: usize) -> Result<Message, Message> {
        self.accept(table)?;
        let chips = table.chips(table.active_seat());
        let staked: Chips = table.seats.bets().iter().map(|bet| bet.total()).sum();
        let spare = Chips::whole((chips - staked).whole_part());
        let amount = next_bet(table).amount.min(spare).max(least_bet(table));
        let seats = table.with_hand_in(circle, amount).ok_or_else(|| refusal(Refusal::BadBet))?;
        if amount > spare {
            return Err(shortfall(Refusal::NotEnoughChips { needed: staked + amount }, chips));
        }
        table.reseat(seats, &|_| chips).map_err(refusal)?;
        table.activate(circle);
        *self = Self::default();
        Ok(msg!("log-hand-added", amount = amount))
    }

    /// Sets the bet, if its player can cover that together with their others. It may be under the
    /// table's least, since a bet is built up chip by chip.
    fn set_bet(&mut self, table: &mut Table, amount: Chips) -> Result<(), Message> {
        let seat = table.active_seat();
        let mut seats = table.seats.clone();
        seats[seat].bet = amount.max(least_bet(table));
        let checked = if amount <= Chips::ZERO {
            Ok(())
        } else if amount >= table.seats[seat].bet {
            check_bets(table, &seats, seat)
        } else {
            // Lowering one of several bets is always a step the right way.
            table.engine().check_bets(&[Bet::new(seats.player(seat), seats[seat].bet)])
        };
        checked.map_err(|reason| self.explain(table, reason))?;
        table.seats[seat].bet = amount;
        table.inspect(seat);
        table.skip_payout();
        *self = Self::default();
        Ok(())
    }

    fn explain(&mut self, table: &Table, reason: Refusal) -> Message {
        self.is_overdrawn = matches!(reason, Refusal::NotEnoughChips { .. });
        let Refusal::NotEnoughChips { needed } = reason else { return refusal(reason) };
        cannot_cover(table, needed)
    }
}

/// A typed bet. Among several seats, 0 sits the round out as Clear does.
fn read(table: &Table, text: &str) -> Result<Chips, Message> {
    let sits_out = table.seats.taken().count() > 1 && matches!(whole_number(text, 1), Ok(0));
    if sits_out { Ok(Chips::ZERO) } else { bet::read(text) }
}

/// Returns the line for the log.
fn set_side_bet(table: &mut Table, side: SideBet, stake: Chips) -> Result<Message, Message> {
    let seat = table.active_seat();
    let mut seats = table.seats.clone();
    seats[seat].side_bets[side as usize] = stake;
    if stake > seats[seat].bet {
        return Err(refusal(Refusal::SideBetTooLarge));
    } else if !seats.offered[side as usize] {
        return Err(refusal(Refusal::NotOffered));
    } else if stake > next_bet(table).side(side) {
        check_bets(table, &seats, seat).map_err(|reason| shortfall(reason, table.chips(seat)))?;
    }
    table.seats = seats;
    table.skip_payout();
    Ok(msg!("log-next-side", side = side_name(side), amount = stake))
}

fn announce(line: Message, cues: &mut Vec<Cue>) {
    cues.extend([Cue::Play(Sound::Chips), Cue::Say(line)]);
}

/// The active seat's.
pub fn next_bet(table: &Table) -> Bet {
    table.seats.bet(table.active_seat())
}

pub fn least_bet(table: &Table) -> Chips {
    *table.rules().limits().start()
}

/// Whether the active seat's player can make no bet at all.
pub fn is_broke(table: &Table) -> bool {
    table.chips(table.active_seat()) < least_bet(table)
}

/// What can go beside the next bet: nothing, a usual stake, or as much again.
pub fn side_bet_choices(table: &Table, side: SideBet) -> Vec<Chips> {
    let bet = next_bet(table);
    let mut stakes = vec![Chips::ZERO];
    for stake in USUAL_SIDE_BETS.map(Chips::whole).into_iter().chain([bet.amount, bet.side(side)]) {
        if stake <= bet.amount && !stakes.contains(&stake) {
            stakes.insert(stakes.partition_point(|&it| it < stake), stake);
        }
    }
    stakes
}

/// Why the active seat's player cannot make bets that need so many chips.
pub fn cannot_cover(table: &Table, needed: Chips) -> Message {
    let seats = &table.seats;
    let seat = table.active_seat();
    let bankroll = table.chips(seat);
    let you = seats[seat].controller == Controller::You;
    let name = seats.person_name(seat);
    let is_also_theirs = |other| other != seat && seats.player(other) == seats.player(seat);
    let has_other_bets = seats[seat].side_bets != Sides::default()
        || seats.betting().into_iter().any(is_also_theirs);
    let start = Bankroll::START.chips();
    let mut sentences = vec![if is_broke(table) && least_bet(table) == Chips::whole(1) {
        msg!("bet-broke", you = you, name = name, start = start)
    } else if is_broke(table) {
        msg!("bet-below-least", least = least_bet(table), bankroll = bankroll)
    } else if has_other_bets {
        msg!("bets-over-bankroll", bets = needed, short = needed - bankroll)
    } else {
        msg!(
            "bet-over-bankroll",
            you = you,
            name = name,
            bet = needed,
            bankroll = bankroll,
            start = start
        )
    }];
    if seats.all.iter().filter(|seat| seat.controller.is_local()).count() > 1 {
        sentences.push(msg!("bet-sit-out"));
    }
    Message::Joined(sentences, " ")
}

/// Whether the table would take a seat's bet in `seats`, beside the others of its player.
fn check_bets(table: &Table, seats: &Seats, seat: usize) -> Result<(), Refusal> {
    let mut within_limits = seats.clone();
    within_limits.keep_within(table.rules());
    within_limits[seat].bet = seats[seat].bet;
    let mut bets = within_limits.bets();
    bets.retain(|bet| bet.player == seats.player(seat));
    table.engine().check_bets(&bets)
}

/// The most that the active seat can bet, beside its side bets and its player's other seats.
fn largest_bet(table: &Table) -> Bankroll {
    let seat = table.active_seat();
    let own = table.seats.bets().into_iter().filter(|bet| bet.player == table.seats.player(seat));
    let free = table.chips(seat) + next_bet(table).total() - own.map(|bet| bet.total()).sum();
    // Any of the side bets may shrink with the bet, and the best such choice is the real one.
    let largest = (0..8_u8).map(|shrinking| {
        let side_bets = table.seats[seat].side_bets.into_iter().zip(0..);
        let fixed = side_bets.filter(|(_, bit)| shrinking >> bit & 1 == 0).map(|(stake, _)| stake);
        (free - fixed.sum()).scaled(1, 1 + shrinking.count_ones() as u8)
    });
    Bankroll::new(largest.max().unwrap_or_default())
}
