//! Exact odds for any rules and any cards. docs/odds.md gives the method.
//!
//! Cards are named by their [`points`](super::points), 1 (ace) to 10. A value is the average net
//! win per unit of the first bet. A round that needs a card when none is left counts as a push.
//!
//! ```
//! use baize::blackjack::odds::{Composition, Question, round_value};
//! use baize::blackjack::{Move, Rules};
//!
//! let rules = Rules::default();
//! let unseen = Composition::decks(6).without(&[10, 6, 10]).unwrap();
//! let odds = Question::new(rules, &[10, 6], 10, unseen)?.odds();
//! assert!(odds.hit > odds.stand && odds.value(Move::Surrender) > Some(odds.hit));
//!
//! let house_edge = -round_value(&rules, &Composition::decks(6))?;
//! assert_eq!(format!("{:.2}%", 100.0 * house_edge), "0.33%");
//! # Ok::<(), baize::blackjack::odds::OddsError>(())
//! ```

mod composition;
mod dealer;
mod evaluator;
mod formula;
mod hands;
mod later;
mod opening;
mod plan;
mod play;
mod question;
mod split;
mod suits;

pub use composition::Composition;
pub use dealer::DealerOdds;
#[doc(hidden)]
pub use evaluator::StrategyEvaluator;
pub(super) use later::later_hands;
pub(super) use opening::{Opening, openings};
pub use opening::{round_value, round_value_of_cards};
pub use question::{Odds, OddsError, Question};
pub(super) use suits::Suits;
