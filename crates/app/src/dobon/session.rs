//! All that Dobon saves: the match in play, its seats, and the statistics of every match.

use std::mem;

use baize::cards::parse_cards;
use baize::dobon::{Level, Match, Move, Refusal, Round, Rules};
use baize::game::Game;

use super::format::Saved;
use super::{Score, Seats, Statistics, Terms, house_rules, statistics};
use crate::prelude::*;
use crate::shared::social::choice_of;
use crate::shared::social::party::Guest;

/// The guided round. Every move in it is forced: two plays, a draw, and then a call on the 9D.
const GUIDE: &str =
    "KH QC AS 3S 5S  KC 2C 9D 6S 7S  TC 3D 4D 5H 6H  6C 4H 9H JD QH  7H  JS QS 8H TD";

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    game: Match,
    seats: Seats,
    /// That of the rivals, for which the match counts in the statistics.
    level: Level,
    /// It began as Hard, and the player let it go on as Normal.
    eased: bool,
    guided: bool,
    /// The seats of the guests who have said that they will let calls go in this round.
    passing: Vec<u8>,
    /// The owner's moves since the first deal, for a challenge. None where they are not known.
    choices: Option<Vec<u8>>,
    /// The owner has had a hint in this match.
    pub hinted: bool,
    /// In the order of [`Level::ALL`].
    statistics: Vec<Statistics>,
}

impl Session {
    /// A match for these guests, or with none for the owner.
    pub fn new(game: Match, level: Level, guests: Vec<Guest>) -> Self {
        Self {
            seats: Seats::people_first(game.round().rules().seats(), guests),
            game,
            level,
            eased: false,
            guided: false,
            passing: Vec::new(),
            choices: None,
            hinted: false,
            statistics: no_statistics(),
        }
    }

    /// Another seating, for a match that is not saved.
    pub fn with_seats(self, seats: Seats) -> Self {
        Self { seats, ..self }
    }

    /// The owner's match from its first deal, which can become a challenge.
    pub fn from_terms(Terms { rules, level, seed }: Terms) -> Self {
        Self { choices: Some(Vec::new()), ..Self::new(Match::new(rules, seed), level, Vec::new()) }
    }

    /// A newcomer's first round, which does not count.
    pub fn guided(seed: Seed) -> Self {
        Self { guided: true, ..Self::new(guided_match(seed), Level::Normal, Vec::new()) }
    }

