//! The blackjack table as the page holds it: the sitting, and all that passes with the moment.

use baize::blackjack::counting::System;
use baize::blackjack::{Advice, Chips, Decision, Move, SideBet, Table};
use baize::cards::{Card, Seed};

use super::address::Practice;
use super::entry::Entry;
use super::sitting::Sitting;
use crate::blackjack::mastery::{Evidence, Tally};
use crate::blackjack::settings::{COACH, Coaching};
use crate::blackjack::table::scene::Scene;
use crate::blackjack::table::seats::Who;
use crate::shared::pacing::{Paced, Playback};
use crate::shared::settings::{Pace, Settings};

/// How long the controls stay shut after a result, so that a late tap bets on nothing.
const REST_MS: u32 = 450;

#[derive(Clone)]
pub struct Blackjack {
    pub sitting: Sitting,
    pub show: Playback,
    pub wager: Wager,
    pub counsel: Counsel,
    pub applause: Applause,
    /// The seat that the player has opened during a round.
    pub looking_at: Option<usize>,
    /// How many cards the last deal swept off the table.
    pub swept: usize,
    /// The deal after which the count was last checked.
    pub checked_at: u32,
    pub resting: bool,
    /// The player has let the computer finish this round without its chart.
    pub unaided: bool,
    /// A practice table keeps no history.
    pub recorded: bool,
    /// The rounds that the last action has finished or graded, on their way to the history.
    pub unfiled: Vec<Entry>,
    /// And their decisions, on their way to the mastery record, each with its cell's past.
    pub evidence: Vec<(Evidence, Tally)>,
}

/// What is made of a round's results.
#[derive(Clone, Default)]
pub struct Applause {
    /// Whatever the round's first so many events settled is no longer being paid or celebrated.
    pub skipped: usize,
    /// The round has left the owner with more chips than ever before.
    pub new_best: bool,
    /// The best in the history, for a save that holds no best of its own.
    pub past_best: Option<Chips>,
}

/// What has passed between the player and the coach.
#[derive(Clone, Default)]
pub struct Counsel {
    /// The address keeps the coach open.
    pub kept_open: bool,
    /// The player has asked about this decision.
    pub asked: bool,
    /// And about any in this round.
    pub consulted: bool,
    /// A move that waits for the coach to pass it.
    pub intent: Option<Move>,
    /// For each of the round's choices, as far as the worker has got.
    pub advice: Vec<Advice>,
}

#[derive(Clone, Default)]
pub struct Wager {
    /// The place whose bet the controls change.
    pub place: usize,
    /// What is typed in the bet field and not yet accepted.
    pub draft: Option<String>,
    /// The chips that were added to the bet one by one, and lie on top of it.
    pub added: Vec<Chips>,
    /// The chip that has just been taken back.
    pub taken_back: Option<Chips>,
    pub asking_reset: bool,
    /// What is typed as the amount to reset to.
    pub reset_draft: Option<String>,
    /// The side bet whose pay table is open.
    pub open_side: Option<SideBet>,
    /// The last bet was refused for lack of chips.
    pub(super) overdrawn: bool,
}

impl Wager {
    pub fn at(place: usize) -> Self {
        Self { place, ..Self::default() }
    }
}

/// Which controls the player has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Betting,
    Watching,
    Deciding,
}

impl Blackjack {
    pub fn new(sitting: Sitting) -> Self {
        let in_play = sitting.table().round().turn().map(|spot| sitting.places()[spot.seat]);
        let person = in_play.filter(|&place| sitting.party().places[place].who.is_human());
        Self {
            show: Playback::past(sitting.events()),
            wager: Wager::at(person.or(sitting.party().first_own()).unwrap_or_default()),
            counsel: Counsel::default(),
            applause: Applause { skipped: sitting.events().len(), ..Applause::default() },
            looking_at: None,
            sitting,
            swept: 0,
            checked_at: 0,
            resting: false,
            unaided: false,
            recorded: true,
            unfiled: Vec::new(),
            evidence: Vec::new(),
        }
    }

