//! Decides which specialization constants stay open, as overrides that the host can set, and moves what is computed
//! from them into the functions that use it.
//!
//! ```text
//! root: %M = mul %N, 2i          main: %M = mul %N, 2i
//! main: store %p, %M                   store %p, %M
//! ```
//!
//! A module-scope expression in WGSL can call no helper, and fails where SPIR-V's would wrap. Only
//! plain integer arithmetic for the workgroup's size and arrays stays in the root. Where WGSL needs
//! a true constant, each override behind it is fixed at its default everywhere.
//!
//! Constants with one `SpecId` get one value from the host, so they are fixed together, or else become one override.

mod root_arithmetic;
mod shared_ids;

use crate::Context;
use rustc_hash::{FxHashMap, FxHashSet};
use spv2wgsl_ir::{
    Builder, Edit, Family, ImageOperands, Inst, Module, Op, OpSet, Override, Result, Scalar, Space, Table, Traits,
    Type, Value, fold, question, rewrite_region, rule,
};
use spv2wgsl_types::{FixedBy, Setting};

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    fix_undeclarable(b);
    fold_root(b)?;
    let mut sizes = Vec::new();
    let mut needed = needed_as_constants(b, &mut sizes);
    needed.extend(sizes_with_derivatives(b)?);
    let is_unfit = root_arithmetic::unfit_for_root(b);
    needed.extend(sizes.iter().copied().filter(|&size| is_unfit[b.resolve(size)]));
    let needed: FxHashSet<Value> = dependencies(b, needed).into_iter().collect();
    let ids =
        b.overrides.iter().filter(|constant| needed.contains(&constant.value)).map(|constant| constant.id).collect();
    fix(b, ids, FixedBy::Use);
    shared_ids::join(b);
    fold_root(b)?;
    shared_ids::measure_sizes(b);
    move_into_functions(b)?;

    let mut stays: Table<Value, bool> = Table::default();
    dependencies(b, sizes).into_iter().for_each(|value| stays[value] = true);
    let root = b.root;
    b[root].insts.retain(|&value| stays[value]);
    unify_workgroup_sizes(b);
    settle_lengths(b);
    Ok(())
}

/// Makes each array whose length has been fixed an ordinary one.
fn settle_lengths(module: &mut Module) {
    let lengths = module.types.interned().filter_map(|ty| module.types.as_array(ty)).map(|array| array.sized_by);
    let open = |length: Value| Some(module.resolve(length)).filter(|&length| !module.is_constant(length));
    let settled: FxHashMap<Value, Value> = lengths.map(|length| (length, open(length).unwrap_or_default())).collect();
    module.types.edit_arrays(|array| array.sized_by = settled[&array.sized_by]);
}

/// Replaces each open constant that has one of these ids by its own default.
fn fix(b: &mut Builder, mut ids: Vec<u32>, reason: FixedBy) {
    ids.sort_unstable();
    for index in 0..b.overrides.len() {
        let Override { id, value, default, fixed: None, .. } = b.overrides[index] else { continue };
        if ids.binary_search(&id).is_ok() {
            (b.overrides[index].value, b.overrides[index].fixed) = (default, Some(reason));
            b.alias(value, default);
        }
    }
}

fn fix_undeclarable(b: &mut Builder) {
    let mut first_with_id = FxHashMap::default();
    let mut ids = Vec::new();
    for (index, this) in b.overrides.iter().enumerate() {
        let (ty, first) = (b.ty(this.default), b.overrides[*first_with_id.entry(this.id).or_insert(index)]);
        let fits_first = ty.with_sign(false) == b.ty(first.default).with_sign(false) && this.fixed == first.fixed;
        let is_nonstandard = ty.scalar().is_some_and(Scalar::is_nonstandard_int);
        if is_nonstandard || this.id > u16::MAX.into() || b.is_non_finite(this.default) || !fits_first {
            ids.push(this.id);
        }
    }
    fix(b, ids, FixedBy::Declaration);
}

fn fold_root(b: &mut Builder) -> Result {
    let root = b.root;
    let mut edits = rule(
        |_, _| true,
        |b, value| {
            let (Inst { op, ty, immediate, .. }, args) = (b[value], b.copy_args(value));
            let part = match args[..] {
                [whole, index] if op == Op::Access && b.op(whole) == Op::Construct => {
                    let one_each = b.args(whole).len() == b.types.part_count(b.ty(whole)) as usize;
                    b.index(index).filter(|_| one_each).and_then(|index| b.arg(whole, index as usize).get())
                }
                _ => None,
            };
            Ok(part.or_else(|| fold(b, op, ty, &args, immediate)).map_or(Edit::Keep, Edit::Replace))
        },
    );
    rewrite_region(b, root, &mut edits)
}

