use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::history::{Entry, Review, Totals};
use super::party::{Party, Place, Who};
use super::{Opened, SaveError, to_json};
use crate::blackjack::odds::Composition;
use crate::blackjack::{Bankroll, Bet, Chips, Event, Move, Refusal, Rules, Seat, ShoeMark, Table};
use crate::cards::{Card, Seed, write_cards};

/// The most rounds that wait for a review; any older one goes without.
const REVIEW_QUEUE: usize = 8;

/// A table together with what it takes to write it down: how the round began, and its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    table: Table,
    opening: Opening,
    events: Vec<Event>,
    party: Party,
    pub totals: Totals,
    unreviewed: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Opening {
    shoe: ShoeMark,
    cards: Composition,
    bankrolls: Vec<Bankroll>,
    /// The party's place for each of the round's seats.
    places: Vec<usize>,
}

/// Money is in hundredths of a chip. It stands outside `game` so that it outlives a broken one.
#[derive(Serialize, Deserialize)]
struct Saved {
    bankroll: i64,
    stake: i64,
    /// Who, their name, their next bet, and a friend's chips with any stake.
    seats: Vec<(String, String, i64, i64)>,
    totals: Totals,
    unreviewed: Vec<Entry>,
    #[serde(default)]
    game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: String,
    seed: String,
    shuffled_at: u64,
    dealt: u32,
    bankrolls: Vec<i64>,
    /// Each of the seven places' bet in this round, if there is one.
    bets: Vec<i64>,
    moves: String,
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
            party,
            totals: Totals::default(),
            unreviewed: Vec::new(),
        }
    }

    /// `bankroll` gives each player's, by their number at the table.
    fn seated(mut table: Table, party: Party, bankroll: impl Fn(usize) -> Bankroll) -> Self {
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

    /// Counts the review of the oldest of those, and returns its entry.
    pub fn reviewed(&mut self, review: Option<&Review>) -> Option<Entry> {
        let entry = (!self.unreviewed.is_empty()).then(|| self.unreviewed.remove(0))?;
        self.totals.add(review?);
        Some(Entry { review: review.map(|it| (it.expected, it.cost)), ..entry })
    }

    /// Sets a place's next bet, if its player can cover that together with their others.
    pub fn set_bet(&mut self, place: usize, amount: Chips) -> Result<(), Refusal> {
        if amount > Chips::ZERO {
            let mut party = self.party.clone();
            party.places[place].bet = amount;
            let player = party.player(place);
            // Lowering one of several bets is always a step the right way.
            let bets = match amount < self.party.places[place].bet {
                true => vec![Bet::new(player, amount)],
                false => party.bets().into_iter().filter(|bet| bet.player == player).collect(),
            };
            self.table.check_bets(&bets)?;
        }
        self.party.places[place].bet = amount;
        Ok(())
    }

    /// Deals a round to every place with a bet.
    pub fn deal(&mut self) -> Result<(), Refusal> {
        let (bets, places) = (self.party.bets(), self.party.betting());
        if !places.iter().any(|&place| self.party.places[place].who.is_human()) {
            return Err(Refusal::BadBet);
        }
        self.table.check_bets(&bets)?;
        self.clear(places);
        self.table.deal(&bets, recorder(&mut self.events)).map(|()| self.count_if_over())
    }

    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        self.table.play(play, recorder(&mut self.events)).map(|()| self.count_if_over())
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        self.table.set_rules(rules).map(|()| self.clear(Vec::new()))
    }

    /// Seats a party. A friend who keeps their place keeps their chips.
    pub fn set_party(&mut self, party: Party) -> Result<(), Refusal> {
        let kept = |place: usize| {
            if self.party.places[place].who == Who::Friend {
                self.bankroll(place)
            } else {
                Bankroll::START
            }
        };
        self.table.set_bankrolls(&party.bankrolls(self.table.bankrolls()[0], kept))?;
        self.party = party;
        self.clear(Vec::new());
        Ok(())
    }

    pub fn reset_bankroll(&mut self, place: usize) -> Result<(), Refusal> {
        let mut bankrolls = self.table.bankrolls().to_vec();
        bankrolls[self.party.player(place)] = Bankroll::START;
        self.table.set_bankrolls(&bankrolls)?;
        self.party.places[place].bet = Party::FIRST_BET;
        self.clear(Vec::new());
        Ok(())
    }

    fn clear(&mut self, places: Vec<usize>) {
        self.opening = Opening::of(&self.table, places);
        self.events.clear();
    }

    fn seats_of(&self, player: usize) -> impl Iterator<Item = &Seat> {
        self.table.round().seats().iter().filter(move |seat| seat.bet().player == player)
    }

    fn stake(&self, player: usize) -> Chips {
        self.seats_of(player).map(Seat::at_stake).sum()
    }

    fn moves(&self) -> String {
        let letter = |event: &Event| {
            if let Event::Moved(_, play) = event { Some(play.letter()) } else { None }
        };
        self.events.iter().filter_map(letter).collect()
    }

    fn count_if_over(&mut self) {
        if self.table.round().turn().is_none() && self.seats_of(0).next().is_some() {
            self.totals.rounds = self.totals.rounds.saturating_add(1);
            let entry = self.entry();
            self.totals.net = self.totals.net.saturating_add(entry.net);
            self.unreviewed.push(entry);
            self.unreviewed.drain(..self.unreviewed.len().saturating_sub(REVIEW_QUEUE));
        }
    }

    fn entry(&self) -> Entry {
        let join = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(",");
        let (rules, seats) = (self.table.rules(), self.table.round().seats());
        let places = || self.opening.places.iter().map(|&place| &self.party.places[place]);
        let rules_text =
            rules.preset().map_or_else(|| rules.to_string(), |it| format!("rules={}", it.name()));
        let names: String = places().flat_map(|place| ["\n", &place.name]).collect();
        let full = Composition::decks(rules.decks).counts();
        let seen = join(
            &mut full
                .iter()
                .zip(self.opening.cards.counts())
                .map(|(all, left)| all.saturating_sub(left).to_string()),
        );
        let bets = join(&mut seats.iter().map(|seat| seat.bet().amount.to_string()));
        let funds = join(&mut places().zip(seats).map(|(place, seat)| match place.who {
            Who::Computer => String::new(),
            _ => self.opening.bankrolls[seat.bet().player].chips().hundredths().to_string(),
        }));
        Entry {
            number: self.totals.rounds,
            table: format!(
                "{rules_text}&seats={}{names}",
                join(&mut places().map(|it| it.who.name().into()))
            ),
            round: format!("bets={bets}&seen={seen}&stack={}", write_cards(&self.cards_drawn())),
            moves: format!("{funds} {}", self.moves()),
            net: self.seats_of(0).map(Seat::net).sum::<Chips>().hundredths(),
            bankroll: self.table.bankrolls()[0].chips().hundredths(),
            review: None,
        }
    }

    /// The finished round's cards in the order that they left the shoe.
    fn cards_drawn(&self) -> Vec<Card> {
        let drawn = |event: &Event| match *event {
            Event::Dealt(_, card) | Event::DealerDealt(card) => Some(card),
            Event::HoleDealt => self.table.round().dealer().cards().get(1).copied(),
            _ => None,
        };
        self.events.iter().filter_map(drawn).collect()
    }

    pub fn save(&self) -> String {
        let mut bets = vec![0; self.opening.places.last().map_or(0, |last| last + 1)];
        for (&place, seat) in self.opening.places.iter().zip(self.table.round().seats()) {
            bets[place] = seat.bet().amount.hundredths();
        }
        let game = SavedGame {
            rules: self.table.rules().to_string(),
            seed: self.table.shoe().seed().to_string(),
            shuffled_at: self.opening.shoe.shuffled_at,
            dealt: self.opening.shoe.dealt as u32,
            bankrolls: self.opening.bankrolls.iter().map(|it| it.chips().hundredths()).collect(),
            bets,
            moves: self.moves(),
        };
        let seat = |(place, it): (usize, &Place)| {
            let chips = if it.who == Who::Friend {
                self.bankroll(place).chips() + self.stake(place + 1)
            } else {
                Chips::ZERO
            };
            (it.who.name().into(), it.name.clone(), it.bet.hundredths(), chips.hundredths())
        };
        to_json(&Saved {
            bankroll: self.table.bankrolls()[0].chips().hundredths(),
            stake: self.stake(0).hundredths(),
            seats: self.party.places.iter().enumerate().map(seat).collect(),
            totals: self.totals.clone(),
            unreviewed: self.unreviewed.clone(),
            game: RawValue::from_string(to_json(&game)).ok(),
        })
    }

    /// Replays a save in full. If that fails, or ends at other money than was written, the stakes
    /// are refunded at a new table shuffled by `entropy`.
    pub fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let Saved { bankroll, stake, seats, totals, unreviewed, game } =
            serde_json::from_str(data)?;
        let [bankroll, stake] = [bankroll, stake].map(Chips::from_hundredths);
        let (mut party, mut chips) = (Party::default(), [bankroll + stake; 8]);
        for ((place, chips), (who, name, bet, held)) in
            party.places.iter_mut().zip(&mut chips[1..]).zip(seats)
        {
            *place = Place {
                who: Who::from_name(&who).ok_or(SaveError::Damaged)?,
                name,
                bet: Chips::from_hundredths(bet),
            };
            *chips = Chips::from_hundredths(held);
        }
        let bad_bet = party
            .places
            .iter()
            .any(|it| !it.bet.is_whole() || !(Chips::ZERO..=Bet::LIMIT).contains(&it.bet));
        if bankroll.min(stake) < Chips::ZERO || bad_bet || party.check().is_err() {
            return Err(SaveError::Damaged);
        }
        let game = game.and_then(|game| serde_json::from_str::<SavedGame>(game.get()).ok());
        let replayed = (game.as_ref().and_then(|game| game.replay(&party))).filter(|sitting| {
            sitting.table.bankrolls()[0].chips() == bankroll && sitting.stake(0) == stake
        });
        let opened = replayed.map(Opened::Whole).unwrap_or_else(|| {
            let rules = game.and_then(|game| game.rules.parse().ok()).unwrap_or_default();
            Opened::Salvaged(Self::seated(Table::new(rules, entropy), party.clone(), |player| {
                Bankroll::new(chips[player])
            }))
        });
        Ok(opened.map(|sitting| Self { party, totals, unreviewed, ..sitting }))
    }
}

