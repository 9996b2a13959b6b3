//! The content security policy: the site's own files, the page's inline scripts by digest, and
//! sockets, which live tables open to whichever relays their hosts name.

use crate::digest::integrity;
use crate::html::Element;

const HEADER: &str = "Content-Security-Policy";

pub fn tag(elements: &[Element]) -> String {
    let scripts: String = elements
        .iter()
        .filter(|it| it.name == "script" && it.attribute("type") != Some("application/json"))
        .map(|script| format!(" '{}'", integrity(&script.code)))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; \
         style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; \
         connect-src 'self' wss: ws:; base-uri 'none'; form-action 'none'"
    );
    format!(r#"<meta http-equiv="{HEADER}" content="{policy}">"#)
}

pub fn is_tag(element: &Element) -> bool {
    element.attribute("http-equiv") == Some(HEADER)
}
