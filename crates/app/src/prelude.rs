//! What most of a game's files use: a model, and what it says, saves and asks for.

pub use std::rc::Rc;

pub use baize::cards::{Card, Random, Seed};
pub use serde::{Deserialize, Serialize};

pub use crate::shared::achievement::Achievement;
pub use crate::shared::address::query::Query;
pub use crate::shared::area::{Area, Kind, Page, TileText};
pub use crate::shared::clock::Time;
pub use crate::shared::cue::{Cue, Report, Sound};
pub use crate::shared::due::{Conditions, Due};
pub use crate::shared::job::{Context, Job, JobRequest, Lane, Runner};
pub use crate::shared::message::{Argument, Message};
pub use crate::shared::pacing::{Paced, Playback};
pub use crate::shared::save::{Format, Opened, SaveError, SaveKey, Saves, Step, Storage, to_json};
pub use crate::shared::settings::{Pace, Setting, Settings};
pub use crate::shared::store::Model;
