//! Sampler state that WebGPU lacks, sampled on, near and beyond the edges of an image.
//!
//! A program has a combined image sampler for each of several states, which its `flags` line gives.

use super::image::{Image, SHAPES, Shape, construct};
use super::sample::{Check, bind, compute_program, fragment_program, linear, with_flags};
use crate::Program;
use crate::module::{Id, Module};
use crate::ty::{F32, I32, U32, float_bits};

/// As `--sampler` takes them. Their border colours, comparisons and formats are taken in turn.
const STATES: [&str; 11] = [
    "linear,clamp-to-border",
    "nearest,clamp-to-border",
    "linear,mirror-clamp-to-edge",
    "linear,clamp-to-border,mipmap-filter:nearest,mip-lod-bias:0.25",
    "linear,clamp-to-border,lod-max-clamp:0",
    "nearest,mirror-clamp-to-edge,mipmap-filter:linear,address-mode-w:clamp-to-border",
    "linear,clamp-to-border,mag-filter:nearest,address-mode-v:mirror-repeat",
    "linear,repeat,address-mode-v:clamp-to-border,address-mode-w:mirror-clamp-to-edge,lod-min-clamp:1",
    "linear,mirror-clamp-to-edge,address-mode-v:clamp-to-border,lod-min-clamp:0.75,lod-max-clamp:2.25",
    "nearest,clamp-to-border,mag-filter:linear,lod-max-clamp:0.25",
    "linear,repeat,address-mode-v:mirror-repeat,mip-lod-bias:-1",
];
const OF_INTEGERS: [&str; 3] =
    ["nearest,clamp-to-border", "nearest,mirror-clamp-to-edge", "nearest,repeat,address-mode-v:mirror-repeat"];
const UNNORMALIZED: [&str; 4] = [
    "unnormalized,lod-max-clamp:0",
    "unnormalized,lod-max-clamp:0,clamp-to-border",
    "unnormalized,lod-max-clamp:0,linear,mipmap-filter:nearest",
    "unnormalized,lod-max-clamp:0,linear,mipmap-filter:nearest,clamp-to-border",
];
const BORDERS: [&str; 3] = ["transparent-black", "opaque-white", "opaque-black"];
const CHANNELS: [u32; 4] = [4, 2, 4, 1];
const COMPARISONS: [&str; 8] =
    ["less", "less-equal", "greater", "greater-equal", "equal", "not-equal", "always", "never"];

/// Coordinates in 128ths: both edges exactly, either side of each by less than half a texel of a fine and of a coarse
/// level, and far outside. Besides the edges they are odd, which keeps them off the edges of texels.
const PLACES: [i16; 16] = [-171, -127, -51, -13, -3, -1, 0, 1, 7, 53, 121, 127, 128, 129, 139, 295];

#[derive(Clone, Copy, PartialEq)]
enum Texels {
    Colour,
    Compared,
    /// Depths that are read without comparison.
    Depth,
    Integers,
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Explicit,
    Implicit,
    Gather,
    Unnormalized,
}

pub fn programs() -> Vec<Program> {
    use {Family::*, Texels::*};
    let mut programs = Vec::new();
    let mut turn = 0;
    for shape in SHAPES.into_iter().filter(|shape| !(shape.is_cube() && shape.arrayed)) {
        for (family, family_name) in
            [(Explicit, "explicit"), (Implicit, "implicit"), (Gather, "gather"), (Unnormalized, "unnormalized")]
        {
            for (texels, suffix) in [(Colour, ""), (Compared, "-compare"), (Depth, "-depth"), (Integers, "-int")] {
                let states = states(shape, family, texels, &mut turn);
                let name = format!("sampler-{family_name}-{}{suffix}", shape.name());
                programs
                    .extend((!states.is_empty()).then(|| Case { shape, family, texels, states, turn }.program(name)));
            }
        }
    }
    programs
}

