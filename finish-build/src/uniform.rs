//! Spells the same steps with the same bytes in every function, so that gzip finds more repeats.
//! No instruction is added, removed or moved. It takes about 1.5% off the download.

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, Function, Instruction, MemArg, Module};
use wasmparser::{FunctionBody, Parser, Payload, ValType};

/// Locals are numbered after the parameters, a type at a time. Unused ones are put before those of
/// these types, so that they start at the same number in most functions. The first is nearly always
/// the stack frame.
const FIRST_LOCALS: [(ValType, u32); 2] = [(ValType::I32, 7), (ValType::I64, 26)];
/// As a power of two. An alignment is only a hint, and a promise of less is always true.
const MOST_ALIGNMENT: u32 = 2;

pub fn spelling(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut types = Vec::new();
    let mut parameter_counts = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(section) => {
                types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::FunctionSection(section) => {
                for index in section {
                    parameter_counts.push(types[index? as usize].params().len() as u32);
                }
            }
            _ => {}
        }
    }
    let mut module = Module::new();
    Respelling { parameter_counts }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Respelling {
    /// In the order of the functions' bodies.
    parameter_counts: Vec<u32>,
}

impl Reencode for Respelling {
    type Error = std::convert::Infallible;

    fn mem_arg(&mut self, argument: wasmparser::MemArg) -> Result<MemArg, Error> {
        let argument = utils::mem_arg(self, argument)?;
        Ok(MemArg { align: argument.align.min(MOST_ALIGNMENT), ..argument })
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody,
    ) -> Result<(), Error> {
        let parameters = self.parameter_counts[code.len() as usize];
        // The new number of each parameter and local.
        let mut numbers: Vec<u32> = (0..parameters).collect();
        let mut next = parameters;
        let mut locals = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            let first =
                FIRST_LOCALS.iter().find(|it| it.0 == kind).map_or(next, |it| it.1.max(next));
            numbers.extend(first..first + count);
            locals.push((first + count - next, self.val_type(kind)?));
            next = first + count;
        }
        let mut function = Function::new(locals);
        for operator in body.get_operators_reader()? {
            let mut instruction = self.instruction(operator?)?;
            if let Instruction::LocalGet(local)
            | Instruction::LocalSet(local)
            | Instruction::LocalTee(local) = &mut instruction
            {
                *local = numbers[*local as usize];
            }
            function.instruction(&instruction);
        }
        code.function(&function);
        Ok(())
    }
}
