//! What compilers add to the names and types of a source, and the text does without. The reflection keeps it all.

use spv2wgsl_ir::{Module, StructId, Type};

/// A name without what DXC or Slang puts before that of a stage's input or output.
pub(super) fn without_prefix(name: &str) -> &str {
    let of_dxc = ["in.var.", "out.var.", "param.var.", "temp.var."].iter().find_map(|prefix| name.strip_prefix(prefix));
    of_dxc.or_else(|| Some(name.strip_prefix("entryPointParam_")?.split_once('.')?.1)).unwrap_or(name)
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
    if member.ty.is_numeric() || member.size > 0 || member.attributes.is_some() {
        return None;
    }
    let (outer, inner) = (module.text(declaration.name), module.text(member.name));
    let is_made_up = matches!(inner.trim_start_matches('_'), "" | "m0" | "member0" | "0")
        || inner == "data" && outer.starts_with('_')
        || outer.strip_prefix("type.").is_some_and(|block| block.eq_ignore_ascii_case(inner));
    let is_composite = module.types.as_struct(member.ty).is_some() || module.types.as_array(member.ty).is_some();
    (is_made_up && is_composite).then_some(member.ty)
}
