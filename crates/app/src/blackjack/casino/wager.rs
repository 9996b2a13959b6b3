//! Between rounds: whose bet is being made, changing it, and starting afresh.

use baize::blackjack::{Bankroll, Chips, Refusal, Sides};
use baize::number::whole_number;

use super::address::MOST_BANKROLL;
use super::sitting::Sitting;
use super::state::{Blackjack, Stage, Wager};
use crate::blackjack::table::bet::{self, BetChange};
use crate::blackjack::table::seats::Who;
use crate::blackjack::table::{chips, narration};
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::Message;

/// Where the usual bankroll would not cover one.
const BETS_IN_A_RESET: i64 = 40;

impl Blackjack {
    pub fn next_bet(&self) -> Chips {
        self.sitting.party().places[self.wager.place].bet
    }

    pub fn bankroll(&self) -> Bankroll {
        self.sitting.bankroll(self.wager.place)
    }

    pub fn bets_for_you(&self) -> bool {
        self.sitting.party().places[self.wager.place].who == Who::You
    }

    pub fn bettor(&self) -> Message {
        if self.bets_for_you() {
            return msg!("you");
        }
        self.sitting.party().friend_name(self.wager.place)
    }

    /// Turns the controls to a seat of the player's own.
    pub fn turn_to_you(&mut self) {
        if !self.bets_for_you() {
            self.wager = Wager::at(self.sitting.party().first_own().unwrap_or_default());
        }
    }

    /// Whether the bankroll no longer covers the next bet, or any bet.
    pub fn is_short(&self) -> bool {
        self.bankroll().chips() < self.next_stakes() || self.is_broke()
    }

    /// The next bet with its side bets.
    pub fn next_stakes(&self) -> Chips {
        self.sitting.party().bet(self.wager.place).total()
    }

    /// Whether the bankroll pays for side bets or other seats too.
    pub fn has_other_bets(&self) -> bool {
        let (party, place) = (self.sitting.party(), self.wager.place);
        let is_own = |other| other != place && party.player(other) == party.player(place);
        party.places[place].sides != Sides::default() || party.betting().into_iter().any(is_own)
    }

    pub fn least_bet(&self) -> Chips {
        *self.table().rules().limits().start()
    }

    pub fn is_broke(&self) -> bool {
        self.bankroll().chips() < self.least_bet()
    }

    pub fn offers_reset(&self) -> bool {
        self.stage() == Stage::Betting && (self.wager.overdrawn || self.is_short())
    }

    /// Whether the last bet was refused for lack of chips, which is then forgotten.
    pub fn take_overdraft(&mut self) -> bool {
        std::mem::take(&mut self.wager.overdrawn)
    }

    /// The most that the chosen place can bet, beside its side bets and its player's other seats.
    fn spare(&self) -> Bankroll {
        let (party, place) = (self.sitting.party(), self.wager.place);
        let own = party.bets().into_iter().filter(|bet| bet.player == party.player(place));
        let free = self.bankroll().chips() + self.next_stakes() - own.map(|bet| bet.total()).sum();
        // Any of the side bets may shrink with the bet, and the best such choice is the real one.
        let most = (0..8_u8).map(|shrinking| {
            let fixed = party.places[place]
                .sides
                .into_iter()
                .zip(0..)
                .filter(|it| shrinking >> it.1 & 1 == 0);
            (free - fixed.map(|it| it.0).sum()).scaled(1, 1 + shrinking.count_ones() as u8)
        });
        Bankroll::new(most.max().unwrap_or_default())
    }

