//! Texel buffers and the images that live in a buffer, in each format and shape, within their bounds and beyond.

use super::image::{BUFFER, FLAT, Image, SHAPES, Shape, texel_coordinate};
use super::storage::FORMATS;
use crate::Program;
use crate::module::Id;
use crate::results::Recorder;
use crate::ty::{F32, I32, Scalar, Type, U32, float_bits};
use spv2wgsl_types::{ScalarType, StorageFormat};

/// They take neighbouring texels, which share a word in the narrow formats. The smallest image has twice as many.
const INVOCATIONS: u32 = 16;

pub fn programs() -> Vec<Program> {
    let of_webgpu = StorageFormat::ALL.iter().filter(|&&format| format != StorageFormat::R64Uint);
    let mut programs: Vec<Program> = of_webgpu.map(|&format| fetches(format)).collect();
    let shapes = SHAPES.into_iter().cycle();
    programs
        .extend(FORMATS.into_iter().zip(shapes).map(|((format, name), shape)| loads_and_stores(format, name, shape)));
    for (scalar, name, shapes) in [(U32, "R32ui", &SHAPES[..]), (I32, "R32i", &[FLAT]), (F32, "R32f", &[FLAT])] {
        let shapes = shapes.iter().copied().chain([BUFFER]);
        programs.extend(shapes.map(|shape| atomics(Image { format: Some(name), ..Image::sampled(shape, scalar) })));
    }
    programs
}

fn scalar_of(format: StorageFormat) -> Scalar {
    match format.channel_type() {
        ScalarType::U32 => U32,
        ScalarType::I32 => I32,
        _ => F32,
    }
}

fn begin() -> Recorder {
    let mut recorder = Recorder::new(4, INVOCATIONS);
    recorder.module.require("StorageImageExtendedFormats");
    recorder.module.begin_main();
    recorder
}

fn finish(recorder: Recorder, name: String, flags: &str) -> Program {
    let program = recorder.finish(name, Vec::new());
    Program { assembly: format!("; flags: {flags}\n{}", program.assembly), ..program }
}

/// An image whose size is recorded.
struct Bound {
    shape: Shape,
    variable: Id,
    image: Id,
    size: Id,
}

impl Bound {
    fn new(recorder: &mut Recorder, image: Image, binding: u32) -> Self {
        let (module, shape) = (&mut recorder.module, image.shape);
        let (ty, variable) = (image.declare(module), format!("%image{binding}"));
        module.resource(&variable, binding, "UniformConstant", &ty);
        let (image, size_type) = (value!(module, ty, "OpLoad {variable}"), I32.lanes(shape.size_lanes()));
        let size = value!(module, size_type, "OpImageQuerySize {image}");
        recorder.record(&format!("size of binding {binding}"), size_type, &size, 0.0);
        Self { shape, variable, image, size }
    }

    /// A texel for each invocation: texel number `first` and every `step`th after it.
    fn inside(&self, recorder: &mut Recorder, first: u32, step: u32) -> Id {
        let module = &mut recorder.module;
        let offset = value!(module, U32, "OpIMul %invocation %u32_{step}");
        let index = value!(module, U32, "OpIAdd {offset} %u32_{first}");
        texel_coordinate(module, self.shape, I32.lanes(self.shape.size_lanes()), &self.size, &index, I32)
    }

    /// Coordinates that are out of bounds on one axis only, and so would hit another texel or the padding if they were
    /// not tested.
    fn outside(&self, recorder: &mut Recorder) -> Vec<Id> {
        let (inside, ty) = (self.inside(recorder, 0, 1), I32.lanes(self.shape.texel_lanes()));
        // Every image's extents are at most 32, and a texel buffer has 1,021 texels in a whole number of words.
        let beyond = if self.shape == BUFFER { 1024 } else { 32 };
        let moves = (0..ty.lanes).map(|axis| (axis, beyond)).chain([(0, u64::wrapping_neg(beyond))]);
        let moved = |(axis, distance)| {
            let lanes: Vec<u64> = (0..ty.lanes).map(|lane| if lane == axis { distance } else { 0 }).collect();
            value!(recorder.module, ty, "OpIAdd {inside} {}", ty.constant(&lanes))
        };
        moves.map(moved).collect()
    }

    fn read(&self, recorder: &mut Recorder, instruction: &str, ty: Type, at: &str) {
        let texel = value!(recorder.module, ty, "{instruction} {} {at}", self.image);
        recorder.record(&format!("{instruction} of {} at {at}", self.variable), ty, &texel, 1e-6);
    }
}

fn fetches(format: StorageFormat) -> Program {
    let (mut recorder, scalar) = (begin(), scalar_of(format));
    let buffer = Bound::new(&mut recorder, Image::sampled(BUFFER, scalar), 1);
    // The second run passes the last texel.
    let inside = [buffer.inside(&mut recorder, 3, 61), buffer.inside(&mut recorder, 1010, 1)];
    for at in inside.into_iter().chain(buffer.outside(&mut recorder)) {
        buffer.read(&mut recorder, "OpImageFetch", scalar.lanes(4), &at);
    }
    finish(recorder, format!("texels-fetch-{format}"), &format!("--format 0:1={format}"))
}

