//! Turns pointers that are chosen at run time into numbers: which variable, and a byte offset.
//!
//! ```text
//! %p = select %a, %b, %c          %p = select vec2(0, 16), vec2(1, 4), %c
//! store %p, %v                    switch %p.x { 0: store (at_offset %A, %p.y), %v   1: ... %B ... }
//! ```
//!
//! WGSL cannot select, store, return or compare a pointer. The `memory` pass declares each variable
//! that is reached this way as an array of words.

mod families;
mod targets;

use crate::Context;
use crate::common::offsets::{Cursor, Offset, check_cast, repeat_at};
use families::Families;
use spv2wgsl_ir::{
    Builder, Edit, Immediate, Module, Op, OpSet, Result, Space, Table, Type, Value, malformed, rewrite, untranslated,
};
use spv2wgsl_types::Error;
use targets::{Target, Targets};

/// What replaces a pointer: the number of its variable among the targets, and a byte offset into that variable.
const ADDRESS: Type = Type::VEC2U;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let (pointer_types, variables) = survey(b)?;
    let targets = Targets::new(b, context, variables)?;
    let workgroup_layout = targets.workgroup_layout(b)?;
    let mut pass = Addresses { targets, families: Families::of(b), pointer_types, workgroup_layout };
    pass.retype(b)?;
    rewrite(b, &OpSet::ALL, |b, value| pass.edit(b, value))
}

/// For each value that becomes an address, the address space and pointee that it had as a pointer.
type PointerTypes = Table<Value, Option<(Space, Type)>>;

fn outside_shared_memory() -> Error {
    untranslated("a variable pointer to anything but a storage buffer or workgroup memory")
}

/// Finds the pointers that become addresses, and the variables that an address can be in.
fn survey(module: &Module) -> Result<(PointerTypes, Vec<Value>)> {
    let is_chosen = |&value: &Value| {
        module.ty(value).is_pointer()
            && !matches!(
                module.op(value),
                Op::Global | Op::Var | Op::Access | Op::AtOffset | Op::AtAddress | Op::Alias | Op::Parameter
            )
    };
    let mut pending: Vec<Value> = module.values.handles().filter(is_chosen).collect();
    // A parameter stays a pointer unless it is used as a value, or is passed to or from an address.
    let mut linked: Table<Value, Vec<Value>> = Table::default();
    module.walk_functions(&OpSet::ALL, |value, inst| {
        for (index, &arg) in module.args(value).iter().enumerate().skip(OpSet::THROUGH_POINTER.has(inst.op).into()) {
            let root = module.root_of(arg);
            if inst.op != Op::Call {
                pending.extend(module.space(arg).map(|_| root));
            } else if module.space(arg).is_some() {
                let param = module.params(inst.callee())[index];
                linked[param].push(root);
                linked[root].extend((module.op(root) != Op::Global).then_some(param));
            }
        }
    });

    let (mut pointer_types, mut targets) = (PointerTypes::default(), Vec::new());
    while let Some(value) = pending.pop() {
        match module.ty(value).as_pointer() {
            Some((Space::Storage | Space::Workgroup, _)) if module.op(value) == Op::Global => targets.push(value),
            pointer_type @ Some((Space::Storage | Space::Workgroup, _)) => {
                pointer_types[value] = pointer_type;
                pending.append(&mut linked[value]);
            }
            _ => return Err(outside_shared_memory().at(module[value].origin)),
        }
    }
    Ok((pointer_types, targets))
}

struct Addresses {
    workgroup_layout: Space,
    targets: Targets,
    families: Families,
    pointer_types: PointerTypes,
}

impl Addresses {
    fn retype(&mut self, module: &mut Module) -> Result {
        for function in module.functions.handles() {
            if module[function].result.as_pointer().is_some() {
                module[function].result = ADDRESS;
            }
        }
        for value in module.values.handles() {
            let Some((space, pointee)) = module.ty(value).as_pointer() else { continue };
            match (self.pointer_types[value], pointee.as_pointer()) {
                (Some(_), None) => module[value].ty = ADDRESS,
                (None, None) => {}
                (None, Some((Space::Storage | Space::Workgroup, _))) => module[value].ty = ADDRESS.pointer(space),
                _ => return Err(outside_shared_memory().at(module[value].origin)),
            }
        }
        for global in module.globals.handles() {
            if self.pointer_types[module[global].initializer].is_some() {
                module[global].initializer = module.splat(ADDRESS, u64::MAX);
            }
        }
        Ok(())
    }

