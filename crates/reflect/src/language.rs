//! The language extensions of WGSL that a module needs.

use spv2wgsl_ir::{Op, OpSet};
use spv2wgsl_types::{Binding, Builtin, EntryPoint, Feature, LanguageFeature, ResourceLayout, TextureAccess};

pub(super) fn extensions(ops: OpSet, entry_points: &[EntryPoint], bindings: &[Binding]) -> Vec<LanguageFeature> {
    let mut needed = Vec::new();
    needed.extend(ops.has(Op::TextureBarrier).then_some(LanguageFeature::ReadonlyAndReadwriteStorageTextures));
    let has_packed_dot = ops.has(Op::Dot4I8Packed) || ops.has(Op::Dot4U8Packed);
    needed.extend(has_packed_dot.then_some(LanguageFeature::Packed4x8IntegerDotProduct));
    for binding in bindings {
        let ResourceLayout::StorageTexture { access, format, .. } = binding.layout.resource else { continue };
        if access != TextureAccess::WriteOnly {
            needed.push(LanguageFeature::ReadonlyAndReadwriteStorageTextures);
        }
        if format.feature(TextureAccess::WriteOnly) == Some(Feature::TextureFormatsTier1) {
            needed.push(LanguageFeature::TextureFormatsTier1);
        }
    }
    for entry in entry_points {
        if entry.inputs.iter().any(|input| matches!(input.builtin, Some(Builtin::SubgroupId | Builtin::NumSubgroups))) {
            needed.push(LanguageFeature::SubgroupId);
        }
        if entry.immediate.is_some() {
            needed.push(LanguageFeature::ImmediateAddressSpace);
        }
    }
    needed.sort_unstable();
    needed.dedup();
    needed
}
