//! Counting cards at ordinary blackjack, and what a counter earns.
//! docs/counting.md gives the methods.
//!
//! A [`System`] gives each card a tag, and the tags of the cards seen add up to the count. A
//! [`Simulation`] plays whole shoes by a [`MoveTable`], and sorts each round's result into
//! [`CountBuckets`] by the count before the deal. From those [`Results`], [`Edges`] gives the
//! [`WinRate`] of any *ramp*, which is a bet for each bucket, without simulating again.
//!
//! ```
//! use baize::blackjack::counting::{Edges, MoveTable, Simulation, Spread, System};
//! use baize::blackjack::{Chart, Indices, Rules};
//!
//! let rules = Rules::default();
//! let system: System = "hi-lo".parse()?;
//! let moves = MoveTable::new(&Chart::new(&rules), &Indices::for_system(&rules, &system));
//! let simulation = Simulation::new(rules, system, 2_000_000);
//! let edges = Edges::new(&simulation, &simulation.run(&moves, &|_| {}));
//!
//! // Flat bets lose. Betting 12 from a true count of +2, and otherwise 1, wins.
//! let buckets = simulation.buckets();
//! let ramp = |high| -> Vec<u32> {
//!     buckets.all().map(|bucket| if buckets.counts(bucket)[0] >= 2 { high } else { 1 }).collect()
//! };
//! assert!(edges.win_rate(&ramp(1)).mean < 0.0 && edges.win_rate(&ramp(12)).mean > 0.0);
//! assert!(edges.best_score(Spread::new(1, 12)).is_some_and(|best| best.score > 10.0));
//! # Ok::<(), baize::blackjack::counting::SystemError>(())
//! ```

mod buckets;
mod counter;
mod derivation;
mod first_hand;
mod indices;
mod play;
mod ramp;
mod sheet;
mod simulation;
mod system;
mod win_rate;

pub use buckets::CountBuckets;
pub use derivation::{Slope, effects_of_removal};
pub use indices::{Index, Indices};
pub use play::{Play, Plays};
pub use ramp::{BestScore, Edges, Spread};
pub use sheet::{Ranked, Sheet};
pub use simulation::{Results, Simulation, Totals};
pub use system::{System, SystemError, hi_lo, true_count};
pub use win_rate::WinRate;

pub use super::move_table::MoveTable;
