//! The release's id, and the service worker that keeps its files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::digest::integrity;
use crate::html::Element;

/// By this static/loader.js finds out that its page is stale.
const ID_FILE: &str = "release.txt";
const SERVICE_WORKER: &str = "service-worker.js";
const TEMPLATE: &str = include_str!("../../static/service-worker.js");

/// Changes whenever a file, its name or the service worker does.
pub fn id(site: &Path) -> Result<String> {
    let mut files = digests(site)?;
    files.remove(ID_FILE);
    let mut id = format!("{:x}", Sha256::digest(serde_json::to_string(&files)? + TEMPLATE));
    id.truncate(12);
    Ok(id)
}

/// They tell static/loader.js its release, and which worker was built with it. No program holds
/// either, so a program changes only when its own code does.
pub fn tags(site: &Path, id: &str) -> Result<String> {
    let worker = fs::read(site.join("worker_bg.wasm")).context("the build has no worker")?;
    let worker = integrity(worker);
    Ok(format!(r#"<meta name="release" content="{id}"><meta name="worker" content="{worker}">"#))
}

pub fn is_tag(element: &Element) -> bool {
    element.name == "meta" && matches!(element.attribute("name"), Some("release" | "worker"))
}

pub fn write_files(site: &Path, id: &str) -> Result<()> {
    fs::write(site.join(ID_FILE), id)?;
    let files = serde_json::to_string_pretty(&digests(site)?)?;
    let source = format!("const RELEASE = \"{id}\";\nconst FILES = {files};\n\n{TEMPLATE}");
    Ok(fs::write(site.join(SERVICE_WORKER), source)?)
}

/// By each file's address within the site.
fn digests(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(site) {
        let path = entry?.into_path();
        if path.is_file() && path != site.join(SERVICE_WORKER) {
            files.insert(address(path.strip_prefix(site)?)?, integrity(fs::read(&path)?));
        }
    }
    Ok(files)
}

/// Joined with `/` on Windows too.
fn address(path: &Path) -> Result<String> {
    let parts: Option<Vec<&str>> = path.iter().map(|part| part.to_str()).collect();
    Ok(parts.with_context(|| format!("{} is not a UTF-8 name", path.display()))?.join("/"))
}
