//! Getting ready for a real casino: the trip planner, the dress rehearsal and the pocket card.

pub mod area;
pub mod form;
pub mod jobs;
pub mod outlook;
pub mod plan;
pub mod rehearsal;
pub mod what_if;
