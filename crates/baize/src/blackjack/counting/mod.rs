//! Counting cards: systems, the plays that change with the count, and what a counter earns.
//! docs/counting.md gives the methods.

mod counter;
mod derivation;
mod first_hand;
mod indices;
mod ladder;
mod outlook;
mod play;
mod ramp;
mod sheet;
mod system;
mod trial;

pub use derivation::{Slope, effects_of_removal};
pub use indices::{Index, Indices};
pub use ladder::Ladder;
pub use outlook::{Outlook, ROUNDS_AN_HOUR};
pub use play::{Play, Plays};
pub use ramp::{Edges, Spread};
pub use sheet::{Ranked, Sheet};
pub use system::{System, SystemError, hi_lo, true_count};
pub use trial::{Findings, Outcomes, Trial};
