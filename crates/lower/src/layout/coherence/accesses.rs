//! Lists the accesses of an entry point that another workgroup could observe.

use rustc_hash::{FxHashMap, FxHashSet};
use spv2wgsl_ir::analysis::Writes;
use spv2wgsl_ir::{
    BarrierFlags, Function, Global, ImageOperands, MemoryFlags, Module, Op, OpSet, Space, Table, Type, Value,
};
use spv2wgsl_types::Slot;

/// An atomic, or an access to a buffer or image that is marked as shared with other invocations.
pub(super) struct Access {
    pub inst: Value,
    pub variable: Global,
    /// `BUFFER_MEMORY` or `IMAGE_MEMORY`.
    pub memory: BarrierFlags,
    pub is_atomic: bool,
    pub is_coherent: bool,
    /// An atomic whose result nothing uses does not count as a read.
    pub reads: bool,
    pub writes: bool,
    /// Whether the entry point both reads and writes this place. Nothing else can carry data within one dispatch.
    pub is_exchanged: bool,
    place: Place,
}

impl Access {
    /// The coordinates of an access to an image; none for a buffer.
    pub fn coordinates(&self, module: &Module) -> Value {
        let is_image = self.memory == BarrierFlags::IMAGE_MEMORY;
        if is_image { ImageOperands::from_args(module.args(self.inst)).coords } else { Value::NONE }
    }
}

/// A descriptor, and the member of its block where that is known.
type Place = (Option<Slot>, Option<u32>);

#[derive(Default)]
pub(super) struct Traffic {
    /// Sorted by instruction.
    pub accesses: Vec<Access>,
    pub barriers: Vec<Value>,
    /// Whether all that is exchanged is one scalar. Atomics carry that exactly, with no help from barriers.
    pub exchanges_one_scalar: bool,
}

impl Traffic {
    pub fn of(module: &Module, functions: &[Function]) -> Self {
        let (mut traffic, mut is_used) = (Self::default(), Table::<Value, bool>::default());
        for &function in functions {
            module.visit(module[function].body, &mut |value, inst| {
                module.operands(inst).iter().for_each(|&arg| is_used[arg] = true);
                traffic.barriers.extend((inst.op == Op::Barrier).then_some(value));
                traffic.accesses.extend(shared_access(module, value));
            });
        }
        traffic.accesses.sort_unstable_by_key(|access| access.inst);
        traffic.accesses.iter_mut().for_each(|access| access.reads &= is_used[access.inst]);
        traffic.forget_members_of_views();
        traffic.find_exchanges(module);
        traffic
    }

    pub fn at(&self, inst: Value) -> Option<&Access> {
        self.accesses.binary_search_by_key(&inst, |access| access.inst).ok().map(|index| &self.accesses[index])
    }

    /// Members tell places apart only where a descriptor is always reached through one block, and never as a whole.
    fn forget_members_of_views(&mut self) {
        let mut only_variable: FxHashMap<Option<Slot>, Option<Global>> = FxHashMap::default();
        for access in &self.accesses {
            let own = access.place.1.map(|_| access.variable);
            only_variable.entry(access.place.0).and_modify(|only| *only = only.filter(|_| *only == own)).or_insert(own);
        }
        for Access { place: (descriptor, member), .. } in &mut self.accesses {
            *member = only_variable[descriptor].and(*member);
        }
    }

    fn find_exchanges(&mut self, module: &Module) {
        let places = |test: fn(&Access) -> bool| -> FxHashSet<Place> {
            self.accesses.iter().filter(|access| test(access)).map(|access| access.place).collect()
        };
        let (read, written) = (places(|access| access.reads), places(|access| access.writes));
        for access in &mut self.accesses {
            access.is_exchanged = read.contains(&access.place) && written.contains(&access.place);
        }
        let mut scalars = self.accesses.iter().filter(|access| access.is_exchanged).map(|access| {
            let pointer = module.arg(access.inst, 0);
            let indices: Option<Vec<u32>> =
                module.path_of(pointer).1.iter().map(|&index| module.index(index)).collect();
            let is_fixed = module.pointee(pointer).lanes() == 1 && module.op(module.path_of(pointer).0) == Op::Global;
            indices
                .filter(|_| is_fixed && !module.op(access.inst).moves_matrix())
                .map(|indices| (access.variable, indices))
        });
        let first = scalars.next().flatten();
        self.exchanges_one_scalar = first.is_some() && scalars.all(|other| other == first);
    }
}

fn shared_access(module: &Module, value: Value) -> Option<Access> {
    let (op, first) = (module.op(value), module.arg(value, 0));
    let is_atomic = OpSet::ATOMIC.has(op) || op == Op::ImageAtomic;
    let (pointer, memory) = match op {
        Op::ImageRead | Op::ImageWrite | Op::ImageAtomic => (module.arg(first, 0), BarrierFlags::IMAGE_MEMORY),
        _ if (is_atomic || matches!(op, Op::Load | Op::Store) || op.moves_matrix())
            && module.space(first) == Some(Space::Storage) =>
        {
            (first, BarrierFlags::BUFFER_MEMORY)
        }
        _ => return None,
    };
    let variable = module.as_global(module.root_of(pointer))?;
    let (root, path) = module.path_of(pointer);
    let member = path.first().filter(|_| module.op(root) != Op::AtOffset).and_then(|&index| module.index(index));
    let flags = match member.and_then(|member| module.types.members(module.pointee(root)).get(member as usize)) {
        Some(member) => module[variable].decorations.memory | member.decorations.memory,
        None => module.memory_flags(variable),
    };
    (is_atomic || flags.intersects(MemoryFlags::COHERENT | MemoryFlags::NON_PRIVATE)).then(|| Access {
        inst: value,
        variable,
        memory,
        is_atomic,
        is_coherent: flags.contains(MemoryFlags::COHERENT),
        reads: module.ty(value) != Type::VOID,
        writes: Writes::of(module, &module[value]).intersects(Writes::BUFFER | Writes::IMAGE),
        is_exchanged: false,
        place: (module[variable].descriptor, member),
    })
}
