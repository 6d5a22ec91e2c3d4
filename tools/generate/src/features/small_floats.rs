//! `bfloat16`, and the floats of 4 to 8 bits.
//!
//! No driver for the CPU has them. So each result is worked out here from the definition of its encoding, and Vulkan runs
//! a stand-in that copies it. The assembler knows the microscaling extension only by its numbers.

use crate::Program;
use crate::module::{Id, Module};
use crate::results::Recorder;
use crate::ty::{F32, Scalar, U32};

/// Each invocation takes four.
const SAMPLES: u32 = 256;
const BITCAST_EXTRACT: &str = "OpUnknown(4195, 5)";

#[derive(Clone, Copy)]
struct Encoding {
    name: &'static str,
    bits: u32,
    operand: &'static str,
    capabilities: &'static [&'static str],
    number: fn(u32) -> f64,
}

const BFLOAT16: Encoding = Encoding {
    name: "bfloat16",
    bits: 16,
    operand: "BFloat16KHR",
    capabilities: &["BFloat16TypeKHR", "BFloat16DotProductKHR"],
    number: |bits| f32::from_bits(bits << 16).into(),
};
const E4M3: Encoding = float8("e4m3", "Float8E4M3EXT", |bits| match bits & 0x7f {
    0x7f => f64::NAN,
    _ => finite(bits, 4, 3),
});
const E5M2: Encoding = float8("e5m2", "Float8E5M2EXT", |bits| match bits & 0x7f {
    0x7c => f64::INFINITY.copysign(finite(bits, 5, 2)),
    0x7d.. => f64::NAN,
    _ => finite(bits, 5, 2),
});
const E2M1: Encoding = microscaling("e2m1", 4, "!4225", |bits| finite(bits, 2, 1));
const OTHERS: [Encoding; 4] = [
    microscaling("e2m3", 6, "!4223", |bits| finite(bits, 2, 3)),
    microscaling("e3m2", 6, "!4224", |bits| finite(bits, 3, 2)),
    microscaling("e8m0", 8, "!4226", |bits| if bits == 255 { f64::NAN } else { 2f64.powi(bits as i32 - 127) }),
    microscaling("mxint8", 8, "!4227", |bits| f64::from(bits as i8) / 64.0),
];

const fn float8(name: &'static str, operand: &'static str, number: fn(u32) -> f64) -> Encoding {
    Encoding { name, bits: 8, operand, capabilities: &["Float8EXT"], number }
}

const fn microscaling(name: &'static str, bits: u32, operand: &'static str, number: fn(u32) -> f64) -> Encoding {
    Encoding { name, bits, operand, capabilities: &["Float8EXT", "!4228", "!4229", "!4230", "!4231", "!4232"], number }
}

fn finite(bits: u32, exponent_bits: u32, fraction_bits: u32) -> f64 {
    let sign = if bits >> (exponent_bits + fraction_bits) == 0 { 1.0 } else { -1.0 };
    let exponent = (bits >> fraction_bits) % (1 << exponent_bits);
    let fraction = f64::from(bits % (1 << fraction_bits)) / f64::from(1 << fraction_bits);
    let bias = (1 << (exponent_bits - 1)) - 1;
    sign * (f64::from(exponent.min(1)) + fraction) * 2f64.powi(exponent.max(1) as i32 - bias)
}

impl Encoding {
    /// The bits of sample `index`: every pattern of a byte, or a spread of the wider ones.
    fn pattern(self, index: u32) -> u32 {
        index * 257 % (1 << self.bits)
    }

    fn largest(self) -> u32 {
        (0..1 << (self.bits - 1)).rfind(|&bits| (self.number)(bits).is_finite()).unwrap_or(0)
    }

    /// The number with these bits, where the one after the largest is as if the exponent had no end.
    fn unbounded(self, bits: u32, largest: u32) -> f64 {
        let number = self.number;
        if bits > largest { 2.0 * number(largest) - number(largest - 1) } else { number(bits) }
    }

    /// The bits of the nearest number, with ties to even.
    fn nearest(self, number: f32, saturates: bool) -> u32 {
        let (sign, magnitude, largest) = (1 << (self.bits - 1), f64::from(number.abs()), self.largest());
        let is_past = |&bits: &u32| {
            let middle = self.unbounded(bits, largest).midpoint(self.unbounded(bits + 1, largest));
            magnitude > middle || magnitude == middle && bits % 2 == 1
        };
        let rounded = (0..largest + u32::from(!saturates)).take_while(is_past).count() as u32;
        (if number.is_nan() { sign - 1 } else { rounded }) | if number.is_sign_negative() { sign } else { 0 }
    }

    /// The integer that it can be cast to, in four lanes.
    fn integers(self) -> String {
        format!("%v4u{}", self.bits)
    }

    /// The bits of each lane of a `%v4small`, as words.
    fn words(self, module: &mut Module, small: &str) -> Id {
        value!(module, "%v4u32", "OpUConvert {}", value!(module, self.integers(), "OpBitcast {small}"))
    }
}

pub fn programs() -> impl Iterator<Item = Program> {
    let narrowings = [(BFLOAT16, false), (E4M3, false), (E4M3, true), (E5M2, false), (E5M2, true)];
    let widenings = [BFLOAT16, E4M3, E5M2, E2M1].into_iter().chain(OTHERS).map(widening);
    widenings.chain(narrowings.map(narrowing)).chain([packing(), integers(), dot()])
}

