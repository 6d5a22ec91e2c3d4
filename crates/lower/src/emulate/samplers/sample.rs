//! A sample: each mip level that contributes is filtered on its own, and mixed with the border.

use super::site::Site;
use super::{addressing, border, levels, loads};
use crate::common::coordinates::{Location, moved, with_floats};
use crate::common::detail;
use crate::common::naming::called;
use spv2wgsl_ir::{Builder, ImageOperands, Op, Result, Scalar, Type, Value};
use spv2wgsl_types::{FilterMode, SamplerAddressMode, SamplerState};

/// The filter within a level.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Nearest,
    Linear,
    /// Linear where this `bool` holds, since the sampler minifies with another filter than it magnifies with.
    LinearIf(Value),
}

pub(super) fn sample(b: &mut Builder, site: &Site<'_>) -> Result<Value> {
    let location = Location::of(b, site.source.image, &site.operands, site.flags);
    called(b, "position", location.position);
    let SamplerState { mag_filter, min_filter, mipmap_filter, .. } = site.state;
    let magnified = if mag_filter == FilterMode::Linear { Filter::Linear } else { Filter::Nearest };
    if site.only_level_0 {
        return at_level(b, site, location, Value::NONE, magnified);
    } else if is_alike_on_every_level(site) {
        return inside_or_border(b, site, location);
    }
    let lod = levels::level_of_detail(b, site, location.position);
    let filter = if min_filter == mag_filter {
        magnified
    } else {
        let zero = b.float(Type::F32, 0.0);
        let is_linear =
            b.compare(if min_filter == FilterMode::Linear { Op::Greater } else { Op::LessEqual }, lod, zero);
        Filter::LinearIf(called(b, "is_linear", is_linear))
    };
    let mip = levels::within_image(b, site, lod);
    let at = |b: &mut Builder, level: Value| {
        let level = called(b, "level", level);
        at_level(b, site, location, level, filter)
    };
    if mipmap_filter == FilterMode::Nearest {
        let level = detail::nearest_level(b, mip);
        return at(b, level);
    }
    let [finer, coarser] = [(Op::Floor, "finer"), (Op::Ceil, "coarser")].map(|(rounding, name)| {
        let level = b.unary(rounding, mip);
        at(b, level).map(|texel| called(b, name, texel))
    });
    let share = b.unary(Op::Fract, mip);
    Ok(b.emit(Op::Mix, site.texel_type(), &[finer?, coarser?, share]))
}

/// Whether the border is all that the bound sampler lacks, and a position is in it on every level or on none.
fn is_alike_on_every_level(site: &Site<'_>) -> bool {
    let ImageOperands { offset, bias, min_lod, .. } = site.operands;
    // WGSL compares at the implicit level, but at no other that could be named here.
    let has_plain_level = site.operands.has_implicit_level() && !bias.is_some() && site.state.mip_lod_bias == 0.0;
    [site.state.mag_filter, site.state.min_filter] == [FilterMode::Nearest; 2]
        && !offset.is_some()
        && !min_lod.is_some()
        && site.axes_with(SamplerAddressMode::MirrorClampToEdge).is_empty()
        && site.suits_sampler()
        && (has_plain_level || !site.compares())
}

fn inside_or_border(b: &mut Builder, site: &Site<'_>, location: Location) -> Result<Value> {
    let mut biased = *site;
    levels::add_bias(b, &mut biased);
    let texel = site.through_sampler(b, location, biased.operands);
    let whole = b.float(Type::vector(Scalar::F32, site.source.image.axes()), 1.0);
    let Some(inside) = addressing::is_inside(b, site, location.position, whole) else { return Ok(texel) };
    let border = border::texel(b, site, location.dref)?;
    Ok(b.select(inside, texel, border))
}

/// Whether the bound sampler can be made to read one level with the right filter.
fn sampler_serves(site: &Site<'_>) -> bool {
    let SamplerState { mag_filter, min_filter, lod_min_clamp, lod_max_clamp, .. } = site.state;
    // It would clamp a whole level to a fraction, and would magnify level 0. WGSL compares at no other level.
    let takes_any_level =
        lod_min_clamp.fract() == 0.0 && lod_max_clamp.fract() == 0.0 && min_filter == mag_filter && !site.compares();
    site.suits_sampler() && (site.only_level_0 || takes_any_level)
}

/// `level` is a whole number as a float, or absent for 0.
fn at_level(b: &mut Builder, site: &Site<'_>, location: Location, level: Value, filter: Filter) -> Result<Value> {
    let index = b.convert(level, Scalar::I32);
    let size = site.size(b, index);
    let size = called(b, "size", size);
    let unmoved = addressing::in_texels(b, site, location.position, size);
    let at = moved(b, unmoved, site.operands.offset);
    let at = addressing::mirror_once(b, site, at, size);
    called(b, "at", at);

    let texel = if sampler_serves(site) {
        let is_unchanged = at == unmoved && !site.state.unnormalized_coordinates;
        let position = if is_unchanged { location.position } else { normalized(b, at, size, filter) };
        let lod = level.get().unwrap_or_else(|| b.float(Type::F32, 0.0));
        site.through_sampler(b, Location { position, ..location }, ImageOperands { lod, ..ImageOperands::default() })
    } else {
        loads::filtered(b, site, Location { position: at, ..location }, index, size, filter)?
    };
    called(b, "texel", texel);

    let inside = (filter != Filter::Linear).then(|| addressing::is_inside(b, site, at, size)).flatten();
    let coverage = (filter != Filter::Nearest).then(|| addressing::coverage(b, site, at, size)).flatten();
    if inside.or(coverage).is_none() {
        return Ok(texel);
    }
    let border = border::texel(b, site, location.dref)?;
    let nearest = inside.map(|inside| b.select(inside, texel, border));
    let linear = coverage.map(|coverage| b.emit(Op::Mix, site.texel_type(), &[border, texel, coverage]));
    Ok(match (filter, nearest, linear) {
        (Filter::LinearIf(is_linear), Some(nearest), Some(linear)) => b.select(is_linear, linear, nearest),
        _ => nearest.or(linear).unwrap_or(texel),
    })
}

/// The coordinates for a position in texels. The nearest filter is aimed at the middle of its texel, since the division
/// could round a position on an edge to the wrong side.
fn normalized(b: &mut Builder, mut at: Value, size: Value, filter: Filter) -> Value {
    if filter == Filter::Nearest {
        let start = b.unary(Op::Floor, at);
        at = with_floats(b, Op::Add, start, &[0.5]);
    }
    b.binary(Op::Div, at, size)
}
