//! Tournaments: two to seven players start with equal chips, play the same dealer for a set number
//! of rounds, and whoever has the most at the end wins. docs/tournaments.md has the rules and the
//! coach's method.
//!
//! A [`Tournament`] takes each bet and move in turn. Its [`View`] holds what the player whose turn
//! it is may know, and is all that a [`Rival`] or the [`Coach`] is given.
//!
//! ```
//! use baize::blackjack::Rules;
//! use baize::blackjack::tournament::{Coach, Format, Rival, Standings, Tournament};
//! use baize::cards::Seed;
//!
//! let coach = Coach::new(Rules::default());
//! let standings = Standings::new(Format::QUICK)?;
//! let mut tournament = Tournament::new(standings, Rules::default(), Seed::from(7));
//! while !tournament.standings().is_over() {
//!     while let Some(view) = tournament.view() {
//!         tournament.play(Rival::Regular.choose(&view, &coach))?;
//!     }
//!     tournament.next_round()?;
//! }
//! assert_eq!(tournament.standings().leaders().count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bets;
mod coach;
mod format;
mod game;
mod hand_tree;
mod last_bet;
mod last_hand;
mod lock;
mod rival;
mod rollout;
mod rules_of_thumb;
mod standings;
mod view;

pub use bets::{Bets, SeenBet};
pub use coach::{BetAdvice, Coach, MoveAdvice};
pub use format::{Format, FormatError};
pub use game::{Play, Tournament};
pub use rival::{Rival, Temperament};
pub use standings::{Cut, Standings};
pub use view::View;

/// Something for each player, by number.
type ByPlayer<T> = [T; super::Round::MAX_SEATS];
