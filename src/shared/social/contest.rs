//! What a game and the page of its dailies and challenges need from each other.

use baize_app::shared::social::Contest;

use crate::prelude::*;

/// What the page gives a game's table.
#[derive(Clone, PartialEq)]
pub struct ContestControls {
    /// The date, or whose challenge it is.
    pub title: String,
    /// Goes on from a finished game to its result.
    pub show_result: Callback<()>,
    /// Shows a challenger's result beside a game that is not finished.
    pub compare_early: Option<Callback<()>>,
}

/// The views that a game gives the page.
pub trait ContestView: Contest {
    fn table(game: Handle<Self>, contest: ContestControls) -> Html;

    fn emblem() -> Html;

    /// What is to be played, in a sentence or two for someone who has never seen Baize.
    fn brief(&self) -> String;

    /// What it adds under its result.
    fn under_result(&self) -> Html {
        Html::default()
    }
}
