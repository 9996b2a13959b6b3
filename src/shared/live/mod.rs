//! The pages of a live table, for any game: the door, the lobby, and what stands around the game.

mod connection;
mod door;
mod ending;
mod invitation;
mod lobby;
mod notice;
mod page;
mod people;
mod site;
mod table;

use baize_app::shared::live::LiveGame;

pub use self::page::LivePage;
use crate::prelude::*;

/// A game's own parts of those pages.
pub trait LiveView: LiveGame {
    /// In the texts.
    const NAME: &str;

    fn emblem() -> Html;

    /// The host's form, for a game with so many people.
    fn options(options: &Self::Options, people: usize, set: Callback<Self::Options>) -> Html;

    /// The same terms in a few sentences.
    fn brief(options: &Self::Options, people: usize) -> String;

    fn table(game: Handle<Self>, live: LiveControls) -> Html;

    /// The scores so far, for a game that cannot go on.
    fn standings(&self, settings: &Settings) -> Html;
}

/// What a live table adds to a game's own.
#[derive(Clone, PartialEq)]
pub struct LiveControls {
    /// Leads to the reactions and the people.
    pub button: Html,
    /// Says that the deal has held, for beside a result.
    pub check: Html,
    /// The label and the press of the button that ends a game.
    pub again: (String, Callback<()>),
    /// The host's way back to the lobby.
    pub change: Option<Callback<()>>,
}
