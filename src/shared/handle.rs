//! A model as the views hold it.

use std::ops::Deref;
use std::rc::Rc;

use baize_app::shared::store::Model;
use yew::prelude::*;

use super::platform::queue::Status;
use super::schedule::Progress;

/// A model as of one render, how its schedule stands, and the way to send it actions.
pub struct Handle<M: Model> {
    pub state: Rc<M>,
    pub send: Callback<M::Action>,
    pub(super) progress: Rc<Progress>,
}

impl<M: Model> Handle<M> {
    /// A callback that sends this action whatever its event.
    pub fn sends<E: 'static>(&self, action: M::Action) -> Callback<E>
    where
        M::Action: Clone,
    {
        self.send.reform(move |_| action.clone())
    }

    /// A handle on a model that this one holds, whose actions `wrap` makes into this one's.
    pub fn part<P: Model>(
        &self,
        state: Rc<P>,
        wrap: impl Fn(P::Action) -> M::Action + 'static,
    ) -> Handle<P> {
        Handle { state, send: self.send.reform(wrap), progress: self.progress.clone() }
    }

    /// How the job that the model's `due` gives this name stands.
    pub fn job_status(&self, name: &str) -> Status {
        self.progress.job_status(name)
    }

    /// False while another tab has the lead that the model claims.
    pub fn is_leading(&self) -> bool {
        self.progress.is_leading()
    }
}

impl<M: Model> Clone for Handle<M> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), send: self.send.clone(), progress: self.progress.clone() }
    }
}

impl<M: Model> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.progress == other.progress
    }
}

impl<M: Model> Deref for Handle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state
    }
}

#[derive(Properties)]
pub struct GameProps<M: Model> {
    pub game: Handle<M>,
}

impl<M: Model> PartialEq for GameProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}
