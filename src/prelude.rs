//! What most components use: Yew, the hooks, and the common widgets.

pub use std::rc::Rc;

pub use baize_app::shared::cue::Cue;
pub use baize_app::shared::message::Message;
pub use baize_app::shared::settings::{Pace, Settings};
pub use yew::prelude::*;

pub use crate::shared::context::{Panel, Shell, use_shell};
pub use crate::shared::handle::{GameProps, Handle};
pub use crate::shared::hooks::{
    LocalState, use_local_state, use_local_state_of, use_redraw_on, use_timer, use_when,
};
pub use crate::shared::keys::{Key, use_keys};
pub use crate::shared::platform::worker::use_job;
pub use crate::shared::shell::screen::Screen;
pub use crate::shared::store::{use_idle, use_model, use_saved};
pub use crate::shared::text::Translate;
pub use crate::shared::widgets::button::{Button, button, link};
pub use crate::shared::widgets::card::{self, CardView};
pub use crate::shared::widgets::data::{self, figures};
pub use crate::shared::widgets::dialog::{confirm, dialog};
pub use crate::shared::widgets::{dock, fold, form, icon, meter, panel, prose};
