//! Replaces a function variable that is stored once, before all its loads, by the value stored, and
//! drops one that is never read.
//!
//! ```text
//! %n = var; store %n, %1; %2 = load %n; use %2          %n = (what %1 was); use %n
//! ```
//!
//! glslang gives every local a variable, and this makes them `let`s. Unoptimized HLSL keeps even
//! textures in variables, which WGSL cannot.

use crate::Context;
use crate::long_arrays::is_long_constant;
use spv2wgsl_ir::*;

pub fn run_for_handles(module: &mut Module, context: Context<'_>) -> Result {
    let types = &module.types;
    let holds_handle = |ty| match types.as_pointer(ty) {
        Some((Space::Function, held)) => types.contains(held, Contains::HANDLE),
        _ => false,
    };
    if types.interned().any(holds_handle) { run(module, context) } else { Ok(()) }
}

#[derive(Clone, Copy, Default)]
struct Usage {
    /// The region of its first store, if that was of the whole variable.
    stored_in: Option<Region>,
    read: bool,
    /// It is used in a way that only a variable can be.
    needed: bool,
    /// It holds a constant so long that copying it would cost more than anything else.
    holds_table: bool,
    /// During the rewrite, what it holds.
    value: Value,
}

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    if !module.ops.has(Op::Var) {
        return Ok(());
    }
    let mut survey = Survey { module, usage: Table::of(&module.values), open: Table::of(&module.regions) };
    module.call_order.iter().for_each(|&function| survey.region(module[function].body));
    let mut usage = survey.usage;

    rewrite(module, &const { OpSet::MEMORY.union(OpSet::of(&[Op::Var])) }, |b, value| {
        let Inst { op, ty, .. } = b[value];
        if op == Op::Access && ty.is_numeric() {
            return Ok(Edit::Keep);
        }
        let pointer = if op == Op::Var { value } else { b.arg(value, 0) };
        let variable = b.root_of(pointer);
        if b.op(variable) != Op::Var || usage[variable].needed && usage[variable].read {
            return Ok(Edit::Keep);
        }
        if op == Op::Load {
            let held = usage[variable].value;
            return Ok(Edit::Replace(if pointer == variable {
                held
            } else {
                let (_, path) = b.path_of(pointer);
                b.access_path(held, &path)
            }));
        }
        if op == Op::Store && usage[variable].read {
            usage[variable].value = named(b, b.arg(value, 1), b[variable].name);
        }
        Ok(Edit::Remove)
    })
}

/// `value` under the variable's name.
fn named(b: &mut Builder<'_>, value: Value, name: Name) -> Value {
    let (text, inst) = (b.text(name), b[value]);
    // These are what glslang and DXC call their copies of arguments.
    let made_up = text.is_empty() || text == "param" || text.starts_with("param.var.");
    if made_up || text == b.text(inst.name) || !b.types.is_data(inst.ty) || is_long_constant(b, value) {
        return value;
    }
    let renamable = !inst.name.is_some() && (inst.op.effect() != Effect::Leaf || inst.op == Op::Parameter);
    let value = if renamable { value } else { b.emit(Op::Let, inst.ty, &[value]) };
    b[value].name = name;
    value
}

struct Survey<'m> {
    module: &'m Module,
    usage: Table<Value, Usage>,
    open: Table<Region, bool>,
}

impl Survey<'_> {
    fn region(&mut self, region: Region) {
        let module = self.module;
        self.open[region] = true;
        for &value in &module[region].insts {
            let inst = &module[value];
            match inst.op {
                Op::Access if inst.ty.is_numeric() => {}
                Op::Access | Op::Load | Op::Store => self.access(region, value),
                op if op.is_construct() => {
                    module[inst.control()].regions().for_each(|inner| self.region(inner));
                }
                Op::Call => module.operands(inst).iter().for_each(|&arg| self.escape(arg)),
                op if OpSet::ATOMIC.has(op) => self.escape(inst.first()),
                _ => {}
            }
        }
        self.open[region] = false;
    }

    fn escape(&mut self, pointer: Value) {
        let usage = &mut self.usage[self.module.root_of(pointer)];
        (usage.needed, usage.read) = (true, true);
    }

    fn access(&mut self, region: Region, value: Value) {
        let module = self.module;
        let (pointer, second) = (module.arg(value, 0), module.arg(value, 1));
        let variable = module.root_of(pointer);
        if module.op(variable) != Op::Var {
            return;
        }
        let usage = &mut self.usage[variable];
        match module.op(value) {
            // Indexing a value at run time would make the shader's compiler copy it each time.
            Op::Access => {
                usage.needed |=
                    !module.is_constant(second) && module.types.is_data(module.pointee(pointer)) && !usage.holds_table
            }
            Op::Load => {
                usage.read = true;
                usage.needed |= !usage.stored_in.is_some_and(|region| self.open[region]);
            }
            _ => {
                usage.needed |= pointer != variable || usage.stored_in.replace(region).is_some();
                usage.holds_table = is_long_constant(module, second);
            }
        }
    }
}
