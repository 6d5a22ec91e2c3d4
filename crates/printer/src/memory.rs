//! What wgpu adds to memory: atomics of other types, and the attributes of a buffer.

use crate::printer::Printer;
use spv2wgsl_ir::{Global, MemoryFlags, Module, Op, Scalar, Space, TypeKind, Value};
use spv2wgsl_types::Feature;

/// The flags that a variable's declaration shows. HLSL has none for a buffer that is only read, and nothing can write
/// that meanwhile.
fn declared_flags(module: &Module, global: Global) -> MemoryFlags {
    let is_shown = Feature::MemoryDecorationCoherent.is_built() && module[global].writable;
    if is_shown { module[global].decorations.memory } else { MemoryFlags::empty() }
}

/// Whether a load through a pointer must happen once, and in its place.
pub(crate) fn is_volatile(module: &Module, pointer: Value) -> bool {
    let is_declared_so = |global| declared_flags(module, global).contains(MemoryFlags::WGSL_VOLATILE);
    module.ty(pointer).points_into(Space::Storage)
        && module.as_global(module.root_of(pointer)).is_some_and(is_declared_so)
}

impl Printer<'_> {
    pub(crate) fn memory_attributes(&mut self, global: Global) {
        let flags = declared_flags(self.module, global);
        if flags.contains(MemoryFlags::WGSL_COHERENT) {
            self.push("@coherent ");
            self.require(Feature::MemoryDecorationCoherent);
        }
        if flags.contains(MemoryFlags::WGSL_VOLATILE) {
            self.push("@volatile ");
            self.require(Feature::MemoryDecorationVolatile);
        }
    }

    pub(crate) fn atomic_type(&mut self, scalar: Scalar) {
        self.note_scalar(scalar);
        if scalar == Scalar::F32 {
            self.require(Feature::ShaderFloat32Atomic);
        } else if self.module.types.is_native(scalar.into()) {
            self.require(Feature::ShaderInt64AtomicMinMax);
        }
        self.out.extend(["atomic<", scalar.name(), ">"]);
    }

    /// Requires all operations on 64-bit atomics, unless this is one that Metal has: an unsigned minimum or maximum in a
    /// buffer, with no result. naga would let a load, a store or a signed one pass too.
    pub(crate) fn note_atomic(&mut self, atomic: Value) {
        let (module, pointer) = (self.module, self.module.arg(atomic, 0));
        let TypeKind::Atomic(scalar) = module.types.kind(module.pointee(pointer)) else { return };
        let is_everywhere = matches!(module.op(atomic), Op::AtomicMin | Op::AtomicMax)
            && !scalar.is_signed()
            && module.space(pointer) == Some(Space::Storage)
            && !self.inlining.is_used(atomic);
        if module.types.is_native(scalar.into()) && !is_everywhere {
            self.require(Feature::ShaderInt64AtomicAllOps);
        }
    }
}
