//! The course's place in the shell.

use yew::prelude::*;

use super::course::CoursePage;
use super::lesson::LessonPage;
use crate::app::learn::area::{Destination, LearnArea};
use crate::ui::shell::screen::Screen;

impl Screen for LearnArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Course => html! { <CoursePage /> },
            Destination::Table { wanted, summary } => html! { <LessonPage {wanted} {summary} /> },
        }
    }
}
