//! A match of Dobon: its save, its rivals, and what each action does.

pub mod address;
pub mod area;
pub mod cast;
pub mod contest;
pub mod jobs;
pub mod model;
pub mod narration;
pub mod record;
pub mod scene;
pub mod score;
pub mod sitting;
pub mod tile;
