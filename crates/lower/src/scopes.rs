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
use spv2wgsl_ir::*;

pub fn run(module: &mut Module, _: Context<'_>) -> Result {
    let mut b = Builder::new(module);
    if b.ops.has_any(OpSet::CONSTRUCT) {
        let mut hoister = Hoister { closed: Table::of(&b.values), variables: Table::default(), hoisted: Vec::new() };
        for index in 0..b.call_order.len() {
            let body = b[b.call_order[index]].body;
            if b.find(&b[body].insts, &OpSet::CONSTRUCT).is_some() {
                hoister.region(&mut b, body)?;
            }
        }
        hoister.store_definitions(&mut b);
    }
    if b.ops.has(Op::Var) {
        let mut placer =
            Placer { regions: Table::of(&b.regions), numbers: Table::of(&b.values), variables: Vec::with_capacity(16) };
        b.call_order.iter().for_each(|&function| placer.survey(&b, b[function].body));
        placer.place(&mut b);
    }
    Ok(())
}

struct Hoister {
    /// Of each instruction whose region has ended, that region; of any other value, the root.
    closed: Table<Value, Region>,
    /// The variable that carries a value out of its region.
    variables: Table<Value, Value>,
    /// The regions that define such values.
    hoisted: Vec<Region>,
}

impl Hoister {
    fn region(&mut self, b: &mut Builder<'_>, region: Region) -> Result {
        rewrite_region(b, region, &OpSet::ALL, &mut |b, value| self.edit(b, value))
    }

    #[inline]
    fn edit(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Edit> {
        let (inst, root) = (&b[value], b.root);
        let is_construct = inst.op.is_construct();
        if b.operands(inst).iter().any(|&arg| self.closed[arg] != root) {
            self.bring_operands_into_scope(b, value);
        }
        if is_construct { self.construct(b, value) } else { Ok(Edit::Keep) }
    }

    fn construct(&mut self, b: &mut Builder<'_>, value: Value) -> Result<Edit> {
        for inner in b[b[value].control()].regions() {
            self.region(b, inner)?;
            // A variable is placed wherever its uses need it.
            b[inner]
                .insts
                .iter()
                .filter(|&&value| b.op(value) != Op::Var)
                .for_each(|&value| self.closed[value] = inner);
        }
        Ok(Edit::Done)
    }

    fn bring_operands_into_scope(&mut self, b: &mut Builder<'_>, user: Value) {
        for index in 0..b.args(user).len() {
            let arg = b.arg(user, index);
            if self.closed[arg] != b.root {
                let available = self.carry(b, arg, self.closed[arg]);
                b.set_arg(user, index, available);
            }
        }
    }

    fn carry(&mut self, b: &mut Builder<'_>, value: Value, home: Region) -> Value {
        let inst = b[value];
        // No variable can hold a pointer or a texture, but both can be found again.
        if !b.types.is_data(inst.ty) {
            let args = b.copy_args(value);
            let copy = b.add(inst.op, inst.ty, &args, inst.imm);
            self.bring_operands_into_scope(b, copy);
            b.keep(copy);
            return copy;
        }
        if !self.variables[value].is_some() {
            let pointer = b.types.pointer(Space::Function, inst.ty);
            self.variables[value] = b.add(Op::Var, pointer, &[], 0);
            b[self.variables[value]].name = std::mem::take(&mut b[value].name);
            self.hoisted.push(home);
        }
        b.load(self.variables[value])
    }

    fn store_definitions(mut self, b: &mut Builder<'_>) {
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
}

#[derive(Clone, Copy)]
struct Placement {
    variable: Value,
    declared_in: Region,
    /// The innermost region around all its uses so far, and the instruction there with the first.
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
            match inst.op {
                Op::Access | Op::Load | Op::Store => self.note_use(inst.first(), value, region),
                Op::Call => module.operands(inst).iter().for_each(|&arg| self.note_use(arg, value, region)),
                _ => {}
            }
            if inst.op == Op::Var {
                self.variables.push(Placement {
                    variable: value,
                    declared_in: region,
                    home: region,
                    first_use: Value::NONE,
                });
                self.numbers[value] = self.variables.len() as u32;
            } else if inst.op.is_construct() {
                let loops = self.regions[region].loops + u32::from(inst.op == Op::Loop);
                for inner in module[inst.control()].regions() {
                    self.regions[inner] = Nesting { parent: region, owner: value, loops, open: false };
                    self.survey(module, inner);
                }
            }
        }
        self.regions[region].open = false;
    }

    #[inline]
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

    fn place(mut self, b: &mut Builder<'_>) {
        let mut touched = Vec::with_capacity(2 * self.variables.len());
        // The variables to declare before each instruction, as a list: each variable gives the next.
        let mut before: Table<Value, Value> = Table::of(&b.values);
        for Placement { variable, declared_in, mut home, mut first_use } in
            std::mem::take(&mut self.variables).into_iter().rev()
        {
            // Unless it is set first thing, it may carry a value from one turn of a loop to the next.
            while !initializes(b, first_use, variable) && self.regions[home].loops > self.regions[declared_in].loops {
                (home, first_use) = (self.regions[home].parent, self.regions[home].owner);
            }
            touched.extend([declared_in, home]);
            if first_use.is_some() {
                before[variable] = std::mem::replace(&mut before[first_use], variable);
            }
        }
        touched.sort_unstable();
        touched.dedup();
        for region in touched {
            b.refill(region, |b, insts| {
                for &value in insts {
                    if b.op(value) == Op::Var {
                        continue;
                    }
                    let mut replacement = value;
                    for variable in std::iter::successors(before[value].get(), |&variable| before[variable].get()) {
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
            });
        }
    }
}

fn initializes(module: &Module, inst: Value, variable: Value) -> bool {
    module.op(inst) == Op::Store && module.arg(inst, 0) == variable
}
