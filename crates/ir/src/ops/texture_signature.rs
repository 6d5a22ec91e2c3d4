//! The type rule of WGSL's texture functions.

use super::signature::is_index;
use crate::{Effect, Family, Inst, Module, Op, Scalar, TextureClass, Type, TypeKind};
use spv2wgsl_types::{TextureAccess, ViewDimension};

/// One argument of a texture function. Some are there only for some textures, and some are optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    Texture,
    Sampler,
    /// A comparison sampler.
    Comparer,
    /// Float coordinates, or their gradient.
    Position,
    /// Integer coordinates.
    Location,
    /// The array index, which only an arrayed texture takes.
    Layer,
    /// A bias, or a depth to compare against.
    Float,
    /// The level of detail: a float, or for a depth texture an integer.
    Level,
    OptionalLevel,
    /// The mip level or the sample index. A storage texture takes neither.
    LevelOrSample,
    /// An offset in texels, which is optional.
    Offset,
    /// The channel to gather. A depth texture takes none.
    Channel,
    Texel,
    /// What an atomic combines the texel with.
    Operand,
}

pub(super) fn check(module: &Module, inst: &Inst, expected: &[Argument]) -> Option<bool> {
    let mut given = module.operands(inst).iter().map(|&arg| module.ty(arg)).peekable();
    let texture = given.clone().find_map(|ty| module.types.as_texture(ty))?;
    let is_depth = texture.class == TextureClass::Depth;
    let access = if let TextureClass::Storage(_, access) = texture.class { Some(access) } else { None };
    let (axes, size_lanes) = match texture.dimension {
        ViewDimension::D1 => (1, 1),
        ViewDimension::D2 | ViewDimension::D2Array => (2, 2),
        ViewDimension::Cube | ViewDimension::CubeArray => (3, 2),
        ViewDimension::D3 => (3, 3),
    };
    let texel = Type::vector(texture.channel(), 4);
    for &argument in expected {
        let is_there = match argument {
            Argument::Layer => texture.is_arrayed(),
            Argument::Channel => !is_depth,
            Argument::LevelOrSample => access.is_none(),
            Argument::Offset | Argument::OptionalLevel => given.peek().is_some(),
            _ => true,
        };
        let ty = if is_there { given.next()? } else { continue };
        let fits = match argument {
            Argument::Texture => module.types.as_texture(ty).is_some(),
            Argument::Sampler => module.types.kind(ty) == TypeKind::Sampler { comparison: false },
            Argument::Comparer => is_depth && module.types.kind(ty) == TypeKind::Sampler { comparison: true },
            Argument::Position => ty == Type::vector(Scalar::F32, axes),
            Argument::Location => ty.is_int() && ty.lanes() == axes,
            Argument::Offset => ty == Type::vector(Scalar::I32, axes),
            Argument::Float => ty == Type::F32,
            Argument::Level if !is_depth => ty == Type::F32,
            Argument::Texel => ty == texel && access? != TextureAccess::ReadOnly,
            Argument::Operand => ty == texel.with_lanes(1) && access? == TextureAccess::Atomic,
            _ => is_index(ty),
        };
        fits.then_some(())?;
    }
    let result = match inst.op {
        op if op.effect() == Effect::Write => Type::VOID,
        Op::TextureDimensions => Type::vector(Scalar::U32, size_lanes),
        op if op.family() == Family::TextureQuery => Type::U32,
        Op::TextureGather | Op::TextureGatherCompare => texel,
        _ if is_depth => Type::F32,
        _ => texel,
    };
    Some(given.next().is_none() && inst.ty == result)
}
