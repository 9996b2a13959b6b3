//! Blackjack: a [`Table`] with its [`Rules`], [`Shoe`], [`Bankroll`]s and current [`Round`].
//!
//! The table decides everything at once and tells what happened as [`Event`]s. A refused bet or
//! move changes nothing and gives a [`Refusal`].

pub mod counting;
pub mod odds;
#[doc(hidden)]
pub mod strategy;
pub mod tournament;
pub mod trip;

mod advice;
mod bankroll;
mod chart;
mod chips;
mod choosing;
mod dealing;
mod event;
mod hand;
mod hand_kind;
mod legality;
mod listener;
mod move_table;
mod moves;
mod pace;
mod pay_table;
mod presets;
mod round;
mod rule_of_thumb;
mod rules;
mod rules_text;
mod settling;
mod shoe;
mod side_bets;
mod simulation;
mod stakes;
mod table;
mod variant;

#[doc(hidden)]
pub use advice::Counted;
pub use advice::{Advice, Decision, Standard};
pub use bankroll::Bankroll;
pub use chart::{Cell, Chart, Row};
pub use chips::Chips;
pub use counting::{Index, Indices, hi_lo, true_count};
pub use event::Event;
pub use hand::{Hand, Total, points};
#[doc(hidden)]
pub use hand_kind::HandKind;
pub use moves::{Move, Refusal};
#[doc(hidden)]
pub use pace::USUAL_PLAYERS;
pub use pace::rounds_an_hour;
pub use pay_table::Outcome;
#[doc(hidden)]
pub use pay_table::Suiting;
pub use presets::Preset;
#[doc(hidden)]
pub use round::Sides;
pub use round::{Bet, Phase, Round, Seat, Spot};
#[doc(hidden)]
pub use rule_of_thumb::RuleOfThumb;
pub use rules::{Doubling, EarlySurrender, Payout, RuleOptions, Rules, RulesError};
pub use rules_text::Rule;
#[doc(hidden)]
pub use shoe::ShoeMark;
pub use shoe::{Shoe, StackError};
pub use side_bets::{PayLine, SideBet};
pub use simulation::simulate;
pub use stakes::PlayerHand;
pub use table::Table;
pub use variant::Variant;