    pub fn practice(practice: &Practice, entropy: Seed) -> Self {
        let mut sitting = Sitting::at(practice.table(entropy), practice.party.clone());
        if let Some(moves) = &practice.moves {
            // They are made for as long as they are legal, which may depend on the shuffle.
            let _ = sitting.deal().and_then(|()| moves.iter().try_for_each(|&it| sitting.play(it)));
        }
        let counsel = Counsel { kept_open: practice.coached, ..Counsel::default() };
        Self { counsel, recorded: false, ..Self::new(sitting) }
    }

    pub fn has_history(&self) -> bool {
        self.recorded && self.sitting.totals.rounds > 0
    }

    pub fn who(&self, seat: usize) -> Who {
        self.sitting.party().places[self.sitting.places()[seat]].who
    }

    /// A place's number among the seats of the round on the table, if it has one.
    pub fn seat_at(&self, scene: &Scene, place: usize) -> Option<usize> {
        self.sitting.places().iter().take(scene.seats.len()).position(|&it| it == place)
    }

    /// The place that is shown large on a small table.
    pub fn open_place(&self) -> usize {
        self.looking_at.unwrap_or(self.wager.place)
    }

    /// Whether another seat is open than the one that must decide.
    pub fn looks_away(&self) -> bool {
        self.looking_at.is_some() && self.stage() == Stage::Deciding
    }

    pub(super) fn computer_is_due(&self) -> bool {
        self.table().round().turn().is_some_and(|spot| self.who(spot.seat) == Who::Computer)
    }

    /// Whether a computer player's turn has been shown.
    pub(super) fn computer_thinks(&self) -> bool {
        self.computer_is_due() && self.coming().is_none()
    }

    /// The decision of a person, even while the cards before it are still being shown.
    pub fn decision(&self) -> Option<Decision> {
        self.table().decision().filter(|_| !self.computer_is_due())
    }

    pub fn table(&self) -> &Table {
        self.sitting.table()
    }

    pub fn scene(&self) -> Scene {
        Scene::after(self.sitting.opening_bankrolls(), self.shown())
    }

    pub fn stage(&self) -> Stage {
        let waits = self.resting || self.show.is_held();
        if waits || self.computer_is_due() || self.coming().is_some() {
            Stage::Watching
        } else if self.table().round().turn().is_some() {
            Stage::Deciding
        } else {
            Stage::Betting
        }
    }

    pub fn coach_is_open(&self, settings: &Settings) -> bool {
        self.counsel.kept_open
            || settings.get(&COACH) == Coaching::Always
            || self.counsel.asked && settings.get(&COACH) != Coaching::Off
    }

    /// Whether the coach gives away an answer of which the sitting has no note.
    pub fn aid_is_unnoted(&self, settings: &Settings) -> bool {
        let is_due = self.table().round().turn().is_some() && !self.computer_is_due();
        is_due && self.coach_is_open(settings) && !self.sitting.is_aided()
    }

    pub fn can(&self, play: Move) -> bool {
        self.stage() == Stage::Deciding && self.table().check(play).is_ok()
    }

    /// How long until the next [`Action::Advance`], if one is due.
    pub fn pause(&self, pace: Pace) -> Option<u32> {
        let draws = self.unaided && self.computer_thinks();
        self.next_pause(pace).or(self.resting.then_some(REST_MS)).or(draws.then_some(0))
    }

    /// The running count of the cards shown so far, in halves, and how many are unseen.
    pub fn count(&self, system: &System) -> (i32, usize) {
        let (scene, shoe) = (self.scene(), self.table().shoe());
        let hands = scene.seats.iter().flat_map(|seat| &seat.hands).chain([&scene.dealer]);
        let shown = hands.flat_map(|hand| &hand.cards).filter_map(|laid| laid.card);
        let seen: Vec<Card> = shown.chain(shoe.discards().iter().copied()).collect();
        (
            system.start(self.table().rules().decks) + system.sum(&seen),
            shoe.size().saturating_sub(seen.len()),
        )
    }
}
