//! A tournament's save, and its place among the models.

use baize::blackjack::{Bet, Chips};

use super::coach::Help;
use super::migration;
use super::model::{Action, Tournament};
use super::record::Record;
use super::review::Review;
use super::terms::{PartyOptions, Terms};
use crate::prelude::*;
use crate::shared::social::party::{FEWEST_GUESTS, Guest, PartyGame};

pub const PARTY_KEY: SaveKey =
    SaveKey::named("blackjack-party").with_steps(&[Step::Rewrite(migration::party_to_tournament)]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub record: Record,
    pub next_bets: Vec<Chips>,
    pub help: Help,
    pub review: Option<Review>,
    /// These two are for a page that does not replay it.
    pub round: u8,
    pub over: bool,
}

impl Tournament {
    pub(super) fn saved(&self) -> Saved {
        Saved {
            record: self.record().clone(),
            next_bets: self.next_bets.clone(),
            help: self.help,
            review: self.review.clone(),
            round: self.game().standings().round(),
            over: self.is_over(),
        }
    }

    /// If a round no longer replays, it starts again with the chips that it began with.
    pub(super) fn restored(saved: Saved) -> Option<Opened<Self>> {
        let Saved { mut record, next_bets, help, review, .. } = saved;
        let mut is_whole = true;
        let mut tournament = loop {
            if let Some(tournament) = Self::replayed(record.clone()) {
                break tournament;
            }
            is_whole = false;
            if record.rounds.last_mut().map(std::mem::take)?.0.is_empty() {
                record.rounds.pop();
            }
        };
        for (bet, saved) in tournament.next_bets.iter_mut().zip(next_bets) {
            *bet = Chips::whole(saved.clamp(Chips::ZERO, Bet::LIMIT).whole_part());
        }
        if tournament.bettor().is_some() {
            tournament.lay_out_bets();
        }
        let players = record.terms.players.len();
        let fits = |review: &Review| review.key_bet.is_none_or(|bet| bet.player < players);
        tournament.help = help;
        tournament.review = review.filter(|review| tournament.is_over() && fits(review));
        Some(if is_whole { Opened::Whole(tournament) } else { Opened::Salvaged(tournament) })
    }
}

impl PartyGame for Tournament {
    const PARTY: SaveKey = PARTY_KEY;
}

impl Model for Tournament {
    type Action = Action;

    const KEY: SaveKey = PARTY_KEY;

    fn fresh(entropy: Seed) -> Self {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, FEWEST_GUESTS.into());
        Self::new(Terms::party(guests, PartyOptions::default()), entropy)
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Self::restored(serde_json::from_str(data)?).ok_or(SaveError::Damaged)
    }

    fn save(&self) -> String {
        to_json(&self.saved())
    }

    /// If another tab ends the game, this one shows the last cards before the winner.
    fn adopt(&mut self, mut saved: Self) {
        saved.shows_end &= self.shows_end;
        *self = saved;
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        self.wanted(conditions)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.apply(action, settings, cues)
    }
}
