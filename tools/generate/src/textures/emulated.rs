//! Samples and queries that WGSL has no function for.

use super::image::{FLAT, Image, SHAPES, Shape, construct};
use super::sample::{Arguments, Check, bind, compute_program, fragment_program, linear, with_flags};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, I32, Scalar, U32, float_bits};

/// The runner gives the samplers of these bindings one address mode each.
const BINDINGS: [u32; 3] = [1, 2, 3];
/// For those bindings, where the state must be given.
const STATES: [&str; 3] =
    ["linear,repeat", "nearest,mirror-repeat", "linear,clamp-to-edge,mipmap-filter:nearest,lod-min-clamp:1"];

pub fn programs() -> Vec<Program> {
    let flag = |name: &str, values: [&str; 3]| {
        [0, 1, 2].map(|at| format!("--{name} 0:{}={}", BINDINGS[at], values[at])).join(" ")
    };
    let (depth, states) = (flag("depth", ["true"; 3]), flag("sampler", STATES));
    let mut programs = vec![compute_program("emulated-sparse".into(), 64, sparse)];
    for shape in SHAPES {
        let name = |subject: &str| format!("emulated-{subject}-{}", shape.name());
        let compute = |subject: &str, checks: fn(&mut Module, Shape, &[Id; 2]) -> Vec<Check>| {
            compute_program(name(subject), 64, |module, position| checks(module, shape, position))
        };
        if matches!(shape.dim, "1D" | "2D") {
            programs.push(compute("integers", integers));
        }
        if shape.dim != "3D" {
            programs.push(with_flags(compute("depth-levels", depth_levels), &depth));
        }
        if !shape.is_cube() {
            programs.push(with_flags(compute("offsets", offsets), &states));
        }
        if !shape.arrayed {
            let query = fragment_program(name("level-query"), |module, position| level_query(module, shape, position));
            programs.push(with_flags(query, "--allow lod-query"));
        }
    }
    programs.push(with_flags(fragment_program("emulated-min-lod".into(), min_lod), "--allow min-lod"));
    programs.push(with_flags(fragment_program("emulated-depth-bias".into(), depth_bias), &depth));
    programs
}

/// Makes each call on an image at each of [`BINDINGS`]. A call is an opcode, and the operands after the image.
fn on_each(module: &mut Module, shape: Shape, scalars: [Scalar; 3], calls: &[(&str, String)]) -> Vec<Check> {
    let mut checks = Vec::new();
    for (binding, scalar) in BINDINGS.into_iter().zip(scalars) {
        let (handle, ty) = (bind(module, Image::sampled(shape, scalar), binding, true), scalar.lanes(4));
        for (number, (opcode, operands)) in calls.iter().enumerate() {
            let what = format!("call {number}, {opcode}, of binding {binding}");
            checks.push((what, ty, value!(module, ty, "{opcode} {handle} {operands}")));
        }
    }
    checks
}

/// Two gradients whose footprint is a power of two, since a device may approximate the logarithm of any other.
fn gradients(shape: Shape) -> String {
    let gradient = |lanes: [f32; 3]| F32.lanes(shape.axes()).constant(&lanes.map(float_bits)[..shape.axes() as usize]);
    [[0.0, 0.015625, 0.0], [0.125, 0.0, 0.0]].map(gradient).join(" ")
}

/// An offset that differs between invocations, and goes past WGSL's range.
fn varying_offset(module: &mut Module, shape: Shape) -> Id {
    module.require("ImageGatherExtended");
    let x = value!(module, I32, "OpISub {} %i32_10", value!(module, U32, "OpUMod %invocation %u32_21"));
    construct(module, I32, &[x, "%i32_m2".into(), "%i32_3".into()][..shape.axes() as usize])
}

