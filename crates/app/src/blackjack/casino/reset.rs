//! Starting afresh with a new bankroll.

use baize::blackjack::{Bankroll, Chips};
use baize::number::whole_number;

use super::Casino;
use super::address::MOST_BANKROLL;
use crate::blackjack::table::betting;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::seats::FIRST_BET;
use crate::prelude::*;

/// Where the usual bankroll would not cover one.
const BETS_IN_A_RESET: i64 = 40;

#[derive(Clone, Default)]
pub struct ResetForm {
    pub is_open: bool,
    /// What is typed as the amount.
    pub draft: Option<String>,
}

impl Casino {
    /// Whether the bankroll no longer covers the next bet, or any bet.
    pub(super) fn is_short(&self) -> bool {
        let table = &self.table;
        table.chips(table.active_seat()) < betting::next_bet(table).total()
            || betting::is_broke(table)
    }

    pub fn offers_reset(&self) -> bool {
        self.is_betting() && (self.form.is_overdrawn || self.is_short())
    }

    /// What a reset would bring. A table with a least bet lets the player choose.
    pub fn reset_amount(&self) -> Result<Chips, Message> {
        let least = betting::least_bet(&self.table);
        let Some(text) = &self.reset.draft else {
            let usual = Bankroll::START.chips();
            return Ok(if least <= usual { usual } else { least.scaled(BETS_IN_A_RESET, 1) });
        };
        match whole_number(text, MOST_BANKROLL).map(|amount| Chips::whole(amount as i64)) {
            Ok(amount) if amount >= least => Ok(amount),
            _ => Err(msg!("reset-bad-amount", least = least, most = MOST_BANKROLL)),
        }
    }

    /// Resets the active seat's bankroll and its bet.
    pub(super) fn reset_bankroll(&mut self, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let amount = self.reset_amount()?;
        let seat = self.table.active_seat();
        self.table.set_chips(seat, amount).map_err(refusal)?;
        self.table.seats[seat].bet = self.table.rules().nearest_bet(FIRST_BET.min(amount));
        let you = self.bets_for_you();
        // Chips that were not won make no record.
        if you && amount > Bankroll::START.chips() {
            let best = &mut self.statistics.totals.best;
            *best = Some(amount).max(*best);
        }
        let name = self.table.seats.person_name(seat);
        let line = msg!("log-bankroll", you = you, name = name, amount = amount);
        cues.extend([Cue::Play(Sound::Chips), Cue::Say(line)]);
        Ok(())
    }
}
