//! The course, and what follows from the mastery record.
//!
//! - What is taught: the `syllabus` puts `block`s of cells into `lesson`s, and `thumbs` words them.
//! - Taking a lesson: `plan` lists its steps, each a `topic` that `basics`, `counting` or `dealing`
//!   makes a `task` of. `outing` is the one in hand, `course` the model, `progress` what is kept.
//! - How the player stands: `standing`, `assessment`, and what is `next`.

pub mod area;
pub mod assessment;
pub mod basics;
pub mod block;
pub mod counting;
pub mod dealing;
pub mod jobs;
pub mod lesson;
pub mod model;
pub mod next;
pub mod outing;
pub mod plan;
pub mod progress;
pub mod standing;
pub mod syllabus;
pub mod task;
pub mod thumbs;
pub mod tile;
pub mod topic;
pub mod words;
