//! Finds the instructions that reach into an input or an output.

use rustc_hash::FxHashMap;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{Decorations, Function, GlobalData, Immediate, Module, Name, Op, Space, Table, Type, Value};

/// For each function, in order, the instructions whose first operand points into an input or output.
pub(super) type Accesses = Table<Function, Vec<Value>>;

/// Finds the accesses, and what each function uses. Each `builtin_input` first becomes a load from a variable for that
/// built-in.
pub(super) fn find(module: &mut Module) -> (Accesses, Uses) {
    let (mut accesses, mut wanted) = (Accesses::of(&module.functions), Vec::new());
    let uses = Uses::noting(module, |function, value, inst| {
        if let Immediate::Builtin(builtin) = inst.immediate {
            wanted.push((value, builtin));
        } else if module.ty(inst.first()).is_interface_pointer() {
            accesses[function].push(value);
        }
    });
    if wanted.is_empty() {
        return (accesses, uses);
    }
    let mut variables = FxHashMap::default();
    for (input, builtin) in wanted {
        let ty = module.ty(input);
        let variable = *variables.entry((builtin, ty)).or_insert_with(|| variable_for(module, builtin, ty));
        module.redefine(input, Op::Load, &[variable]);
    }
    find(module)
}

/// The module's own variable for a built-in if it has one of this type, or else a new one.
fn variable_for(module: &mut Module, builtin: spirv::BuiltIn, ty: Type) -> Value {
    let is_it = |global: &&GlobalData| {
        global.decorations.builtin == Some(builtin) && module.ty(global.value) == ty.pointer(Space::Input)
    };
    module.globals.iter().find(is_it).map(|global| global.value).unwrap_or_else(|| {
        let decorations = Decorations { builtin: Some(builtin), ..Decorations::default() };
        module.add_global(Space::Input, ty, Name::NONE, GlobalData { decorations, ..GlobalData::default() })
    })
}
