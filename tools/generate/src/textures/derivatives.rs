//! Derivatives and implicit levels in a compute shader, also where only some quads of the workgroup take them.

use super::image::{FLAT, Image, construct};
use super::sample::{Check, bind, compute_program, linear};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, U32};

/// Each workgroup has 64 invocations. Its capability and mode, its size, and how many invocations a row of quads has.
const GROUPS: [(&str, &str, [u32; 3], u32); 3] = [
    ("ComputeDerivativeGroupQuadsKHR", "Quads", [8, 8, 1], 8),
    ("ComputeDerivativeGroupQuadsKHR", "Quads", [4, 4, 4], 4),
    ("ComputeDerivativeGroupLinearKHR", "Linear", [64, 1, 1], 2),
];

pub fn programs() -> Vec<Program> {
    let program = |(capability, mode, [x, y, z], width): (&'static str, &str, [u32; 3], u32)| {
        compute_program(format!("compute-derivatives-{}-{x}x{y}x{z}", mode.to_lowercase()), 64, |module, _| {
            module.require(capability);
            module.require("DerivativeControl");
            module.modes = vec![format!("LocalSize {x} {y} {z}"), format!("DerivativeGroup{mode}KHR")];
            checks(module, width)
        })
    };
    GROUPS.map(program).into()
}

fn checks(module: &mut Module, width: u32) -> Vec<Check> {
    let place = ["OpUMod", "OpUDiv"].map(|opcode| value!(module, U32, "{opcode} %invocation %u32_{width}"));
    let position = place.each_ref().map(|axis| value!(module, F32, "OpConvertUToF {axis}"));
    let lanes = [[128, 0, -43], [0, 16, 157], [48, 80, 37]].map(|row| linear(module, &position, row));
    // A device may take any but a fine derivative at one corner, so the others get a value that is linear.
    let (ty, flat) = (F32.lanes(3), construct(module, F32, &lanes));
    let curved = value!(module, ty, "OpFMul {flat} {}", construct(module, F32, &[2, 0, 0].map(|at| lanes[at].clone())));
    let mut checks = Vec::new();
    for derivative in ["OpDPdx", "OpDPdy", "OpFwidth"] {
        for (precision, of) in [("Fine", &curved), ("Coarse", &flat), ("", &flat)] {
            checks.push((format!("{derivative}{precision}"), ty, value!(module, ty, "{derivative}{precision} {of}")));
        }
    }
    let (image, at) = (bind(module, Image::sampled(FLAT, F32), 1, true), construct(module, F32, &lanes[..2]));
    for operands in ["", "Bias|ConstOffset %f32_m1 %v2i32_1_m2"] {
        let texel = value!(module, F32.lanes(4), "OpImageSampleImplicitLod {image} {at} {operands}");
        checks.push((format!("a sample {operands}"), F32.lanes(4), texel));
    }
    checks.push((
        "a loop that each quad leaves at another time".into(),
        F32.lanes(1),
        in_loop(module, &place, &lanes[2]),
    ));
    checks
}

/// Replaces a value by its square plus its derivative, 0 to 2 times.
fn in_loop(module: &mut Module, [x, y]: &[Id; 2], start: &str) -> Id {
    let [column, row] = [x, y].map(|axis| value!(module, U32, "OpUDiv {axis} %u32_2"));
    let turns = value!(module, U32, "OpUMod {} %u32_3", value!(module, U32, "OpIAdd {column} {row}"));
    emit!(
        module,
        "OpBranch %header
        %header = OpLabel
        %turn = OpPhi %u32 %u32_0 %entry %nextTurn %body
        %held = OpPhi %f32 {start} %entry %nextHeld %body
        %more = OpULessThan %bool %turn {turns}
        OpLoopMerge %after %body None
        OpBranchConditional %more %body %after
        %body = OpLabel
        %square = OpFMul %f32 %held %held
        %slope = OpDPdyFine %f32 %square
        %nextHeld = OpFAdd %f32 %square %slope
        %nextTurn = OpIAdd %u32 %turn %u32_1
        OpBranch %header
        %after = OpLabel"
    );
    "%held".into()
}
