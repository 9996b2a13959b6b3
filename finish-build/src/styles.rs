//! Joins each area's style sheets into one, which compresses better and takes one request.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::html::{self, Edit};
use crate::read;

/// Appends each sheet to the first of its folder, and returns the page without the links to them.
pub fn joined(page: &str, site: &Path) -> Result<String> {
    let mut firsts = HashMap::new();
    html::rewrite(page, |element| {
        if element.attribute("rel") != Some("stylesheet") {
            return Ok(Edit::Keep);
        }
        // What comes before is the site's public address.
        let address = element.attribute("href").unwrap_or_default();
        let (_, name) = address
            .rsplit_once("styles/")
            .with_context(|| format!("{address} is not in styles"))?;
        let path = site.join("styles").join(name);
        match firsts.entry(path.with_file_name("")) {
            Entry::Vacant(first) => {
                first.insert(File::options().append(true).open(&path)?);
                Ok(Edit::Keep)
            }
            Entry::Occupied(mut first) => {
                first.get_mut().write_all(read(&path)?.as_bytes())?;
                fs::remove_file(&path)?;
                Ok(Edit::Remove)
            }
        }
    })
}
