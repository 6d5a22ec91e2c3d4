//! Halves that are only stored or converted, and so are held as their bits.

use crate::Program;
use crate::results::Recorder;
use crate::ty::U32;

/// Floats at each edge of the halves, with the nearest half: ties, the largest, overflow, subnormals and underflow.
const ROUNDED: [(f32, u16); 16] = [
    (1.0, 0x3c00),
    (-0.0, 0x8000),
    (2049.0, 0x6800),
    (2051.0, 0x6802),
    (-2049.001, 0xe801),
    (65519.0, 0x7bff),
    (65520.0, 0x7c00),
    (-1e30, 0xfc00),
    (f32::INFINITY, 0x7c00),
    (f32::NAN, 0x7e00),
    (6.103e-5, 0x0400),
    (6.097e-5, 0x03ff),
    (-6e-8, 0x8001),
    (3e-8, 0x0001),
    (2.9e-8, 0x0000),
    (1e-40, 0x0000),
];

/// Halves whose bits a conversion could change: NaNs with payloads, infinities, subnormals and a negative zero.
const FRAGILE: [u16; 8] = [0x7c01, 0xfe55, 0x7c00, 0xfc00, 0x0001, 0x83ff, 0x8000, 0x7fff];

pub fn programs() -> [Program; 4] {
    [narrowing(), widening(), neighbours(), integers()]
}

fn pairs(halves: &[u16]) -> Vec<u32> {
    halves.chunks(2).map(|pair| u32::from(pair[0]) | u32::from(pair[1]) << 16).collect()
}

/// A program that has begun `%main`, with the buffer `%input` of `element`, and its own one of those in `%given`.
fn begin(invocations: u32, element: &str, stride: u32) -> Recorder {
    let mut recorder = Recorder::new(4, invocations);
    let module = &mut recorder.module;
    module.require("StorageBuffer16BitAccess");
    module.array_buffer("%input", 1, format!("%{element}"), stride);
    module.begin_main();
    let pointer = value!(module, format!("%ptr_StorageBuffer_{element}"), "OpAccessChain %input %u32_0 %invocation");
    emit!(module, "%given = OpLoad %{element} {pointer}");
    recorder
}

/// It states its results, since Vulkan leaves the rounding open. No lane may spoil the other in its word.
fn narrowing() -> Program {
    let mut recorder = begin(8, "v2f32", 8);
    let word = value!(recorder.module, U32, "OpBitcast {}", value!(recorder.module, "%v2f16", "OpFConvert %given"));
    recorder.record("two halves", U32.lanes(1), &word, 0.0);
    let expected = pairs(&ROUNDED.map(|pair| pair.1)).into_iter().flat_map(|word| [word, 0, 0, 0]).collect();
    let input = ROUNDED.map(|pair| pair.0.to_bits()).into();
    Program { expected: Some(expected), ..recorder.finish("half-narrowing".into(), vec![(1, input)]) }
}

/// Each normal exponent and the infinities, as a whole vector and as one lane.
fn widening() -> Program {
    let mut recorder = begin(16, "v4f16", 8);
    let module = &mut recorder.module;
    let whole = value!(module, "%v4u32", "OpBitcast {}", value!(module, "%v4f32", "OpFConvert %given"));
    let lane = value!(module, "%f32", "OpFConvert {}", value!(module, "%f16", "OpCompositeExtract %given 3"));
    let lane = value!(module, U32, "OpBitcast {lane}");
    recorder.record("a vector", U32.lanes(4), &whole, 0.0);
    recorder.record("its last lane", U32.lanes(1), &lane, 0.0);
    let normal = (0..60).map(|index| (index % 2) << 15 | (index / 2 + 1) << 10 | (index * 97 % 1024));
    let halves: Vec<u16> = normal.chain([0, 0x7bff, 0xfc00, 0x7c00]).collect();
    recorder.finish("half-widening".into(), vec![(1, pairs(&halves))])
}

/// Each invocation copies one half by way of workgroup memory, to a word that it shares with another.
fn neighbours() -> Program {
    let mut recorder = begin(8, "f16", 2);
    let module = &mut recorder.module;
    module.array_buffer("%output", 2, "%f16", 2);
    module.variable("%shared", "Workgroup", "%array_8_f16", "");
    emit!(module, "OpStore {} %given", value!(module, "%ptr_Workgroup_f16", "OpAccessChain %shared %invocation"));
    emit!(module, "OpControlBarrier %u32_2 %u32_2 %u32_264");
    let other = value!(module, U32, "OpISub %u32_7 %invocation");
    let half =
        value!(module, "%f16", "OpLoad {}", value!(module, "%ptr_Workgroup_f16", "OpAccessChain %shared {other}"));
    let place = value!(module, U32, "OpIAdd %invocation %u32_1");
    emit!(
        module,
        "OpStore {} {half}",
        value!(module, "%ptr_StorageBuffer_f16", "OpAccessChain %output %u32_0 {place}")
    );
    recorder.record("the source", U32.lanes(1), &other, 0.0);
    recorder.finish("half-neighbours".into(), vec![(1, pairs(&FRAGILE)), (2, vec![0x1234_5678; 5])])
}

/// Integers of each width that a half holds exactly, there and back.
fn integers() -> Program {
    let mut recorder = begin(8, "i32", 4);
    for ty in ["%i8", "%i16", "%i64"] {
        let module = &mut recorder.module;
        let half = value!(module, "%f16", "OpConvertSToF {}", value!(module, ty, "OpSConvert %given"));
        let back = value!(module, "%i32", "OpSConvert {}", value!(module, ty, "OpConvertFToS {half}"));
        let back = value!(module, U32, "OpBitcast {back}");
        recorder.record(ty, U32.lanes(1), &back, 0.0);
    }
    let input = [0, 1, -1, 127, -128, 2048, -2047, 30_000i32].map(i32::cast_unsigned);
    recorder.finish("half-integers".into(), vec![(1, input.into())])
}
