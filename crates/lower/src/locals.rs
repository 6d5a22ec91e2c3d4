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
    if module.handle_locals { run(module, context) } else { Ok(()) }
}

#[derive(Clone, Copy, Default)]
struct Usage {
    /// The region of its store; until there is one, the root.
    stored_in: Region,
    read: bool,
    /// It is used in a way that only a variable can be.
    needed: bool,
    /// It holds a constant so long that copying it would cost more than anything else.
    holds_table: bool,
    /// During the rewrite, what it holds.
    value: Value,
}

impl Usage {
    #[inline]
    fn stays(&self) -> bool {
        self.needed && self.read
    }
}

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    if !module.ops.has(Op::Var) {
        return Ok(());
    }
    let mut survey = Survey { module, usage: Arena::beside(&module.values), open: Table::default() };
    module.call_order.iter().for_each(|&function| survey.region(module[function].body));
    let mut pass = Pass { usage: survey.usage, keeps_any: false };
    rewrite_with(module, &mut pass)?;
    if !pass.keeps_any {
        module.ops = module.ops.without(Op::Var);
    }
    Ok(())
}

struct Pass {
    usage: Arena<Value, Usage>,
    keeps_any: bool,
}

/// Whether an instruction follows, loads or stores a pointer to a function variable.
#[inline]
fn reaches_local(module: &Module, inst: &Inst) -> bool {
    module.ty(inst.first()).points_into(Space::Function) && matches!(inst.op, Op::Access | Op::Load | Op::Store)
}

impl Rewriter for Pass {
    #[inline]
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        inst.op == Op::Var || reaches_local(module, inst) && !self.usage[inst.first()].stays()
    }

    #[inline]
    fn edit(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Edit> {
        let inst = b[value];
        let pointer = if inst.op == Op::Var { value } else { inst.first() };
        let variable = b.root_of(pointer);
        let usage = &mut self.usage[variable];
        if b.op(variable) != Op::Var || usage.stays() {
            self.keeps_any = true;
            return Ok(Edit::Keep);
        }
        if inst.op == Op::Load {
            let (_, path) = b.path_of(pointer);
            return Ok(Edit::Replace(b.access_path(usage.value, &path)));
        }
        if inst.op == Op::Store && usage.read {
            usage.value = named(b, inst.second(), b[variable].name);
        }
        Ok(Edit::Remove)
    }
}

/// `value` under a variable's name.
pub(crate) fn named(b: &mut Builder<'_>, value: Value, name: Name) -> Value {
    if give_name(b, value, name) {
        return value;
    }
    let copy = b.emit(Op::Let, b.ty(value), &[value]);
    b[copy].name = name;
    copy
}

/// Gives a value a variable's name, if that is worth having. Returns false if only a copy of it can have the name.
pub(crate) fn give_name(module: &mut Module, value: Value, name: Name) -> bool {
    let inst = &module[value];
    if !name.is_some() || name == inst.name {
        return true;
    }
    // These are what glslang and DXC call their copies of arguments.
    let text = module.text(name);
    let made_up = text == "param" || text.starts_with("param.var.");
    if made_up || text == module.text(inst.name) || !module.types.is_data(inst.ty) || is_long_constant(module, value) {
        return true;
    }
    let renamable = !inst.name.is_some() && (inst.op.effect() != Effect::Leaf || inst.op == Op::Parameter);
    if renamable {
        module[value].name = name;
    }
    renamable
}

struct Survey<'m> {
    module: &'m Module,
    usage: Arena<Value, Usage>,
    open: Table<Region, bool>,
}

impl Survey<'_> {
    fn region(&mut self, region: Region) {
        let module = self.module;
        self.open[region] = true;
        for &value in &module[region].insts {
            let inst = &module[value];
            if inst.op.is_control_flow() {
                self.control_flow(inst);
            } else if module.ty(inst.first()).points_into(Space::Function) {
                self.access(region, inst);
            }
        }
        self.open[region] = false;
    }

    #[cold]
    fn control_flow(&mut self, inst: &Inst) {
        let module = self.module;
        if inst.op.is_construct() {
            module[inst.control()].regions().for_each(|inner| self.region(inner));
        } else if inst.op == Op::Call {
            module.operands(inst).iter().for_each(|&arg| self.escape(arg));
        }
    }

    fn escape(&mut self, pointer: Value) {
        let usage = &mut self.usage[self.module.root_of(pointer)];
        (usage.needed, usage.read) = (true, true);
    }

    #[inline]
    fn access(&mut self, region: Region, inst: &Inst) {
        let (module, pointer, second) = (self.module, inst.first(), inst.second());
        let variable = module.root_of(pointer);
        let usage = &mut self.usage[variable];
        match inst.op {
            // Indexing a value at run time would make the shader's compiler copy it each time.
            Op::Access => {
                usage.needed |=
                    !module.is_constant(second) && module.types.is_data(module.pointee(pointer)) && !usage.holds_table
            }
            Op::Load => {
                usage.read = true;
                usage.needed |= !self.open[usage.stored_in];
            }
            Op::Store => {
                usage.needed |= pointer != variable || std::mem::replace(&mut usage.stored_in, region) != module.root;
                usage.holds_table = is_long_constant(module, second);
            }
            _ => self.escape(pointer),
        }
    }
}