/// One type of listener for every caller, so that the page holds one copy of the round's code.
pub(super) fn recorder(events: &mut Vec<Event>) -> impl FnMut(Event) {
    |event| events.push(event)
}

impl Opening {
    fn of(table: &Table, places: Vec<usize>) -> Self {
        Self {
            shoe: table.shoe().mark(),
            cards: table.next_shoe(),
            bankrolls: table.bankrolls().to_vec(),
            places,
        }
    }
}

impl SavedGame {
    fn replay(&self, party: &Party) -> Option<Sitting> {
        let mark = ShoeMark { shuffled_at: self.shuffled_at, dealt: self.dealt as usize };
        let table = Table::at_mark(self.rules.parse().ok()?, self.seed.parse().ok()?, mark)?;
        let bankrolls: Vec<Bankroll> =
            self.bankrolls.iter().map(|&it| Bankroll::new(Chips::from_hundredths(it))).collect();
        let mut sitting = Sitting::at(table, party.clone());
        sitting.table.set_bankrolls(bankrolls.get(..=party.places.len())?).ok()?;
        sitting.clear(Vec::new());
        for (place, it) in sitting.party.places.iter_mut().enumerate() {
            it.bet = Chips::from_hundredths(self.bets.get(place).copied().unwrap_or(0));
        }
        if !self.bets.is_empty() {
            sitting.deal().ok()?;
        }
        self.moves
            .chars()
            .try_for_each(|letter| sitting.play(Move::from_letter(letter)?).ok())
            .map(|()| sitting)
    }
}
