//! A table as the views hold it.

use std::ops::Deref;

use baize::blackjack::Move;
use baize_app::blackjack::table::view::View;
use baize_app::blackjack::table::{Action, betting};

use crate::prelude::*;

/// One seat's view as of one render, and the ways to act on it.
#[derive(Clone)]
pub struct TableHandle {
    view: Rc<View>,
    pub send: Callback<Action>,
    pub(super) bet: Callback<betting::Action>,
    /// A tap on a seat.
    on_seat: Callback<usize>,
    pub(super) has_betting_form: bool,
}

impl TableHandle {
    /// A table with no betting form, whose seats do not open.
    pub fn new(view: View, send: Callback<Action>) -> Self {
        Self {
            view: Rc::new(view),
            send,
            bet: Callback::noop(),
            on_seat: Callback::noop(),
            has_betting_form: false,
        }
    }

    #[must_use]
    pub fn with_betting(self, bet: Callback<betting::Action>, on_seat: Callback<usize>) -> Self {
        Self { bet, on_seat, has_betting_form: true, ..self }
    }

    /// A callback that sends this action.
    pub fn sends(&self, action: Action) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    /// A callback that makes this move for the viewer.
    pub fn plays(&self, play: Move) -> Callback<()> {
        self.sends(Action::Play { seat: self.viewer, play })
    }

    /// A callback that sends this action to the betting form.
    pub fn bets(&self, action: betting::Action) -> Callback<()> {
        self.bet.reform(move |()| action.clone())
    }

    pub fn opens(&self, seat: usize) -> Callback<()> {
        self.on_seat.reform(move |()| seat)
    }
}

impl PartialEq for TableHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

impl Deref for TableHandle {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}
