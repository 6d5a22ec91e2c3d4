//! What a fragment shader can ask about its invocation, and WebGPU has no built-in for.

use super::sample::{Check, fragment_program, with_flags};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, I32, U32};

/// Each built-in, its capability, and its lanes and value where every pixel is shaded once.
const RATES: [(&str, &str, u32, i32); 3] = [
    ("ShadingRateKHR", "FragmentShadingRateKHR", 1, 0),
    ("FragSizeEXT", "FragmentDensityEXT", 2, 1),
    ("FragInvocationCountEXT", "FragmentDensityEXT", 1, 1),
];

pub fn programs() -> Vec<Program> {
    let helpers = with_flags(fragment_program("helper-invocation".into(), helpers), "--allow helper-invocation");
    RATES.map(rate).into_iter().chain([helpers]).collect()
}

/// No driver for the CPU has these built-ins, so Vulkan gets the constant that its specification gives.
fn rate((name, capability, lanes, stated): (&str, &'static str, u32, i32)) -> Program {
    let [program, stand_in] = [false, true].map(|is_stand_in| {
        fragment_program(format!("built-in-{name}"), |module, _| {
            let ty = I32.lanes(lanes);
            let mut integer = format!("{ty}_{stated}");
            if !is_stand_in {
                module.require(capability);
                module.built_in(&ty.to_string(), name);
                module.decorate(&format!("%{name}"), "Flat");
                integer = value!(module, ty, "OpLoad %{name}");
            }
            let float = value!(module, ty.with(F32), "OpConvertSToF {integer}");
            let filled = vec![float; 4 / lanes as usize].join(" ");
            vec![(name.into(), F32.lanes(4), value!(module, "%v4f32", "OpCompositeConstruct {filled}"))]
        })
    });
    Program { equivalent: Some(stand_in.assembly), ..program }
}

/// A helper writes nothing, so it shows only in its neighbours' derivatives. Three of each quad are demoted, since that
/// is the part of the answer that is exact.
fn helpers(module: &mut Module, position: &[Id; 2]) -> Vec<Check> {
    module.require("DerivativeControl");
    module.require("DemoteToHelperInvocation");
    let [x, y] = position.each_ref().map(|axis| value!(module, U32, "OpConvertFToU {axis}"));
    let parity = value!(module, U32, "OpBitwiseAnd {} %u32_1", value!(module, U32, "OpBitwiseOr {x} {y}"));
    let is_odd = value!(module, "%bool", "OpINotEqual {parity} %u32_0");
    emit!(module, "OpSelectionMerge %after None\nOpBranchConditional {is_odd} %demote %after");
    emit!(module, "%demote = OpLabel\nOpDemoteToHelperInvocation\nOpBranch %after\n%after = OpLabel");
    let flag = value!(module, F32, "OpSelect {} %f32_1 %f32_0", value!(module, "%bool", "OpIsHelperInvocationEXT"));
    let [across, down] = ["OpDPdxFine", "OpDPdyFine"].map(|opcode| value!(module, F32, "{opcode} {flag}"));
    let seen = value!(module, "%v4f32", "OpCompositeConstruct {flag} {across} {down} %f32_1");
    vec![("HelperInvocation".into(), F32.lanes(4), seen)]
}
