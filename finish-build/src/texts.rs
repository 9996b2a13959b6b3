//! Reads the Fluent files, and takes the translators' comments out of them.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use fluent_syntax::ast::Resource;
use fluent_syntax::{parser, serializer};
use walkdir::WalkDir;

use crate::read;

/// The messages of a file, without its comments.
pub fn messages(path: &Path) -> Result<Resource<String>> {
    parser::parse_runtime(read(path)?)
        .map_err(|(_, errors)| anyhow!("in {}: {}", path.display(), errors[0]))
}

pub fn strip_comments(locales: &Path) -> Result<()> {
    for entry in WalkDir::new(locales) {
        let path = entry?.into_path();
        if path.is_file() {
            fs::write(&path, serializer::serialize(&messages(&path)?))?;
        }
    }
    Ok(())
}
