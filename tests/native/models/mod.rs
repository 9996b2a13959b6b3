//! What each page does, without a browser: transcripts, and random play in two tabs.
//! `BAIZE_ACTIONS` sets the number of random actions for each model.

mod any_table;
mod blackjack;
mod calendar;
mod challenges;
mod circles;
mod circuit;
mod contests;
mod count_mode;
mod course;
mod dailies;
mod dealer;
mod dobon;
mod dobon_calling;
mod dobon_party;
mod dobon_tables;
mod drills;
mod evidence;
mod fuzzing;
mod grading;
mod headlines;
mod indices;
mod lab;
mod parties;
mod rehearsal;
mod replies;
mod results;
mod settings;
mod shaking;
mod shared_table;
mod solitaire;
pub mod tab;
mod tables;
mod ten_rounds;
mod tournament;
mod trip;
mod variants;
