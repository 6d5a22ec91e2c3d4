//! Takes derivatives in a compute shader, through workgroup memory.
//!
//! ```text
//! dpdx %v                                  (call %quad_slopes, %v)[0]
//! spirv.image_sample coords: %uv           spirv.image_sample coords: %uv, ddx: ..., ddy: ...
//! ```
//!
//! WGSL has derivatives only in a fragment shader. Its quad operations are no help, since it does not say which
//! invocations of a workgroup form a quad. Vulkan asks only that a quad runs a derivative together; the `uniformity` pass
//! brings the rest of the workgroup to its barriers.

use crate::Context;
use crate::common::coordinates::Location;
use crate::common::implicit_level::sample_by;
use crate::common::naming::called;
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, DerivativeGroup, Edit, EntryPoint, Family, Function, ImageOperands, Inst, Module, Op, OpSet, Result,
    Scalar, Space, Type, Value, Values, internal, limit, limits, malformed, question, rewrite, untranslated,
};
use spv2wgsl_types::Setting;

const DERIVATIVES: OpSet = OpSet::family(Family::Derivative).union(OpSet::of(&[Op::ImageSample]));
/// As many as keep an array of four floats for each within the size of any other variable.
const MOST_INVOCATIONS: u32 = (limits::VALUE_BYTES / 16) as u32;

/// The workgroup as rows of invocations, in order of index. A quad is two by two of them.
#[derive(Clone, Copy, PartialEq)]
struct Grid {
    width: u32,
    invocations: u32,
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    let (uses, mut grids, mut widest) = (Uses::of(b), Vec::new(), 0);
    for entry in &b.entry_points {
        let (mut lanes, mut moves) = (0, None);
        for function in uses.callees_first([entry.function]) {
            b.visit(b[function].body, &mut |_, inst| {
                lanes = lanes.max(derived_lanes(b, inst));
                moves = moves.or(depends_on_quads(b, inst).then_some(inst.origin));
            });
        }
        if let Some(origin) = moves.filter(|_| entry.derivative_group.is_some()) {
            return Err(untranslated("a subgroup operation or id in a workgroup of derivative groups")
                .with_help("exchange those values through workgroup memory")
                .at(origin));
        }
        if lanes > 0 {
            grids.push(Grid::of(b, entry).map_err(|error| error.at(entry.origin))?);
        }
        widest = widest.max(lanes);
    }
    b.entry_points.iter_mut().for_each(|entry| entry.derivative_group = None);
    if grids.iter().any(|&grid| grid != grids[0]) {
        return Err(question("these entry points take derivatives among different invocations".into())
            .with_help("translate each alone")
            .with_fix(|fix| fix.entry_point = Setting::Open));
    }
    let Some(&Some(grid)) = grids.first() else { return Ok(()) };
    let exchange = grid.exchange(b, Type::vector(Scalar::F32, widest))?;
    rewrite(b, &DERIVATIVES, |b, value| edit(b, value, exchange))?;
    b.call_order.insert(0, exchange);
    Ok(())
}

/// How many lanes an instruction takes the derivatives of.
fn derived_lanes(module: &Module, inst: &Inst) -> u32 {
    match inst.op {
        Op::ImageSample if ImageOperands::from_args(module.operands(inst)).has_implicit_level() => {
            module.texture_source(inst.first()).map_or(0, |source| source.image.axes())
        }
        op if op.family() == Family::Derivative => inst.ty.lanes(),
        _ => 0,
    }
}

/// Vulkan puts a derivative group in four neighbouring lanes of one subgroup, and such an instruction may rely on that.
/// Even a vote does, if it is what makes a quad branch together.
fn depends_on_quads(module: &Module, inst: &Inst) -> bool {
    use BuiltIn::*;
    let builtin = module.decorations(inst.first()).builtin;
    let tells_lane = matches!(
        builtin,
        Some(
            SubgroupId
                | SubgroupLocalInvocationId
                | SubgroupEqMask
                | SubgroupGeMask
                | SubgroupGtMask
                | SubgroupLeMask
                | SubgroupLtMask
        )
    );
    tells_lane || inst.op.family() == Family::Subgroup
}

