//! The address in the location bar.

use gloo::utils::window;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// The whole address of one of this site's pages, without the query by which the player came.
pub fn url(hash: &str) -> String {
    let here = window().location();
    format!("{}{}{hash}", here.origin().unwrap_or_default(), here.pathname().unwrap_or_default())
}
