//! Joins stores to the lanes of one vector, which is how glslang assigns to a swizzle.

use super::loads::same_place;
use spv2wgsl_ir::analysis::Location;
use spv2wgsl_ir::{Builder, Op, Value, Values};

/// The stores to one vector's lanes since the last instruction that could see them.
#[derive(Default)]
pub(in crate::optimize) struct LaneStores {
    vector: Value,
    /// The one store that stands for them all.
    store: Value,
    lanes: [Value; 4],
}

impl LaneStores {
    /// Ends the run, because something else accesses memory or changes control flow.
    pub fn interrupt(&mut self) {
        self.store = Value::NONE;
    }

    /// If `store` continues a run, makes it store the whole vector, and the earlier one nothing.
    pub fn join(&mut self, b: &mut Builder, store: Value) {
        let (pointer, value) = (b[store].first(), b[store].second());
        let vector = b[pointer].first();
        let ty = b.pointee(vector);
        let is_own = b.op(pointer) == Op::Access
            && matches!(Location::of(b, pointer), Location::Local(_) | Location::Private(_));
        let Some(lane) = b.index(b[pointer].second()).filter(|&lane| is_own && lane < ty.lanes()) else {
            return self.interrupt();
        };
        if !self.store.is_some() || !same_place(b, self.vector, vector) {
            *self = Self { vector, ..Self::default() };
        }
        self.lanes[lane as usize] = value;
        let earlier = std::mem::replace(&mut self.store, store);
        if !earlier.is_some() {
            return;
        }
        // An unused copy, which the sweep removes.
        let unstored = b[earlier].second();
        b.redefine(earlier, Op::Let, &[unstored]);
        b[earlier].ty = b.ty(unstored);

        let old = b.load(vector);
        let lanes: Values =
            (0..ty.lanes()).map(|lane| self.lanes[lane as usize].get().unwrap_or_else(|| b.part(old, lane))).collect();
        let whole = super::constructed(b, ty, &lanes);
        b.set_args(store, &[vector, whole]);
    }
}
