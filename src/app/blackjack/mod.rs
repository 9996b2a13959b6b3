//! The blackjack table: who sits there, its save and history, and what each action does.
//!
//! - What is kept: `sitting`, with its `party`, `friends`, `house` and `sides`; `format` and
//!   `notation` write it, and `glance` reads its plain values.
//! - What passes: `state` and `model`; the bet being made in `wager`, `side_wager` and `bet`; what
//!   is shown in `scene`, `moment` and `cast`. `staging` lends the table to other areas.
//! - The past: `recording` makes an `entry` for the `history`, which `archive` stores.
//! - The coach: `counsel` during a round and `review` after it, by a `method`, through `jobs`.
//! - Words: `narration` and `amount`.
//! - Ways in: `area`, `address` and `stack`.
//! - Kept apart: `preferences`, `mastery`, `achievements`, and `own_tables` with their `editing`.

pub mod achievements;
pub mod address;
pub mod amount;
pub mod archive;
pub mod area;
pub mod bet;
pub mod cast;
pub mod counsel;
pub mod editing;
pub mod entry;
pub mod format;
pub mod friends;
pub mod glance;
pub mod history;
pub mod house;
pub mod jobs;
pub mod mastery;
pub mod method;
pub mod model;
pub mod moment;
pub mod narration;
pub mod notation;
pub mod own_tables;
pub mod party;
pub mod preferences;
pub mod recording;
pub mod review;
pub mod scene;
pub mod side_wager;
pub mod sides;
pub mod sitting;
pub mod stack;
pub mod staging;
pub mod state;
pub mod wager;
