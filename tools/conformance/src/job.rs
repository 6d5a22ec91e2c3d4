//! What a worker is asked to do, in terms that Vulkan, wgpu and Dawn all have.

use crate::format::Format;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use spv2wgsl::{ConstantValue, LayoutEntry, Reflection, SamplerDescriptor, SamplerState, ScalarType, Stage};

/// Bytes that travel as base 64.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn from_words(words: &[u32]) -> Self {
        Self(words.iter().flat_map(|word| word.to_le_bytes()).collect())
    }

    pub fn words(&self) -> Vec<u32> {
        self.0.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
    }
}

impl From<Bytes> for String {
    fn from(bytes: Bytes) -> Self {
        BASE64_STANDARD.encode(bytes.0)
    }
}

impl TryFrom<String> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self)
    }
}

/// Create the resources, run the passes in order, and read some resources back.
/// `B` says how the API binds a resource.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Job<B> {
    pub resources: Resources,
    pub passes: Vec<Pass<B>>,
    pub read_back: Vec<Resource>,
    /// What the translations ask of a WebGPU device. Each has only the entry point that is run.
    pub reflections: Vec<Reflection>,
}

impl<B> Default for Job<B> {
    fn default() -> Self {
        Self { resources: Resources::default(), passes: Vec::new(), read_back: Vec::new(), reflections: Vec::new() }
    }
}

/// A worker's answer to a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    /// The contents of [`Job::read_back`]; of a texture, its first level with no padding.
    Done(Vec<Bytes>),
    /// The device lacks this feature or limit.
    Lacks(String),
    Failed(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Resources {
    pub buffers: Vec<Bytes>,
    /// Those of `buffers` that device addresses lead into, by number. A job and its reply have each address as
    /// [`spv2wgsl::device_address`] gives it, on a multiple of 8 bytes.
    #[serde(default)]
    pub address_buffers: Vec<usize>,
    pub textures: Vec<Texture>,
    pub samplers: Vec<Sampler>,
    /// What WebGPU has in place of `samplers`, one for each binding.
    pub sampler_descriptors: Vec<SamplerDescriptor>,
    #[serde(default)]
    pub buffer_views: Vec<BufferView>,
    #[serde(default)]
    pub structures: Vec<Structure>,
    /// Each texture that lives in a buffer on WebGPU, and that buffer.
    #[serde(skip)]
    pub image_buffers: Vec<(usize, usize)>,
}

impl Resources {
    /// The view through which a buffer is a texel buffer, if it is one.
    pub fn view_of(&self, buffer: Resource) -> Option<BufferView> {
        self.buffer_views.iter().copied().find(|view| Resource::Buffer(view.buffer) == buffer)
    }
}

/// The first texels of a buffer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BufferView {
    pub buffer: usize,
    pub format: Format,
    pub texels: u32,
    pub storage: bool,
}

/// Appends `item` and returns its index.
pub fn add<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

