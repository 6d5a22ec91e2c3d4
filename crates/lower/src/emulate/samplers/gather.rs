//! A gather: the bound sampler takes four texels, and each that lies in the border is replaced.

use super::site::Site;
use super::{addressing, border};
use crate::common::coordinates::{Location, gather_corner};
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, ImageOperands, Op, Result, Type, Value};
use spv2wgsl_types::SamplerAddressMode;

/// For each axis, where the four texels of a gather start, from the point between them.
const STARTS: [[f64; 4]; 2] = [[-1.0, 0.0, 0.0, -1.0], [0.0, 0.0, -1.0, -1.0]];

pub(super) fn gather(b: &mut Builder, site: &Site<'_>) -> Result<Value> {
    let location = Location::of(b, site.source.image, &site.operands, site.flags);
    let size = site.size(b, Value::NONE);
    let size = called(b, "size", size);
    let at = addressing::in_texels(b, site, location.position, size);
    let four_at = |b: &mut Builder, offset: Value| {
        let corner = gather_corner(b, at, offset);
        let corner = addressing::mirror_once(b, site, corner, size);
        let corner = called(b, "corner", corner);
        let position = b.binary(Op::Div, corner, size);
        let operands = ImageOperands { component: site.operands.component, ..ImageOperands::default() };
        let texels = site.through_sampler(b, Location { position, ..location }, operands);
        let Some(inside) = each_is_inside(b, site, corner, size) else { return Ok(texels) };
        let border = border::texel(b, site, location.dref)?;
        Ok(b.select(inside, texels, border))
    };
    let Some(offsets) = site.operands.offsets.get() else { return four_at(b, site.operands.offset) };
    // Each offset selects the texel that its own gather returns last.
    b.list_parts(site.texel_type(), |b, index| {
        let offset = b.access(offsets, index);
        four_at(b, offset).map(|texels| b.part(texels, 3))
    })
}

/// Whether each of the four texels is in the image. `None` if there is no border.
fn each_is_inside(b: &mut Builder, site: &Site<'_>, corner: Value, size: Value) -> Option<Value> {
    let (ty, mut inside) = (Type::VEC4F, None);
    for axis in site.axes_with(SamplerAddressMode::ClampToBorder) {
        let [middle, end] = [corner, size].map(|vector| {
            let lane = b.part(vector, axis);
            b.construct(ty, &[lane])
        });
        let starts = STARTS[axis as usize].map(|start| b.float(Type::F32, start));
        let starts = b.construct(ty, &starts);
        let starts = b.binary(Op::Add, middle, starts);
        let starts = called(b, ["columns", "rows"][axis as usize], starts);
        let within = addressing::is_within(b, starts, end);
        inside = Some(inside.map_or(within, |so_far| b.binary(Op::And, so_far, within)));
    }
    inside.map(|inside| called(b, "inside", inside))
}
