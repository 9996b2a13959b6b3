//! Sets of house rules: the common ones, those that the player keeps, and one being drawn up.

use baize::cards::Rank;
use baize::dobon::Rules;

use super::house_rules;
use crate::prelude::*;
use crate::shared::keeping::{self, Keeping};
use crate::shared::own_tables::{self, House};

pub const FORMAT: Format = Format::plain::<OwnTables>(HouseRules::TABLES);

/// Each by its name in the texts, with its parameters. They leave the players and rounds open.
const COMMON: [(&str, &str); 3] = [
    ("standard", ""),
    ("quick", "together=yes&draw=one&eights=suit"),
    ("dobon-only", "finish=dobon&together=yes&must=no"),
];

pub type OwnTables = own_tables::OwnTables<HouseRules>;

/// Rules that are saved as the parameters of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct HouseRules(pub Rules);

impl From<HouseRules> for String {
    fn from(HouseRules(rules): HouseRules) -> Self {
        house_rules::write(rules)
    }
}

impl TryFrom<String> for HouseRules {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        house_rules::parse(&text).map(Self).map_err(|_| "not Dobon's house rules")
    }
}

impl House for HouseRules {
    const TABLES: SaveKey = SaveKey::named("dobon-tables");
    const PATH: &str = "dobon";

    fn parameters(&self) -> String {
        // The rounds are always given, since an address without them plays one.
        Vec::from_iter(house_rules::differences(self.0, Rules { rounds: 0, ..Rules::default() }))
            .join("&")
    }
}

/// The rules as a form holds them, before a match is started with them.
#[derive(Clone, Debug)]
pub struct Draft {
    /// But for their effects.
    pub rules: Rules,
    /// Those of the effects, of which two may be the same while they are being swapped.
    pub ranks: [Option<Rank>; 4],
    pub keeping: Keeping,
}

impl Draft {
    pub fn new(rules: Rules, keeping: Keeping) -> Self {
        Self { rules, ranks: house_rules::ranks(rules.effects), keeping }
    }

    /// The rules, or why they make no game.
    pub fn checked(&self) -> Result<Rules, Message> {
        Ok(Rules { effects: house_rules::effects(self.ranks)?, ..self.rules })
    }

    /// The common sets, for the players, rounds and way of calling that it has.
    pub fn common_sets(&self) -> impl Iterator<Item = (&'static str, Rules)> + use<> {
        let Rules { players, rounds, manual_calling, .. } = self.rules;
        COMMON.into_iter().filter_map(move |(name, text)| {
            Some((
                name,
                Rules { players, rounds, manual_calling, ..house_rules::parse(text).ok()? },
            ))
        })
    }

    pub fn keep(&mut self, action: keeping::Action, storage: &mut Storage) {
        self.keeping.reduce(action, self.checked().map(HouseRules), storage);
    }
}