/// The states that a program tries. Plain 2D images get them all, and the others a few each, to keep the suite short.
fn states(shape: Shape, family: Family, texels: Texels, turn: &mut usize) -> Vec<&'static str> {
    use {Family::*, Texels::*};
    let is_flat = shape.dim == "2D" && !shape.arrayed;
    let all: &[&str] = match (family, texels) {
        (Explicit | Gather, Colour) if shape.is_cube() => return vec![STATES[2], STATES[3]],
        _ if shape.is_cube() => &[],
        (_, Compared | Depth) if shape.dim == "3D" => &[],
        (Gather, _) if shape.dim != "2D" => &[],
        (Gather | Explicit, Integers) => &OF_INTEGERS,
        (Gather, _) => &[STATES[0], STATES[2], STATES[7]],
        (Unnormalized, Colour | Depth) if shape.dim != "3D" && !shape.arrayed => return UNNORMALIZED.to_vec(),
        (Unnormalized, _) | (Implicit, Integers) => &[],
        _ => &STATES,
    };
    let count = if is_flat || shape.dim == "3D" && family == Explicit { all.len() } else { all.len().min(2) };
    *turn += count;
    all.iter().copied().cycle().skip(*turn % all.len().max(1)).take(count).collect()
}

struct Case {
    shape: Shape,
    family: Family,
    texels: Texels,
    states: Vec<&'static str>,
    /// Where it starts in the lists that are taken in turn.
    turn: usize,
}

impl Case {
    fn program(&self, name: String) -> Program {
        let checks = |module: &mut Module, position: &[Id; 2]| self.checks(module, position);
        let program = match self.family {
            Family::Implicit => fragment_program(name, checks),
            _ => compute_program(name, (PLACES.len() * PLACES.len()) as u32, checks),
        };
        let flags: Vec<_> = (0..self.states.len()).map(|index| self.flags(index)).collect();
        with_flags(program, &flags.join(" "))
    }

    fn flags(&self, index: usize) -> String {
        let (key, turn) = (format!("0:{}", index + 1), self.turn + index);
        let sampler = format!("--sampler {key}={},{}", self.states[index], BORDERS[turn % BORDERS.len()]);
        match self.texels {
            Texels::Compared => {
                format!("{sampler},{} --depth-format {key}=unorm", COMPARISONS[turn % COMPARISONS.len()])
            }
            Texels::Depth => format!("{sampler} --depth {key}=true"),
            _ => format!("{sampler} --channels {key}={}", CHANNELS[turn % CHANNELS.len()]),
        }
    }

    fn checks(&self, module: &mut Module, position: &[Id; 2]) -> Vec<Check> {
        let calls = self.calls(module, position);
        let mut checks = Vec::new();
        for index in 0..self.states.len() {
            let scalar = if self.texels == Texels::Integers { [I32, U32][index % 2] } else { F32 };
            let handle = bind(module, Image::sampled(self.shape, scalar), index as u32 + 1, true);
            let is_one = self.texels == Texels::Compared && self.family != Family::Gather;
            let ty = scalar.lanes(if is_one { 1 } else { 4 });
            for (number, (opcode, operands)) in calls.iter().enumerate() {
                let what = format!("call {number}, {opcode}, with {}", self.flags(index));
                checks.push((what, ty, value!(module, ty, "{opcode} {handle} {operands}")));
            }
        }
        checks
    }

    /// Opcodes, with the operands that follow the image.
    fn calls(&self, module: &mut Module, position: &[Id; 2]) -> Vec<(String, String)> {
        let axes = self.shape.axes();
        let mut lanes = self.place(module, position);
        let mut doubled: Vec<_> = lanes.iter().map(|lane| value!(module, F32, "OpFMul {lane} %f32_2")).collect();
        doubled.push("%f32_2".into());
        lanes.extend(self.shape.arrayed.then(|| linear(module, position, [400, 80, -901])));
        let coordinate = construct(module, F32, &lanes);
        let (dref, reference) = match self.texels {
            // It is below 0, 0, 1 and above 1 somewhere.
            Texels::Compared => ("Dref", linear(module, position, [128, 32, -384])),
            _ => ("", Id::new()),
        };
        let (proj, projective) = match self.shape.arrayed || self.shape.is_cube() {
            true => ("", coordinate.clone()),
            false => ("Proj", construct(module, F32, &doubled)),
        };
        // Only explicit samples lie exactly on an edge. Moved back from there by whole texels, lavapipe mirrors the
        // coordinate where Vulkan mirrors the texel, and takes the one beside it.
        let first_offset = if self.family == Family::Implicit { -1i64 as u64 } else { 1 };
        let (and_offset, offset) = match self.shape.is_cube() {
            true => ("", Id::new()),
            false => ("|ConstOffset", I32.lanes(axes).constant(&[first_offset, 2, 1][..axes as usize])),
        };
        // Its odd 32nds keep it from 0 and from ties between levels. It is the same along a row, since lavapipe rounds a
        // tie between texels otherwise where neighbours differ in their filter.
        let rising = linear(module, position, [0, 1408, 0]);
        let level = value!(module, F32, "OpFSub {} %f32_0p78125", value!(module, F32, "OpFMod {rising} %f32_4p5"));
        let sample = |proj: &str, lod: &str, operands: String| (format!("OpImageSample{proj}{dref}{lod}Lod"), operands);
        match self.family {
            Family::Unnormalized => vec![sample("", "Explicit", format!("{coordinate} Lod %f32_0"))],
            Family::Implicit => vec![
                sample("", "Implicit", format!("{coordinate} {reference}")),
                sample(proj, "Implicit", format!("{projective} {reference} Bias{and_offset} {level} {offset}")),
            ],
            Family::Explicit => {
                // A footprint of a power of two, since a device may approximate the logarithm of any other.
                let [dx, dy] = [[0.0, 0.015625, 0.0], [0.125, 0.0, 0.0]]
                    .map(|lanes| F32.lanes(axes).constant(&lanes.map(float_bits)[..axes as usize]));
                let graded = format!("{projective} {reference} Grad{and_offset} {dx} {dy} {offset}");
                let mut calls = vec![sample("", "Explicit", format!("{coordinate} {reference} Lod {level}"))];
                calls.extend((!self.shape.is_cube()).then(|| sample(proj, "Explicit", graded)));
                calls
            }
            Family::Gather => self.gathers(module, &coordinate, dref, &reference),
        }
    }

