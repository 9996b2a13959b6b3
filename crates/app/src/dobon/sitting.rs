//! Dobon as the page keeps it: the match in play, and the statistics of them all.

use baize::cards::{Random, Seed, parse_cards};
use baize::dobon::{Ending, Event, Level, Match, Move, Refusal, Round, Rules};
use baize::game::Game;
use serde::{Deserialize, Serialize};

use super::address::{parse_house_rules, write_house_rules};
use super::record::{self, Record};
use crate::shared::achievement::Achievement;
use crate::shared::save::{Opened, SaveError, to_json};
use crate::shared::social::challenge::choice_of;
use crate::shared::social::party::Guest;

/// The guided round. Every move in it is forced: two plays, a draw, and then a call on the 9D.
const GUIDE: &str =
    "KH QC AS 3S 5S  KC 2C 9D 6S 7S  TC 3D 4D 5H 6H  6C 4H 9H JD QH  7H  JS QS 8H TD";

/// A match of Dobon, and the statistics of them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    game: Match,
    level: Level,
    /// It began as Hard, and the player let it go on as Normal.
    eased: bool,
    guided: bool,
    /// The people who share the device, in the first seats. With none, the owner plays alone.
    guests: Vec<Guest>,
    /// The seats of those who have said that they will let calls go in this round.
    passing: Vec<u8>,
    /// The owner's moves since the first deal, for a challenge. None where they are not known.
    choices: Option<Vec<u8>>,
    /// The owner has had a hint in this match.
    pub hinted: bool,
    /// In the order of [`Level::ALL`].
    records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    records: Vec<Record>,
    level: String,
    #[serde(default)]
    eased: bool,
    guided: bool,
    rules: String,
    scores: Vec<Vec<i32>>,
    /// The scores of the round on the table once it is over, for a page that does not replay it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outcome: Option<Vec<i32>>,
    seed: String,
    moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<u8>>,
    #[serde(default)]
    hinted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<Guest>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    passing: Vec<u8>,
}

impl Sitting {
    pub fn new(game: Match, level: Level) -> Self {
        let records = vec![Record::default(); Level::ALL.len()];
        let (eased, guided, guests, passing, choices, hinted) = Default::default();
        Self { game, level, eased, guided, guests, passing, choices, hinted, records }
    }

    /// A match from its first deal, which can become a challenge.
    pub fn dealt(rules: Rules, level: Level, seed: Seed) -> Self {
        Self { choices: Some(Vec::new()), ..Self::new(Match::new(rules, seed), level) }
    }

    pub fn shared(game: Match, level: Level, guests: Vec<Guest>) -> Self {
        Self { guests, ..Self::new(game, level) }
    }

