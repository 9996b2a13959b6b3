//! The table in play, with its party and its statistics.

use baize::blackjack::{
    Bankroll, Bet, Chips, Decision, Event, Move, Refusal, Rules, Seat, ShoeMark, SideBet, Standard,
    Table,
};
use baize::cards::{Card, Seed};

use super::entry::{Entry, recorder};
use super::history::ROUNDS_KEPT;
use super::review::{Review, Totals};
use crate::blackjack::house::House;
use crate::blackjack::table::seats::{Friend, Party};
use crate::blackjack::table::side_bets::CardCounts;

/// A person's decision, and what they made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub place: usize,
    pub decision: Decision,
    pub play: Move,
    /// For a count, which can go by suits as a decision does not.
    pub unseen: Vec<Card>,
}

/// A table together with what it takes to write it down: how the round began, and its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub(super) table: Table,
    pub(super) opening: Opening,
    pub(super) events: Vec<Event>,
    pub(super) choices: Vec<Choice>,
    /// The places among the round's moves of those whose answer has been shown.
    pub(super) aided: Vec<u16>,
    pub(super) party: Party,
    /// The friends who are away from the table.
    pub(super) bench: Vec<Friend>,
    pub totals: Totals,
    pub(super) unreviewed: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Opening {
    pub(super) shoe: ShoeMark,
    pub(super) cards: CardCounts,
    pub bankrolls: Vec<Bankroll>,
    /// The party's place for each of the round's seats.
    pub places: Vec<usize>,
}

