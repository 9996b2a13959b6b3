//! The course: lessons, a placement test and refreshers, all worked out for the player's table.
//!
//! - What is taught: the `syllabus` sorts `block`s of chart cells into `lesson`s, by way of
//!   `rules_of_thumb`.
//! - Taking a lesson: its `plan` is a list of steps, each on a `topic`. A `run` is how far the
//!   player has got. The `active_lesson` deals each step as a `task`, and the `teacher` speaks.
//! - How the player is doing: the `assessment` of their mistakes, and what to do `next`.
//! - The `model` holds the saved `progress`, the `visit` to a page, and the active lesson.

pub mod active_lesson;
pub mod area;
pub mod assessment;
pub mod block;
pub mod etiquette;
pub mod jobs;
pub mod lesson;
pub mod model;
pub mod next;
pub mod plan;
pub mod progress;
pub mod rules_of_thumb;
pub mod run;
pub mod syllabus;
pub mod task;
pub mod teacher;
pub mod tile;
pub mod topic;
mod variants;
pub mod visit;
pub mod words;
