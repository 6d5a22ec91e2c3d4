//! The operations that only the page has.

use crate::{answer, with_binary};
use serde::Serialize;
use spirv::{ExecutionModel, Op};
use spv2wgsl::diagnostics::{Lines, Report, explain};
use spv2wgsl::{Input, IrPoint, Stage, asm};

/// Takes a module, and prints its IR as parsed.
#[unsafe(no_mangle)]
pub extern "C" fn parsed_ir() -> *const u8 {
    answer(|options, [file]| with_binary(file, |spirv| spv2wgsl::ir_text(spirv, options, IrPoint::Parsed)))
}

/// Takes a module, and prints its IR after every pass.
#[unsafe(no_mangle)]
pub extern "C" fn lowered_ir() -> *const u8 {
    answer(|options, [file]| with_binary(file, |spirv| spv2wgsl::ir_text(spirv, options, IrPoint::Lowered)))
}

#[derive(Serialize)]
struct EntryPoint {
    name: String,
    /// None if WebGPU lacks it.
    stage: Option<Stage>,
}

fn entry_point(instruction: asm::Instruction<'_>) -> Option<EntryPoint> {
    let model = instruction.operands().first().filter(|_| instruction.op() == Some(Op::EntryPoint))?;
    let stage = match ExecutionModel::from_u32(*model) {
        Some(ExecutionModel::Vertex) => Some(Stage::Vertex),
        Some(ExecutionModel::Fragment) => Some(Stage::Fragment),
        Some(ExecutionModel::GLCompute) => Some(Stage::Compute),
        _ => None,
    };
    Some(EntryPoint { name: instruction.string(2)?, stage })
}

/// Takes a module, and lists its entry points, even if it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn entry_points() -> *const u8 {
    answer(|_, [file]| Ok(asm::instructions(&Input::new(file).words()).filter_map(entry_point).collect::<Vec<_>>()))
}

#[derive(Serialize)]
struct Problem {
    #[serde(flatten)]
    report: Report,
    lines: Option<Lines>,
}

/// Takes a module and its name, and gives each reason for which it is refused, with the lines at fault.
#[unsafe(no_mangle)]
pub extern "C" fn problems() -> *const u8 {
    answer(|options, [file, name]| {
        let input = Input::new(file);
        let error = input.binary().and_then(|spirv| spv2wgsl::translate(spirv, options)).err();
        let reports = error.map(|error| explain(&error, &input, &String::from_utf8_lossy(name))).unwrap_or_default();
        Ok(reports.into_iter().map(|report| Problem { lines: report.lines(), report }).collect::<Vec<_>>())
    })
}