fn loads_and_stores(format: StorageFormat, name: &'static str, shape: Shape) -> Program {
    let (mut recorder, scalar) = (begin(), scalar_of(format));
    let texel = texel(&mut recorder, format);
    for (binding, shape) in [(1, BUFFER), (2, shape)] {
        let image = Bound::new(&mut recorder, Image { format: Some(name), ..Image::sampled(shape, scalar) }, binding);
        // Whatever the size wraps them to, even texels are read and odd ones written.
        let (read, written) = (image.inside(&mut recorder, 2, 62), image.inside(&mut recorder, 1, 2));
        let outside = image.outside(&mut recorder);
        // SwiftShader reads garbage out of bounds if a storage texel is less than a word.
        let is_narrow = format.channel_bits().iter().sum::<u32>() < 32;
        for at in outside.iter().filter(|_| !is_narrow).chain([&read]) {
            image.read(&mut recorder, "OpImageRead", scalar.lanes(4), at);
        }
        for at in outside.iter().chain([&written]) {
            emit!(recorder.module, "OpImageWrite {} {at} {texel}", image.image);
        }
    }
    finish(recorder, format!("texels-{format}-{}", shape.name()), "--in-buffer 0:2=true")
}

/// Another texel for each invocation. Integers span what the format holds, and floats reach past -1 and 1.
fn texel(recorder: &mut Recorder, format: StorageFormat) -> Id {
    let (module, ty) = (&mut recorder.module, scalar_of(format).lanes(4));
    let invocation = value!(module, U32.lanes(4), "OpCompositeConstruct{}", " %invocation".repeat(4));
    if ty.scalar == F32 {
        let [steps, starts] =
            [[0.17, -0.13, 0.07, 0.19], [-1.25, 1.5, 0.0, -1.5]].map(|lanes| ty.constant(&lanes.map(float_bits)));
        let scaled = value!(module, ty, "OpFMul {} {steps}", value!(module, ty, "OpConvertUToF {invocation}"));
        return value!(module, ty, "OpFAdd {scaled} {starts}");
    }
    let spare = |lane: usize| u64::from(32 - format.channel_bits().get(lane).unwrap_or(&32));
    let factors = U32.lanes(4).constant(&[0x9e37_79b9, 0x85eb_ca6b, 0xc2b2_ae35, 0x27d4_eb2f]);
    let noise = value!(module, ty, "OpIMul {invocation} {factors}");
    let shift = if ty.scalar == I32 { "OpShiftRightArithmetic" } else { "OpShiftRightLogical" };
    value!(module, ty, "{shift} {noise} {}", U32.lanes(4).constant(&[0, 1, 2, 3].map(spare)))
}

fn atomics(image: Image) -> Program {
    let (mut recorder, ty) = (begin(), image.scalar.lanes(1));
    let bound = Bound::new(&mut recorder, image, 1);
    let pointer_type = format!("%texel_{}", &ty.to_string()[1..]);
    recorder.module.global(format!("{pointer_type} = OpTypePointer Image {ty}"));
    let pointer = |recorder: &mut Recorder, at: &str| {
        value!(recorder.module, pointer_type, "OpImageTexelPointer {} {at} %u32_0", bound.variable)
    };
    let operand = |recorder: &mut Recorder, salt: usize| match image.scalar {
        F32 => value!(recorder.module, ty, "OpConvertUToF %invocation"),
        _ => value!(recorder.module, ty, "OpIMul %invocation %u32_{}", 0x9e37_79b9_u32.rotate_left(salt as u32)),
    };
    let at = bound.inside(&mut recorder, 1, 63);
    let own = format!("{} %u32_1 %u32_0", pointer(&mut recorder, &at));
    let apply = |recorder: &mut Recorder, name: &str, operands: &str| {
        let old = value!(recorder.module, ty, "OpAtomic{name} {own} {operands}");
        recorder.record(name, ty, &old, 0.0);
        old
    };
    let names: &[&str] = match image.scalar {
        F32 => &["Exchange"],
        _ => &["IAdd", "SMin", "UMax", "ISub", "UMin", "SMax", "Xor", "And", "Or", "Exchange"],
    };
    for (salt, name) in names.iter().enumerate() {
        let operand = operand(&mut recorder, salt);
        apply(&mut recorder, name, &operand);
    }
    let (held, new) = (apply(&mut recorder, "Load", ""), operand(&mut recorder, 20));
    if image.scalar != F32 {
        // The first finds what it expects, and so the second does not.
        apply(&mut recorder, "CompareExchange", &format!("%u32_0 {new} {held}"));
        apply(&mut recorder, "CompareExchange", &format!("%u32_0 {held} {held}"));
        apply(&mut recorder, "IIncrement", "");
    }
    bound.read(&mut recorder, "OpImageRead", image.scalar.lanes(4), &at);
    for at in bound.outside(&mut recorder) {
        let outside = pointer(&mut recorder, &at);
        value!(recorder.module, ty, "OpAtomicExchange {outside} %u32_1 %u32_0 {new}");
    }
    recorder.finish(format!("texels-atomics-{}-{}", &ty.to_string()[1..], image.shape.name()), Vec::new())
}
