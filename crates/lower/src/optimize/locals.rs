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
use crate::common::naming::named;
use spv2wgsl_ir::{Builder, Edit, Inst, Module, Op, Region, Result, Rewriter, Space, Table, Value, rewrite_with};

#[derive(Clone, Copy, Default)]
struct Usage {
    /// The region of its store; until there is one, the root.
    stored_in: Region,
    read: bool,
    /// It is used in a way that no single value can replace, such as a second store or a dynamic index.
    needed: bool,
    /// It holds a very long constant array, which costs more to copy into a variable than to index as a value.
    holds_table: bool,
    /// During the rewrite, what it holds.
    value: Value,
}

impl Usage {
    fn stays(&self) -> bool {
        self.needed && self.read
    }
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut survey = Survey { module: b, usage: Table::of(&b.values), open: Table::default() };
    b.call_order.iter().for_each(|&function| survey.region(b[function].body));
    let mut forwarder = Forwarder { usage: survey.usage };
    rewrite_with(b, &mut forwarder)
}

struct Forwarder {
    usage: Table<Value, Usage>,
}

/// Whether an instruction follows, loads or stores a pointer to a function variable.
fn reaches_local(module: &Module, inst: &Inst) -> bool {
    module.ty(inst.first()).points_into(Space::Function) && matches!(inst.op, Op::Access | Op::Load | Op::Store)
}

impl Rewriter for Forwarder {
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        inst.op == Op::Var || reaches_local(module, inst) && !self.usage[inst.first()].stays()
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let inst = b[value];
        let pointer = if inst.op == Op::Var { value } else { inst.first() };
        let variable = b.root_of(pointer);
        let usage = &mut self.usage[variable];
        if b.op(variable) != Op::Var || usage.stays() {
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
            if inst.op.is_control_flow() {
                self.control_flow(inst);
            } else if module.ty(inst.first()).points_into(Space::Function) {
                self.access(region, inst);
            }
        }
        self.open[region] = false;
    }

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
                usage.holds_table = module.is_long_constant(second);
            }
            _ => self.escape(pointer),
        }
    }
}