    fn gathers(&self, module: &mut Module, coordinate: &str, dref: &str, reference: &str) -> Vec<(String, String)> {
        let mut offsets = vec![String::new()];
        if !self.shape.is_cube() {
            module.require("ImageGatherExtended");
            module.global(
                "%corners = OpConstantComposite %array_4_v2i32 %v2i32_1_0 %v2i32_m1_2 %v2i32_0_m1 %v2i32_3_1".into(),
            );
            let x = value!(module, I32, "OpISub {} %i32_1", value!(module, U32, "OpUMod %invocation %u32_3"));
            offsets.push(format!("Offset {}", construct(module, I32, &[x, "%i32_1".into()])));
            offsets.push("ConstOffsets %corners".into());
        }
        let call = |(offset, component): (&String, &str)| {
            let operand = if reference.is_empty() { component } else { reference };
            (format!("OpImage{dref}Gather"), format!("{coordinate} {operand} {offset}"))
        };
        offsets.iter().zip(["%u32_0", "%u32_3", "%u32_1"]).map(call).collect()
    }

    /// A coordinate for each axis.
    fn place(&self, module: &mut Module, position: &[Id; 2]) -> Vec<Id> {
        let axes = self.shape.axes() as usize;
        let rows = match self.family {
            // A pixel is a sixteenth of the image across and less down, and some pixels fall just beside each edge.
            Family::Implicit => [[64, 0, -280], [0, 64, -216], [0, 48, -68]],
            // Whole numbers, which are edges of texels, and quarters, from before the image to past it.
            Family::Unnormalized => [[256, 1280, -3072], [-768, 1024, 0], [0; 3]],
            _ if self.shape.is_cube() => [[272, 16, -1003], [-32, 60, -797], [112, -44, 261]],
            _ => return (0..axes).map(|axis| listed_place(module, axis)).collect(),
        };
        rows[..axes].iter().map(|&row| linear(module, position, row)).collect()
    }
}

/// One of [`PLACES`]. The invocations take every pair of them on the first two axes.
fn listed_place(module: &mut Module, axis: usize) -> Id {
    let constant = |place: i16| F32.lanes(1).constant(&[float_bits(f32::from(place) / 128.0)]);
    let row = value!(module, U32, "OpUDiv %invocation %u32_{}", PLACES.len());
    let number = match axis {
        0 => "%invocation".into(),
        1 => row,
        _ => value!(module, U32, "OpIAdd %invocation {}", value!(module, U32, "OpIMul {row} %u32_3")),
    };
    let index = value!(module, U32, "OpUMod {number} %u32_{}", PLACES.len());
    (1..PLACES.len()).fold(constant(PLACES[0]), |so_far, at| {
        let is_it = value!(module, "%bool", "OpIEqual {index} %u32_{at}");
        value!(module, F32, "OpSelect {is_it} {} {so_far}", constant(PLACES[at]))
    })
}
