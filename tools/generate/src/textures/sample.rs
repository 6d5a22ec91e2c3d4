//! Sampling, gathering and comparison, with each operand.
//!
//! Implicit levels need a fragment shader. There every pixel makes every check, and shows one: that whose number is
//! `(x + 7y)` modulo their count.

use super::image::{Image, SHAPES, Shape, combined_type, construct};
use crate::Program;
use crate::module::{Id, Module, Stage};
use crate::results::Recorder;
use crate::ty::{F32, I32, Scalar, Type, U32, float_bits};

pub const TOLERANCE: f32 = 2e-3;

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Explicit,
    Implicit,
    Gather,
    /// Gathers with offsets that WGSL cannot take as they are.
    GatherOffsets,
}

pub fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for shape in SHAPES {
        let mut families = vec![(Family::Explicit, "sample-explicit"), (Family::Implicit, "sample-implicit")];
        if shape.dim == "2D" || shape.is_cube() {
            families.push((Family::Gather, "gather"));
        }
        if shape.dim == "2D" {
            families.push((Family::GatherOffsets, "gather-offsets"));
        }
        for (family, name) in families {
            programs.push(program(format!("{name}-{}", shape.name()), shape, family, false));
            if shape.dim != "3D" {
                programs.push(program(format!("{name}-{}-compare", shape.name()), shape, family, true));
            }
        }
    }
    programs
}

/// A result, with its description and type.
pub type Check = (String, Type, Id);

fn program(name: String, shape: Shape, family: Family, compare: bool) -> Program {
    if family != Family::Implicit {
        return compute_program(name, 64, |module, position| checks(module, shape, family, compare, position.clone()));
    }
    fragment_program(name, |module, position| {
        let scaled = position.each_ref().map(|axis| value!(module, F32, "OpFMul {axis} %f32_0p25"));
        checks(module, shape, family, compare, scaled)
    })
}

/// `checks` is given the position of the pixel.
pub fn fragment_program(name: String, checks: impl FnOnce(&mut Module, &[Id; 2]) -> Vec<Check>) -> Program {
    let mut module = Module::new(3, Stage::Fragment);
    module.begin_main();
    let position = [0, 1].map(|lane| value!(module, F32, "OpCompositeExtract %position {lane}"));
    let results = checks(&mut module, &position);
    show_one(&mut module, &position, results);
    module.end_main();
    Program {
        name,
        assembly: module.assembly(),
        buffers: Vec::new(),
        floats: Vec::new(),
        expected: None,
        equivalent: None,
    }
}

/// Has a program translated with these flags of the command.
pub fn with_flags(program: Program, flags: &str) -> Program {
    Program { assembly: program.assembly.replacen('\n', &format!("\n; flags: {flags}\n"), 1), ..program }
}

/// `checks` is given the [`grid_position`].
pub fn compute_program(
    name: String,
    invocations: u32,
    checks: impl FnOnce(&mut Module, &[Id; 2]) -> Vec<Check>,
) -> Program {
    let mut recorder = Recorder::new(3, invocations);
    recorder.module.begin_main();
    let position = grid_position(&mut recorder.module);
    for (what, ty, value) in checks(&mut recorder.module, &position) {
        recorder.record(&what, ty, &value, TOLERANCE);
    }
    recorder.finish(name, Vec::new())
}

/// The invocation's place in a grid eight wide, standing in for a pixel's.
pub fn grid_position(module: &mut Module) -> [Id; 2] {
    ["OpUMod", "OpUDiv"]
        .map(|opcode| value!(module, F32, "OpConvertUToF {}", value!(module, U32, "{opcode} %invocation %u32_8")))
}

/// `(a x + b y + c) / 1024`, which is exact, so that both sides sample at the very same place.
pub fn linear(module: &mut Module, [x, y]: &[Id; 2], factors: [i16; 3]) -> Id {
    let [a, b, c] = factors.map(|factor| F32.lanes(1).constant(&[float_bits(f32::from(factor) / 1024.0)]));
    let (ax, by) = (value!(module, F32, "OpFMul {x} {a}"), value!(module, F32, "OpFMul {y} {b}"));
    value!(module, F32, "OpFAdd {} {c}", value!(module, F32, "OpFAdd {ax} {by}"))
}

