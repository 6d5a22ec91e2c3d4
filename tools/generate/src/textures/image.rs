//! Image types, and texel coordinates that are in bounds whatever the size.

use crate::module::{Id, Module};
use crate::ty::{Scalar, Type, U32};

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub dim: &'static str,
    pub arrayed: bool,
}

pub const FLAT: Shape = Shape { dim: "2D", arrayed: false };
pub const BUFFER: Shape = Shape { dim: "Buffer", arrayed: false };
pub const SHAPES: [Shape; 7] = [
    FLAT,
    Shape { dim: "2D", arrayed: true },
    Shape { dim: "3D", arrayed: false },
    Shape { dim: "1D", arrayed: false },
    Shape { dim: "1D", arrayed: true },
    Shape { dim: "Cube", arrayed: false },
    Shape { dim: "Cube", arrayed: true },
];

impl Shape {
    pub fn name(self) -> String {
        self.dim.to_lowercase() + if self.arrayed { "-array" } else { "" }
    }

    pub fn is_cube(self) -> bool {
        self.dim == "Cube"
    }

    /// The lanes of a sampling coordinate, without the layer.
    pub fn axes(self) -> u32 {
        match self.dim {
            "1D" | "Buffer" => 1,
            "2D" => 2,
            _ => 3,
        }
    }

    /// The lanes of a size query's result.
    pub fn size_lanes(self) -> u32 {
        self.axes() - u32::from(self.is_cube()) + u32::from(self.arrayed)
    }

    /// The lanes of a texel coordinate. A cube's third counts faces, through all its layers.
    pub fn texel_lanes(self) -> u32 {
        if self.is_cube() { 3 } else { self.size_lanes() }
    }
}

#[derive(Clone, Copy)]
pub struct Image {
    pub shape: Shape,
    pub scalar: Scalar,
    pub depth: u32,
    pub multisampled: bool,
    /// Set for a storage image.
    pub format: Option<&'static str>,
}

impl Image {
    pub fn sampled(shape: Shape, scalar: Scalar) -> Self {
        Self { shape, scalar, depth: 0, multisampled: false, format: None }
    }

    /// Declares the type and gives its id.
    pub fn declare(self, module: &mut Module) -> Id {
        let Self { shape: Shape { dim, arrayed }, scalar, depth, multisampled, format } = self;
        module.require("ImageQuery");
        match (dim, arrayed, format) {
            ("1D", _, None) => module.require("Sampled1D"),
            ("1D", _, Some(_)) => module.require("Image1D"),
            ("Buffer", _, None) => module.require("SampledBuffer"),
            ("Buffer", _, Some(_)) => module.require("ImageBuffer"),
            ("Cube", true, None) => module.require("SampledCubeArray"),
            ("Cube", true, Some(_)) => module.require("ImageCubeArray"),
            _ => {}
        }
        let (sampled, format) = format.map_or((1, "Unknown"), |format| (2, format));
        let operands =
            format!("{scalar} {dim} {depth} {} {} {sampled} {format}", u8::from(arrayed), u8::from(multisampled));
        let id = format!("%Image_{}", operands[1..].replace(' ', "_"));
        module.global(format!("{id} = OpTypeImage {operands}"));
        id
    }
}

/// Declares the type of an image with its sampler, and gives its id.
pub fn combined_type(module: &mut Module, image_type: &str) -> Id {
    let id = format!("%Sampled{}", &image_type[1..]);
    module.global(format!("{id} = OpTypeSampledImage {image_type}"));
    id
}

pub fn construct(module: &mut Module, scalar: Scalar, lanes: &[Id]) -> Id {
    match lanes {
        [only] => only.clone(),
        _ => value!(module, scalar.lanes(lanes.len() as u32), "OpCompositeConstruct {}", lanes.join(" ")),
    }
}

/// The coordinate of texel number `index`, wrapped to `size`, which is a size query's result of type `size_type`.
pub fn texel_coordinate(
    module: &mut Module,
    shape: Shape,
    size_type: Type,
    size: &str,
    index: &str,
    sign: Scalar,
) -> Id {
    let unsigned = size_type.with(U32);
    let size = if size_type == unsigned { size.into() } else { value!(module, unsigned, "OpBitcast {size}") };
    let mut extents: Vec<Id> = match size_type.lanes {
        1 => vec![size],
        lanes => (0..lanes).map(|lane| value!(module, U32, "OpCompositeExtract {size} {lane}")).collect(),
    };
    if shape.is_cube() {
        let cubes = extents.drain(2..).next().unwrap_or("%u32_1".into());
        extents.push(value!(module, U32, "OpIMul {cubes} %u32_6"));
    }
    let mut rest = index.to_string();
    let mut lanes = Vec::new();
    for extent in &extents {
        lanes.push(value!(module, U32, "OpUMod {rest} {extent}"));
        rest = value!(module, U32, "OpUDiv {rest} {extent}");
    }
    let coordinate = construct(module, U32, &lanes);
    if sign == U32 { coordinate } else { value!(module, sign.lanes(shape.texel_lanes()), "OpBitcast {coordinate}") }
}
