//! Puts the 404 page's script inside it. A host serves that page at any address, so it can name no
//! file of the site.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::html::{self, Edit};
use crate::read;

pub fn inline_script(site: &Path) -> Result<()> {
    let path = site.join("404.html");
    let page = html::rewrite(&read(&path)?, |element| match element.attribute("src") {
        Some(name) if element.name == "script" => {
            let code = read(&site.join(name))?;
            fs::remove_file(site.join(name))?;
            Ok(Edit::Replace(format!("<script type=\"module\">\n{code}</script>")))
        }
        _ => Ok(Edit::Keep),
    })?;
    Ok(fs::write(path, page)?)
}
