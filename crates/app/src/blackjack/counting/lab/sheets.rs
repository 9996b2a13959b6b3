//! The index sheets that were last worked out, since each takes seconds.

use std::rc::Rc;

use baize::blackjack::counting::{Play, Plays, Ranked, Sheet, System};
use baize::blackjack::{Index, Rules};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use crate::blackjack::notation::{self, Notation};
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

const MOST_SHEETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSheet {
    #[serde(with = "notation")]
    pub rules: Rules,
    #[serde(with = "notation")]
    pub system: System,
    #[serde(with = "notation")]
    pub sheet: Rc<Sheet>,
    /// Absent from an older sheet, whose running counts may lose to the chart at the top of a shoe.
    #[serde(default)]
    top_checked: bool,
}

impl KeptSheet {
    pub fn new(rules: Rules, system: System, sheet: Rc<Sheet>) -> Self {
        Self { rules, system, sheet, top_checked: true }
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    sheets: Vec<KeptSheet>,
}

impl Sheets {
    pub fn find(&self, rules: Rules, system: System) -> Option<Rc<Sheet>> {
        self.sheets
            .iter()
            .find(|it| (it.rules, it.system) == (rules, system))
            .filter(|it| it.top_checked || system.is_balanced())
            .map(|it| it.sheet.clone())
    }
}

/// What some plays add to a hundred rounds, in least bets.
pub fn worth<'a>(plays: impl IntoIterator<Item = &'a Ranked>) -> f64 {
    plays.into_iter().map(|it| u64::from(it.worth)).sum::<u64>() as f64 / 10_000.0
}

pub fn first(sheet: &Sheet, count: usize) -> Plays {
    sheet.plays.iter().take(count).map(|it| it.index.play()).collect()
}

/// The player's plays that this sheet does not rank, such as those ticked for another system or
/// table. The usual plays are taken as one choice, of which the rules may allow only some.
pub fn unranked(sheet: &Sheet, plays: &Plays) -> Plays {
    let is_unranked = |play: &Play| sheet.plays.iter().all(|it| it.index.play() != *play);
    if plays.is_usual() {
        Plays::NONE
    } else {
        plays.all().iter().copied().filter(is_unranked).collect()
    }
}

impl Model for Sheets {
    type Action = KeptSheet;

    const KEY: SaveKey = SaveKey::new("indices", 1);

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        salvage::open(data)
    }

    fn save(&self) -> String {
        to_json(self)
    }

    fn reduce(&mut self, kept: KeptSheet, _: &Settings, _: &mut Vec<Cue>) -> Result<(), Message> {
        self.sheets.retain(|it| (it.rules, it.system) != (kept.rules, kept.system));
        self.sheets.insert(0, kept);
        self.sheets.truncate(MOST_SHEETS);
        Ok(())
    }
}

impl Notation for System {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// The ten effects of removal, and then each play as `PLAY:INDEX:WORTH`, with spaces between all.
impl Notation for Rc<Sheet> {
    fn write(&self) -> String {
        let plays = self
            .plays
            .iter()
            .map(|it| format!("{}:{}:{}", it.index.play(), it.index.count, it.worth));
        self.effects.iter().map(i32::to_string).chain(plays).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let (mut words, mut effects) = (text.split(' '), [0; 10]);
        for effect in &mut effects {
            *effect = words.next()?.parse().ok()?;
        }
        let ranked = |word: &str| {
            let mut parts = word.split(':');
            let index = Index::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Ranked { index, worth: parts.next()?.parse().ok()? })
        };
        Some(Rc::new(Sheet { effects, plays: words.map(ranked).collect::<Option<_>>()? }))
    }
}
