//! What stands in for a result that the worker has not given.

use crate::prelude::*;
use crate::shared::platform::queue::Status;

pub fn placeholder(status: &Status) -> Html {
    let words = if status.failed() { t!("engine-unavailable") } else { t!("working") };
    html! { <p class="placeholder" role="status">{words}</p> }
}
