//! Shortens the names by which a program calls its script. wasm-bindgen ends every one in a hash,
//! which does not compress: in the two files together they come to six kilobytes.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use ress::Scanner;
use ress::tokens::{Punct, Token};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// The program and its script, with the same new names.
pub fn shortened(wasm: &[u8], script: &str) -> Result<(Vec<u8>, String)> {
    let mut short_names = HashMap::new();
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for (number, import) in imports.into_iter().enumerate() {
                let import = import?;
                let mut name = import.name;
                if is_hashed(name) {
                    name = short_names.entry(import.name).or_insert(format!("_{number}"));
                }
                section.import(import.module, name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok((module.finish(), with_keys_renamed(script, &short_names)?))
}

fn is_hashed(name: &str) -> bool {
    let hash = name.rsplit('_').next().unwrap_or_default();
    hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The script defines each import as a key of one object. If a later wasm-bindgen names one in any
/// other way, this fails rather than guess.
fn with_keys_renamed(script: &str, short_names: &HashMap<&str, String>) -> Result<String> {
    let tokens = Scanner::new(script).collect::<Result<Vec<_>, _>>()?;
    let mut missing = short_names.clone();
    let mut renamed = String::new();
    let mut copied = 0;
    for (token, next) in tokens.iter().zip(&tokens[1..]) {
        if let Token::Ident(name) = &token.token
            && let Some(short_name) = short_names.get(name.as_ref())
        {
            let name: &str = name.as_ref();
            let is_key = next.token == Token::Punct(Punct::Colon);
            ensure!(is_key && missing.remove(name).is_some(), "{name} is not only a key");
            renamed += &script[copied..token.span.start];
            renamed += short_name;
            copied = token.span.end;
        }
    }
    ensure!(missing.is_empty(), "the script lacks {:?}", missing.keys());
    Ok(renamed + &script[copied..])
}
