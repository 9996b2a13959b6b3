//! The party game: equal chips, so many rounds, and a first seat that moves round.

use std::rc::Rc;

use baize::blackjack::{Bankroll, Bet, Chips, Move, Round, Rules, Table};
use baize::cards::{Random, Seed};
use serde::{Deserialize, Serialize};

use crate::blackjack::casino::model::Action as TableAction;
use crate::blackjack::casino::sitting::Sitting;
use crate::blackjack::casino::state::{Blackjack, Stage, Wager};
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::table::seats::{Party, Place, Who};
use crate::shared::avatar::{Avatar, tell_apart};
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::{Argument, Message};
use crate::shared::pacing::Paced;
use crate::shared::save::{Opened, SaveError, SaveKey, to_json};
use crate::shared::settings::Settings;
use crate::shared::social::party::{Guest, PartyGame};
use crate::shared::store::Model;

pub const PEOPLE: std::ops::RangeInclusive<usize> = 2..=Round::MAX_SEATS;
pub const LENGTHS: [u8; 4] = [3, 5, 10, 20];
const FIRST_BET: Chips = Chips::whole(50);

/// What is settled before the first round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub guests: Vec<Guest>,
    pub rounds: u8,
    #[serde(with = "notation")]
    pub rules: Rules,
}

#[derive(Clone)]
pub struct Evening {
    pub terms: Terms,
    seed: Seed,
    /// From 1.
    pub round: u8,
    pub table: Rc<Blackjack>,
}

#[derive(Clone, Debug)]
pub enum Action {
    AtTable(Box<TableAction>),
    /// Hands the chips to whoever bets next.
    NextBettor,
    NextRound,
    PlayAgain(Seed),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    terms: Terms,
    seed: String,
    round: u8,
    /// Each guest's, before the round's bets.
    chips: Vec<Chips>,
    bets: Vec<Chips>,
    /// None until the round is dealt.
    moves: Option<String>,
    /// For a page that does not replay it.
    over: bool,
}

/// One line of the standings.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing {
    pub guest: usize,
    /// From 1. Equal chips share it.
    pub rank: usize,
    pub chips: Chips,
}

impl Terms {
    /// The table before a round's bets. Every round has a fresh shoe.
    fn seat(&self, seed: Seed, round: u8, chips: &[Chips], bets: &[Chips]) -> Sitting {
        let mut party = Party::default();
        for (place, guest) in self.guests.iter().enumerate() {
            let bet = bets[place].min(Chips::whole(chips[place].whole_part()));
            let (name, portrait) = (guest.name.clone(), Some(guest.portrait));
            party.places[place] =
                Place { who: Who::Friend, name, portrait, bet, ..Place::default() };
        }
        party.first = usize::from(round - 1) % self.guests.len();
        let mut random = Random::resume(seed, u64::from(round) << 32);
        let shoe = Seed::new([0; 32].map(|_| random.below(256) as u8));
        let chips = |player: usize| player.checked_sub(1).map_or(Chips::ZERO, |it| chips[it]);
        Sitting::seated(Table::new(self.rules, shoe), party, |player| Bankroll::new(chips(player)))
    }
}

impl Evening {
    pub fn new(terms: Terms, seed: Seed) -> Self {
        let (chips, bets) =
            ([Bankroll::START.chips(); Round::MAX_SEATS], [FIRST_BET; Round::MAX_SEATS]);
        let sitting = terms.seat(seed, 1, &chips, &bets);
        Self::at(terms, seed, 1, Blackjack::resumed(sitting))
    }

    fn at(terms: Terms, seed: Seed, round: u8, mut table: Blackjack) -> Self {
        table.hold_result();
        let is_playing = table.table().round().turn().is_some();
        let mut evening = Self { terms, seed, round, table: table.into() };
        if let (Some(&first), false) = (evening.bettors().first(), is_playing) {
            Rc::make_mut(&mut evening.table).wager = Wager::at(first);
        }
        if evening.table.shows_result() {
            evening.turn_to_winner();
        }
        evening
    }

    fn each<T>(&self, figure: impl Fn(&Sitting, usize) -> T) -> Vec<T> {
        (0..self.terms.guests.len()).map(|place| figure(&self.table.sitting, place)).collect()
    }

    fn is_dealt(&self) -> bool {
        !self.table.events().is_empty()
    }

    fn bets(&self) -> Vec<Chips> {
        self.each(|sitting, place| sitting.party().places[place].bet)
    }

    /// Those who came to the round with a chip to bet, from the first seat on.
    pub fn bettors(&self) -> Vec<usize> {
        let (sitting, count) = (&self.table.sitting, self.terms.guests.len());
        let places = (0..count).map(|step| (sitting.party().first + step) % count);
        places.filter(|place| !sitting.opening_bankrolls()[place + 1].is_broke()).collect()
    }

    /// Whoever bets after the one who has the chips now.
    pub fn next_bettor(&self) -> Option<usize> {
        self.bettors().into_iter().skip_while(|&it| it != self.table.wager.place).nth(1)
    }

