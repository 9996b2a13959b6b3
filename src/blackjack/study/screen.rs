//! The study pages' place in the shell.

use baize_app::blackjack::study::area::{Destination, StudyArea};

use super::calculator::CalculatorPage;
use super::drills::DrillsPage;
use super::review::ReviewPage;
use super::statistics::BlackjackStatistics;
use super::strategy::StrategyPage;
use crate::prelude::*;

impl Screen for StudyArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Strategy(rules) => html! { <StrategyPage {rules} /> },
            Destination::Calculator(asked) => html! { <CalculatorPage {asked} /> },
            Destination::Drills => html! { <DrillsPage /> },
            Destination::Review => html! { <ReviewPage /> },
        }
    }

    fn statistics() -> Html {
        html! { <BlackjackStatistics /> }
    }
}
