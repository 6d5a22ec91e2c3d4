//! What a texel of the border reads as, and how a depth compares. Both depend on the image's format, which only the
//! options can tell. They are asked only where the answer changes the result.

use super::site::Site;
use crate::common::coordinates::with_floats;
use crate::common::{descriptors, invalid_option};
use spv2wgsl_ir::{Builder, Op, Result, Scalar, Type, Value, Values, malformed, question, untranslated};
use spv2wgsl_types::{BorderColor, CompareFunction, DepthFormat, Error, ResourceFix, Role, Setting};

/// What a channel reads as if the format lacks it.
const ABSENT: [u8; 4] = [0, 0, 0, 1];

/// The border as the instruction sees it, in [`Site::texel_type`]. `dref` is what it is compared against, if it is.
pub(super) fn texel(b: &mut Builder, site: &Site<'_>, dref: Value) -> Result<Value> {
    let ty = site.texel_type();
    if dref.is_some() {
        let border = channel(b, site, 0)?;
        let depth = b.float(Type::F32, border.into());
        // Clamping moves a reference onto 0 or 1, which shows only in a test that tells those from what lies beyond.
        use CompareFunction::*;
        let clamp_shows = match site.state.compare {
            Some(Less | GreaterEqual) => border == 0,
            Some(Greater | LessEqual) => border == 1,
            other => matches!(other, Some(Equal | NotEqual)),
        };
        let reference = if clamp_shows { reference(b, site, dref)? } else { dref };
        let passed = compare(b, site, reference, depth)?;
        return Ok(b.construct(ty, &[passed]));
    }
    let mut lanes = Values::new();
    for lane in 0..ty.lanes() {
        let index = if site.op == Op::ImageGather { b.index(site.operands.component) } else { Some(lane) };
        let index = index.filter(|&index| index < 4);
        let index = index.ok_or_else(|| malformed("the component to gather must be a constant from 0 to 3"))?;
        let (number, ty) = (channel(b, site, index)?, ty.with_lanes(1));
        lanes.push(if ty.is_float() { b.float(ty, number.into()) } else { b.splat(ty, number.into()) });
    }
    Ok(b.construct(ty, &lanes))
}

/// One channel of the border. It replaces only those that the format has.
fn channel(b: &Builder, site: &Site<'_>, index: u32) -> Result<u8> {
    let colour = match site.state.border_color {
        BorderColor::TransparentBlack => [0, 0, 0, 0],
        BorderColor::OpaqueBlack => [0, 0, 0, 1],
        BorderColor::OpaqueWhite => [1, 1, 1, 1],
    };
    let (present, absent) = (colour[index as usize], ABSENT[index as usize]);
    let open = |error: Error| with_open(b, error, site, |fix| fix.channels = Setting::Open);
    match descriptors::options(b, site.context, site.source.descriptor).channels {
        _ if index == 0 || present == absent => Ok(present),
        _ if site.holds_depth => Ok(absent),
        Some(count @ 1..=4) => Ok(if index < count { present } else { absent }),
        Some(count) => Err(open(invalid_option(format!("{} cannot have {count} channels", label(b, site))))),
        None => Err(open(
            question(format!("a border around {} depends on its format, which is unknown", label(b, site)))
                .with_help("give the number of `channels` that its format has: the border replaces only those"),
        )),
    }
}

/// What depths are compared against. Vulkan clamps it for a normalized format.
pub(super) fn reference(b: &mut Builder, site: &Site<'_>, dref: Value) -> Result<Value> {
    match descriptors::options(b, site.context, site.source.descriptor).depth_format {
        Some(DepthFormat::Unorm) => Ok(with_floats(b, Op::Clamp, dref, &[0.0, 1.0])),
        Some(DepthFormat::Float) => Ok(dref),
        None => {
            let error =
                question(format!("this comparison with {} depends on its format, which is unknown", label(b, site)))
                    .with_help("give its `depthFormat`: the reference is clamped for `unorm`, and not for `float`");
            Err(with_open(b, error, site, |fix| fix.depth_format = Setting::Open))
        }
    }
}

/// 1 if a depth passes the sampler's comparison, and otherwise 0.
pub(super) fn compare(b: &mut Builder, site: &Site<'_>, reference: Value, depth: Value) -> Result<Value> {
    let op = match site.state.compare.ok_or_else(|| untranslated("a constant sampler that compares with a border"))? {
        CompareFunction::Never => return Ok(b.float(Type::F32, 0.0)),
        CompareFunction::Always => return Ok(b.float(Type::F32, 1.0)),
        CompareFunction::Less => Op::Less,
        CompareFunction::Equal => Op::Equal,
        CompareFunction::LessEqual => Op::LessEqual,
        CompareFunction::Greater => Op::Greater,
        CompareFunction::NotEqual => Op::NotEqual,
        CompareFunction::GreaterEqual => Op::GreaterEqual,
    };
    let passes = b.compare(op, reference, depth);
    Ok(b.convert(passes, Scalar::F32))
}

fn label(b: &Builder, site: &Site<'_>) -> String {
    format!(
        "{} ({})",
        b.variable_label(b.root_of(b.arg(site.operands.image, 0))),
        site.source.descriptor.key(Role::Resource)
    )
}

fn with_open(b: &Builder, error: Error, site: &Site<'_>, open: fn(&mut ResourceFix)) -> Error {
    error.with_fix(|fix| open(fix.resource(descriptors::options_key(b, site.context, site.source.descriptor))))
}