/// `compute` gets the types `%small` and `%v4small`, and four of the inputs in `%given`. `sample` gives each input and
/// its result.
fn program(
    name: &str,
    encoding: Encoding,
    result: Scalar,
    sample: impl Fn(u32) -> (u32, u32),
    compute: impl Fn(&mut Module) -> Id,
) -> Program {
    let (inputs, stated): (Vec<_>, Vec<_>) = (0..SAMPLES).map(sample).unzip();
    let [program, stand_in] = [false, true].map(|is_stand_in| {
        let mut recorder = Recorder::new(3, SAMPLES / 4);
        recorder.module.array_buffer("%inputs", 1, "%v4u32", 16);
        recorder.module.begin_main();
        let row = recorder.row("%inputs", if is_stand_in { SAMPLES / 4 } else { 0 });
        let module = &mut recorder.module;
        emit!(module, "%given = OpLoad %v4u32 {row}");
        let computed = if is_stand_in {
            value!(module, result.lanes(4), "OpBitcast %given")
        } else {
            encoding.capabilities.iter().for_each(|capability| module.require(capability));
            module.global(format!("%small = OpTypeFloat {} {}", encoding.bits, encoding.operand));
            module.global("%v4small = OpTypeVector %small 4".into());
            compute(module)
        };
        recorder.record(name, result.lanes(4), &computed, 0.0);
        recorder.finish(format!("{}-{name}", encoding.name), vec![(1, [&inputs[..], &stated].concat())])
    });
    Program { equivalent: Some(stand_in.assembly), ..program }
}

/// One of less than a byte is taken from the middle of a word whose other bits are set.
fn widening(encoding: Encoding) -> Program {
    let sample = |index| {
        let bits = encoding.pattern(index);
        let input = if encoding.bits < 8 { (u32::MAX << encoding.bits | bits) << 5 | 31 } else { bits };
        (input, ((encoding.number)(bits) as f32).to_bits())
    };
    program("widening", encoding, F32, sample, |module| {
        if encoding.bits < 8 {
            emit!(module, "{BITCAST_EXTRACT} %v4small %cast %given %u32_5");
        } else {
            emit!(module, "%cast = OpBitcast %v4small {}", value!(module, encoding.integers(), "OpUConvert %given"));
        }
        value!(module, "%v4f32", "OpFConvert %cast")
    })
}

/// Ties and their neighbours, among the subnormals and the largest numbers above all, and then what is out of range.
fn narrowing((encoding, saturates): (Encoding, bool)) -> Program {
    const EXTREMES: [f32; 7] = [0.0, -0.0, 1e-42, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let largest = encoding.largest();
    let tie = |index: u32| {
        let below = [index / 9, largest - index / 9, index * largest / SAMPLES][index as usize / 3 % 3];
        let middle = encoding.unbounded(below, largest).midpoint(encoding.unbounded(below + 1, largest));
        f32::from_bits((index % 2) << 31 | ((middle as f32).to_bits() + index % 3 - 1))
    };
    let sample = |index: u32| {
        let number = EXTREMES.get((SAMPLES - 1 - index) as usize).copied().unwrap_or_else(|| tie(index));
        (number.to_bits(), encoding.nearest(number, saturates))
    };
    program(if saturates { "saturating" } else { "narrowing" }, encoding, U32, sample, |module| {
        let small = value!(module, "%v4small", "OpFConvert {}", value!(module, "%v4f32", "OpBitcast %given"));
        if saturates {
            module.decorate(&small, "SaturatedToLargestFloat8NormalConversionEXT");
        }
        encoding.words(module, &small)
    })
}

/// Four floats of four bits are cast from 16 bits, rotated by a lane, and cast back.
fn packing() -> Program {
    let sample = |index: u32| {
        let packed = (index * 40_503) as u16;
        (packed.into(), packed.rotate_right(4).into())
    };
    program("packing", E2M1, U32, sample, |module| {
        let lanes = [0, 1, 2, 3].map(|lane| {
            let packed =
                value!(module, "%u16", "OpUConvert {}", value!(module, U32, "OpCompositeExtract %given {lane}"));
            let small = value!(module, "%v4small", "OpBitcast {packed}");
            let rotated = value!(module, "%v4small", "OpVectorShuffle {small} {small} 1 2 3 0");
            value!(module, U32, "OpUConvert {}", value!(module, "%u16", "OpBitcast {rotated}"))
        });
        value!(module, "%v4u32", "OpCompositeConstruct {}", lanes.join(" "))
    })
}

/// Signed integers are rounded on their way through one encoding, and are kept by another.
fn integers() -> Program {
    let sample = |index: u32| {
        let integer = 3 * index as i32 - 380;
        (integer.cast_unsigned(), ((E4M3.number)(E4M3.nearest(integer as f32, false)) as i32).cast_unsigned())
    };
    program("integers", E4M3, U32, sample, |module| {
        module.require("BFloat16TypeKHR");
        module.global("%brain = OpTypeFloat 16 BFloat16KHR\n%v4brain = OpTypeVector %brain 4".into());
        let wider = value!(module, "%v4brain", "OpFConvert {}", value!(module, "%v4small", "OpConvertSToF %given"));
        value!(module, "%v4u32", "OpConvertFToS {wider}")
    })
}

/// Its factors are so small that nothing is rounded.
fn dot() -> Program {
    let factor = |index: u32| index * index % 7;
    let sample = |index: u32| (factor(index), (0..4).map(|lane| factor(index / 4 * 4 + lane).pow(2)).sum());
    program("dot", BFLOAT16, U32, sample, |module| {
        let factors = value!(module, "%v4small", "OpConvertUToF %given");
        let sum = value!(module, U32, "OpConvertFToU {}", value!(module, "%small", "OpDot {factors} {factors}"));
        value!(module, "%v4u32", "OpCompositeConstruct {sum} {sum} {sum} {sum}")
    })
}
