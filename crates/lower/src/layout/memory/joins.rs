//! Joins the stores that together cover a word or a vector, which then needs no atomics and no array of lanes.
//!
//! ```text
//! store halves[2 * i], %a; store halves[2 * i + 1], %b          store words[i], (%a | %b << 16u)
//! store v.x, %a; store v.y, %b                                  store v, (construct %a, %b)
//! ```
//!
//! The joined store takes the place of the last, so nothing between them may see that memory.

use super::address::Address;
use super::{is_watched, words};
use crate::common::offsets::{Cursor, Offset};
use spv2wgsl_ir::analysis::Location;
use spv2wgsl_ir::{
    Builder, Contains, Edit, Effect, MemoryFlags, Module, Op, OpSet, Region, Result, Space, Table, Type, Value, Values,
    rewrite,
};

/// The most words and vectors that wait for their other stores at one time.
const MOST_OPEN: usize = 64;
/// The largest value that is taken apart, in bytes with a word for each narrow integer. A larger one is stored in a loop.
const LARGEST_SPLIT: u32 = 1024;

/// `emulated` has the scalars that make an array of words of a buffer that holds them.
pub(super) fn run(b: &mut Builder, emulated: Contains) -> Result {
    let stores = OpSet::of(&[Op::Store]);
    rewrite(b, &stores, |b, store| {
        let (pointer, value) = (b.arg(store, 0), b.arg(store, 1));
        if b.ty(value).lanes() == 1 || !is_in_words(b, pointer, emulated) {
            return Ok(Edit::Keep);
        }
        split(b, pointer, value).map(|()| Edit::Remove)
    })?;

    let mut search = Search { module: b, emulated, complete: Vec::new(), joined_in: Table::default() };
    b.call_order.iter().for_each(|&function| search.region(b[function].body));
    let Search { complete, joined_in, .. } = search;
    rewrite(b, &stores, |b, store| {
        let Some(group) = joined_in[store].map(|index| &complete[index]) else { return Ok(Edit::Keep) };
        if group.last == store {
            if group.is_word { store_word(b, group) } else { store_vector(b, group) }
        }
        Ok(Edit::Remove)
    })
}

/// Whether a pointer leads to narrow scalars in a buffer that will be an array of words.
fn is_in_words(module: &Module, pointer: Value, emulated: Contains) -> bool {
    module.space(pointer) == Some(Space::Storage)
        && module.types.contains(module.pointee(pointer), Contains::NARROW)
        && module.types.contains(module.pointee(module.root_of(pointer)), emulated)
}

/// Stores each narrow scalar by itself.
fn split(b: &mut Builder, pointer: Value, value: Value) -> Result {
    let (ty, count) = (b.ty(value), b.types.part_count(b.ty(value)));
    if !b.types.contains(ty, Contains::NARROW) || count == 0 || b.types.layout(ty).size > LARGEST_SPLIT {
        b.store(pointer, value);
        return Ok(());
    }
    b.check_budget()?;
    (0..count).try_for_each(|index| {
        let (part, part_value) = (b.part(pointer, index), b.part(value, index));
        split(b, part, part_value)
    })
}

/// Stores to one word or vector.
struct Group {
    start: Address,
    is_word: bool,
    /// The store that starts at each byte or lane.
    stores: [Value; 4],
    last: Value,
    /// A bit for each byte or lane that has yet to be stored.
    missing: u32,
}

struct Search<'m> {
    module: &'m Module,
    emulated: Contains,
    complete: Vec<Group>,
    /// For a store, the index of its group in `complete`.
    joined_in: Table<Value, Option<usize>>,
}

