//! The solitaire Rouge et Noir as the page plays it: a game, its save, and the help of the solver.

mod address;
pub mod area;
pub mod contest;
pub mod format;
mod gesture;
pub mod guide;
pub mod jobs;
mod model;
pub mod narration;
mod pile;
mod review;
mod scene;
mod score;
mod search;
mod session;
mod statistics;
pub mod tile;
pub mod wins;

pub use address::DealLink;
pub use gesture::Gesture;
pub use model::{Action, SEARCH_JOB, Solitaire};
pub use pile::{Pile, Selection};
pub use review::{Par, Replay, ReplayKind, TurningPoint};
pub use scene::{PlacedCard, Scene};
pub use score::Score;
pub use search::{Notice, Search, SearchResult};
pub use session::Session;
pub use statistics::Statistics;