fn integers(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Vec<Check> {
    let arguments = Arguments::new(module, shape, position);
    let (at, flat) = (&arguments.coordinate, format!("{}_0", F32.lanes(shape.axes())));
    let mut calls = vec![
        ("OpImageSampleExplicitLod", format!("{at} Lod %f32_0")),
        ("OpImageSampleExplicitLod", format!("{at} Grad {flat} {flat}")),
        ("OpImageSampleExplicitLod", format!("{at} Lod|Offset %f32_0 {}", varying_offset(module, shape))),
    ];
    let projective = arguments.projective.first().zip(arguments.offset());
    calls.extend(
        projective
            .map(|(at, offset)| ("OpImageSampleProjExplicitLod", format!("{at} Lod|ConstOffset %f32_0 {offset}"))),
    );
    on_each(module, shape, [U32, I32, U32], &calls)
}

fn depth_levels(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Vec<Check> {
    let Arguments { coordinate, .. } = Arguments::new(module, shape, position);
    // From below the first level to past the last.
    let level = linear(module, position, [608, 144, -899]);
    let mut levels = vec![format!("Lod {level}"), "Lod %f32_2".into()];
    levels.extend((!shape.is_cube()).then(|| format!("Grad {}", gradients(shape))));
    let calls: Vec<_> =
        levels.iter().map(|level| ("OpImageSampleExplicitLod", format!("{coordinate} {level}"))).collect();
    on_each(module, shape, [F32; 3], &calls)
}

fn offsets(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Vec<Check> {
    let Arguments { coordinate, level, .. } = Arguments::new(module, shape, position);
    let far = I32.lanes(shape.axes()).constant(&[-13i64 as u64, 9, 1][..shape.axes() as usize]);
    let operands = [
        format!("{coordinate} Lod|Offset {level} {}", varying_offset(module, shape)),
        format!("{coordinate} Grad|ConstOffset {} {far}", gradients(shape)),
    ];
    on_each(module, shape, [F32; 3], &operands.map(|operands| ("OpImageSampleExplicitLod", operands)))
}

/// Coordinates that move by a power of two of texels from one pixel to the next, and by less down the screen.
fn steady(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Id {
    let rows = match shape.is_cube() {
        true => [[0, 0, -128], [32, 0, -401], [0, 2, -19]],
        false => [[128, 0, -43], [0, 16, 157], [0, 8, 37]],
    };
    let lanes: Vec<_> = rows[..shape.axes() as usize].iter().map(|&row| linear(module, position, row)).collect();
    construct(module, F32, &lanes)
}

fn depth_bias(module: &mut Module, position: &[Id; 2]) -> Vec<Check> {
    let (at, bias) = (steady(module, FLAT, position), linear(module, position, [0, 208, -3099]));
    on_each(module, FLAT, [F32; 3], &[("OpImageSampleImplicitLod", format!("{at} Bias {bias}"))])
}

fn min_lod(module: &mut Module, position: &[Id; 2]) -> Vec<Check> {
    module.require("MinLod");
    // Lavapipe takes one clamp for a whole quad.
    let quad = position.each_ref().map(|axis| {
        let halved = value!(module, F32, "OpFMul {axis} %f32_0p5");
        value!(module, F32, "OpExtInst %glsl Floor {halved}")
    });
    let (at, least) = (steady(module, FLAT, position), linear(module, &quad, [0, 320, -299]));
    let calls = [
        ("OpImageSampleImplicitLod", format!("{at} MinLod {least}")),
        ("OpImageSampleImplicitLod", format!("{at} Bias|MinLod %f32_m1 {least}")),
        ("OpImageSampleExplicitLod", format!("{at} Grad|MinLod {} {least}", gradients(FLAT))),
    ];
    on_each(module, FLAT, [F32; 3], &calls)
}

fn level_query(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Vec<Check> {
    let (handle, at) = (bind(module, Image::sampled(shape, F32), 1, true), steady(module, shape, position));
    let ty = F32.lanes(shape.axes());
    let query = |scale: &str| {
        // A cube's direction gives the same level at any length.
        let scaled = value!(module, ty, "OpFMul {at} {ty}_{scale}");
        let both = value!(module, F32.lanes(2), "OpImageQueryLod {handle} {scaled}");
        (
            format!("the level at {scale} times"),
            F32.lanes(4),
            value!(module, F32.lanes(4), "OpCompositeConstruct {both} {both}"),
        )
    };
    ["1", "0p125", "8"].map(query).into()
}

/// Nothing here compares depths, which on a sparse image lavapipe does otherwise than on any other.
fn sparse(module: &mut Module, position: &[Id; 2]) -> Vec<Check> {
    module.require("SparseResidency");
    let Arguments { coordinate, level, .. } = Arguments::new(module, FLAT, position);
    let colour = Image::sampled(FLAT, F32);
    let sampled = bind(module, colour, 1, true);
    let [image_type, storage_type] =
        [colour, Image { format: Some("R32f"), ..colour }].map(|image| image.declare(module));
    module.resource("%storage", 2, "UniformConstant", &storage_type);
    module.global("%Sparse = OpTypeStruct %u32 %v4f32".into());
    let image = value!(module, image_type, "OpImage {sampled}");
    let calls = [
        ("SampleExplicitLod", format!("{sampled} {coordinate} Lod {level}")),
        ("Fetch", format!("{image} %v2i32_3_2 Lod %i32_1")),
        ("Gather", format!("{sampled} {coordinate} %u32_1")),
        ("Read", format!("{} %v2i32_3_2", value!(module, storage_type, "OpLoad %storage"))),
    ];
    let mut checks = Vec::new();
    for (access, operands) in calls {
        let pair = value!(module, "%Sparse", "OpImageSparse{access} {operands}");
        let code = value!(module, U32, "OpCompositeExtract {pair} 0");
        checks.push((access.into(), F32.lanes(4), value!(module, F32.lanes(4), "OpCompositeExtract {pair} 1")));
        let resident = value!(module, "%bool", "OpImageSparseTexelsResident {code}");
        checks.push((format!("{access} is resident"), Scalar::Bool.lanes(1), resident));
    }
    checks
}
