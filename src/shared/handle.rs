//! A model as the views hold it.

use std::ops::Deref;
use std::rc::Rc;

use baize_app::shared::store::Model;
use yew::prelude::*;

/// A model as of one render, and the way to send it actions.
pub struct Handle<M: Model> {
    pub state: Rc<M>,
    pub send: Callback<M::Action>,
}

impl<M: Model> Handle<M> {
    /// A callback that sends this action whatever its event.
    pub fn sends<E: 'static>(&self, action: M::Action) -> Callback<E>
    where
        M::Action: Clone,
    {
        self.send.reform(move |_| action.clone())
    }
}

impl<M: Model> Clone for Handle<M> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), send: self.send.clone() }
    }
}

impl<M: Model> PartialEq for Handle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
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
