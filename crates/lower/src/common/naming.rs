//! Names values: after the variable that a pass replaces by one, or for the part that it plays in an emulation.

use spv2wgsl_ir::{Builder, Effect, Module, Name, Op, Value};

/// Returns `value` with a variable's name, or else a copy of it that has the name.
pub(crate) fn named(b: &mut Builder, value: Value, name: Name) -> Value {
    if give_name(b, value, name) {
        return value;
    }
    let copy = b.emit(Op::Let, b.ty(value), &[value]);
    b[copy].name = name;
    copy
}

/// Whether no author named this value.
pub(crate) fn is_anonymous(module: &Module, value: Value) -> bool {
    !module[value].name.is_some() || is_made_up(module.text(module[value].name))
}

/// Whether it is what glslang, DXC or Slang calls a copy of an argument, a temporary, or a stage's result.
fn is_made_up(name: &str) -> bool {
    /// What follows a whole word at the start of a name.
    fn after<'n>(word: &str, name: &'n str) -> Option<&'n str> {
        let rest = name.strip_prefix(word)?;
        rest.strip_prefix(['.', '_']).or(rest.is_empty().then_some(rest))
    }
    name == "param"
        || after("entryPointParam", name).is_some()
        || ["param", "out", "temp"].iter().any(|kind| after(kind, name).and_then(|rest| after("var", rest)).is_some())
}

/// Gives a value a variable's name, if that is worth having. Returns false if only a copy of it can have the name.
fn give_name(module: &mut Module, value: Value, name: Name) -> bool {
    let inst = &module[value];
    if !name.is_some() || name == inst.name {
        return true;
    }
    let text = module.text(name);
    if is_made_up(text)
        || text == module.text(inst.name)
        || !module.types.is_data(inst.ty)
        || module.is_long_constant(value)
    {
        return true;
    }
    let renamable =
        !inst.name.is_some() && (inst.op.effect() != Effect::Leaf || matches!(inst.op, Op::Parameter | Op::Phi));
    if renamable {
        module[value].name = name;
    }
    renamable
}

/// Gives a value the name that it has in the WGSL, unless it has one or is a constant.
pub(crate) fn called(b: &mut Builder, name: &str, value: Value) -> Value {
    if !b.is_constant(value) && !b[value].name.is_some() {
        b[value].name = b.add_name(name);
    }
    value
}
