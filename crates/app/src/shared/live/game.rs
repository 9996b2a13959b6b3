//! What a game gives a live table: its dealer on the host's device, and its model on every device.

use serde::de::DeserializeOwned;

use super::Setup;
use crate::prelude::*;

/// Plain data, which can be sent and saved.
pub trait Wire: Clone + PartialEq + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + 'static> Wire for T {}

/// A model that can show a game which is dealt elsewhere.
pub trait LiveGame: Model {
    const LIVE: SaveKey;
    const PAGE: Page;
    const SEATS: usize;

    /// The terms that the host chooses.
    type Options: Wire + Default;
    /// What a player asks the dealer to do.
    type Play: Wire;
    /// What everyone may see of the game.
    type Public: Wire;
    /// What one seat may see besides. Its length must tell nothing, give or take a few bytes.
    type Private: Wire;
    type Dealer: Dealer<Self>;
    /// The game as one seat knows it, with placeholders for what is hidden.
    type Known: Clone;

    /// How many computer players the host has asked for.
    fn computers(options: &Self::Options) -> u8;

    /// Computer players included.
    fn player_count(options: &Self::Options, people: usize) -> usize {
        (people + usize::from(Self::computers(options))).min(Self::SEATS)
    }

    /// `seeds` are those of the deals that are over, which it must replay from them. An onlooker has
    /// no view of their `own`. None if the views make no game.
    fn rebuild(
        setup: &Setup<Self::Options>,
        public: &Self::Public,
        own: Option<(usize, &Self::Private)>,
        seeds: &[Seed],
    ) -> Option<Self::Known>;

    /// The cards that the seat has seen in a deal, in order. None if that deal is not on record.
    fn cards_seen(known: &Self::Known, deal: usize) -> Option<Vec<Card>>;

    /// Unless the game `is_new`, all that has happened counts as shown.
    fn sit_down(known: Self::Known, is_new: bool) -> Self;

    /// Goes on to the dealer's latest word. Until the player's own last play `is_answered`, what
    /// they have been shown of it stays.
    fn follow(
        &mut self,
        known: Self::Known,
        is_answered: bool,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    );

    /// What the last action has asked of the dealer.
    fn take_play(&mut self) -> Option<Self::Play>;
}

/// What a dealer is told of its game.
pub struct Seating<'a, O> {
    pub setup: &'a Setup<O>,
    /// One for each deal that there can be.
    pub seeds: &'a [Seed],
    /// By seat, whether the computer is playing for that person.
    pub substituted: Vec<bool>,
}

impl<O> Seating<'_, O> {
    pub fn is_computer(&self, seat: usize) -> bool {
        self.substituted.get(seat).copied().unwrap_or(true)
    }
}

/// How far a game has got. Everyone may know it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Tells one turn from any other in the game.
    pub turn: u32,
    pub deals_over: usize,
    /// The seat of the person without whom it cannot go on.
    pub awaited: Option<usize>,
    /// A computer player is about to move.
    pub is_thinking: bool,
    pub is_over: bool,
}

/// The whole of a game, hidden cards included, as the host keeps it. It shows nothing, so it waits
/// only for players. By default nothing has been played.
pub trait Dealer<G: LiveGame>: Wire + Default {
    /// The end of one of its timers or jobs.
    type Step: 'static;

    /// None if it does not replay, as in a damaged save.
    fn progress(&self, seating: &Seating<G::Options>) -> Option<Progress>;

    /// A person's play, which changes nothing unless it is legal for their seat now.
    fn play(&mut self, seating: &Seating<G::Options>, seat: usize, play: G::Play);

    /// `is_sent` is false while the guests may not have had the latest view.
    fn due(
        &self,
        seating: &Seating<G::Options>,
        progress: &Progress,
        is_sent: bool,
    ) -> Due<Self::Step>;

    fn step(&mut self, seating: &Seating<G::Options>, step: Self::Step);

    /// The public view, and each person's own.
    fn views(&self, seating: &Seating<G::Options>) -> Option<(G::Public, Vec<G::Private>)>;
}
