//! The loading screen's texts in every language, for static/splash.js. They must be in the page,
//! since the screen also shows when nothing else can be fetched.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use fluent_syntax::ast::{Entry, PatternElement};

use crate::html::Element;
use crate::texts;

const ID: &str = "splash-texts";

/// A script element that holds `{language: {message id: text}}`.
pub fn translations(locales: &Path) -> Result<String> {
    let mut languages = BTreeMap::new();
    for file in fs::read_dir(locales).context("the build has no locales")? {
        let path = file?.path();
        // The folders hold the areas' texts.
        if path.is_file() {
            let language = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            languages.insert(language, boot_texts(&path)?);
        }
    }
    let json = serde_json::to_string(&languages)?.replace('<', "\\u003c");
    Ok(format!(r#"<script type="application/json" id="{ID}">{json}</script>"#))
}

pub fn is_tag(element: &Element) -> bool {
    element.attribute("id") == Some(ID)
}

fn boot_texts(path: &Path) -> Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for entry in texts::messages(path)?.body {
        if let Entry::Message(message) = entry
            && message.id.name.starts_with("boot-")
        {
            let elements = message.value.map(|pattern| pattern.elements).unwrap_or_default();
            let [PatternElement::TextElement { value }] = &elements[..] else {
                bail!("in {}: {} must be one line of plain text", path.display(), message.id.name);
            };
            texts.insert(message.id.name, value.clone());
        }
    }
    Ok(texts)
}
