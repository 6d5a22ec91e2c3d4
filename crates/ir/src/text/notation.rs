//! The IR text of things that refer to no identifier: scalar constants, image types and attributes.

use crate::{Attributes, Decorations, Image, Immediate, Inst, Module, Scalar, Scan, Value, write_float};
use spv2wgsl_types::SamplerDescriptor;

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
            write_float(&mut text, scalar, bits);
            let point = if text.contains(['.', 'e']) { "" } else { ".0" };
            let suffix = match scalar {
                Scalar::F32 => "f",
                Scalar::F16 => "h",
                _ => scalar.name(),
            };
            format!("{text}{point}{suffix}")
        }
        _ if scalar.is_signed() => format!("{}{}", scalar.sign_extend(bits), scalar.name()),
        _ => format!("{bits}{}", scalar.name()),
    }
}

pub(super) fn image_arguments(image: Image) -> String {
    let flags = [("arrayed", image.arrayed), ("multisampled", image.multisampled), ("storage", image.storage)];
    let words = flags
        .into_iter()
        .filter(|&(_, set)| set)
        .map(|(word, _)| word)
        .chain(image.format.map(|format| format.as_str()));
    [image.sampled_type.name(), image.dim.name()].into_iter().chain(words).collect::<Vec<_>>().join(", ")
}

pub(super) fn numbered(attributes: &[(&str, Option<u32>)]) -> String {
    attributes.iter().filter_map(|&(name, number)| Some(format!(" @{name}({})", number?))).collect()
}

pub(super) fn decorations(source: Decorations) -> String {
    let Decorations { location, interpolation, sampling, invariant, per_primitive, .. } = source;
    let builtin = source.builtin.map(|builtin| format!(" @builtin({builtin:?})")).unwrap_or_default();
    let shared = attributes(Attributes {
        location,
        blend_src: source.index.map(u32::from),
        interpolation,
        sampling,
        invariant,
        per_primitive,
        ..Attributes::default()
    });
    let memory = if source.memory.is_empty() {
        String::new()
    } else {
        format!(" @memory({})", flag_words(source.memory).join(", "))
    };
    builtin + &shared + &numbered(&[("component", source.component.map(u32::from))]) + &memory
}

pub(super) fn attributes(attributes: Attributes) -> String {
    let builtin = attributes.builtin.map(|builtin| format!(" @builtin({builtin})")).unwrap_or_default();
    let words: Vec<&str> = attributes
        .interpolation
        .map(|how| how.as_str())
        .into_iter()
        .chain(attributes.sampling.map(|at| at.as_str()))
        .collect();
    let interpolation = if words.is_empty() { String::new() } else { format!(" @interpolate({})", words.join(", ")) };
    let numbers = numbered(&[("location", attributes.location), ("blend_src", attributes.blend_src)]);
    let flag = |is_set: bool, name| if is_set { name } else { "" };
    builtin
        + &numbers
        + &interpolation
        + flag(attributes.invariant, " @invariant")
        + flag(attributes.per_primitive, " @per_primitive")
}

/// The fields of a `GPUSamplerDescriptor`, in their order there but for `compare`, which may be absent and so is last.
pub(super) fn sampler_arguments(sampler: SamplerDescriptor) -> String {
    let SamplerDescriptor { address_mode_u: u, address_mode_v: v, address_mode_w: w, .. } = sampler;
    let SamplerDescriptor { lod_min_clamp, lod_max_clamp, max_anisotropy, compare, .. } = sampler;
    let [mag, min, mipmap] = sampler.filters();
    let compare = compare.map(|compare| format!(", {compare}")).unwrap_or_default();
    format!("{u}, {v}, {w}, {mag}, {min}, {mipmap}, {lod_min_clamp}, {lod_max_clamp}, {max_anisotropy}{compare}")
}

/// The name of each flag that is set, in lower case.
pub(super) fn flag_words(flags: impl bitflags::Flags) -> Vec<String> {
    flags.iter_names().map(|(name, _)| name.to_ascii_lowercase()).collect()
}

/// A name as it is if that is one word, and otherwise in quotes, with each odd character as its number in braces.
pub(super) fn quoted(name: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    {
        return name.to_owned();
    }
    let is_plain = |c: char| (c.is_ascii_graphic() || c == ' ') && !matches!(c, '"' | '\\');
    let characters = name.chars().map(|c| if is_plain(c) { c.to_string() } else { c.escape_unicode().to_string() });
    format!("\"{}\"", characters.collect::<String>())
}

/// The words that follow an instruction's operands. The callee of a call and the target of a jump are printed
/// elsewhere.
pub(super) fn immediate_words(inst: &Inst) -> Vec<String> {
    let sign = |signed: bool| if signed { "signed" } else { "unsigned" }.to_owned();
    match inst.immediate {
        Immediate::Swizzle(swizzle) => vec![swizzle.letters(inst.ty.lanes()).collect()],
        Immediate::Stride(bytes) => vec![format!("stride={bytes}")],
        Immediate::Signs(signs) => signs.map(sign).into(),
        Immediate::Image(flags) => flag_words(flags),
        Immediate::Barrier(flags) => flag_words(flags),
        Immediate::Scan(Scan { combine, span }) => vec![combine.name().into(), span.name().into()],
        Immediate::Span(span) => vec![span.name().into()],
        Immediate::Move(op) | Immediate::Atomic(op) => vec![op.name().into()],
        Immediate::Builtin(builtin) => vec![format!("{builtin:?}")],
        Immediate::RayQuery(op) => vec![format!("{op:?}")],
        Immediate::None
        | Immediate::Bits(_)
        | Immediate::Alias(_)
        | Immediate::Global(_)
        | Immediate::Sampler(_)
        | Immediate::Control(_)
        | Immediate::Callee(_) => Vec::new(),
    }
}