    /// A sentence for each of those who have chips and bet none. Whoever is still choosing a bet
    /// is not yet among them.
    pub fn sitting_out(&self) -> Option<Message> {
        let chooser = (self.table.stage() == Stage::Betting).then_some(self.table.wager.place);
        let sits_out = |&it: &usize| self.bets()[it] == Chips::ZERO && Some(it) != chooser;
        let guests = self.bettors().into_iter().filter(sits_out);
        let lines: Vec<_> = guests.map(|it| msg!("party-sits-out", name = self.name(it))).collect();
        (!lines.is_empty()).then_some(Message::Joined(lines, " "))
    }

    /// The richest first. Until a round's result is shown, as they stood before it.
    pub fn standings(&self) -> Vec<Standing> {
        let all = self.each(|sitting, place| match self.table.shows_result() {
            true => sitting.bankroll(place).chips(),
            false => sitting.opening_bankrolls()[place + 1].chips(),
        });
        let mut standings: Vec<Standing> = Vec::new();
        for (guest, &chips) in all.iter().enumerate() {
            let rank = 1 + all.iter().filter(|&&it| it > chips).count();
            let place = standings.partition_point(|it| it.rank <= rank);
            standings.insert(place, Standing { guest, rank, chips });
        }
        standings
    }

    /// After the last round, or once fewer than two can bet.
    pub fn is_over(&self) -> bool {
        self.table.is_round_over() && (self.round >= self.terms.rounds || self.is_decided())
    }

    pub fn is_decided(&self) -> bool {
        let solvent = self.each(|sitting, place| !sitting.bankroll(place).is_broke());
        solvent.into_iter().filter(|&it| it).count() < 2
    }

    pub fn name(&self, guest: usize) -> Message {
        self.terms.guests[guest].persona(guest).name
    }

    pub fn cast(&self) -> Vec<Avatar> {
        tell_apart(self.each(|_, guest| self.terms.guests[guest].persona(guest)))
    }

    pub fn verdict(&self) -> Message {
        let leaders = self.standings().into_iter().filter(|it| it.rank == 1);
        let names: Vec<Message> = leaders.map(|it| self.name(it.guest)).collect();
        let shared = names.len() > 1;
        msg!("party-won", shared = shared, names = Message::Joined(names, ", "))
    }

    /// The felt has room for one result, and it goes to whoever did best in the round.
    fn turn_to_winner(&mut self) {
        let sitting = &self.table.sitting;
        let gain = |&guest: &usize| {
            sitting.bankroll(guest).chips() - sitting.opening_bankrolls()[guest + 1].chips()
        };
        if let Some(best) = sitting.places().iter().copied().max_by_key(gain) {
            Rc::make_mut(&mut self.table).wager = Wager::at(best);
        }
    }

    fn tell_standings(&self, cues: &mut Vec<Cue>) {
        let line =
            |it: &Standing| Message::Joined(vec![self.name(it.guest), it.chips.message()], " ");
        let list = Message::Joined(self.standings().iter().map(line).collect(), ", ");
        cues.push(Cue::Say(Message::Joined(vec![msg!("party-standings"), list], ": ")));
        let is_out = |&guest: &usize| self.table.sitting.bankroll(guest).is_broke();
        let out = self.bettors().into_iter().filter(is_out);
        let out: Vec<Message> = out.map(|it| msg!("party-out", name = self.name(it))).collect();
        if !out.is_empty() {
            cues.push(Cue::Remark(Message::Joined(out, " ")));
        }
        if self.is_over() {
            cues.extend([Cue::Say(self.verdict()), Cue::Play(Sound::Fanfare)]);
        }
    }

    fn next_round(&mut self) {
        let chips = self.each(|sitting, place| sitting.bankroll(place).chips());
        // Anyone may press Deal, so no bet stands that would risk half of its owner's chips, or
        // leave them out again.
        let standing = |(bet, &chips): (Chips, &Chips)| match bet {
            Chips::ZERO => FIRST_BET,
            _ if bet + bet >= chips => bet.min(FIRST_BET),
            _ => bet,
        };
        let bets: Vec<Chips> = self.bets().into_iter().zip(&chips).map(standing).collect();
        let sitting = self.terms.seat(self.seed, self.round + 1, &chips, &bets);
        let table = Blackjack::resumed(sitting).after(Some(&self.table));
        *self = Self::at(self.terms.clone(), self.seed, self.round + 1, table);
    }

