//! Reads a constant table where it is, and drops the variables that hold nothing else.
//!
//! ```text
//! %t = var; store %t, TABLE; load (access %t, %i)          access TABLE, %i
//! ```
//!
//! SPIR-V can index only memory at run time, so compilers copy a table into a variable, some before each look-up. WGSL
//! can index a `const`, which Metal and Direct3D keep in constant memory.

use crate::Context;
use rustc_hash::FxHashMap;
use spv2wgsl_ir::{Builder, Edit, Inst, Module, Op, OpSet, Result, Scalar, Space, Table, Value, rewrite};

/// What a variable is given.
#[derive(Clone, Copy, Default, PartialEq)]
enum Contents {
    #[default]
    Nothing,
    /// Every store writes this table. A read before the first is undefined, so it may see the table too.
    Only(Value),
    Various,
}

impl Contents {
    fn add(&mut self, module: &Module, value: Value) {
        // WGSL has no literal for an infinity, so such a table is built at run time, and that is best done once.
        let is_table = module.op(value) == Op::Composite
            && module.types.is_table(module.ty(value))
            && !module.is_non_finite(value);
        let is_only = is_table && [Self::Nothing, Self::Only(value)].contains(self);
        *self = if is_only { Self::Only(value) } else { Self::Various };
    }
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let contents = survey(b);
    for global in b.globals.handles() {
        if matches!(contents[b[global].value], Contents::Only(_)) {
            b[global].initializer = Value::NONE;
        }
    }
    let mut flattened = FxHashMap::default();
    rewrite(b, &OpSet::of(&[Op::Var, Op::Access, Op::Load, Op::Store]), |b, value| {
        let (variable, path) = b.path_of(if b.op(value) == Op::Var { value } else { b.arg(value, 0) });
        let Contents::Only(table) = contents[variable] else { return Ok(Edit::Keep) };
        if b.op(value) != Op::Load {
            return Ok(Edit::Remove);
        }
        // glslang gives every one of its copies this name.
        if b.text(b[variable].name) != "indexable" {
            b[table].name = b[table].name.or(b[variable].name);
        }
        look_up(b, &mut flattened, table, &path).map(Edit::Replace)
    })
}

fn survey(module: &Module) -> Table<Value, Contents> {
    let mut contents = Table::<Value, Contents>::default();
    for global in module.globals.iter().filter(|global| module.space(global.value) == Some(Space::Private)) {
        global.initializer.get().into_iter().for_each(|initializer| contents[global.value].add(module, initializer));
    }
    module.visit_functions(|_, inst @ &Inst { op, .. }| {
        for (position, &operand) in module.operands(inst).iter().enumerate() {
            if !matches!(module.space(operand), Some(Space::Function | Space::Private)) {
                continue;
            }
            let is_variable = matches!(module.op(operand), Op::Var | Op::Global);
            match (op, position) {
                (Op::Access | Op::Load, 0) => {}
                (Op::Store, 0) if is_variable => contents[operand].add(module, inst.second()),
                _ => contents[module.root_of(operand)] = Contents::Various,
            }
        }
    });
    contents
}

/// `long-arrays` splits only the outermost level of an array, so the levels of a long table become one.
fn look_up(
    b: &mut Builder,
    flattened: &mut FxHashMap<Value, Value>,
    mut table: Value,
    path: &[Value],
) -> Result<Value> {
    let Some((&(mut index), mut rest)) = path.split_first() else { return Ok(table) };
    while let Some((&inner, after)) = rest.split_first()
        && b.is_long_constant(table)
        && !b.is_constant(index)
        && let Some(row) = b.types.as_array(b.ty(table)).and_then(|rows| b.types.as_array(rows.element))
    {
        table = *flattened.entry(table).or_insert_with(|| flatten(b, table, row.count));
        b.check_budget()?;
        let [outer, inner] = [index, inner].map(|index| b.convert(index, Scalar::U32));
        let first = b.binary_with(Op::Mul, outer, row.count.into());
        (index, rest) = (b.binary(Op::Add, first, inner), after);
    }
    let part = b.access(table, index);
    look_up(b, flattened, part, rest)
}

/// The elements of all rows of a table, in order.
fn flatten(module: &mut Module, table: Value, columns: u32) -> Value {
    let mut elements = Vec::new();
    for row in module.copy_args(table) {
        elements.extend((0..columns).filter_map(|column| module.constant_part(row, column)));
    }
    let element = module.ty(elements[0]);
    let ty = module.types.array(element, elements.len() as u32);
    let flat = module.composite(ty, &elements);
    module[flat].name = module[table].name;
    flat
}
