//! Textures whose texels, layers and levels all differ, and samplers.

use super::Builder;
use super::draw::{SAMPLES, TARGET_SIZE};
use crate::compare::{Contents, Output};
use crate::format::{Encoding, Format, float_channel_bits};
use crate::job::{Bytes, Level, Resource, Sampler, Shape, Texture, Usage, add};
use crate::module::{Id, Image};
use crate::number::Class;
use crate::test::Place;
use anyhow::{Result, bail};
use spirv::Dim;
use spv2wgsl::{AddressMode, FilterMode, ResourceLayout, SamplerType, ViewDimension};

const MIP_LEVELS: u32 = 4;

impl Builder<'_> {
    pub(super) fn add_texture(&mut self, place: Place, variable: Id, image: Image) -> Result<Resource> {
        // No two extents are equal, and a fetch at any fragment's position is inside.
        let (shape, size) = match (image.dim, image.arrayed) {
            (Dim::Dim1D, false) => (Shape::D1, [32, 1, 1]),
            (Dim::Dim1D, true) => (Shape::D1Array, [32, 1, 4]),
            (Dim::Dim2D | Dim::DimSubpassData, false) => (Shape::D2, [32, TARGET_SIZE, 1]),
            (Dim::Dim2D, true) => (Shape::D2Array, [32, TARGET_SIZE, 4]),
            (Dim::Dim3D, _) => (Shape::D3, [16, 12, 8]),
            (Dim::DimCube, false) => (Shape::Cube, [16, 16, 6]),
            (Dim::DimCube, true) => (Shape::CubeArray, [8, 8, 24]),
            (dim, _) => bail!("the runner has no {dim:?} images"),
        };
        let usage = match image {
            Image { storage: true, .. } => Usage::Storage,
            Image { multisampled: true, .. } | Image { dim: Dim::DimSubpassData, .. } => Usage::Attachment,
            _ => Usage::Sampled,
        };
        let native_1d = self.subject.bindings_of(place).any(|binding| {
            matches!(binding.layout.resource, ResourceLayout::Texture { view_dimension: ViewDimension::D1, .. })
        });
        let format = self.format_of(place, variable, image);
        let level = |level: u32| {
            let [width, height, depth] = size.map(|extent| (extent >> level).max(1));
            let size = [width, height, if shape == Shape::D3 { depth } else { size[2] }];
            Level { size, texels: if image.multisampled { Bytes::default() } else { self.texels(format, size) } }
        };
        let levels = (0..if usage == Usage::Sampled && !native_1d { MIP_LEVELS } else { 1 }).map(level).collect();
        let texture = Texture { format, shape, usage, samples: if image.multisampled { SAMPLES } else { 1 }, levels };
        let resource = Resource::Texture(add(&mut self.scene.resources.textures, texture));
        if image.storage {
            let contents = Contents::Texels { format, size };
            self.scene.outputs.push(Output { label: format!("image {place}"), resource, contents });
        }
        Ok(resource)
    }

    fn format_of(&self, place: Place, variable: Id, image: Image) -> Format {
        let (options, uses) = (self.options_of(place), &self.subject.uses);
        let class = match uses.extended.get(&variable) {
            Some(true) => Class::Signed,
            Some(false) => Class::Unsigned,
            None => image.class,
        };
        if image.storage {
            let named = options.format.and_then(Format::from_storage).or(Format::from_spirv(image.format));
            return named.unwrap_or(four_channels(class));
        }
        match class {
            Class::Unsigned => Format::Rgba8Uint,
            Class::Signed => Format::Rgba8Sint,
            _ if uses.compared.contains(&variable) || options.depth.unwrap_or(image.depth) => Format::Depth16Unorm,
            // Eight-bit channels would be filtered with eight-bit weights.
            _ => Format::Rgba16Float,
        }
    }

    pub(super) fn texels(&mut self, format: Format, size: [u32; 3]) -> Bytes {
        let count = size.iter().product::<u32>() as usize;
        let mut bytes = vec![0; count * format.texel_bytes()];
        if format.encoding() != Encoding::Float {
            self.random.fill(&mut bytes);
            return Bytes(bytes);
        }
        for texel in bytes.chunks_mut(format.texel_bytes()) {
            let mut bits = 0_u128;
            for &width in format.channel_bits().iter().rev() {
                bits = bits << width | u128::from(float_channel_bits(width, 0.05 + 0.95 * self.random.f32()));
            }
            texel.copy_from_slice(&bits.to_le_bytes()[..texel.len()]);
        }
        Bytes(bytes)
    }

    pub(super) fn add_sampler(&mut self, place: Place, variable: Id) -> Resource {
        let unfiltered = ResourceLayout::Sampler { ty: SamplerType::NonFiltering };
        let nearest = self.subject.bindings_of(place).any(|binding| binding.layout.resource == unfiltered);
        // Taken in turn, so that two samplers differ and a swap shows.
        let samplers = &mut self.scene.resources.samplers;
        let sampler = Sampler {
            address: [AddressMode::Repeat, AddressMode::MirrorRepeat, AddressMode::ClampToEdge][samplers.len() % 3],
            filter: if nearest { FilterMode::Nearest } else { FilterMode::Linear },
            comparison: self.subject.uses.compared.contains(&variable),
        };
        Resource::Sampler(add(samplers, sampler))
    }
}

pub(super) fn four_channels(class: Class) -> Format {
    match class {
        Class::Unsigned => Format::Rgba32Uint,
        Class::Signed => Format::Rgba32Sint,
        Class::Float => Format::Rgba32Float,
    }
}
