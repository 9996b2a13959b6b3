//! The solitaire Rouge et Noir as the page plays it: a game, its save, and the help of the solver.

pub mod address;
pub mod area;
pub mod contest;
pub mod format;
pub mod gesture;
pub mod guide;
pub mod jobs;
pub mod model;
pub mod narration;
pub mod pile;
pub mod review;
pub mod scene;
pub mod score;
pub mod search;
pub mod session;
pub mod statistics;
pub mod tile;
pub mod wins;