fn show_one(module: &mut Module, position: &[Id; 2], results: Vec<Check>) {
    module.variable("%color", "Output", "%v4f32", "");
    module.decorate("%color", "Location 0");
    let [x, y] = position.each_ref().map(|axis| value!(module, U32, "OpConvertFToU {axis}"));
    let pixel = value!(module, U32, "OpIAdd {x} {}", value!(module, U32, "OpIMul {y} %u32_7"));
    let shown = value!(module, U32, "OpUMod {pixel} %u32_{}", results.len());
    let mut color = Id::from("%v4f32_0");
    for (number, (what, ty, mut value)) in results.into_iter().enumerate() {
        if ty.lanes == 1 {
            value = construct(module, F32, &vec![value; 4]);
        }
        let chosen = value!(module, "%bool", "OpIEqual {shown} %u32_{number}");
        let chosen = construct(module, Scalar::Bool, &vec![chosen; 4]);
        color = value!(module, "%v4f32", "OpSelect {chosen} {value} {color} ; check {number}: {what}");
    }
    emit!(module, "OpStore %color {color}");
}

fn checks(module: &mut Module, shape: Shape, family: Family, compare: bool, position: [Id; 2]) -> Vec<Check> {
    let gathers = matches!(family, Family::Gather | Family::GatherOffsets);
    let scalars = if gathers && !compare { &[F32, F32, I32, U32][..] } else { &[F32, F32] };
    let arguments = Arguments::new(module, shape, &position);
    let mut results = Vec::new();
    for (index, &scalar) in (0..).zip(scalars) {
        let combined = index != 1;
        let image = Image { depth: if combined { u32::from(compare) } else { 2 }, ..Image::sampled(shape, scalar) };
        let handle = bind(module, image, 2 * index + 1, combined);
        let calls =
            if gathers { arguments.gathers(module, family, compare) } else { arguments.samples(family, compare) };
        let ty = scalar.lanes(if compare && !gathers { 1 } else { 4 });
        for (opcode, operands) in calls {
            let words: Vec<_> = operands.split_whitespace().filter(|word| !word.starts_with('%')).collect();
            let what = format!("{opcode} {} of binding {}", words.join(" "), 2 * index + 1);
            results.push((what, ty, value!(module, ty, "{opcode} {handle} {operands}")));
        }
    }
    results
}

/// Declares an image at `binding`, with its sampler either there or at the next, and gives the sampled image.
pub fn bind(module: &mut Module, image: Image, binding: u32, combined: bool) -> Id {
    let ty = image.declare(module);
    let (combined_type, variable) = (combined_type(module, &ty), format!("%image{binding}"));
    if combined {
        module.resource(&variable, binding, "UniformConstant", &combined_type);
        return value!(module, combined_type, "OpLoad {variable}");
    }
    module.global("%Sampler = OpTypeSampler".into());
    module.resource(&variable, binding, "UniformConstant", &ty);
    module.resource("%sampler", binding + 1, "UniformConstant", "%Sampler");
    let (image, sampler) = (value!(module, ty, "OpLoad {variable}"), value!(module, "%Sampler", "OpLoad %sampler"));
    value!(module, combined_type, "OpSampledImage {image} {sampler}")
}

/// Operand values that vary with the position.
pub struct Arguments {
    shape: Shape,
    pub coordinate: Id,
    /// The coordinate with a spare lane, where it has room for one.
    padded: Id,
    /// Coordinates times 2, then 2; one of them with a spare lane where there is room.
    pub projective: Vec<Id>,
    reference: Id,
    pub level: Id,
}