impl Search<'_> {
    fn region(&mut self, region: Region) {
        let (module, mut open) = (self.module, Vec::<Group>::new());
        for &value in &module[region].insts {
            let (inst, pointer) = (&module[value], module[value].first());
            if matches!(inst.op, Op::Load | Op::Store) {
                if Location::of(module, pointer) == Location::Shared {
                    self.access(&mut open, value);
                }
            } else if !matches!(inst.op.effect(), Effect::Pure | Effect::Declares) {
                open.clear();
            }
            if inst.op.is_construct() {
                module[inst.control()].regions().for_each(|inner| self.region(inner));
            }
        }
    }

    fn access(&mut self, open: &mut Vec<Group>, access: Value) {
        let (module, piece) = (self.module, self.piece(access));
        // A group stays open past a piece at a known distance from it, and past an access to another binding, since
        // WebGPU lets no writable memory be on two.
        let binding = module.as_global(module.root_of(module.arg(access, 0))).map(|global| module[global].descriptor);
        let is_apart = |Group { start, .. }: &Group| match &piece {
            Some((piece, _)) if piece.start.variable == start.variable => piece.start.terms == start.terms,
            _ => binding.is_some_and(|binding| binding != module[start.variable].descriptor),
        };
        open.retain(is_apart);
        let Some((mut group, covered)) = piece else { return };
        if let Some(earlier) = open.iter().position(|earlier| earlier.start == group.start).map(|at| open.remove(at))
            && earlier.missing & covered == covered
        {
            group = Group { last: access, ..earlier };
        }
        group.stores[covered.trailing_zeros() as usize] = access;
        group.missing &= !covered;
        if group.missing == 0 {
            let stores = group.stores.iter().filter(|store| store.is_some());
            stores.for_each(|&store| self.joined_in[store] = Some(self.complete.len()));
            self.complete.push(group);
        } else if open.len() < MOST_OPEN {
            open.push(group);
        }
    }

    /// If it stores a known part of a word or vector: an empty group for that, and the bytes or lanes that it covers.
    fn piece(&self, store: Value) -> Option<(Group, u32)> {
        let (module, pointer) = (self.module, self.module.arg(store, 0));
        let (scalar, 1) = module.pointee(pointer).shape().filter(|_| module.op(store) == Op::Store)? else {
            return None;
        };
        let is_word = is_in_words(module, pointer, self.emulated);
        let (start, count, covered) = if is_word {
            let address = Address::of(module, pointer)?;
            let byte = address.terms.iter().all(|term| term.1.is_multiple_of(4)).then_some(address.fixed % 4)?;
            (Address { fixed: address.fixed - byte, ..address }, 4, ((1 << scalar.bytes()) - 1) << byte)
        } else {
            let vector = module.arg(pointer, 0);
            let lanes = module.pointee(vector).lanes();
            let lane = module
                .index(module.arg(pointer, 1))
                .filter(|&lane| lane < lanes && module.op(pointer) == Op::Access)?;
            (Address::of(module, vector)?, lanes, 1 << lane)
        };
        let group = Group { start, is_word, stores: [Value::NONE; 4], last: store, missing: (1 << count) - 1 };
        let is_volatile = module[group.start.variable].decorations.memory.contains(MemoryFlags::WGSL_VOLATILE);
        (!is_watched(module, group.start.variable) && !is_volatile).then_some((group, covered))
    }
}

fn store_vector(b: &mut Builder, group: &Group) {
    let vector = b.arg(b.arg(group.last, 0), 0);
    let lanes: Values = group.stores.iter().filter_map(|store| Some(b.arg(store.get()?, 1))).collect();
    let value = b.construct(b.pointee(vector), &lanes);
    b.store(vector, value);
}

fn store_word(b: &mut Builder, group: &Group) {
    let mut value = b.u32(0);
    for (byte, &store) in (0..).zip(&group.stores).filter(|(_, store)| store.is_some()) {
        let bits = words::low_bits(b, b.arg(store, 1));
        let placed = b.binary_with(Op::ShiftLeft, bits, 8 * byte);
        value = b.binary(Op::Or, value, placed);
    }
    let (root, path) = b.path_of(b.arg(group.stores[0], 0));
    let start = Cursor::new(Space::Storage, b.pointee(root), Offset::default());
    let index = start.follow(b, &path).offset.word(b);
    let view = b.types.strided_array(Type::U32, 0, 4);
    let zero = b.u32(0);
    let view = b.emit(Op::AtOffset, view.pointer(Space::Storage), &[root, zero]);
    let word = b.access(view, index);
    b.store(word, value);
}
