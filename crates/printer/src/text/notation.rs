//! The IR text of what needs no name: scalar constants, image types and attributes.

use crate::wgsl::push_float;
use spv2wgsl_ir::*;

pub(super) fn scalar(module: &Module, constant: Value) -> String {
    let (Some(scalar), Some(bits)) = (module.ty(constant).scalar(), module.bits(constant)) else {
        return String::new();
    };
    match scalar {
        Scalar::Bool => (bits != 0).to_string(),
        Scalar::I32 => format!("{}i", bits as i32),
        Scalar::U32 => format!("{bits}u"),
        _ if module.is_non_finite(constant) => format!("{}({bits:#x})", scalar.name()),
        _ if scalar.is_float() => {
            let mut text = String::new();
            push_float(&mut text, scalar.decode_float(bits), scalar == Scalar::F16);
            let point = if text.contains(['.', 'e']) { "" } else { ".0" };
            format!("{text}{point}{}", if scalar == Scalar::F16 { "h" } else { "f" })
        }
        _ if scalar.is_signed() => format!("{}{}", scalar.sign_extend(bits), scalar.name()),
        _ => format!("{bits}{}", scalar.name()),
    }
}

pub(super) fn image_arguments(image: Image) -> String {
    let dim = ["1d", "2d", "3d", "cube", "subpass"][image.dim as usize];
    let flags = [("arrayed", image.arrayed), ("multisampled", image.multisampled), ("storage", image.storage)];
    let words = flags
        .into_iter()
        .filter(|&(_, set)| set)
        .map(|(word, _)| word)
        .chain(image.format.map(|format| format.as_str()));
    [image.sampled_type.name(), dim].into_iter().chain(words).collect::<Vec<_>>().join(", ")
}

pub(super) fn numbered(attributes: &[(&str, Option<u32>)]) -> String {
    attributes.iter().filter_map(|&(name, number)| Some(format!(" @{name}({})", number?))).collect()
}

pub(super) fn decorations(source: Decorations) -> String {
    let Decorations { location, interpolation, sampling, invariant, .. } = source;
    let builtin = source.builtin.map(|builtin| format!(" @builtin({builtin:?})")).unwrap_or_default();
    let shared = attributes(Attributes {
        location,
        blend_src: source.index.map(u32::from),
        interpolation,
        sampling,
        invariant,
        ..Attributes::default()
    });
    builtin + &shared + &numbered(&[("component", source.component.map(u32::from))])
}

pub(super) fn attributes(attributes: Attributes) -> String {
    let builtin = attributes.builtin.map(|builtin| format!(" @builtin({builtin})")).unwrap_or_default();
    let words: Vec<&str> = attributes
        .interpolation
        .map(|how| how.as_str())
        .into_iter()
        .chain(attributes.sampling.map(|at| at.as_str()))
        .collect();
    let interpolation = if matches!(words[..], [] | ["perspective", "center"]) {
        String::new()
    } else {
        format!(" @interpolate({})", words.join(", "))
    };
    let numbers = numbered(&[("location", attributes.location), ("blend_src", attributes.blend_src)]);
    builtin + &numbers + &interpolation + if attributes.invariant { " @invariant" } else { "" }
}
