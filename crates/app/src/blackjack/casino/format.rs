//! The casino's save, as it is stored. docs/saves.md describes it.

use baize::blackjack::{Chips, Rules, Sides};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::entry::Entry;
use super::seating::Friend;
use super::statistics::Totals;
use crate::blackjack::notation;
use crate::blackjack::table::seats::{Controller, Offered};
use crate::shared::avatar::Portrait;
use crate::shared::save::{SaveKey, Saves, Step, record};

pub const KEY: SaveKey = SaveKey::named("blackjack").with_steps(&[Step::AddedFields]);

/// The money stands outside `game`, so that it outlives a broken one.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub bankroll: Chips,
    pub stake: Chips,
    pub(super) seats: Vec<SavedSeat>,
    #[serde(default, rename = "bench")]
    pub(super) away: Vec<Friend>,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub(super) offered: Offered,
    pub totals: Totals,
    pub(super) unreviewed: Vec<Entry>,
    /// A [`SavedGame`], unless it is damaged.
    #[serde(default)]
    pub(super) game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSeat {
    #[serde(rename = "who", with = "notation")]
    pub controller: Controller,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// For the next round.
    pub bet: Chips,
    #[serde(default, rename = "sides", skip_serializing_if = "is_unused")]
    pub side_bets: Sides,
    /// A friend's, with any stake.
    pub chips: Chips,
}

/// How the round on the table began, and its moves.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// In full, so that the round replays even if a preset is redefined.
    pub rules: String,
    pub seed: String,
    pub shuffled_at: u64,
    pub dealt: u32,
    /// A [`LastShoe`](super::last_shoe::LastShoe), once there is one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub last_shoe: String,
    pub bankrolls: Vec<Chips>,
    /// Each seat's bet in this round, up to the last that has one.
    pub bets: Vec<Chips>,
    /// By position.
    #[serde(default, rename = "sides", skip_serializing_if = "Vec::is_empty")]
    pub side_bets: Vec<Sides>,
    pub moves: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aided: Vec<u16>,
}

fn is_unused<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Saved {
    /// For a page that only looks at it.
    pub fn read(saves: &mut Saves) -> Option<Self> {
        record::read(saves, KEY)
    }

    pub fn rules(&self) -> Option<Rules> {
        self.game()?.rules.parse().ok()
    }

    pub(super) fn game(&self) -> Option<SavedGame> {
        serde_json::from_str(self.game.as_ref()?.get()).ok()
    }
}