    /// This match alone, without the statistics.
    pub fn alone(&self) -> Self {
        Self { records: vec![Record::default(); Level::ALL.len()], ..self.clone() }
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub fn is_shared(&self) -> bool {
        !self.guests.is_empty()
    }

    /// How many of the first seats are people's.
    pub fn people(&self) -> u8 {
        self.guests.len().max(1) as u8
    }

    pub fn choices(&self) -> Option<&[u8]> {
        self.choices.as_deref()
    }

    /// Whether the table calls for a guest who can.
    pub fn calls_for(&self, guest: u8) -> bool {
        !self.passing.contains(&guest)
    }

    pub fn set_calling(&mut self, guest: u8, calls: bool) {
        self.passing.retain(|&it| it != guest);
        self.passing.extend((!calls).then_some(guest));
    }

    /// A newcomer's first round, which does not count.
    pub fn guided(seed: Seed) -> Self {
        let stack = parse_cards(GUIDE).expect("the guide's cards are cards");
        let round =
            Round::stacked(Rules::default(), seed, &stack).expect("the guide repeats no card");
        Self { guided: true, ..Self::new(Match::starting_with(round, seed), Level::Normal) }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The level that the player chose, and that the next match will have.
    pub fn chosen_level(&self) -> Level {
        if self.eased { Level::Hard } else { self.level }
    }

    /// Turns Hard rivals into Normal ones for the rest of the match, which then counts as Normal.
    pub fn go_on_as_normal(&mut self) {
        if self.level == Level::Hard {
            // No replay would meet the same replies.
            (self.level, self.eased, self.choices) = (Level::Normal, true, None);
        }
    }

    pub fn is_guided(&self) -> bool {
        self.guided
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        record::achievements(&self.records)
    }

    pub fn record(&self, level: Level) -> Record {
        self.records[level as usize]
    }

    /// Whether starting another match would count this one as lost.
    pub fn is_under_way(&self) -> bool {
        let begun = !self.game.earlier().is_empty() || !self.game.moves().is_empty();
        begun && !self.game.is_over() && !self.guided
    }

    pub fn start(&mut self, rules: Rules, level: Level, seed: Seed) {
        let given_up = u32::from(self.is_under_way() && !self.is_shared());
        let record = &mut self.records[self.level as usize];
        record.matches = record.matches.saturating_add(given_up);
        let (records, guests) = (std::mem::take(&mut self.records), self.guests.clone());
        let choices = guests.is_empty().then(Vec::new);
        let rules = Rules { players: rules.players.max(self.people()), ..rules };
        *self = Self { records, guests, choices, ..Self::dealt(rules, level, seed) };
    }

    pub fn next_round(&mut self) -> bool {
        let is_dealt = !self.guided && self.game.next_round();
        self.passing.retain(|_| !is_dealt);
        is_dealt
    }

    /// The chance behind the next choice of a rival or a hint, which a reload does not change.
    pub fn next_seed(&self) -> u64 {
        let place =
            1 << 63 | (self.game.earlier().len() as u64) << 32 | self.game.moves().len() as u64;
        Random::resume(self.game.seed(), place).below(u32::MAX).into()
    }

    /// The move of the due rival, unless it is Hard, which takes a search.
    pub fn quick_move(&self) -> Option<Move> {
        let random = &mut Random::new(Seed::from(self.next_seed()));
        let view = self.game.round().view().filter(|_| self.level != Level::Hard)?;
        Some(self.level.choose_at_once(&view, random))
    }

    /// A guest who can call does at once as they have said, so that no pause tells who could.
    pub fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        let is_own = self.choices.is_some() && self.game.round().actor() == Some(0);
        let choice = is_own.then(|| choice_of(&self.game, play)).flatten();
        let mut events = self.game.play(play)?;
        self.choices.iter_mut().for_each(|choices| choices.extend(choice));
        while let Some(guest) = self.calling_guest() {
            let order = if self.calls_for(guest) { Move::Call } else { Move::Pass };
            events.extend(self.game.play(order)?);
        }
        self.count_if_over();
        Ok(events)
    }

    fn calling_guest(&self) -> Option<u8> {
        let round = self.game.round();
        let guest = round.actor().filter(|&it| usize::from(it) < self.guests.len());
        guest.filter(|_| round.check(Move::Call).is_ok())
    }

    fn count_if_over(&mut self) {
        let counts = !self.guided && !self.is_shared();
        if let Some(outcome) = self.game.round().outcome().filter(|_| counts) {
            let (record, over) = (&mut self.records[self.level as usize], self.game.is_over());
            for (count, happened) in [
                (&mut record.rounds, true),
                (&mut record.rounds_won, outcome.ending.winner() == Some(0)),
                (&mut record.calls, matches!(outcome.ending, Ending::Dobon { winner: 0, .. })),
                (&mut record.counters, matches!(outcome.ending, Ending::Counter { winner: 0, .. })),
                (&mut record.matches, over),
                (&mut record.matches_won, over && self.game.leaders().contains(&0)),
            ] {
                *count = count.saturating_add(happened.into());
            }
            record.best_total = record.best_total.max(over.then(|| self.game.totals()[0]));
        }
    }

    pub fn save(&self) -> String {
        to_json(&Saved {
            records: self.records.clone(),
            level: self.level.name().into(),
            eased: self.eased,
            guided: self.guided,
            rules: write_house_rules(*self.game.round().rules()),
            scores: self.game.earlier().to_vec(),
            outcome: self.game.round().outcome().map(|it| it.scores),
            seed: self.game.seed().to_string(),
            moves: self.game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            choices: self.choices.clone(),
            hinted: self.hinted,
            guests: self.guests.clone(),
            passing: self.passing.clone(),
        })
    }

    /// Replays a save in full. If that fails, the scores stand and `entropy` deals the round again.
    pub fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let mut saved: Saved = serde_json::from_str(data)?;
        let rules = parse_house_rules(&saved.rules).map_err(|_| SaveError::Damaged)?;
        let level = Level::from_name(&saved.level).ok_or(SaveError::Damaged)?;
        let is_round = |scores: &Vec<i32>| {
            scores.len() == usize::from(rules.seats())
                && scores.iter().all(|it| it.unsigned_abs() < 10_000)
        };
        let guests = &saved.guests;
        let is_seated = guests.len() <= rules.seats().into() && guests.iter().all(Guest::is_sound);
        let is_scored =
            saved.scores.len() < rules.rounds.into() && saved.scores.iter().all(is_round);
        if !is_scored || !is_seated || guests.len() == 1 {
            return Err(SaveError::Damaged);
        }
        saved.records.resize(Level::ALL.len(), Record::default());
        let deal = |seed| {
            if saved.guided {
                Self::guided(seed).game
            } else {
                Match::resume(rules, seed, saved.scores.clone())
            }
        };
        let replayed = saved.seed.parse().ok().map(deal).and_then(|mut game| {
            let play = |word: &str| game.play(word.parse().ok()?).ok().map(drop);
            saved.moves.split_whitespace().try_for_each(play).map(|()| game)
        });
        let choices = saved.choices.clone().filter(|_| replayed.is_some());
        let opened = replayed.map_or_else(|| Opened::Salvaged(deal(entropy)), Opened::Whole);
        let Saved { eased, guided, guests, passing, hinted, records, .. } = saved;
        Ok(opened.map(|game| Self {
            game,
            level,
            eased,
            guided,
            guests,
            passing,
            choices,
            hinted,
            records,
        }))
    }
}
