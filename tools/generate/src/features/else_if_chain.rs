//! An `else if` chain with phis. Each `else` holds the next selection, so the SPIR-V nests far more deeply
//! than WGSL may.

use super::INVOCATIONS;
use crate::Program;

const ARMS: u32 = 300;
/// The invocations take arms from all along the chain, and the last takes none.
const STEP: u32 = ARMS.div_ceil(INVOCATIONS - 1);

/// It states its results, since lavapipe gets the deeper arms of the original wrong.
pub fn program() -> Program {
    let result = |invocation| if invocation * STEP < ARMS { invocation * (8 + STEP) } else { 1 };
    let expected = (0..INVOCATIONS).flat_map(|invocation| [result(invocation), 0, 0, 0]).collect();
    Program { expected: Some(expected), ..super::program("else-if-chain", &[], &source()) }
}

fn source() -> String {
    let tests = (0..ARMS).map(|arm| {
        format!(
            "%hit{arm} = OpIEqual %bool %key %u32_{arm}
OpSelectionMerge %merge{arm} None
OpBranchConditional %hit{arm} %then{arm} %else{arm}
%then{arm} = OpLabel
%value{arm} = OpIAdd %u32 %base %u32_{arm}
OpBranch %merge{arm}
%else{arm} = OpLabel
"
        )
    });
    let merges = (0..ARMS).rev().map(|arm| {
        let rest =
            if arm + 1 == ARMS { format!("%u32_1 %else{arm}") } else { format!("%chosen{0} %merge{0}", arm + 1) };
        format!(
            "OpBranch %merge{arm}\n%merge{arm} = OpLabel\n%chosen{arm} = OpPhi %u32 %value{arm} %then{arm} {rest}\n"
        )
    });
    let chain: String = tests.chain(merges).collect();
    format!("\n\n%key = OpIMul %u32 %invocation %u32_{STEP}\n{chain}%result = OpCopyObject %u32 %chosen0")
}
