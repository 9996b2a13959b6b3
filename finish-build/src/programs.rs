//! Finishes each program: `NAME_bg.wasm`, and the script `NAME.js` that wasm-bindgen wrote for it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::html::Element;
use crate::{imports, order, read, uniform};

const ENDING: &str = "\ndocument.currentScript.init = wasm_bindgen;\n}\n";

/// Lets a page run several programs. Each one's script declares the name `wasm_bindgen`, so this
/// puts it in a block, which hands that to static/loader.js. Modules would need no such help, but
/// Trunk's minifier cannot read those that wasm-bindgen writes.
pub fn enclose_scripts(site: &Path, elements: &[Element]) -> Result<()> {
    for program in elements.iter().filter_map(|element| element.attribute("data-program")) {
        let path = site.join(format!("{program}.js"));
        let script = read(&path)?;
        if !script.ends_with(ENDING) {
            fs::write(path, format!("{{\n{script}{ENDING}"))?;
        }
    }
    Ok(())
}

/// Makes each smaller to download.
pub fn shrink(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let file = entry?.file_name();
        if let Some(name) = file.to_string_lossy().strip_suffix("_bg.wasm") {
            shrink_one(&site.join(&file), &site.join(format!("{name}.js")))
                .with_context(|| format!("cannot shrink the program {name}"))?;
        }
    }
    Ok(())
}

fn shrink_one(wasm_path: &Path, script_path: &Path) -> Result<()> {
    let (wasm, script) = imports::shortened(&fs::read(wasm_path)?, &read(script_path)?)?;
    fs::write(wasm_path, order::by_likeness(&uniform::spelling(&wasm)?)?)?;
    Ok(fs::write(script_path, script)?)
}
