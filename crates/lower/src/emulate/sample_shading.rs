//! Gives a fragment shader that runs for each sample the position and the coverage that Vulkan would.
//!
//! ```text
//! main(%mask @sample_mask, %i @sample_index)          %mask = and %coverage, (shl 1u, %i)
//! ```
//!
//! Under sample shading, Vulkan's `FragCoord` is the position of the sample and its `SampleMask` has only that
//! sample's bit. In WGSL the position may be the pixel's centre, and the mask may have the bits of every sample.

mod position_uses;

use crate::Context;
use crate::common::sample_pattern;
use spv2wgsl_ir::{Builder, EntryPoint, Module, Op, Result, Type, Value};
use spv2wgsl_types::Builtin;

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let count = context.options.sample_count;
    for entry in 0..b.entry_points.len() {
        let has_samples = std::mem::take(&mut b.entry_points[entry].per_sample) && count != Some(1);
        let Some((_, sample)) = input(b, entry, Builtin::SampleIndex).filter(|_| has_samples) else { continue };
        correct(b, entry, Builtin::SampleMask, |b, coverage| {
            let one = b.u32(1);
            let own_bit = b.binary(Op::ShiftLeft, one, sample);
            b.binary(Op::And, coverage, own_bit)
        });
        let position = input(b, entry, Builtin::Position);
        match position.and_then(|(_, position)| position_uses::finer_than_pixels(b, entry, position)) {
            Some(_) if count.is_some() => correct(b, entry, Builtin::Position, |b, given| at_sample(b, given, sample)),
            Some(origin) => b.refuse(sample_pattern::needs_count("under sample shading, FragCoord").at(origin)),
            None => {}
        }
    }
    Ok(())
}

/// A built-in parameter of an entry point, and its place among the parameters.
fn input(module: &Module, entry: usize, builtin: Builtin) -> Option<(usize, Value)> {
    let EntryPoint { function, parameters, .. } = &module.entry_points[entry];
    let index = parameters.iter().position(|attributes| attributes.builtin == Some(builtin))?;
    Some((index, module.params(*function)[index]))
}

/// Makes the uses of a built-in parameter, if there is one, see what `compute` makes of it.
fn correct(b: &mut Builder, entry: usize, builtin: Builtin, compute: impl FnOnce(&mut Builder, Value) -> Value) {
    let Some((index, old)) = input(b, entry, builtin) else { return };
    let (ty, name, body) = (b.ty(old), b.add_name(builtin.as_str()), b[b.entry_points[entry].function].body);
    let (given, params) = (b.add_parameter(ty, name), b[body].params);
    b.list_mut(params)[index] = given;
    b.prepend(body, |b| {
        let corrected = compute(b, given);
        b.redefine(old, Op::Let, &[corrected]);
        b.keep(old);
    });
}

/// The position of a sample, from a position anywhere in its pixel: Dawn gives the centre, and wgpu what the driver
/// does. Depth and 1/w are linear across the screen, so their derivatives carry them to the sample.
fn at_sample(b: &mut Builder, given: Value, sample: Value) -> Value {
    let (xy, zw) = (b.lanes(given, 0, 2), b.lanes(given, 2, 2));
    let (corner, location) = (b.unary(Op::Floor, xy), sample_pattern::location(b, sample));
    let sample_xy = b.binary(Op::Add, corner, location);
    let distance = b.binary(Op::Sub, sample_xy, xy);
    let sample_zw = (0..).zip([Op::DpdxFine, Op::DpdyFine]).fold(zw, |so_far, (axis, derivative)| {
        let (slope, along) = (b.emit(derivative, Type::VEC2F, &[zw]), b.part(distance, axis));
        let change = b.emit(Op::Product, Type::VEC2F, &[slope, along]);
        b.binary(Op::Add, so_far, change)
    });
    b.construct(b.ty(given), &[sample_xy, sample_zw])
}
