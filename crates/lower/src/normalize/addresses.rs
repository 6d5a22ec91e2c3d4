//! Makes each access through a buffer device address one to a storage buffer that the host binds.
//!
//! ```text
//! load (spirv.at_address %memory, %a)         switch (%a.y - 128) >> 8 { 0: load (at_offset %buffer0, %a.x)   1: ... }
//! ```
//!
//! WebGPU has no addresses, so the host makes them with [`device_address`]: the low word is an offset, and the high one
//! tells the buffer. With one buffer there is no `switch`. The `memory` pass declares each as an array of words.

use crate::Context;
use crate::common::offsets::{Cursor, Offset, repeat_at};
use crate::common::{address_buffers, invalid_option, used_values};
use spv2wgsl_ir::analysis::{Uses, Writes};
use spv2wgsl_ir::{Builder, Edit, Module, Op, OpSet, Result, Scalar, Space, Table, Type, Value, rewrite};
use spv2wgsl_types::{ADDRESS_BUFFER_BITS, Error, ResourceKey, Setting, Stage, device_address};

const OPS: OpSet = OpSet::THROUGH_POINTER.union(OpSet::of(&[Op::AtAddress, Op::AddressOf]));

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let (is_used, stages) = (used_values(b), stages_of_instructions(b));
    let mut buffers = vec![Value::NONE; address_buffers::count(context)? as usize];
    rewrite(b, &OPS, |b, value| {
        let result = match b.op(value) {
            Op::AtAddress => return Ok(Edit::Remove),
            _ if b.op(b.root_of(b.arg(value, 0))) != Op::AtAddress => return Ok(Edit::Keep),
            Op::AddressOf if is_used[value] => address_of(b, b.arg(value, 0))?,
            // Each load or store rebuilds the whole chain of accesses.
            Op::AddressOf | Op::Access => return Ok(Edit::Remove),
            _ => dereference(b, context, &mut buffers, value, stages[value])?,
        };
        Ok(if b.ty(value) == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    })
}

/// For each instruction, the flags of the stages that run it.
fn stages_of_instructions(module: &Module) -> Table<Value, u32> {
    let (uses, mut stages) = (Uses::of(module), Table::of(&module.values));
    for &stage in Stage::ALL {
        let entries = module.entry_points.iter().filter(|entry| entry.stage == stage).map(|entry| entry.function);
        for function in uses.callees_first(entries) {
            module.visit(module[function].body, &mut |value, _| stages[value] |= stage.flag());
        }
    }
    stages
}

/// The shader can see all 64 bits of the result, so they are all computed.
fn address_of(b: &mut Builder, pointer: Value) -> Result<Value> {
    let (root, path) = b.path_of(pointer);
    let mut cursor = Cursor::new(Space::Storage, b.pointee(root), Offset::default());
    let (base, wide) = (b.arg(root, 1), Type::from(Scalar::U64));
    let mut address = b.bitcast(base, wide);
    for index in path {
        let stride;
        (cursor, stride) = cursor.enter(&b.types, b.index(index));
        if stride > 0 && !b.is_zero(index) {
            let elements = b.emit_folded(Op::SConvert, wide, &[index]);
            let bytes = b.binary_with(Op::Mul, elements, stride.into());
            address = b.binary(Op::Add, address, bytes);
        }
    }
    if let members @ 1.. = cursor.offset.fixed_bytes {
        address = b.binary_with(Op::Add, address, members.into());
    }
    cursor.check_plain(&b.types)?;
    Ok(b.bitcast(address, Type::ADDRESS))
}

/// Repeats an instruction for each buffer that it can reach. `buffers` has those that are declared so far.
fn dereference(
    b: &mut Builder,
    context: Context<'_>,
    buffers: &mut [Value],
    value: Value,
    stages: u32,
) -> Result<Value> {
    let (root, ty) = (b.root_of(b.arg(value, 0)), b.ty(value));
    let (memory, address, pointee) = (b.arg(root, 0), b.arg(root, 1), b.pointee(root));
    let writes = Writes::of(b, &b[value]) == Writes::BUFFER;
    let stages = Stage::ALL.iter().filter(|stage| stages & stage.flag() != 0);
    let reachable: Vec<u32> = (0..buffers.len() as u32)
        .filter(|&number| stages.clone().any(|&stage| address_buffers::is_visible(context, number, stage)))
        .filter(|&number| !writes || address_buffers::is_writable(context, number) != Some(false))
        .collect();
    let (Some(&first), Some(&last)) = (reachable.first(), reachable.last()) else {
        return Err(unreachable_memory(context, writes));
    };
    let offset = b.part(address, 0);
    let selector = if first == last { Value::NONE } else { buffers_after(b, address, first) };
    b.dispatch(selector, last - first + 1, ty, |b, index| {
        let number = first + index;
        if !reachable.contains(&number) {
            return Ok(if ty == Type::VOID { Value::NONE } else { b.zero(ty) });
        }
        let buffer = &mut buffers[number as usize];
        *buffer = buffer.get().unwrap_or_else(|| address_buffers::declare(b, context, number, memory));
        Ok(repeat_at(b, value, pointee, *buffer, offset))
    })
}

/// The number of the buffer whose start is nearest to an address, less `first`.
fn buffers_after(b: &mut Builder, address: Value, first: u32) -> Value {
    let lowest = device_address(first, 0) - (1 << (ADDRESS_BUFFER_BITS - 1));
    let high = b.part(address, 1);
    let above = b.binary_with(Op::Sub, high, lowest >> 32);
    b.binary_with(Op::ShiftRight, above, (ADDRESS_BUFFER_BITS - 32).into())
}

fn unreachable_memory(context: Context<'_>, writes: bool) -> Error {
    let verb = if writes { "writes" } else { "reads" };
    let key = ResourceKey::AddressBuffer(0);
    invalid_option(format!("the shader {verb} through a device address, and no address buffer lets it"))
        .with_help("a write needs a writable address buffer, and a vertex shader one that is read-only")
        .with_fix(|fix| match context.options.layout {
            Some(_) => fix.layout = Setting::Open,
            None => fix.resource(key).access = Setting::Open,
        })
}
