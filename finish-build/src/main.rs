//! Trunk's last step. It completes the loading screen and the programs' scripts. Unless the build is for
//! `trunk serve`, it then makes the files smaller and turns them into a release that works offline.
//! It can be run again on its own output, after a file has been changed by hand.

mod digest;
mod html;
mod imports;
mod order;
mod policy;
mod programs;
mod release;
mod scripts;
mod splash;
mod styles;
mod texts;
mod uniform;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::html::{Edit, Element};

fn main() -> Result<()> {
    let site: PathBuf = env::var_os("TRUNK_STAGING_DIR")
        .context("TRUNK_STAGING_DIR must name the folder of a build, as it does under Trunk")?
        .into();
    let index = site.join("index.html");
    let mut page = read(&index)?;
    let elements = html::elements(&page);

    programs::enclose_scripts(&site, &elements)?;
    let mut tags = splash::translations(&site.join("locales"))?;
    if elements.iter().any(is_reload_script) {
        return Ok(fs::write(&index, with_tags(&page, &tags)?)?);
    }

    let is_debug = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug");
    if !is_debug && !elements.iter().any(release::is_tag) {
        programs::shrink(&site)?;
    }
    texts::strip_comments(&site.join("locales"))?;
    let not_found = site.join("404.html");
    fs::write(&not_found, scripts::inlined(&read(&not_found)?, &site)?)?;
    page = scripts::inlined(&styles::joined(&page, &site)?, &site)?;
    fs::write(&index, with_tags(&page, "")?)?;

    let id = release::id(&site)?;
    tags = policy::tag(&html::elements(&page)) + &release::tags(&site, &id)? + &tags;
    fs::write(&index, with_tags(&page, &tags)?)?;
    release::write_files(&site, &id)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The script that `trunk serve` adds to reload the page. Such a build must cache nothing.
fn is_reload_script(element: &Element) -> bool {
    element.code.contains("__TRUNK_ADDRESS__")
}

/// Puts tags in place of those of an earlier run, straight after the charset: a policy governs only
/// what follows it.
fn with_tags(page: &str, tags: &str) -> Result<String> {
    let mut has_charset = false;
    let page = html::rewrite(page, |element| {
        Ok(if element.name == "meta" && element.attribute("charset").is_some() {
            has_charset = true;
            Edit::InsertAfter(tags.to_owned())
        } else if policy::is_tag(element) || release::is_tag(element) || splash::is_tag(element) {
            Edit::Remove
        } else {
            Edit::Keep
        })
    })?;
    ensure!(has_charset, "index.html has no <meta charset>");
    Ok(page)
}
