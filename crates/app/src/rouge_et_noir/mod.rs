//! A game of Rouge et Noir: its save, its solver, and what each action does.

pub mod address;
pub mod area;
pub mod contest;
pub mod guide;
pub mod jobs;
pub mod model;
pub mod narration;
pub mod pick;
pub mod record;
pub mod review;
pub mod scene;
pub mod score;
pub mod sitting;
pub mod state;
pub mod task;
pub mod tile;
pub mod wins;
