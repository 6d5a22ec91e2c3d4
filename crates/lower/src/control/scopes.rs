//! Makes every use of a value lie within the region that defines it, and declares each variable as
//! late and as deep as it can be.
//!
//! ```text
//! loop { %x = ...; exit_loop }  use %x          %v = var; loop { store %v, ...; exit_loop }  use (load %v)
//! %n = var; ...; store %n, %1                   ...; %n = var %1
//! ```
//!
//! In SPIR-V a value is visible wherever its definition dominates; in WGSL, to the closing brace.

use crate::Context;
use smallvec::SmallVec;
use spv2wgsl_ir::{Builder, Edit, Inst, Module, Op, Region, Result, Rewriter, Space, Table, Value, rewrite_region};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let mut hoister = Hoister { closed: Table::default(), variables: Table::default(), hoisted: Vec::new() };
    for index in 0..b.call_order.len() {
        let body = b[b.call_order[index]].body;
        if b.find(&b[body].insts, Op::is_construct).is_some() {
            rewrite_region(b, body, &mut hoister)?;
        }
    }
    hoister.store_definitions(b);
    let mut placer = Placer { regions: Table::of(&b.regions), numbers: Table::of(&b.values), variables: Vec::new() };
    b.call_order.iter().for_each(|&function| placer.survey(b, b[function].body));
    placer.place(b);
    Ok(())
}

struct Hoister {
    /// The region of each instruction that is out of scope, because that region has ended. Any other value maps to the
    /// root.
    closed: Table<Value, Region>,
    /// The variable that carries a value out of its region.
    variables: Table<Value, Value>,
    /// The regions that define such values.
    hoisted: Vec<Region>,
}

impl Rewriter for Hoister {
    fn wants(&self, module: &Module, inst: &Inst) -> bool {
        inst.op.is_construct() || module.operands(inst).iter().any(|&operand| self.closed[operand] != module.root)
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        self.bring_operands_into_scope(b, value);
        if b.op(value).is_construct() { self.construct(b, value) } else { Ok(Edit::Keep) }
    }
}

impl Hoister {
    fn construct(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        for inner in b[b[value].control()].regions() {
            rewrite_region(b, inner, self)?;
            let module: &Module = b;
            // Variables are left out, since `Placer` moves each to where all its uses can see it.
            for &value in module[inner].insts.iter().filter(|&&value| module.op(value) != Op::Var) {
                self.closed[value] = inner;
            }
        }
        Ok(Edit::Done)
    }

    fn bring_operands_into_scope(&mut self, b: &mut Builder, user: Value) {
        for index in 0..b.args(user).len() {
            let arg = b.arg(user, index);
            if self.closed[arg] != b.root {
                let available = self.carry(b, arg, self.closed[arg]);
                b.set_arg(user, index, available);
            }
        }
    }

    fn carry(&mut self, b: &mut Builder, value: Value, home: Region) -> Value {
        let inst = b[value];
        // No variable can hold a pointer or a texture, so the instructions that compute it are repeated.
        if !b.types.is_data(inst.ty) {
            let args = b.copy_args(value);
            let copy = b.add(inst.op, inst.ty, &args, inst.immediate);
            self.bring_operands_into_scope(b, copy);
            b.keep(copy);
            return copy;
        }
        if !self.variables[value].is_some() {
            let name = std::mem::take(&mut b[value].name);
            self.variables[value] = b.add_named(Op::Var, inst.ty.pointer(Space::Function), name);
            self.hoisted.push(home);
        }
        b.load(self.variables[value])
    }

