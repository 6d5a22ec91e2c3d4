//! The language extensions of WGSL that a module needs.

use spv2wgsl_ir::{Module, Op};
use spv2wgsl_types::*;

pub(super) fn extensions(module: &Module, entry_points: &[EntryPoint], bindings: &[Binding]) -> Vec<LanguageFeature> {
    let mut needed = Vec::new();
    module.visit_functions(|_, inst| match inst.op {
        Op::TextureBarrier => needed.push(LanguageFeature::ReadonlyAndReadwriteStorageTextures),
        Op::Dot4I8Packed | Op::Dot4U8Packed => needed.push(LanguageFeature::Packed4x8IntegerDotProduct),
        _ => {}
    });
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