impl Arguments {
    pub fn new(module: &mut Module, shape: Shape, position: &[Id; 2]) -> Self {
        // The constants keep clear of texel edges and face edges, and of ties between layers.
        let axes = if shape.is_cube() {
            [[272, 16, -1003], [-32, 240, -797], [112, -176, 261]]
        } else {
            [[144, 16, -43], [-16, 112, 157], [48, 80, 37]]
        };
        let mut lanes: Vec<_> =
            axes[..shape.axes() as usize].iter().map(|&row| linear(module, position, row)).collect();
        let mut projective = Vec::new();
        if !shape.arrayed && !shape.is_cube() {
            let mut scaled: Vec<_> = lanes.iter().map(|lane| value!(module, F32, "OpFMul {lane} %f32_2")).collect();
            for last in ["%f32_2", "%f32_9"].into_iter().take(4 - lanes.len()) {
                scaled.push(last.into());
                projective.push(construct(module, F32, &scaled));
            }
        }
        if shape.arrayed {
            lanes.push(linear(module, position, [400, 176, -901]));
        }
        let coordinate = construct(module, F32, &lanes);
        lanes.push("%f32_9".into());
        let padded = construct(module, F32, &lanes[..lanes.len().min(4)]);
        let (reference, level) = (linear(module, position, [32, 80, 101]), linear(module, position, [208, 144, -299]));
        Self { shape, coordinate, padded, projective, reference, level }
    }

    pub fn offset(&self) -> Option<Id> {
        let axes = self.shape.axes();
        (!self.shape.is_cube()).then(|| I32.lanes(axes).constant(&[-3i64 as u64, 7, 1][..axes as usize]))
    }

    /// Opcodes, with the operands that follow the image.
    fn samples(&self, family: Family, compare: bool) -> Vec<(String, String)> {
        let gradient = F32.lanes(self.shape.axes());
        let [dx, dy] = [[0.3125, 0.0625, 0.125], [-0.03125, 0.1875, 0.0625]]
            .map(|lanes| gradient.constant(&lanes.map(float_bits)[..gradient.components()]));
        // WGSL compares only at level 0 or at the implicit level.
        let levels = match (family, compare) {
            (Family::Implicit, true) => vec![("", String::new())],
            (Family::Implicit, false) => vec![("", String::new()), ("Bias", self.level.clone())],
            (_, true) => vec![("Lod", "%f32_0".into()), ("Grad", format!("{gradient}_0 {gradient}_0"))],
            (_, false) => vec![("Lod", self.level.clone()), ("Grad", format!("{dx} {dy}"))],
        };
        let (dref, reference) = if compare { ("Dref", self.reference.as_str()) } else { ("", "") };
        let lod = if family == Family::Implicit { "ImplicitLod" } else { "ExplicitLod" };
        let mut calls = Vec::new();
        for (index, (mask, values)) in levels.iter().enumerate() {
            let projective = self.projective.iter().cycle().nth(index).map(|coordinate| ("Proj", coordinate));
            for (proj, coordinate) in [("", [&self.coordinate, &self.padded][index])].into_iter().chain(projective) {
                let opcode = format!("OpImageSample{proj}{dref}{lod}");
                calls.push((opcode.clone(), format!("{coordinate} {reference} {mask} {values}")));
                if let Some(offset) = self.offset() {
                    let mask = format!("{mask}|ConstOffset");
                    calls.push((
                        opcode,
                        format!("{coordinate} {reference} {} {values} {offset}", mask.trim_start_matches('|')),
                    ));
                }
            }
        }
        calls
    }

    fn gathers(&self, module: &mut Module, family: Family, compare: bool) -> Vec<(String, String)> {
        let mut operands = vec![String::new(), String::new()];
        operands.extend(self.offset().map(|offset| format!("ConstOffset {offset}")));
        if family == Family::GatherOffsets {
            module.require("ImageGatherExtended");
            module.global(
                "%offsets = OpConstantComposite %array_4_v2i32 %v2i32_0_1 %v2i32_m2_3 %v2i32_5_m1 %v2i32_m8_7".into(),
            );
            let x = value!(module, I32, "OpISub {} %i32_3", value!(module, U32, "OpUMod %invocation %u32_7"));
            let offset = construct(module, I32, &[x, "%i32_m2".into()]);
            operands = vec![format!("Offset {offset}"), "ConstOffsets %offsets".into(), "Offset %v2i32_2_m1".into()];
        }
        let components = ["%i32_3", "%u32_0", "%i32_1"];
        let call = |(operands, component): (&String, &str)| match compare {
            true => ("OpImageDrefGather".into(), format!("{} {} {operands}", self.coordinate, self.reference)),
            false => ("OpImageGather".into(), format!("{} {component} {operands}", self.coordinate)),
        };
        operands.iter().zip(components).skip(usize::from(compare && family == Family::Gather)).map(call).collect()
    }
}
