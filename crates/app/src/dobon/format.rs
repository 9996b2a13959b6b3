//! How a match and the statistics are saved.

use super::Statistics;
use crate::prelude::*;
use crate::shared::social::party::Guest;

pub const KEY: SaveKey =
    SaveKey::named("dobon").with_steps(&[Step::AddedFields, Step::AddedFields]);
pub const PARTY_KEY: SaveKey = SaveKey::named("dobon-party").with_steps(&[Step::AddedFields]);

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// For each level, from the easiest.
    #[serde(rename = "records")]
    pub statistics: Vec<Statistics>,
    pub level: String,
    #[serde(default)]
    pub eased: bool,
    pub guided: bool,
    /// As the parameters of an address.
    pub rules: String,
    /// Every seat's points in each earlier round.
    pub scores: Vec<Vec<i32>>,
    /// The points of the round on the table once it is over, for a page that does not replay it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Vec<i32>>,
    pub seed: String,
    /// Those of the round on the table.
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<u8>>,
    #[serde(default)]
    pub hinted: bool,
    /// They have the first seats. With none, the owner has the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Guest>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passing: Vec<u8>,
}