    fn at_table(
        &mut self,
        action: TableAction,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (bettors, is_betting) = (self.bettors(), self.table.stage() == Stage::Betting);
        let table = Rc::make_mut(&mut self.table);
        let outcome = match action {
            TableAction::Play(play) => table.play_unwarned(play, settings, cues),
            TableAction::Deal if is_betting => table.deal().map(|()| {
                table.hold_result();
                table.advance(settings, cues);
            }),
            TableAction::OpenSeat(place) if is_betting && !bettors.contains(&place) => {
                return Err(msg!("party-out", name = self.name(place)));
            }
            TableAction::ChangeBet(_)
            | TableAction::TakeBack
            | TableAction::TypeBet(_)
            | TableAction::AcceptBet
            | TableAction::OpenSeat(_)
            | TableAction::Advance
            | TableAction::Skip => table.reduce(action, settings, cues),
            TableAction::Deal
            | TableAction::Confirm(_)
            | TableAction::Reconsider
            | TableAction::Judge(..)
            | TableAction::AskCoach
            | TableAction::CoachOpened
            | TableAction::TapWhileShut
            | TableAction::AskReset
            | TableAction::AnswerReset(_)
            | TableAction::TypeReset(_)
            | TableAction::SetHouse(_)
            | TableAction::OpenSide(_)
            | TableAction::SetSide(..)
            | TableAction::Seat(..)
            | TableAction::ComputerPlays(_)
            | TableAction::StopWaiting
            | TableAction::Reviewed(..)
            | TableAction::SpotCheck(_) => Ok(()),
        };
        // The table's own words would offer a reset.
        let is_overdrawn = table.take_overdraft();
        let (name, chips) = (table.bettor(), table.bankroll().chips());
        outcome.map_err(|it| {
            if is_overdrawn { msg!("party-overdrawn", name = name, chips = chips) } else { it }
        })
    }
}

impl Saved {
    fn is_sound(&self) -> bool {
        let Terms { guests, rounds, .. } = &self.terms;
        let most = Bet::LIMIT.scaled(100, 1);
        let is_each = |all: &[Chips]| {
            all.len() == guests.len() && all.iter().all(|it| (Chips::ZERO..=most).contains(it))
        };
        PEOPLE.contains(&guests.len())
            && guests.iter().all(Guest::is_sound)
            && (1..=*rounds).contains(&self.round)
            && is_each(&self.chips)
            && is_each(&self.bets)
    }

    fn replay(&self) -> Option<(Seed, Sitting)> {
        let seed = self.seed.parse().ok()?;
        let mut sitting = self.terms.seat(seed, self.round, &self.chips, &self.bets);
        if let Some(moves) = &self.moves {
            sitting.deal().ok()?;
            Vec::<Move>::read(moves)?.into_iter().try_for_each(|play| sitting.play(play)).ok()?;
        }
        Some((seed, sitting))
    }
}

impl PartyGame for Evening {
    const PARTY: SaveKey = Self::KEY;
}

impl Model for Evening {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("blackjack-party", 1);

    fn fresh(entropy: Seed) -> Self {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, *PEOPLE.start());
        Self::new(Terms { guests, rounds: LENGTHS[1], rules: Rules::default() }, entropy)
    }

    /// If the round no longer replays, it starts again with the chips that it began with.
    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let saved = Some(serde_json::from_str(data)?).filter(Saved::is_sound);
        let saved = saved.ok_or(SaveError::Damaged)?;
        let again = || (entropy, saved.terms.seat(entropy, saved.round, &saved.chips, &saved.bets));
        let opened = saved.replay().map_or_else(|| Opened::Salvaged(again()), Opened::Whole);
        Ok(opened
            .map(|(seed, it)| Self::at(saved.terms, seed, saved.round, Blackjack::resumed(it))))
    }

    fn save(&self) -> String {
        to_json(&Saved {
            terms: self.terms.clone(),
            seed: self.seed.to_string(),
            round: self.round,
            chips: self.each(|sitting, place| sitting.opening_bankrolls()[place + 1].chips()),
            bets: self.bets(),
            moves: self.is_dealt().then(|| self.table.sitting.moves().write()),
            over: self.is_over(),
        })
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (showed_result, was_dealt) = (self.table.shows_result(), self.is_dealt());
        match action {
            Action::AtTable(action) => self.at_table(*action, settings, cues)?,
            Action::NextBettor if self.table.stage() == Stage::Betting => {
                self.at_table(TableAction::AcceptBet, settings, cues)?;
                let next = self.next_bettor().or(self.bettors().first().copied());
                self.at_table(TableAction::OpenSeat(next.unwrap_or_default()), settings, cues)?;
                cues.push(Cue::Say(msg!("party-bet", name = self.table.bettor())));
            }
            Action::NextRound if showed_result && !self.is_over() => {
                self.next_round();
                let (round, rounds) = (self.round, self.terms.rounds);
                cues.push(Cue::Say(msg!("round-of", round = round, rounds = rounds)));
            }
            Action::PlayAgain(seed) if self.is_over() => {
                *self = Self::new(self.terms.clone(), seed)
            }
            Action::NextBettor | Action::NextRound | Action::PlayAgain(_) => {}
        }
        if self.is_dealt() && !was_dealt {
            cues.extend(self.sitting_out().map(Cue::Say));
        }
        if self.table.shows_result() && !showed_result {
            self.turn_to_winner();
            self.tell_standings(cues);
        }
        Ok(())
    }
}
