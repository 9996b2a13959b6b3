//! Puts a program's functions that are alike next to each other. Gzip looks back only 32 KB, and
//! Rust makes many near copies, so this takes about 3% off the download.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike by the runs of this many bytes that they share.
const RUN: usize = 5;
/// A run that more functions have is always near anyway.
const COMMON: usize = 300;
/// Over so many bytes a match loses about two thirds of its worth.
const REACH: f64 = 12_000.0;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = greedy_order(&bodies);
    let mut numbers: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (&old, new) in order.iter().zip(imported..) {
        numbers[imported as usize + old] = new;
    }
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next function is the one that has most in common with those just before it.
fn greedy_order(bodies: &[&[u8]]) -> Vec<usize> {
    // For each run, the functions that have it and the worth of its latest appearance.
    let mut runs: HashMap<&[u8], (Vec<usize>, f64)> = HashMap::new();
    for (place, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = &mut runs.entry(run).or_default().0;
            if holders.last() != Some(&place) {
                holders.push(place);
            }
        }
    }
    // Favours small functions, though not so much that they all come first.
    let weights: Vec<f64> = bodies.iter().map(|it| (it.len() as f64 + 8.0).powf(-0.6)).collect();
    let mut scores = vec![0.0; bodies.len()];
    let mut worth = 1.0;
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by(|&a, &b| {
        let [a, b] = [left[a], left[b]].map(|it| scores[it] * weights[it]);
        f64::total_cmp(&a, &b)
    }) {
        let next = left.remove(best);
        order.push(next);
        // Raising the worth of what is new is the same as lowering that of all the rest.
        worth *= (bodies[next].len() as f64 / REACH).exp();
        for run in bodies[next].windows(RUN) {
            if let Some((holders, last)) = runs.get_mut(run)
                && holders.len() < COMMON
            {
                // A rare run counts for more: it has fewer chances of a match.
                let gain = (worth - std::mem::replace(last, worth)) / (holders.len() as f64).sqrt();
                for &holder in holders.iter() {
                    scores[holder] += gain;
                }
            }
        }
    }
    order
}

struct Renumbering {
    /// The old places of the bodies, in their new order.
    order: Vec<usize>,
    /// The new number of each function, imported ones included.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