    fn store_definitions(mut self, b: &mut Builder) {
        self.hoisted.sort_unstable();
        self.hoisted.dedup();
        for &region in &self.hoisted {
            b.refill(region, |b, insts| {
                for &value in insts {
                    b.keep(value);
                    if let Some(variable) = self.variables[value].get() {
                        b.keep(variable);
                        b.store(variable, value);
                    }
                }
            });
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Nesting {
    parent: Region,
    /// The construct that owns the region.
    owner: Value,
    /// How many loops it is in.
    loops: u32,
    open: bool,
    /// Whether a declaration moves out of it or into it, so that it must be rebuilt.
    touched: bool,
}

#[derive(Clone, Copy)]
struct Placement {
    variable: Value,
    declared_in: Region,
    /// The innermost region around all its uses so far. `first_use` is the instruction in that region that is, or
    /// holds, the first use.
    home: Region,
    first_use: Value,
}

struct Placer {
    regions: Table<Region, Nesting>,
    /// One more than each variable's index in `variables`.
    numbers: Table<Value, u32>,
    variables: Vec<Placement>,
}

impl Placer {
    fn survey(&mut self, module: &Module, region: Region) {
        self.regions[region].open = true;
        for &value in &module[region].insts {
            let inst = &module[value];
            if self.numbers[inst.first()] != 0 {
                self.note_use(inst.first(), value, region);
            }
            if inst.op.is_control_flow() || inst.op == Op::Var {
                self.declare_or_enter(module, region, value);
            }
        }
        self.regions[region].open = false;
    }

    fn declare_or_enter(&mut self, module: &Module, region: Region, value: Value) {
        let inst = &module[value];
        if inst.op == Op::Var {
            self.variables.push(Placement {
                variable: value,
                declared_in: region,
                home: region,
                first_use: Value::NONE,
            });
            self.numbers[value] = self.variables.len() as u32;
        } else if inst.op == Op::Call {
            module.operands(inst).iter().for_each(|&arg| self.note_use(arg, value, region));
        } else if inst.op.is_construct() {
            let loops = self.regions[region].loops + u32::from(inst.op == Op::Loop);
            for inner in module[inst.control()].regions() {
                self.regions[inner] = Nesting { parent: region, owner: value, loops, ..Nesting::default() };
                self.survey(module, inner);
            }
        }
    }

    fn note_use(&mut self, pointer: Value, user: Value, region: Region) {
        let Some(placement) = self.variables.get_mut((self.numbers[pointer] as usize).wrapping_sub(1)) else { return };
        if !placement.first_use.is_some() {
            (placement.home, placement.first_use) = (region, user);
        }
        while !self.regions[placement.home].open {
            let Nesting { parent, owner, .. } = self.regions[placement.home];
            (placement.home, placement.first_use) = (parent, owner);
        }
    }

    fn place(mut self, b: &mut Builder) {
        let mut touched = SmallVec::<[Region; 8]>::new();
        // Linked lists of the variables to declare before each instruction. An instruction maps to the first variable,
        // each variable to the next, and the last to itself.
        let mut before: Table<Value, Value> = Table::of(&b.values);
        for Placement { variable, declared_in, mut home, mut first_use } in
            std::mem::take(&mut self.variables).into_iter().rev()
        {
            // Unless its first use overwrites it, it may carry a value between iterations, and must stay outside the
            // loop.
            while !initializes(b, first_use, variable) && self.regions[home].loops > self.regions[declared_in].loops {
                (home, first_use) = (self.regions[home].parent, self.regions[home].owner);
            }
            for region in [declared_in, home] {
                if !std::mem::replace(&mut self.regions[region].touched, true) {
                    touched.push(region);
                }
            }
            let next = first_use.get().and_then(|user| std::mem::replace(&mut before[user], variable).get());
            before[variable] = next.unwrap_or(variable);
        }
        for region in touched {
            b.refill(region, |b, mut insts| {
                while let Some(index) = insts.iter().position(|&value| before[value].is_some()) {
                    b.keep_all(&insts[..index]);
                    declare_before(b, insts[index], &before);
                    insts = &insts[index + 1..];
                }
                b.keep_all(insts);
            });
        }
    }
}

/// Emits an instruction after the variables that it is the first to use. A variable is dropped from its old place.
fn declare_before(b: &mut Builder, value: Value, before: &Table<Value, Value>) {
    if b.op(value) == Op::Var {
        return;
    }
    let mut replacement = value;
    for variable in
        std::iter::successors(before[value].get(), |&variable| Some(before[variable]).filter(|&next| next != variable))
    {
        if initializes(b, value, variable) {
            let initializer = b.arg(value, 1);
            b.set_args(variable, &[initializer]);
            replacement = variable;
        } else {
            b.keep(variable);
        }
    }
    b.keep(replacement);
}

fn initializes(module: &Module, inst: Value, variable: Value) -> bool {
    module.op(inst) == Op::Store && module.arg(inst, 0) == variable
}
