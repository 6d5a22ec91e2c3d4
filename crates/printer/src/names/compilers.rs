//! What compilers add to the names and types of a source, and the text does without. The reflection keeps it all.

use spv2wgsl_ir::{Module, StructId, Type};

/// A name without what DXC or Slang puts before that of a stage's input or output.
pub(super) fn without_prefix(name: &str) -> &str {
    match name.split_once('.') {
        Some(("in" | "out" | "param" | "temp", rest)) => rest.strip_prefix("var.").unwrap_or(name),
        Some((first, member)) if first.starts_with("entryPointParam_") => member,
        _ => name,
    }
}

/// A struct's name without DXC's `type.` and kind of buffer, or Slang's layout.
pub(crate) fn type_name(name: &str) -> &str {
    match name.strip_prefix("type.") {
        Some(rest) => rest
            .split_once('.')
            .filter(|(kind, _)| matches!(*kind, "PushConstant" | "ConstantBuffer"))
            .map_or(rest, |(_, name)| name),
        None => ["_std140", "_std430", "_natural"].iter().find_map(|layout| name.strip_suffix(layout)).unwrap_or(name),
    }
}

/// The only member's type, if a struct is a compiler's wrapper that can be left out with no change in layout.
///
/// A wrapper around a number stays, since naga takes only a struct as an immediate, and lays out a bare matrix of two
/// rows differently.
pub(crate) fn wrapped_type(module: &Module, id: StructId) -> Option<Type> {
    let declaration = &module.types.structs[id];
    let [member] = declaration.members[..] else { return None };
    let (outer, inner) = (module.text(declaration.name), module.text(member.name));
    let is_made_up = matches!(inner.trim_start_matches('_'), "" | "m0" | "member0" | "0")
        || inner == "data" && outer.starts_with('_')
        || outer.strip_prefix("type.").is_some_and(|block| block.eq_ignore_ascii_case(inner));
    let is_composite = module.types.as_struct(member.ty).is_some() || module.types.as_array(member.ty).is_some();
    (is_made_up && is_composite && member.size == 0 && member.attributes.is_none()).then_some(member.ty)
}
