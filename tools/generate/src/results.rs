//! The buffer that fixed programs write their results to.

use crate::module::{Id, Module, Stage};
use crate::ty::{F32, Scalar, Type, U32};
use crate::{FloatRange, Program};

const BINDING: u32 = 0;

/// A compute program being written. Each result takes a row of four words for each invocation.
pub struct Recorder {
    pub module: Module,
    pub invocations: u32,
    rows: u32,
    floats: Vec<FloatRange>,
}

impl Recorder {
    pub fn new(minor_version: u32, invocations: u32) -> Self {
        let mut module = Module::new(minor_version, Stage::Compute { invocations });
        module.array_buffer("%results", BINDING, "%v4u32", 16);
        Self { module, invocations, rows: 0, floats: Vec::new() }
    }

    /// Stores a value, in 32-bit lanes. `tolerance` applies if it is a float.
    pub fn record(&mut self, what: &str, ty: Type, value: &str, tolerance: f32) {
        let module = &mut self.module;
        if let Some((column, count)) = ty.parts().filter(|_| ty.columns > 1) {
            for index in 0..count {
                let part = value!(self.module, column, "OpCompositeExtract {value} {index}");
                self.record(&format!("{what}, column {index}"), column, &part, tolerance);
            }
            return;
        }
        let words = ty.with(U32);
        let bits = match ty.scalar {
            U32 => value.into(),
            Scalar::Bool => value!(module, words, "OpSelect {value} {words}_1 {words}_0"),
            Scalar::Float(16 | 64) => {
                value!(module, words, "OpBitcast {}", value!(module, ty.with(F32), "OpFConvert {value}"))
            }
            scalar if scalar.width() == 32 => value!(module, words, "OpBitcast {value}"),
            scalar if scalar.width() == 64 => {
                let low = value!(module, words, "OpUConvert {value}");
                self.record(&format!("{what}, low half"), words, &low, 0.0);
                let high = value!(self.module, ty, "OpShiftRightLogical {value} {words}_32");
                value!(self.module, words, "OpUConvert {high}")
            }
            Scalar::Signed(_) => value!(module, words, "OpSConvert {value}"),
            _ => value!(module, words, "OpUConvert {value}"),
        };
        let range = 4 * self.rows as usize..4 * (self.rows + self.invocations) as usize;
        let row = self.pad(bits, ty.lanes);
        let pointer = self.row("%results", self.rows);
        emit!(self.module, "OpStore {pointer} {row} ; words {range:?}: {what}");
        self.rows += self.invocations;
        if matches!(ty.scalar, Scalar::Float(_)) {
            self.floats.push(FloatRange { binding: BINDING, words: range, tolerance });
        }
    }

    fn pad(&mut self, words: Id, lanes: u32) -> Id {
        match 4 - lanes as usize {
            0 => words,
            spare => value!(self.module, "%v4u32", "OpCompositeConstruct {words}{}", " %u32_0".repeat(spare)),
        }
    }

    /// A pointer to this invocation's row among those that start at `first`.
    pub fn row(&mut self, buffer: &str, first: u32) -> Id {
        let index = match self.invocations {
            1 => format!("%u32_{first}"),
            _ => value!(self.module, "%u32", "OpIAdd %invocation %u32_{first}"),
        };
        value!(self.module, "%ptr_StorageBuffer_v4u32", "OpAccessChain {buffer} %u32_0 {index}")
    }

    /// Ends `%main`. `buffers` are those besides the results.
    pub fn finish(mut self, name: String, mut buffers: Vec<(u32, Vec<u32>)>) -> Program {
        self.module.end_main();
        buffers.insert(0, (BINDING, vec![0xcdcd_cdcd; 4 * self.rows as usize]));
        Program {
            name,
            assembly: self.module.assembly(),
            buffers,
            floats: self.floats,
            expected: None,
            equivalent: None,
        }
    }
}
