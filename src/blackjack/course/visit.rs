//! Tells the course what only the page knows: where the player is, their table, and their record.

use baize_app::blackjack::course::area::Destination;
use baize_app::blackjack::course::model::{Action, Course};
use baize_app::blackjack::course::visit::Setup;
use baize_app::blackjack::mastery::import::StoredMastery;
use baize_app::blackjack::method;

use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::{use_send, use_studied_rules};
use crate::shared::platform::storage;

/// The course, and the rules that it teaches.
#[hook]
pub fn use_course(destination: Destination) -> (Handle<Course>, Rules) {
    let course = use_saved::<Course>();
    let rules = use_studied_rules().without_limits();
    // The record is read again when another tab writes, and when a lesson closes.
    let version = (storage::with(|storage| storage.adoptions()), course.lesson.is_some());
    let setup = Setup {
        destination,
        rules,
        system: method::system(&use_shell().settings),
        stored: use_memo(version, |_| StoredMastery::read(&mut storage::read)),
        today: device::time().day(),
    };
    let is_news = course.visit.as_ref().is_none_or(|visit| visit.setup != setup);
    use_send(is_news.then_some(Action::SetUp(setup)), &course.send);
    (course, rules)
}