    pub(super) fn clear_table(
        &mut self,
        change: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Result<(), Message> {
        let swept = self.scene().cards_out;
        change(&mut self.sitting).map_err(narration::refusal)?;
        (self.swept, self.wager, self.unaided) = (swept, Wager::at(self.wager.place), false);
        self.counsel.advice.clear();
        (self.counsel.consulted, self.looking_at) = (false, None);
        (self.applause.skipped, self.applause.new_best) = (0, false);
        self.show.next_deal();
        Ok(())
    }

    fn set_bet(&mut self, amount: Chips) -> Result<(), Message> {
        self.sitting.set_bet(self.wager.place, amount).map_err(|refusal| self.explain(refusal))?;
        (self.wager, self.looking_at) = (Wager::at(self.wager.place), None);
        self.skip();
        Ok(())
    }

    fn explain(&mut self, refusal: Refusal) -> Message {
        self.wager.overdrawn = matches!(refusal, Refusal::NotEnoughChips { .. });
        super::telling::refused_bet(refusal, self)
    }

    pub fn accept_draft(&mut self) -> Result<(), Message> {
        let Some(draft) = &self.wager.draft else { return Ok(()) };
        let (amount, least) = (bet::read(draft)?, self.least_bet());
        if amount < least {
            return Err(narration::refusal(Refusal::UnderMinimum { least }));
        }
        self.set_bet(amount)
    }

    pub fn deal(&mut self) -> Result<(), Message> {
        self.accept_draft()?;
        // Turns to whoever cannot make their bet, so that the controls can mend it.
        for place in self.sitting.party().betting() {
            if let Err(refusal) = self.sitting.check_own_bets(self.sitting.party(), place) {
                if place != self.wager.place {
                    self.wager = Wager::at(place);
                }
                self.looking_at = None;
                return Err(self.explain(refusal));
            }
        }
        self.clear_table(Sitting::deal)
    }

    pub fn change_bet(&mut self, change: BetChange, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let typed = self.wager.draft.as_deref().and_then(|draft| bet::read(draft).ok());
        let mut added = if typed.is_some() { Vec::new() } else { self.wager.added.clone() };
        self.set_bet(change.applied(
            typed.unwrap_or(self.next_bet()),
            self.spare(),
            self.table().rules(),
        ))?;
        if let BetChange::Add(value) = change {
            added.push(Chips::whole(value));
            self.wager.added = added;
        }
        if self.bet_chips().len() > chips::MOST_CHIPS {
            self.wager.added.clear();
        }
        self.announce_bet(cues);
        Ok(())
    }

    /// The next bet as it lies in the circle, from the bottom up.
    pub fn bet_chips(&self) -> Vec<Chips> {
        let added = &self.wager.added;
        let mut chips = chips::fewest(self.next_bet() - added.iter().copied().sum());
        chips.extend(added);
        chips
    }

    pub fn take_back(&mut self, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let top = self.bet_chips().pop().ok_or_else(|| msg!("bet-nothing-to-take"))?;
        let mut added = self.wager.added.clone();
        added.pop();
        self.set_bet(self.next_bet() - top)?;
        (self.wager.added, self.wager.taken_back) = (added, Some(top));
        self.announce_bet(cues);
        Ok(())
    }

    fn announce_bet(&self, cues: &mut Vec<Cue>) {
        let line = msg!("log-next-bet", amount = self.next_bet());
        cues.extend([Cue::Play(Sound::Chips), Cue::Say(line)]);
    }

    /// Between rounds a person's seat takes the controls too.
    pub(super) fn open_seat(&mut self, place: usize) {
        let bets =
            self.stage() == Stage::Betting && self.sitting.party().places[place].who.is_human();
        if bets && place != self.wager.place {
            self.wager = Wager::at(place);
        }
        self.looking_at = Some(place).filter(|&it| it != self.wager.place);
    }

    /// What a reset would bring. A table with a least bet lets the player choose.
    pub fn reset_amount(&self) -> Result<Chips, Message> {
        let (start, least) = (Bankroll::START.chips(), self.least_bet());
        let Some(text) = &self.wager.reset_draft else {
            return Ok(if least <= start { start } else { least.scaled(BETS_IN_A_RESET, 1) });
        };
        let amount = whole_number(text, MOST_BANKROLL).ok().map(|it| Chips::whole(it as i64));
        let bad = || msg!("reset-bad-amount", least = least, most = MOST_BANKROLL);
        amount.filter(|&amount| amount >= least).ok_or_else(bad)
    }

    pub fn reset(&mut self, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let (place, amount) = (self.wager.place, self.reset_amount()?);
        self.clear_table(|sitting| sitting.reset_bankroll(place, amount))?;
        let (you, name) = (self.bets_for_you(), self.bettor());
        cues.extend([
            Cue::Play(Sound::Chips),
            Cue::Say(msg!("log-bankroll", you = you, name = name, amount = amount)),
        ]);
        Ok(())
    }
}
