//! Getting ready for a real casino: the trip planner, the dress rehearsal and the pocket card.

mod answer;
mod card;
mod form;
mod planner;
mod pocket_card;
mod rehearsal;
mod screen;
mod systems;
mod verdict;
