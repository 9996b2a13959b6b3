//! Reads and rewrites a page's elements, with a tokenizer that follows the HTML standard.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use html5gum::{DefaultEmitter, Token, Tokenizer};

/// A start tag or, for a script, the whole element.
pub struct Element {
    pub name: String,
    /// A script's code, with its line ends as a browser reads them.
    pub code: String,
    attributes: HashMap<String, String>,
    span: Range<usize>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }
}

pub fn elements(page: &str) -> Vec<Element> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // So that what looks like a tag inside a script or a style is text.
    emitter.naively_switch_states(true);
    let mut elements = Vec::new();
    let mut is_in_script = false;
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        match (token, elements.last_mut()) {
            (Token::StartTag(tag), _) => {
                let name = text(&tag.name);
                is_in_script = name == "script";
                let attributes = tag.attributes.iter();
                elements.push(Element {
                    name,
                    code: String::new(),
                    attributes: attributes.map(|(name, value)| (text(name), text(value))).collect(),
                    span: tag.span.start..tag.span.end,
                });
            }
            (Token::String(code), Some(script)) if is_in_script => script.code += &text(&code),
            (Token::EndTag(tag), Some(script)) if is_in_script => {
                script.span.end = tag.span.end;
                is_in_script = false;
            }
            _ => {}
        }
    }
    elements
}

/// What becomes of an element.
pub enum Edit {
    Keep,
    Remove,
    Replace(String),
    InsertAfter(String),
}

/// Leaves all else in the page as it was written.
pub fn rewrite(page: &str, mut edit: impl FnMut(&Element) -> Result<Edit>) -> Result<String> {
    let mut rewritten = String::new();
    let mut copied = 0;
    for element in elements(page) {
        let (kept, added) = match edit(&element)? {
            Edit::Keep => continue,
            Edit::Remove => (element.span.start, String::new()),
            Edit::Replace(html) => (element.span.start, html),
            Edit::InsertAfter(html) => (element.span.end, html),
        };
        rewritten += &page[copied..kept];
        rewritten += &added;
        copied = element.span.end;
    }
    Ok(rewritten + &page[copied..])
}
