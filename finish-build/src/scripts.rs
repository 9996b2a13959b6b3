//! Puts a page's scripts inside it, without their comments. That saves index.html five requests, and
//! a host serves 404.html at any address, so it can name no file of the site.
//!
//! Trunk could inline them, but its minifier would then change what they do: it doubles the
//! backslash in `"\n"`, and takes `Promise.all` off its object.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ress::Scanner;

use crate::html::{self, Edit};
use crate::read;

pub fn inlined(page: &str, site: &Path) -> Result<String> {
    html::rewrite(page, |element| match element.attribute("src") {
        Some(address) if element.name == "script" => {
            let path = site.join(address.rsplit('/').next().unwrap_or(address));
            let code = without_comments(&read(&path)?).with_context(|| format!("in {address}"))?;
            fs::remove_file(path)?;
            Ok(Edit::Replace(format!("<script>{code}</script>")))
        }
        _ => Ok(Edit::Keep),
    })
}

/// Every token stays as it was written, and so does a line break, which can end a statement.
fn without_comments(script: &str) -> Result<String> {
    let mut code = String::new();
    let mut end = 0;
    for item in Scanner::new(script) {
        let item = item?;
        if item.token.is_comment() || item.token.is_eof() {
            continue;
        }
        let gap = &script[end..item.span.start];
        if !gap.is_empty() {
            code.push(if gap.contains('\n') { '\n' } else { ' ' });
        }
        end = item.span.end;
        code += &script[item.span.start..end];
    }
    Ok(code)
}
