//! Dobon as the page plays it: a match, who sits in it, what each seat sees, and its save.

mod address;
pub mod area;
mod calling;
pub mod contest;
pub mod format;
pub mod house_rules;
pub mod jobs;
pub mod live;
mod model;
pub mod narration;
mod pacing;
mod picking;
mod scene;
mod score;
mod seats;
mod session;
mod statistics;
pub mod tables;
pub mod tile;
mod viewing;

pub use address::{Practice, Terms};
pub use calling::CALL_TIME;
pub use model::{AUTO_CALL, Action, Dobon, SEARCH_JOB, SeatAction};
pub use scene::{PlacedCard, RoundResult, Scene, SeenEvent};
pub use score::Score;
pub use seats::{Controller, MAX_PLAYERS, Players, Seats};
pub use session::Session;
pub use statistics::Statistics;