fn edit(b: &mut Builder, value: Value, exchange: Function) -> Result<Edit> {
    let inst @ Inst { op, ty, .. } = b[value];
    if derived_lanes(b, &inst) == 0 {
        return Ok(Edit::Keep);
    } else if op == Op::ImageSample {
        let mut operands = ImageOperands::from_args(b.args(value));
        let source = b.texture_source(operands.image).ok_or_else(|| internal("an image has no texture"))?;
        let position = Location::of(b, source.image, &operands, inst.image_flags()).position;
        let gradients = slopes(b, position, exchange);
        sample_by(b, gradients, &mut operands);
        b.set_args(value, &operands.to_args());
        return Ok(Edit::Keep);
    }
    // Vulkan lets a coarse derivative be the fine one.
    let [across, down] = slopes(b, inst.first(), exchange);
    let result = match op {
        Op::Dpdx | Op::DpdxFine | Op::DpdxCoarse => across,
        Op::Dpdy | Op::DpdyFine | Op::DpdyCoarse => down,
        _ => {
            let [across, down] = [across, down].map(|slope| b.unary(Op::Abs, slope));
            b.binary(Op::Add, across, down)
        }
    };
    Ok(Edit::Replace(b.convert_like(result, ty)))
}

/// The fine derivatives of a value, as `f32`.
fn slopes(b: &mut Builder, value: Value, exchange: Function) -> [Value; 2] {
    let (lanes, widest) = (b.ty(value).lanes(), b.ty(b.params(exchange)[0]));
    let (mut parts, zero) = (Values::from_slice(&[b.convert(value, Scalar::F32)]), b.zero(Type::F32));
    parts.resize((1 + widest.lanes() - lanes) as usize, zero);
    let padded = b.construct(widest, &parts);
    let both = b.call(exchange, &[padded]);
    let both = called(b, "slopes", both);
    [0, 1].map(|axis| {
        let slope = b.part(both, axis);
        b.lanes(slope, 0, lanes)
    })
}

impl Grid {
    fn of(module: &Module, entry: &EntryPoint) -> Result<Option<Self>> {
        let Some(group) = entry.derivative_group else { return Ok(None) };
        let [x, y, z] = entry.workgroup_size.map(|size| module.index(size).unwrap_or(0));
        let invocations = x.saturating_mul(y).saturating_mul(z);
        let width = if group == DerivativeGroup::Quads { x } else { 2 };
        if invocations > MOST_INVOCATIONS {
            Err(limit("the number of invocations in a workgroup that takes derivatives", MOST_INVOCATIONS as usize))
        } else if group.divides([x, y, z]) && invocations > 0 {
            Ok(Some(Self { width, invocations }))
        } else {
            Err(malformed("the workgroup does not divide into derivative groups"))
        }
    }

    /// Defines the function that takes a value, and returns its differences across and down the invocation's quad.
    fn exchange(self, b: &mut Builder, ty: Type) -> Result<Function> {
        let [function_name, name] = ["quad_slopes", "value"].map(|name| b.add_name(name));
        let (memory_type, result_type) = (b.types.array(ty, self.invocations), b.types.array(ty, 2));
        let memory = b.add_own_global(Space::Workgroup, memory_type, "quad_values");
        let value = b.add_parameter(ty, name);
        b.define(function_name, result_type, &[value], &mut |b| {
            let index = b.builtin_input(BuiltIn::LocalInvocationIndex, Type::U32);
            let own = b.access(memory, index);
            b.store(own, value);
            b.emit(Op::WorkgroupBarrier, Type::VOID, &[]);
            let differences = [(1, "left"), (self.width, "top")].map(|(stride, name)| {
                let place = if stride == 1 { index } else { b.binary_with(Op::UDiv, index, stride.into()) };
                let is_second = b.binary_with(Op::And, place, 1);
                let back = if stride == 1 { is_second } else { b.binary_with(Op::Mul, is_second, stride.into()) };
                let first = b.binary(Op::Sub, index, back);
                let (first, second) = (called(b, name, first), b.binary_with(Op::Add, first, stride.into()));
                let [to, from] = [second, first].map(|index| {
                    let pointer = b.access(memory, index);
                    b.load(pointer)
                });
                b.binary(Op::Sub, to, from)
            });
            let result = b.construct(result_type, &differences);
            called(b, "slopes", result);
            b.emit(Op::WorkgroupBarrier, Type::VOID, &[]);
            Ok(result)
        })
    }
}