    pub fn without_statistics(&self) -> Self {
        Self { statistics: no_statistics(), ..self.clone() }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        *self.game.round().rules()
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The level that the player chose, and that the next match will have.
    pub fn chosen_level(&self) -> Level {
        if self.eased { Level::Hard } else { self.level }
    }

    pub fn choices(&self) -> Option<&[u8]> {
        self.choices.as_deref()
    }

    pub fn is_guided(&self) -> bool {
        self.guided
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        statistics::achievements(&self.statistics)
    }

    pub fn all_statistics(&self) -> &[Statistics] {
        &self.statistics
    }

    pub fn statistics(&self, level: Level) -> Statistics {
        self.statistics[level as usize]
    }

    /// The owner's result, once the round on the table is over.
    pub fn score(&self) -> Option<Score> {
        let seat = usize::from(self.seats.owner()?);
        let last = self.game.round().outcome()?.scores;
        let rounds = self.game.earlier().iter().chain([&last]).map(|points| points[seat]).collect();
        let totals = self.game.totals();
        let place = 1 + totals.iter().filter(|&&total| total > totals[seat]).count();
        Some(Score { place, rounds, hinted: self.hinted })
    }

    /// Whether starting another match would give this one up.
    pub fn is_under_way(&self) -> bool {
        let has_begun = !self.game.earlier().is_empty() || !self.game.moves().is_empty();
        has_begun && !self.game.is_over() && !self.guided
    }

    /// Whether the table calls for a guest who can.
    pub fn calls_for(&self, seat: u8) -> bool {
        !self.passing.contains(&seat)
    }

    pub fn set_calling(&mut self, seat: u8, calls: bool) {
        self.passing.retain(|&other| other != seat);
        if !calls {
            self.passing.push(seat);
        }
    }

    /// Turns Hard rivals into Normal ones for the rest of the match, which then counts as Normal.
    pub fn go_on_as_normal(&mut self) {
        if self.level == Level::Hard {
            self.level = Level::Normal;
            self.eased = true;
            // No replay would meet the same replies.
            self.choices = None;
        }
    }

    /// Starts another match for the same people. One that the owner gives up counts as lost.
    pub fn start(&mut self, mut rules: Rules, level: Level, seed: Seed) {
        let mut statistics = mem::take(&mut self.statistics);
        if self.is_under_way() && !self.seats.is_shared() {
            let matches = &mut statistics[self.level as usize].matches;
            *matches = matches.saturating_add(1);
        }
        rules.players = rules.players.max(self.seats.guests().len() as u8);
        let next = match self.seats.guests() {
            [] => Self::from_terms(Terms { rules, level, seed }),
            guests => Self::new(Match::new(rules, seed), level, guests.to_vec()),
        };
        *self = Self { statistics, ..next };
    }

    /// Deals the next round, and tells whether there was one.
    pub fn next_round(&mut self) -> bool {
        let is_dealt = !self.guided && self.game.next_round();
        if is_dealt {
            self.passing.clear();
        }
        is_dealt
    }

    /// The chance behind the next choice of a rival or a hint, which a reload does not change.
    pub fn next_seed(&self) -> u64 {
        let place =
            1 << 63 | (self.game.earlier().len() as u64) << 32 | self.game.moves().len() as u64;
        Random::resume(self.game.seed(), place).below(u32::MAX).into()
    }

    /// Whether the rules are asking for calls that have to be spotted.
    pub fn awaits_calls(&self) -> bool {
        self.rules().manual_calling && self.game.round().is_calling()
    }

    /// The move of the computer player who is to move, unless it takes Hard's search.
    pub fn quick_move(&self) -> Option<Move> {
        let round = self.game.round();
        let searches = self.level == Level::Hard && !self.awaits_calls();
        if searches || !self.seats.is_computer(round.actor()?) {
            return None;
        }
        let mut random = Random::new(Seed::from(self.next_seed()));
        Some(self.level.choose_at_once(&round.view()?, &mut random))
    }

    /// A guest who can call does at once as they have said, so that no pause tells who could.
    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        let is_recorded = self.choices.is_some() && self.game.round().actor() == self.seats.owner();
        let choice = if is_recorded { choice_of(&self.game, play) } else { None };
        self.game.play(play)?;
        if let Some(choices) = &mut self.choices {
            choices.extend(choice);
        }
        while let Some(seat) = self.guest_who_can_call() {
            self.game.play(if self.calls_for(seat) { Move::Call } else { Move::Pass })?;
        }
        if !self.guided
            && let Some(owner) = self.seats.owner()
            && let Some(outcome) = self.game.round().outcome()
        {
            self.statistics[self.level as usize].add_round(&self.game, outcome.ending, owner);
        }
        Ok(())
    }

    /// Answers for everyone who is asked under manual calling: these people call, and no others.
    pub fn settle_calls(&mut self, callers: &[u8]) {
        while self.game.round().is_calling()
            && let Some(seat) = self.game.round().actor()
        {
            let pressed = if callers.contains(&seat) { Move::Call } else { Move::Pass };
            self.play(self.quick_move().unwrap_or(pressed)).expect("either answer is legal");
        }
    }

    /// Takes those answers back, when nobody called and no card has moved since.
    pub fn reopen_calls(&mut self) {
        self.game.reopen_calls();
        self.choices.as_mut().and_then(Vec::pop);
    }

