//! Makes the blocks in workgroup memory that start at the same byte views of one variable.
//!
//! ```text
//! load (access %halves, 0u, %i)          load (access (at_offset %workgroup_memory, 0u), 0u, %i)
//! ```
//!
//! WGSL has no unions. The `memory` pass declares that variable as an array of words. A block that is alone, and is only
//! used as the type that it has, cannot show its layout, and stays a variable of that type.

use crate::Context;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, Contains, Edit, Global, GlobalData, MemoryFlags, Op, OpSet, Result, Space, Table, Value, limit, limits,
    malformed, rewrite,
};

/// The operations by which a shader can tell where the parts of a variable lie.
const REVEALING: OpSet = OpSet::of(&[Op::PointerCast, Op::PointerOffset, Op::PointerDifference]);

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let uses = Uses::of(b);
    let reach = uses.of_entry_points(b);
    let with = |flags: MemoryFlags| {
        let has_flags =
            |global: &Global| b[*global].decorations.memory & (MemoryFlags::BLOCK | MemoryFlags::ALIASED) == flags;
        reach.globals.iter().copied().filter(has_flags).collect::<Vec<_>>()
    };
    let (aliased, apart) = (with(MemoryFlags::BLOCK | MemoryFlags::ALIASED), with(MemoryFlags::BLOCK));
    b.globals.handles().for_each(|global| b[global].decorations.memory -= MemoryFlags::BLOCK | MemoryFlags::ALIASED);

    let mut homes: Table<Global, Value> = Table::default();
    for blocks in std::iter::once(&aliased[..]).chain(apart.chunks(1)).filter(|blocks| !blocks.is_empty()) {
        let (first, mut bytes) = (b[blocks[0]].value, 0);
        for &block in blocks {
            bytes = bytes.max(size(b, block).map_err(|error| error.at(b[b[block].value].origin))?);
        }
        // WGSL's own layout must not take more of the scarce memory, which WebGPU counts in units of 16 bytes.
        let fits = b.types.layout(b.pointee(first)).size <= bytes.next_multiple_of(16);
        if blocks.len() > 1 || reach.ops.has_any(REVEALING) || !fits {
            let home = declare_words(b, bytes);
            b[home].origin = b[first].origin;
            blocks.iter().for_each(|&block| homes[block] = home);
        }
    }
    rewrite(b, &OpSet::ALL, |b, value| {
        for index in 0..b.args(value).len() {
            let arg = b.arg(value, index);
            if let Some(home) = b.as_global(arg).and_then(|global| homes[global].get()) {
                let start = b.u32(0);
                let view = b.emit(Op::AtOffset, b.ty(arg), &[home, start]);
                b.set_arg(value, index, view);
            }
        }
        Ok(Edit::Keep)
    })
}

fn size(b: &mut Builder, block: Global) -> Result<u32> {
    let ty = b.pointee(b[block].value);
    b.spend_on(ty)?;
    match b.types.extent(ty, Space::Workgroup)? {
        _ if b.types.contains(ty, Contains::BOOL) => Err(malformed("a block in workgroup memory cannot hold a bool")),
        bytes if bytes as usize > limits::VALUE_BYTES => {
            Err(limit("the size in bytes of a block in workgroup memory", limits::VALUE_BYTES))
        }
        bytes => Ok(bytes),
    }
}

fn declare_words(b: &mut Builder, bytes: u32) -> Value {
    let (ty, name) = (b.types.block_of_words(bytes.div_ceil(4).max(1)), b.add_name("workgroup_memory"));
    let mut data = GlobalData::default();
    data.decorations.memory = MemoryFlags::EXPLICIT_LAYOUT;
    b.add_global(Space::Workgroup, ty, name, data)
}