/// The values for which WGSL needs a true constant. Sizes for which it also takes an override are added to `sizes`
/// instead.
fn needed_as_constants(module: &Module, sizes: &mut Vec<Value>) -> Vec<Value> {
    let (types, mut needed) = (&module.types, Vec::new());
    let length = |ty: Type| types.as_array(ty).and_then(|array| array.sized_by.get());
    for ty in types.interned() {
        needed.extend(types.as_array(ty).and_then(|array| length(array.element)));
        needed.extend(types.members(ty).iter().filter_map(|member| length(member.ty)));
    }
    let has_addresses = Traits::survey(module, Traits::VARIABLE_POINTERS).found.contains(Traits::VARIABLE_POINTERS);
    for inst in module.values.iter() {
        // WGSL lets an override size only the outermost array of a workgroup variable, and never a value of that array.
        let can_be_open = inst.ty.space() == Some(Space::Workgroup) && !has_addresses;
        if can_be_open { &mut *sizes } else { &mut needed }.extend(length(inst.ty.pointee()));
    }
    module.walk_functions(&OpSet::of(&[Op::ImageSample, Op::ImageGather]), |value, inst| {
        let operands = ImageOperands::from_args(module.args(value));
        needed.push(operands.component);
        if inst.op == Op::ImageSample {
            needed.push(operands.offset);
            needed.extend(operands.dref.get().into_iter().flat_map(|_| [operands.lod, operands.bias]));
        }
    });
    // The code that ends a mesh shader needs its size, and no function can use what the root computes.
    for entry in &module.entry_points {
        if entry.stage.is_of_meshes() && entry.mesh_shape.is_some() {
            needed.extend(entry.workgroup_size.into_iter().filter(|&size| module.op(size) != Op::Override));
        }
    }
    sizes.extend(module.entry_points.iter().flat_map(|entry| entry.workgroup_size));
    needed
}

/// The sizes of the workgroups that take derivatives, which go through an array with an element for each invocation.
fn sizes_with_derivatives(module: &Module) -> Result<Vec<Value>> {
    let mut sizes = Vec::new();
    for entry in &module.entry_points {
        let Some(group) = entry.derivative_group.filter(|_| may_take_derivatives(module)) else { continue };
        let behind = dependencies(module, entry.workgroup_size.to_vec());
        let open = module.overrides.iter().filter(|constant| behind.contains(&constant.value));
        let ids: Vec<String> = open.map(|constant| constant.id.to_string()).collect();
        if !ids.is_empty() && !group.divides(entry.default_workgroup_size) {
            let message = "the workgroup does not divide into derivative groups at the present values of these \
                           specialization constants";
            return Err(question(format!("{message}: {}", ids.join(", ")))
                .with_help("give the values that the host sets, as `constants`")
                .with_fix(|fix| fix.constants.extend(ids.into_iter().map(|id| (id, Setting::Open))))
                .at(entry.origin));
        }
        sizes.extend(entry.workgroup_size);
    }
    Ok(sizes)
}

fn may_take_derivatives(module: &Module) -> bool {
    module.values.iter().any(|inst| match inst.op {
        Op::ImageSample => ImageOperands::from_args(module.operands(inst)).has_implicit_level(),
        op => op == Op::ImageLod || op.family() == Family::Derivative,
    })
}

fn in_root(module: &Module) -> Table<Value, bool> {
    let mut in_root = Table::default();
    module[module.root].insts.iter().for_each(|&value| in_root[value] = true);
    in_root
}

/// The module-scope values that these are computed from, themselves included.
fn dependencies(module: &Module, mut pending: Vec<Value>) -> Vec<Value> {
    let (mut in_root, mut found) = (in_root(module), Vec::new());
    while let Some(value) = pending.pop().map(|value| module.resolve(value)) {
        if std::mem::take(&mut in_root[value]) {
            pending.extend_from_slice(module.args(value));
            found.push(value);
        } else if module.op(value) == Op::Override {
            found.push(value);
        }
    }
    found
}

fn move_into_functions(b: &mut Builder) -> Result {
    b.resolve_aliases()?;
    let in_root = in_root(b);
    for function in b.call_order.clone() {
        let mut copies = Copies { in_root: &in_root, made: FxHashMap::default(), order: Vec::new() };
        let body = b[function].body;
        let uses_root = |b: &Module, inst: &Inst| b.operands(inst).iter().any(|&arg| in_root[arg]);
        let mut redirect = rule(uses_root, |b, value| {
            copies.redirect(b, value);
            b.check_budget().map(|()| Edit::Keep)
        });
        rewrite_region(b, body, &mut redirect)?;
        b[body].insts.splice(0..0, copies.order);
    }
    Ok(())
}

/// One function's copies of instructions in the root.
struct Copies<'a> {
    in_root: &'a Table<Value, bool>,
    made: FxHashMap<Value, Value>,
    order: Vec<Value>,
}

impl Copies<'_> {
    /// The parser bounds the depth of a root expression, and so this recursion.
    fn redirect(&mut self, module: &mut Module, user: Value) {
        for index in 0..module.args(user).len() {
            let original = module.arg(user, index);
            if !self.in_root[original] {
                continue;
            }
            if !self.made.contains_key(&original) {
                let copy = module.add_like(original, &module.copy_args(original));
                self.redirect(module, copy);
                self.made.insert(original, copy);
                self.order.push(copy);
            }
            module.set_arg(user, index, self.made[&original]);
        }
    }
}

/// WGSL wants the three sizes of a workgroup to have one type.
fn unify_workgroup_sizes(b: &mut Builder) {
    let root = b.root;
    b.refill(root, |b, insts| {
        b.keep_all(insts);
        for index in 0..b.entry_points.len() {
            let sizes = b.entry_points[index].workgroup_size.map(|size| b.resolve(size));
            let signed = sizes.iter().find(|&&size| !b.is_constant(size)).is_some_and(|&size| b.ty(size).is_signed());
            b.entry_points[index].workgroup_size = sizes.map(|size| b.cast_sign(size, signed));
        }
    });
}
