//! A hook that tells a model what only the page knows.

use crate::prelude::*;

/// Sends the action after every render that has one. So an action that was dropped for another
/// tab's move is sent again.
#[hook]
pub fn use_send<A: 'static>(action: Option<A>, send: &Callback<A>) {
    let send = send.clone();
    use_effect(move || {
        if let Some(action) = action {
            send.emit(action);
        }
    });
}