    /// The address space and pointee of a pointer, or of an address that was one.
    fn pointer_type(&self, module: &Module, value: Value) -> Option<(Space, Type)> {
        self.pointer_types[value].or_else(|| module.ty(value).as_pointer())
    }

    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let (inst, first) = (b[value], b.arg(value, 0));
        let first_type = self.pointer_type(b, first);
        for index in usize::from(OpSet::THROUGH_POINTER.has(inst.op))..b.args(value).len() {
            let arg = b.arg(value, index);
            let stays_pointer = inst.op == Op::Call && b.ty(b.params(inst.callee())[index]) != ADDRESS;
            if self.pointer_type(b, arg).is_some() && !stays_pointer {
                let address = self.address(b, arg, matches!(inst.op, Op::PointerEqual | Op::PointerDifference))?;
                b.set_arg(value, index, address);
            }
        }
        let stride = match (first_type, inst.immediate) {
            (Some((Space::Workgroup, pointee)), _) if self.workgroup_layout == Space::Workgroup => {
                b.types.layout(pointee).stride()
            }
            (_, Immediate::Stride(declared)) => declared,
            _ => 0,
        };
        let (x, y) = (b.arg(value, 0), b.arg(value, 1));
        let result = match inst.op {
            Op::PointerOffset | Op::PointerDifference if stride == 0 => {
                return Err(malformed("the pointer's type has no ArrayStride"));
            }
            Op::PointerOffset => {
                let elements = b.emit_folded(Op::SConvert, Type::U32, &[y]);
                let (zero, bytes) = (b.u32(0), b.binary_with(Op::Mul, elements, stride.into()));
                let step = b.construct(ADDRESS, &[zero, bytes]);
                b.redefine(value, Op::Add, &[x, step]);
                return Ok(Edit::Keep);
            }
            // It stays as a copy, so that its users can still look up what it pointed to.
            Op::PointerCast => {
                if first_type.is_some_and(|(space, _)| space == Space::Workgroup) {
                    check_cast(self.workgroup_layout)?;
                }
                b.redefine(value, Op::Let, &[x]);
                return Ok(Edit::Keep);
            }
            Op::PointerEqual => {
                let equal = b.compare(Op::Equal, x, y);
                b.emit(Op::All, Type::BOOL, &[equal])
            }
            Op::PointerDifference => {
                let difference = b.binary(Op::Sub, x, y);
                let bytes = b.part(difference, 1);
                let elements = b.binary_with(Op::SDiv, bytes, stride.into());
                b.emit(Op::SConvert, inst.ty, &[elements])
            }
            op if !OpSet::THROUGH_POINTER.has(op) || self.pointer_types[b.root_of(first)].is_none() => {
                return Ok(Edit::Keep);
            }
            // Each load or store through it rebuilds the whole chain of accesses.
            Op::Access => return Ok(Edit::Remove),
            _ => self.dereference(b, value)?,
        };
        Ok(result.get().map_or(Edit::Remove, Edit::Replace))
    }

    /// An address that is only compared may lead to any part, even one whose layout its type does not show.
    fn address(&self, b: &mut Builder, pointer: Value, is_compared: bool) -> Result<Value> {
        let (variable, (root, path)) = (b.root_of(pointer), b.path_of(pointer));
        let Some((space, mut ty)) = self.pointer_type(b, root) else { return Ok(pointer) };
        let mut inside = &path[..];
        let base = match self.targets.find(variable) {
            Some(target) => {
                let number;
                (number, inside) = target.number(b, &path)?;
                ty = if inside.len() < path.len() { b.types.innermost(ty) } else { ty };
                let parts = [number, b.u32(0)];
                b.construct(ADDRESS, &parts)
            }
            None if b.op(root) == Op::Zero => b.splat(ADDRESS, u64::MAX),
            None => root,
        };
        if pointer == variable {
            return Ok(base);
        }
        let space = if space == Space::Workgroup { self.workgroup_layout } else { space };
        let end = Cursor::new(space, ty, Offset::of(b, root)).follow(b, inside);
        if !is_compared {
            end.check_plain(&b.types)?;
        }
        let parts = [b.u32(0), end.offset.bytes(b)];
        let step = b.construct(ADDRESS, &parts);
        Ok(b.binary(Op::Add, base, step))
    }

    /// Repeats an instruction for each variable that its pointer could be in.
    fn dereference(&self, b: &mut Builder, value: Value) -> Result<Value> {
        let (root, ty) = (b.root_of(b.arg(value, 0)), b.ty(value));
        let Some((_, pointee)) = self.pointer_types[root] else { return Ok(value) };
        let reached = self.families.variables(root).iter().filter_map(|&variable| self.targets.find(variable));
        let numbers: Vec<u32> = reached.flat_map(Target::numbers).collect();
        if numbers.is_empty() {
            // The pointer can only be null, so the instruction is never reached, or may do anything.
            return Ok(if ty == Type::VOID { Value::NONE } else { b.zero(ty) });
        }
        let address = self.address(b, root, false)?;
        let (variable, offset) = (b.part(address, 0), b.part(address, 1));
        b.dispatch_among(variable, &numbers, ty, &mut |b, number| {
            let variable = self.targets.variable(b, number);
            Ok(repeat_at(b, value, pointee, variable, offset))
        })
        .map(|result| if ty == Type::VOID { Value::NONE } else { result })
    }
}
