//! Fits a texel to the four channels that WGSL moves, and back to the type that an instruction declares.

use spv2wgsl_ir::{Builder, Module, Scalar, TextureClass, TextureSource, Type, Value, Values};

/// Four lanes of `scalar`, of which those that `value` lacks are zero.
pub(crate) fn widen(b: &mut Builder, value: Value, scalar: Scalar) -> Value {
    let mut parts = Values::from_slice(&[b.convert(value, scalar)]);
    parts.resize(5 - b.ty(value).lanes() as usize, b.zero(scalar.into()));
    b.construct(Type::vector(scalar, 4), &parts)
}

/// Whether a texture has a depth format, whichever type it is seen as.
pub(crate) fn reads_depth(module: &Module, texture: Value, source: TextureSource) -> bool {
    module.types.as_texture(module.ty(texture)).is_some_and(|texture| texture.class == TextureClass::Depth)
        || source.image.sampled_type.is_float() && source.holds_depth
}

/// A depth as a colour, (d, 0, 0, 1), in so many lanes.
pub(crate) fn from_depth(b: &mut Builder, depth: Value, lanes: u32) -> Value {
    let (zero, one) = (b.float(Type::F32, 0.0), b.float(Type::F32, 1.0));
    b.construct(Type::vector(Scalar::F32, lanes), &[depth, zero, zero, one][..lanes as usize])
}

/// The first lanes of `value`, as the type that the instruction declares.
pub(crate) fn narrow(b: &mut Builder, value: Value, ty: Type) -> Value {
    let value = b.lanes(value, 0, ty.lanes());
    b.convert_like(value, ty)
}
