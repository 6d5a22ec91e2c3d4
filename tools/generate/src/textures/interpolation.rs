//! Inputs that are interpolated again, with one sample and with four, for each pixel and for each sample.

use super::image::construct;
use super::sample::{Check, fragment_program, with_flags};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, U32};

/// Each input's name and decorations. Those with `Sample` make the shader run for each sample.
const INPUTS: [(&str, &[&str]); 6] = [
    ("smooth", &[]),
    ("linear", &["NoPerspective"]),
    ("flat", &["Flat"]),
    ("centroid", &["Centroid"]),
    ("sample", &["Sample"]),
    ("linearSample", &["NoPerspective", "Sample"]),
];

pub fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for count in [1, 4] {
        for place in ["Offset", "Sample", "Centroid"] {
            for (rate, per_sample) in [("pixel", false), ("sample", true)] {
                // There Vulkan lets the centroid be the sample's own place, as ours is, or the pixel's, as lavapipe's is.
                if place == "Centroid" && per_sample && count > 1 {
                    continue;
                }
                let name = format!("interpolate-at-{}-per-{rate}-of-{count}", place.to_lowercase());
                let program =
                    fragment_program(name, |module, position| checks(module, position, place, per_sample, count));
                programs.push(with_flags(program, &format!("--sample-count {count}")));
            }
        }
    }
    programs
}

fn checks(module: &mut Module, position: &[Id; 2], place: &str, per_sample: bool, count: u32) -> Vec<Check> {
    module.require("InterpolationFunction");
    module.require("SampleRateShading");
    let [x, y] = position.each_ref().map(|axis| value!(module, U32, "OpConvertFToU {axis}"));
    let operand = match place {
        // In sixteenths of a pixel, which every device can tell apart.
        "Offset" => {
            let lanes = [&x, &y].map(|axis| {
                let steps = value!(module, F32, "OpConvertUToF {}", value!(module, U32, "OpUMod {axis} %u32_16"));
                value!(module, F32, "OpFSub {} %f32_0p5", value!(module, F32, "OpFMul {steps} %f32_0p0625"))
            });
            construct(module, F32, &lanes)
        }
        "Sample" => value!(module, U32, "OpUMod {y} %u32_{count}"),
        _ => Id::new(),
    };
    let is_tried = |(name, decorations): &(&str, &[&str])| match *name {
        "centroid" => count == 1 || place == "Centroid",
        _ => per_sample || !decorations.contains(&"Sample"),
    };
    let mut pointers = Vec::new();
    for (location, (name, decorations)) in INPUTS.into_iter().filter(is_tried).enumerate() {
        let input = format!("%{name}");
        module.variable(&input, "Input", "%v4f32", "");
        module.decorate(&input, format!("Location {location}"));
        decorations.iter().for_each(|decoration| module.decorate(&input, decoration));
        pointers.push((name, 4, input));
    }
    module.variable("%array", "Input", "%array_2_v4f32", "");
    module.decorate("%array", format!("Location {}", pointers.len()));
    let element = value!(module, U32, "OpUMod {y} %u32_2");
    pointers.push(("an element", 4, value!(module, "%ptr_Input_v4f32", "OpAccessChain %array {element}")));
    pointers.push(("a lane", 1, value!(module, "%ptr_Input_f32", "OpAccessChain %smooth %u32_2")));

    let mut checks = Vec::new();
    for (name, lanes, pointer) in pointers {
        let ty = F32.lanes(lanes);
        checks.push((name.into(), ty, value!(module, ty, "OpExtInst %glsl InterpolateAt{place} {pointer} {operand}")));
    }
    if per_sample {
        module.built_in("%v2f32", "SamplePosition");
        let own = value!(module, "%v2f32", "OpLoad %SamplePosition");
        checks.push((
            "SamplePosition".into(),
            F32.lanes(4),
            value!(module, "%v4f32", "OpCompositeConstruct {own} {own}"),
        ));
    }
    checks
}