/// An index into one list of [`Resources`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub enum Resource {
    Buffer(usize),
    Texture(usize),
    Sampler(usize),
    Structure(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Texture {
    pub format: Format,
    pub shape: Shape,
    pub usage: Usage,
    pub samples: u32,
    /// At least one.
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    /// Width, height, and depth or layers.
    pub size: [u32; 3],
    /// Empty if the texture cannot be copied to, and so is drawn to.
    pub texels: Bytes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    #[serde(rename = "1d")]
    D1,
    #[serde(rename = "1d-array")]
    D1Array,
    #[serde(rename = "2d")]
    D2,
    #[serde(rename = "2d-array")]
    D2Array,
    #[serde(rename = "cube")]
    Cube,
    #[serde(rename = "cube-array")]
    CubeArray,
    #[serde(rename = "3d")]
    D3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Usage {
    Sampled,
    Storage,
    /// Drawn to, and perhaps read by a later pass.
    Attachment,
}

/// A top-level acceleration structure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Structure {
    pub bottoms: Vec<Bottom>,
    pub instances: Vec<Instance>,
}

/// A bottom-level acceleration structure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bottom {
    pub has_boxes: bool,
    pub geometries: Vec<Geometry>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Geometry {
    /// It has three points for each triangle, or two for each box, and three floats for each point.
    pub buffer: usize,
    pub primitives: u32,
    pub is_opaque: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Instance {
    pub bottom: usize,
    /// Three rows of four.
    pub transform: [f32; 12],
    pub custom_data: u32,
    pub record_offset: u32,
    pub mask: u8,
}

/// A Vulkan sampler.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sampler {
    pub state: SamplerState,
    /// Whether its border is one of integers.
    pub integers: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pass<B> {
    /// A compute shader, or the stages of a draw in order.
    pub shaders: Vec<Shader>,
    pub bindings: Vec<B>,
    pub push_constants: Bytes,
    pub work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shader {
    pub stage: Stage,
    /// SPIR-V or WGSL.
    pub code: Bytes,
    pub entry_point: String,
    pub constants: Vec<Constant>,
}

/// The value of a specialization constant, as Vulkan and as WebGPU take it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constant {
    pub id: u32,
    pub bytes: Bytes,
    pub value: ConstantValue,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Work {
    Dispatch([u32; 3]),
    Draw(Draw),
}

pub const INDIRECT_DRAWS: u32 = 2;

/// A list of primitives. Depth is clamped, not clipped, and every fragment passes. Each layer of the attachments is a
/// view.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draw {
    #[serde(default)]
    pub topology: Topology,
    /// X, Y, width and height, if not those of the targets. Nothing is drawn outside it.
    pub viewport: Option<[f32; 4]>,
    /// Of a pipeline with a mesh shader, the workgroups of its first stage. It then has no vertices or instances.
    pub mesh_grid: Option<[u32; 3]>,
    pub first_vertex: u32,
    pub vertices: u32,
    /// The first instance, and how many follow it.
    pub instance: u32,
    #[serde(default)]
    pub further_instances: u32,
    /// A buffer with [`INDIRECT_DRAWS`] commands, which are drawn in place of the above. Dawn has no such draw.
    #[serde(default)]
    pub indirect: Option<usize>,
    pub vertex_buffer: Option<VertexBuffer>,
    /// In the slot after `vertex_buffer`, with a record for each instance.
    pub instance_buffer: Option<VertexBuffer>,
    /// By location. Each keeps the texels that it starts with where nothing is drawn.
    pub targets: Vec<Option<Target>>,
    /// A texture, cleared to 1.
    pub depth: Option<usize>,
    /// Blend as `source0 + source1 * target`.
    pub dual_source: bool,
    /// Y points down, as is usual in Vulkan, and not up as in WebGPU.
    pub y_down: bool,
    /// Depths run from -1 to 1, as in OpenGL. Only Vulkan has a switch for that.
    pub negative_depths: bool,
    /// The fragment shader asks to run for each sample. Only Vulkan has a switch for that, which a driver may wait for.
    pub sample_shading: bool,
    /// Only on Vulkan, for the examples: not every fragment passes.
    pub solid: Option<Solid>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Topology {
    #[default]
    Triangles,
    /// Only of a mesh shader.
    Lines,
    Points,
    /// Only on WebGPU: points, which the host helpers draw as quads.
    Quads,
}

/// Back faces are culled, and depth is tested with "less".
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solid {
    /// The winding of a front face.
    pub clockwise: bool,
    /// Whether depth is as the last draw left it, and not cleared.
    pub keeps_depth: bool,
}

impl Draw {
    /// The vertex buffers, by slot.
    pub fn buffers(&self) -> impl Iterator<Item = (u32, &VertexBuffer)> {
        (0..).zip(self.vertex_buffer.iter().chain(&self.instance_buffer))
    }

    /// The textures drawn to: the targets, then depth.
    pub fn attachments(&self) -> impl Iterator<Item = usize> {
        self.targets.iter().flatten().map(|target| target.texture).chain(self.depth)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VertexBuffer {
    pub buffer: usize,
    pub stride: u32,
    pub attributes: Vec<Attribute>,
}

/// Four 32-bit components.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub location: u32,
    pub offset: u32,
    pub scalar: ScalarType,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    pub texture: usize,
    pub write_mask: u32,
}

/// A binding of a Vulkan descriptor set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Descriptor {
    pub set: u32,
    pub binding: u32,
    pub kind: DescriptorKind,
    /// For each element of the array, its buffer, or its texture and sampler.
    pub elements: Vec<Vec<Resource>>,
    /// Of a buffer that is part of another, its offset, and its size unless it runs to the end.
    pub range: (u64, Option<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DescriptorKind {
    UniformBuffer,
    StorageBuffer,
    Sampler,
    SampledImage,
    CombinedImageSampler,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    /// With its `InputAttachmentIndex`.
    InputAttachment(u32),
    AccelerationStructure,
}

/// An entry of a WebGPU bind group, and of its layout.
#[derive(Debug, Serialize, Deserialize)]
pub struct GroupEntry {
    pub group: u32,
    pub layout: LayoutEntry,
    pub resource: Resource,
    /// Of a binding array, the elements after that first one.
    pub others: Vec<Resource>,
}

/// A timer's answer to a [`Job`], whose passes it has run several times.
#[derive(Debug, Serialize, Deserialize)]
pub struct Timed {
    pub reply: Reply,
    /// The processor time of each run. The first includes the creation of the pipelines.
    #[serde(default)]
    pub seconds: Vec<f64>,
}
