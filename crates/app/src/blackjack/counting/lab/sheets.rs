//! The save that caches the index sheets that were last worked out, since each takes seconds.

use baize::blackjack::counting::{Play, Ranked, Sheet};

use super::jobs::DeriveSheet;
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::prelude::*;
use crate::shared::store::PlainModel;

/// The name of the job that works out a sheet.
pub const SHEET_JOB: &str = "sheet";
const MOST_SHEETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CachedSheet {
    #[serde(with = "notation")]
    rules: Rules,
    #[serde(with = "notation")]
    system: System,
    #[serde(with = "notation")]
    sheet: Rc<Sheet>,
    /// Absent from an older sheet, whose running counts may lose to the chart at the top of a shoe.
    #[serde(default)]
    top_checked: bool,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    sheets: Vec<CachedSheet>,
}

impl Sheets {
    pub fn find(&self, rules: Rules, system: System) -> Option<Rc<Sheet>> {
        self.sheets
            .iter()
            .find(|cached| (cached.rules, cached.system) == (rules, system))
            .filter(|cached| cached.top_checked || system.is_balanced())
            .map(|cached| cached.sheet.clone())
    }

    /// What is due for a page that shows this sheet.
    pub fn due_for(&self, rules: Rules, system: System) -> Due<CachedSheet> {
        let mut due = Due::default();
        if self.find(rules, system).is_none() {
            let done = move |sheet| CachedSheet {
                rules,
                system,
                sheet: Rc::new(sheet),
                top_checked: true,
            };
            due.job(SHEET_JOB, JobRequest::new(&DeriveSheet(rules, system), done));
        }
        due
    }
}

/// The rounds that a play's [`worth`] is given for.
pub const WORTH_ROUNDS: u32 = 100;

/// What some plays add to that many rounds, in minimum bets.
pub fn worth<'a>(plays: impl IntoIterator<Item = &'a Ranked>) -> f64 {
    let millionths: u64 = plays.into_iter().map(|ranked| u64::from(ranked.worth)).sum();
    (millionths * u64::from(WORTH_ROUNDS)) as f64 / 1e6
}

/// The most valuable so many.
pub fn best(sheet: &Sheet, count: usize) -> Plays {
    sheet.plays.iter().take(count).map(|ranked| ranked.index.play()).collect()
}

/// The player's plays that this sheet does not rank, such as those ticked for another system or
/// table. The usual plays are taken as one choice, of which the rules may allow only some.
pub fn unranked(sheet: &Sheet, plays: &Plays) -> Plays {
    let is_unranked = |play: &Play| sheet.plays.iter().all(|ranked| ranked.index.play() != *play);
    if plays.is_usual() {
        Plays::NONE
    } else {
        plays.all().iter().copied().filter(is_unranked).collect()
    }
}

impl PlainModel for Sheets {
    type Action = CachedSheet;

    const KEY: SaveKey = SaveKey::named("indices");

    fn reduce(&mut self, new: CachedSheet, _: &Settings, _: &mut Vec<Cue>) -> Result<(), Message> {
        self.sheets.retain(|old| (old.rules, old.system) != (new.rules, new.system));
        self.sheets.insert(0, new);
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
        let plays = self.plays.iter().map(|ranked| {
            format!("{}:{}:{}", ranked.index.play(), ranked.index.count, ranked.worth)
        });
        self.effects.iter().map(i32::to_string).chain(plays).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut effects = [0; 10];
        for effect in &mut effects {
            *effect = words.next()?.parse().ok()?;
        }
        let read_play = |word: &str| {
            let mut parts = word.split(':');
            let index = Index::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Ranked { index, worth: parts.next()?.parse().ok()? })
        };
        Some(Rc::new(Sheet { effects, plays: words.map(read_play).collect::<Option<_>>()? }))
    }
}
