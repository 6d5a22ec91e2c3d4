//! Textures whose texels, layers and levels all differ, and samplers.

use super::{Builder, SAMPLES, TARGET_SIZE, View};
use crate::compare::{Contents, Output};
use crate::format::{Encoding, Format, float_channel_bits};
use crate::job::{Bytes, Level, Resource, Sampler, Shape, Texture, Usage, add};
use crate::module::{Id, Image, Uses};
use crate::number::Class;
use crate::place::Place;
use anyhow::{Result, bail};
use spirv::Dim;
use spv2wgsl::{CompareFunction, FilterMode, SamplerAddressMode, SamplerState};

const MIP_LEVELS: u32 = 4;

/// What the stages do with an image or a sampler between them.
#[derive(Clone, Copy, Default)]
pub(super) struct HandleUse {
    compared: bool,
    samples_integers: bool,
    /// Whether its texels are signed, if an access says so.
    signed: Option<bool>,
}

impl HandleUse {
    pub fn and(self, uses: &Uses, variable: Id) -> Self {
        Self {
            compared: self.compared || uses.compared.contains(&variable),
            samples_integers: self.samples_integers || uses.sampled_integers.contains(&variable),
            signed: self.signed.or(uses.extended.get(&variable).copied()),
        }
    }
}

impl Builder<'_> {
    pub(super) fn add_texture(&mut self, place: Place, image: Image, used: HandleUse) -> Result<Resource> {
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
        let format = self.format_of(place, image, used);
        let is_flat = self.view != View::Unfiltered && self.subject.filters_depth_at(place);
        let only_texel = is_flat.then(|| self.texels(format, [1; 3]));
        // Vulkan allows unnormalized coordinates only on a single level.
        let counts_texels = self.subject.options.samplers.values().any(|state| state.unnormalized_coordinates);
        let level = |level: u32| {
            let [width, height, depth] = size.map(|extent| (extent >> level).max(1));
            let size = [width, height, if shape == Shape::D3 { depth } else { size[2] }];
            let texels = match &only_texel {
                _ if image.multisampled => Bytes::default(),
                Some(texel) => Bytes(texel.0.repeat(size.iter().product::<u32>() as usize)),
                None => self.texels(format, size),
            };
            Level { size, texels }
        };
        let levels = (0..if usage == Usage::Sampled && !counts_texels { MIP_LEVELS } else { 1 }).map(level).collect();
        let texture = Texture { format, shape, usage, samples: if image.multisampled { SAMPLES } else { 1 }, levels };
        let resource = Resource::Texture(add(&mut self.scene.resources.textures, texture));
        if image.storage {
            let contents = Contents::Texels { format, size };
            self.scene.outputs.push(Output { label: format!("image {place}"), resource, contents });
        }
        Ok(resource)
    }

    fn format_of(&self, place: Place, image: Image, used: HandleUse) -> Format {
        let options = self.subject.options_of(place);
        let class = match used.signed {
            Some(true) => Class::Signed,
            Some(false) => Class::Unsigned,
            None => image.class,
        };
        if image.storage {
            let named = options.format.and_then(Format::from_storage).or(Format::from_spirv(image.format));
            return named.unwrap_or(Format::four_words(class));
        }
        let [one, two, four] = match class {
            Class::Unsigned => [Format::R8Uint, Format::Rg8Uint, Format::Rgba8Uint],
            Class::Signed => [Format::R8Sint, Format::Rg8Sint, Format::Rgba8Sint],
            _ if used.compared || options.depth.unwrap_or(image.depth) => return Format::Depth16Unorm,
            // Eight-bit channels would be filtered with eight-bit weights.
            _ => [Format::R16Float, Format::Rg16Float, Format::Rgba16Float],
        };
        match options.channels {
            Some(1) => one,
            Some(2) => two,
            _ => four,
        }
    }

    pub(super) fn texels(&mut self, format: Format, size: [u32; 3]) -> Bytes {
        let count = size.iter().product::<u32>() as usize;
        let mut bytes = vec![0; count * format.texel_bytes()];
        if format.encoding() != Encoding::Float {
            self.values.random.fill(&mut bytes);
            return Bytes(bytes);
        }
        for texel in bytes.chunks_mut(format.texel_bytes()) {
            let mut bits = 0_u128;
            for &width in format.channel_bits().iter().rev() {
                bits = bits << width | u128::from(float_channel_bits(width, 0.05 + 0.95 * self.values.random.f32()));
            }
            texel.copy_from_slice(&bits.to_le_bytes()[..texel.len()]);
        }
        Bytes(bytes)
    }

    /// It has the state that the user gives, if any. `image` is the one that it is combined with.
    pub(super) fn add_sampler(&mut self, place: Place, used: HandleUse, image: Option<Image>) -> Resource {
        let filters = self.view != View::Unfiltered && !used.samples_integers;
        let samplers = &mut self.scene.resources.samplers;
        let state = self.subject.sampler_at(place).unwrap_or_else(|| {
            use SamplerAddressMode::*;
            // Taken in turn, so that two samplers differ and a swap shows.
            let address = [Repeat, MirrorRepeat, ClampToEdge][samplers.len() % 3];
            let mut state = SamplerState::new(address, if filters { FilterMode::Linear } else { FilterMode::Nearest });
            state.compare = used.compared.then_some(CompareFunction::Less);
            state
        });
        let integers = used.samples_integers || image.is_some_and(|image| image.class != Class::Float);
        let sampler = Sampler { state, integers };
        Resource::Sampler(add(samplers, sampler))
    }
}
