//! How the player counts: a system and the plays that they use, chosen once for every page.

use baize::blackjack::counting::{Plays, System};
use baize::cards::Card;
use serde::{Deserialize, Serialize};

use crate::shared::settings::{Change, Setting, Settings};

const SYSTEM: &str = "system";
const PLAYS: &str = "plays";
/// Those of the systems that are not in use, each as `SYSTEM=PLAYS`.
const OTHER_PLAYS: &str = "other_plays";
const OWN_SYSTEMS: &str = "own_systems";
const MOST_OWN_SYSTEMS: usize = 12;
/// Whether the coach goes by the player's indices where they leave the chart.
pub const BY_INDICES: Setting<bool> = Setting::switch("by_indices");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub system: System,
    /// As text, which spares the table's program the reading of it. Empty for the usual ones.
    plays: String,
}

/// A counter who has this running count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter(pub Method, pub i32);

impl Method {
    pub fn new(system: System, plays: &Plays) -> Self {
        Self { system, plays: if plays.is_usual() { String::new() } else { plays.to_string() } }
    }

    pub fn of(settings: &Settings) -> Self {
        Self { system: system(settings), plays: settings.word(PLAYS).into() }
    }

    /// With the plays that were ticked for this system, whether or not it is in use.
    pub fn of_system(settings: &Settings, system: System) -> Self {
        let own = Self::of(settings);
        if system == own.system {
            return own;
        }
        let prefix = format!("{system}=");
        let plays = settings.word(OTHER_PLAYS).split(' ').find_map(|it| it.strip_prefix(&prefix));
        Self { system, plays: plays.unwrap_or_default().into() }
    }

    /// Keeps its plays for when its system is next chosen.
    fn set_aside(&self, settings: &Settings) -> Change {
        let prefix = format!("{}=", self.system);
        let kept = settings.word(OTHER_PLAYS).split_whitespace();
        let mut all: Vec<_> =
            kept.filter(|it| !it.starts_with(&prefix)).map(String::from).collect();
        if !self.plays.is_empty() {
            all.push(prefix + &self.plays);
        }
        Change { name: OTHER_PLAYS, word: all.join(" ") }
    }

    /// None unless the coach is to hold the player to it.
    pub fn coached(settings: &Settings) -> Option<Self> {
        settings.get(&BY_INDICES).then(|| Self::of(settings))
    }

    pub fn plays(&self) -> Plays {
        self.plays.parse().unwrap_or_default()
    }

    /// A counter who has seen all but these cards.
    pub fn before(self, unseen: &[Card]) -> Counter {
        let running = self.system.running(unseen);
        Counter(self, running)
    }
}

pub fn system(settings: &Settings) -> System {
    settings.word(SYSTEM).parse().unwrap_or_default()
}

pub fn choose_system(system: System) -> Change {
    Change { name: SYSTEM, word: system.to_string() }
}

/// The tags that the player has made or taken up, oldest first.
pub fn own_systems(settings: &Settings) -> Vec<System> {
    let kept = settings.word(OWN_SYSTEMS).split(' ').filter_map(|it| it.parse().ok());
    let mut own: Vec<System> = kept.collect();
    let chosen = system(settings);
    if chosen.title().is_none() && !own.contains(&chosen) {
        own.push(chosen);
    }
    own.split_off(own.len().saturating_sub(MOST_OWN_SYSTEMS))
}

/// Chooses a system with its own plays. The last one's plays are kept, and so are its tags if they
/// are the player's own.
pub fn switch_system(settings: &Settings, to: System) -> impl Iterator<Item = Change> + use<> {
    let own: Vec<String> = own_systems(settings).iter().map(System::to_string).collect();
    let keep = (!own.is_empty()).then(|| Change { name: OWN_SYSTEMS, word: own.join(" ") });
    let plays = Change { name: PLAYS, word: Method::of_system(settings, to).plays };
    keep.into_iter().chain([Method::of(settings).set_aside(settings), choose_system(to), plays])
}

/// Ticks these plays on a system's sheet.
pub fn tick(settings: &Settings, of: System, plays: &Plays) -> Change {
    if of == system(settings) {
        choose_plays(plays)
    } else {
        Method::new(of, plays).set_aside(settings)
    }
}

pub fn choose_plays(plays: &Plays) -> Change {
    Change { name: PLAYS, word: Method::new(System::HI_LO, plays).plays }
}