impl Sitting {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self::seated(Table::new(rules, seed), Party::default(), |_| Bankroll::START)
    }

    /// A table whose bankrolls are already those of the party.
    pub fn at(table: Table, party: Party) -> Self {
        Self {
            opening: Opening::of(&table, Vec::new()),
            table,
            events: Vec::new(),
            choices: Vec::new(),
            aided: Vec::new(),
            party,
            bench: Vec::new(),
            totals: Totals::default(),
            unreviewed: Vec::new(),
        }
    }

    /// `bankroll` gives each player's, by their number at the table.
    pub fn seated(mut table: Table, party: Party, bankroll: impl Fn(usize) -> Bankroll) -> Self {
        table
            .set_bankrolls(&party.bankrolls(bankroll(0), |place| bankroll(place + 1)))
            .expect("no round is dealt");
        Self::at(table, party)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Everything that has happened in the round on the table.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Every decision that people have made in that round.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The bankrolls before that round's bets.
    pub fn opening_bankrolls(&self) -> &[Bankroll] {
        &self.opening.bankrolls
    }

    /// The party's place for each of that round's seats.
    pub fn places(&self) -> &[usize] {
        &self.opening.places
    }

    /// The chips of whoever sits at a place.
    pub fn bankroll(&self, place: usize) -> Bankroll {
        self.table.bankrolls()[self.party.player(place)]
    }

    /// The finished rounds that the coach has not yet graded, oldest first.
    pub fn unreviewed(&self) -> &[Entry] {
        &self.unreviewed
    }

    /// The round just finished, if it came after so many. It will be graded by `standard`,
    /// however long that has to wait.
    pub fn file(
        &mut self,
        rounds_before: u32,
        standard: Standard,
        is_counted: bool,
    ) -> Option<&Entry> {
        let entry = self.unreviewed.last_mut().filter(|it| it.round.number > rounds_before)?;
        entry.setup.standard = Some(standard);
        if is_counted {
            entry.round.unseen = self.opening.cards.clone();
        }
        Some(entry)
    }

    /// Counts a round's review, once. Returns its entry if the history still holds that round.
    pub fn reviewed(&mut self, number: u32, review: Option<&Review>) -> Option<Entry> {
        let place = self.unreviewed.iter().position(|it| it.round.number == number)?;
        let mut entry = self.unreviewed.remove(place);
        let review = review?;
        self.totals.add(review);
        entry.round.unseen = CardCounts::default();
        (entry.round.reckoning, entry.round.slips) = (Some(review.reckoning), review.slips.clone());
        Some(entry).filter(|_| self.totals.rounds.saturating_sub(number) < ROUNDS_KEPT as u32)
    }

    /// How far the result is above what was expected, in the rounds that have been graded.
    pub fn luck(&self) -> Chips {
        let waiting: Chips = self.unreviewed.iter().map(|entry| entry.round.result()).sum();
        self.totals.result() - waiting - self.totals.expected_result()
    }

    /// Takes the statistics of `other`, if they are all that differs, and tells whether it did.
    pub fn take_statistics(&mut self, other: &Self) -> bool {
        let (totals, unreviewed) = (other.totals.clone(), other.unreviewed.clone());
        let merged = Self { totals, unreviewed, aided: other.aided.clone(), ..self.clone() };
        let is_same = merged.save() == other.save();
        if is_same {
            *self = merged;
        }
        is_same
    }

    /// Sets a place's next bet, if its player can cover that together with their others. It may be
    /// under the table's least, since a bet is built up chip by chip.
    pub fn set_bet(&mut self, place: usize, amount: Chips) -> Result<(), Refusal> {
        let mut party = self.party.clone();
        party.places[place].bet = amount.max(*self.table.rules().limits().start());
        // Lowering one of several bets is always a step the right way.
        if amount >= self.party.places[place].bet && amount > Chips::ZERO {
            self.check_own_bets(&party, place)?;
        } else if amount > Chips::ZERO {
            self.table.check_bets(&[Bet::new(party.player(place), party.places[place].bet)])?;
        }
        self.party.places[place].bet = amount;
        Ok(())
    }

    pub fn set_side(&mut self, place: usize, side: SideBet, stake: Chips) -> Result<(), Refusal> {
        let mut party = self.party.clone();
        party.places[place].sides[side as usize] = stake;
        if !party.offered[side as usize] {
            return Err(Refusal::NotOffered);
        } else if stake > self.party.bet(place).side(side) {
            self.check_own_bets(&party, place)?;
        }
        self.party = party;
        Ok(())
    }

    /// Whether the table would take a place's bet, beside the others of its player.
    pub(super) fn check_own_bets(&self, party: &Party, place: usize) -> Result<(), Refusal> {
        let mut party = party.clone();
        let own = party.places[place].bet;
        party.keep_within(self.table.rules());
        party.places[place].bet = own;
        let mut bets = party.bets();
        bets.retain(|bet| bet.player == party.player(place));
        self.table.check_bets(&bets)
    }

    /// Deals a round to every place with a bet.
    pub fn deal(&mut self) -> Result<(), Refusal> {
        if !self.party.betting().iter().any(|&place| self.party.places[place].who.is_human()) {
            return Err(Refusal::BadBet);
        }
        self.deal_to_any()
    }

    /// The same, even if the people only watch.
    pub fn deal_to_any(&mut self) -> Result<(), Refusal> {
        let (bets, places) = (self.party.bets(), self.party.betting());
        self.table.check_bets(&bets)?;
        self.clear(places);
        self.table.deal(&bets, recorder(&mut self.events)).map(|()| self.count_if_over())
    }

    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        let place = self.table.round().turn().map(|spot| self.opening.places[spot.seat]);
        let place = place.filter(|&place| self.party.places[place].who.is_human());
        let (choice, unseen) = (place.zip(self.table.decision()), self.table.unseen_cards());
        self.table.play(play, recorder(&mut self.events))?;
        self.choices.extend(choice.map(|(place, decision)| Choice {
            place,
            decision,
            play,
            unseen,
        }));
        self.count_if_over();
        Ok(())
    }

    /// Whether the answer to the decision at hand has been shown.
    pub fn is_aided(&self) -> bool {
        self.aided.contains(&(self.moves().len() as u16))
    }

    pub fn note_aid(&mut self) {
        self.aided.push(self.moves().len() as u16);
    }

    pub fn house(&self) -> House {
        House { rules: *self.table.rules(), offered: self.party.offered }
    }

    /// Only new rules bring a new shoe.
    pub fn set_house(&mut self, House { rules, offered }: House) -> Result<(), Refusal> {
        if rules == *self.table.rules() {
            let bankrolls = self.table.bankrolls().to_vec();
            self.table.set_bankrolls(&bankrolls)?;
        } else {
            self.table.set_rules(rules)?;
        }
        self.party.offer(offered);
        self.party.keep_within(&rules);
        self.clear(Vec::new());
        Ok(())
    }

    pub fn reset_bankroll(&mut self, place: usize, chips: Chips) -> Result<(), Refusal> {
        let (mut bankrolls, player) = (self.table.bankrolls().to_vec(), self.party.player(place));
        bankrolls[player] = Bankroll::new(chips);
        self.table.set_bankrolls(&bankrolls)?;
        let bet = Party::FIRST_BET.min(chips);
        self.party.places[place].bet = self.table.rules().nearest_bet(bet);
        // Chips that were not won make no record.
        if player == 0 && chips > Bankroll::START.chips() {
            self.totals.best = self.totals.best.max(Some(chips));
        }
        self.clear(Vec::new());
        Ok(())
    }

    pub fn clear(&mut self, places: Vec<usize>) {
        self.opening = Opening::of(&self.table, places);
        self.events.clear();
        self.choices.clear();
        self.aided.clear();
    }

    pub(super) fn seats_of(&self, player: usize) -> impl Iterator<Item = &Seat> {
        self.table.round().seats().iter().filter(move |seat| seat.bet().player == player)
    }

    pub fn stake(&self, player: usize) -> Chips {
        self.seats_of(player).map(Seat::at_stake).sum()
    }

    pub fn moves(&self) -> Vec<Move> {
        let made =
            |event: &Event| if let Event::Moved(_, play) = *event { Some(play) } else { None };
        self.events.iter().filter_map(made).collect()
    }
}

impl Opening {
    fn of(table: &Table, places: Vec<usize>) -> Self {
        Self {
            shoe: table.shoe().mark(),
            cards: CardCounts::of(&table.next_cards()),
            bankrolls: table.bankrolls().to_vec(),
            places,
        }
    }
}