    /// Changes the way of calling in the middle of a match, and tells whether it could.
    pub fn set_manual_calling(&mut self, is_on: bool) -> bool {
        let Some(game) = self.game.with_manual_calling(is_on) else { return false };
        if game.round().outcome() != self.game.round().outcome() {
            return false;
        }
        if is_on != self.rules().manual_calling
            && self.choices.as_ref().is_some_and(|it| !it.is_empty())
        {
            // A replay has one way of calling throughout.
            self.choices = None;
        }
        self.game = game;
        true
    }

    fn guest_who_can_call(&self) -> Option<u8> {
        let round = self.game.round();
        let seat = round.actor()?;
        let is_guest = self.seats.is_shared() && self.seats.is_local(seat);
        (is_guest && round.is_calling() && !round.rules().manual_calling).then_some(seat)
    }

    pub fn save(&self) -> String {
        to_json(&Saved {
            statistics: self.statistics.clone(),
            level: self.level.name().into(),
            eased: self.eased,
            guided: self.guided,
            rules: house_rules::write(self.rules()),
            scores: self.game.earlier().to_vec(),
            outcome: self.game.round().outcome().map(|outcome| outcome.scores),
            seed: self.game.seed().to_string(),
            moves: self.game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            choices: self.choices.clone(),
            hinted: self.hinted,
            guests: self.seats.guests().to_vec(),
            passing: self.passing.clone(),
        })
    }

    /// Replays a save in full. If that fails, the scores stand and `entropy` deals the round again.
    pub fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let mut saved: Saved = serde_json::from_str(data)?;
        let rules = house_rules::parse(&saved.rules).map_err(|_| SaveError::Damaged)?;
        let level = Level::from_name(&saved.level).ok_or(SaveError::Damaged)?;
        if !fits_rules(&saved, &rules) {
            return Err(SaveError::Damaged);
        }
        let game = match replay(&saved, rules) {
            Some(game) => Opened::Whole(game),
            None => {
                saved.choices = None;
                Opened::Salvaged(deal(&saved, rules, entropy))
            }
        };
        let Saved { eased, guided, guests, passing, choices, hinted, mut statistics, .. } = saved;
        statistics.resize(Level::ALL.len(), Statistics::default());
        Ok(game.map(|game| {
            let session = Self::new(game, level, guests);
            Self { eased, guided, passing, choices, hinted, statistics, ..session }
        }))
    }
}

fn no_statistics() -> Vec<Statistics> {
    vec![Statistics::default(); Level::ALL.len()]
}

fn guided_match(seed: Seed) -> Match {
    let stack = parse_cards(GUIDE).expect("the guide's cards are cards");
    let round = Round::stacked(Rules::default(), seed, &stack).expect("the guide repeats no card");
    Match::starting_with(round, seed)
}

/// Whether the saved scores and guests could belong to a match under these rules.
fn fits_rules(Saved { scores, guests, .. }: &Saved, rules: &Rules) -> bool {
    let is_seated = guests.len() != 1 && guests.len() <= rules.seats().into();
    is_seated && are_scores(scores, rules) && guests.iter().all(Guest::is_sound)
}

/// Whether these could be the scores of a match's earlier rounds.
pub(super) fn are_scores(scores: &[Vec<i32>], rules: &Rules) -> bool {
    let is_round = |round: &Vec<i32>| {
        round.len() == usize::from(rules.seats())
            && round.iter().all(|it| it.unsigned_abs() < 10_000)
    };
    scores.len() < rules.rounds.into() && scores.iter().all(is_round)
}

/// The saved match at the start of its latest round.
fn deal(saved: &Saved, rules: Rules, seed: Seed) -> Match {
    if saved.guided { guided_match(seed) } else { Match::resume(rules, seed, saved.scores.clone()) }
}

fn replay(saved: &Saved, rules: Rules) -> Option<Match> {
    let mut game = deal(saved, rules, saved.seed.parse().ok()?);
    for word in saved.moves.split_whitespace() {
        game.play(word.parse().ok()?).ok()?;
    }
    Some(game)
}
