//! The course's place in the shell.

use baize_app::blackjack::course::area::{CourseArea, Destination};

use super::lesson::LessonPage;
use super::page::CoursePage;
use crate::prelude::*;

impl Screen for CourseArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Course => html! { <CoursePage /> },
            Destination::Table { wanted, summary } => html! { <LessonPage {wanted} {summary} /> },
        }
    }
}
