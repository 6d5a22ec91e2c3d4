// Written by `cargo xtask bless` from crates/types.

import type { ConstantValue } from "./types.js";

/** A buffer that device addresses lead into. */
export interface AddressBuffer {
  /** The stages that may follow an address into it. A vertex shader can see no writable one. */
  stages: Stage[];
  /** Whether shaders may write to it. */
  writable: boolean;
}

/** `GPUAddressMode`. */
export type AddressMode = "clamp-to-edge" | "repeat" | "mirror-repeat";

/** Where in another buffer a buffer lies. */
export interface Alias {
  /** The storage buffer that the host binds for both. */
  of: ResourceKey;
  /** The bytes between the start of that binding and the start of this buffer; a multiple of 4. */
  offset?: number;
  /** The size of this buffer, which decides the length of its runtime array. Without it, it ends where that binding does. */
  size?: number | null;
}

/** A translation that loses meaning, and so is refused unless the caller names it. */
export type Allowance =
  | "point-size"
  | "cull-distance"
  | "contraction"
  | "float-controls"
  | "late-fragment-tests"
  | "relaxed-memory"
  | "comparison-level"
  | "min-lod"
  | "lod-query"
  | "helper-invocation"
  | "ray-culling"
  | "mesh-grid-size";

/** One dimension of an array in a buffer. */
export interface ArrayDimension {
  /** The number of elements; none if the size of the binding decides. */
  count: number | null;
  /** The bytes between elements. */
  stride: number;
}

/** Something in a `LayoutEntry` that SPIR-V cannot tell. */
export type Assumption = "filtering" | "not-depth" | "depth" | "format";

/** One `@group` and `@binding`. */
export interface Binding {
  /** `@group`. */
  group: number;
  /** The entry for that group's layout. */
  layout: LayoutEntry;
  /** The variable's name in the WGSL; empty for an entry of a shared layout that the module does not use. */
  name: string;
  /** The variable's name in the SPIR-V, if it has one. */
  sourceName: string | null;
  /** What to bind here: the set, binding, element and part of a descriptor, or what we added. */
  origin: ResourceKey;
  /** The parts of `origin`, if it is a descriptor. */
  descriptor: Descriptor | null;
  /** Of a buffer, the bytes that this module needs: padding and one element of a runtime array count. */
  size: number | null;
  /** Of a buffer, the members as the SPIR-V lays them out. */
  members: Member[];
  /** Of a sampler whose state the translation fixes, the descriptor to create it from. */
  samplerDescriptor: SamplerDescriptor | null;
  /** Of a texture, the samplers that it is used with, as indices into `Reflection.bindings`. */
  samplers: number[];
  /** The parts of `layout` that SPIR-V cannot tell, and that the host may know better. */
  assumed: Assumption[];
  /** Of a texture, how it differs from the image that Vulkan would bind. */
  emulates: Emulation | null;
  /** Of a buffer that stands for a texel buffer or an image, or gives the size of one, what that holds. */
  texels?: Texels;
}

/** What a buffer or the push constants hold. */
export interface Block {
  /** The bytes that the host must bind: padding and one element of a runtime array count. */
  size: number;
  /** The members that any stage declares, as the SPIR-V lays them out. */
  members: Member[];
}

/** `VkBorderColor`. It is of floats or of integers, as the image is. */
export type BorderColor = "transparent-black" | "opaque-black" | "opaque-white";

/** What a host binds to one entry of a group. */
export interface BoundResource {
  /** The set, binding, element and part of a descriptor, or what we added. */
  origin: ResourceKey;
  /** The parts of `origin`, if it is a descriptor. */
  descriptor: Descriptor | null;
  /** Each name that a stage has for the variable in its SPIR-V. */
  sourceNames: string[];
  /** Of a buffer, what it holds. */
  block: Block | null;
  /** Of a sampler whose state the translation fixes, the descriptor to create it from. */
  samplerDescriptor: SamplerDescriptor | null;
  /** Of a texture, how it differs from the image that Vulkan would bind. */
  emulates: Emulation | null;
  /** Of a buffer that stands for a texel buffer or an image, or gives the size of one, what that holds. */
  texels?: Texels;
}

/** `GPUBufferBindingType`. */
export type BufferType = "uniform" | "storage" | "read-only-storage";

/** A WGSL `@builtin` value. */
export type Builtin =
  | "position"
  | "vertex_index"
  | "instance_index"
  | "clip_distances"
  | "front_facing"
  | "frag_depth"
  | "sample_index"
  | "sample_mask"
  | "primitive_index"
  | "local_invocation_id"
  | "local_invocation_index"
  | "global_invocation_id"
  | "workgroup_id"
  | "num_workgroups"
  | "subgroup_size"
  | "subgroup_invocation_id"
  | "subgroup_id"
  | "num_subgroups"
  | "mesh_task_size"
  | "vertices"
  | "primitives"
  | "vertex_count"
  | "primitive_count"
  | "point_index"
  | "line_indices"
  | "triangle_indices"
  | "cull_primitive"
  | "barycentric"
  | "barycentric_no_perspective"
  | "view_index"
  | "draw_index";

/** The range of `z / w` that is not clipped. */
export type ClipDepth = "zero-to-one" | "negative-one-to-one";

/** `GPUCompareFunction`. */
export type CompareFunction =
  | "never"
  | "less"
  | "equal"
  | "less-equal"
  | "greater"
  | "not-equal"
  | "greater-equal"
  | "always";

/** How an image holds depths. */
export type DepthFormat = "unorm" | "float";

/** A part of a Vulkan descriptor. */
export interface Descriptor {
  /** The `DescriptorSet` decoration. */
  set: number;
  /** The `Binding` decoration. */
  binding: number;
  /** The index into a descriptor array; 0 if it is not an array. */
  element: number;
  /** The part. */
  role: Role;
}

/** `VkDescriptorType`. */
export type DescriptorType =
  | "sampler"
  | "combined-image-sampler"
  | "sampled-image"
  | "storage-image"
  | "uniform-buffer"
  | "storage-buffer"
  | "uniform-buffer-dynamic"
  | "storage-buffer-dynamic"
  | "input-attachment"
  | "uniform-texel-buffer"
  | "storage-texel-buffer"
  | "acceleration-structure";

/** One reason for a refusal. */
export interface Diagnostic {
  /** The class of the problem. */
  kind: ErrorKind;
  /** What is wrong. Names from the module appear with control characters escaped. */
  message: string;
  /** What to do about it. */
  help: string | null;
  /** The options that would settle it. Several are alternatives, and there are none if only the shader can change. */
  fix: Fix[];
  /** Where the instruction at fault starts, in 32-bit words from the start of the binary. */
  wordOffset: number | null;
  /** That instruction's opcode, such as `OpImageRead`. */
  instruction: string | null;
}

/** Where `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex` come from. */
export type DrawParameters = "uniform" | "zero";

/** A kind of image that WebGPU lacks, and for which the host binds another. */
export type Emulation = "1d" | "cube" | "input-attachment";

/** An entry point. */
export interface EntryPoint {
  /** Its name in the WGSL. */
  name: string;
  /** Its name in the SPIR-V. */
  sourceName: string;
  /** Its stage. */
  stage: Stage;
  /** Of a compute, task or mesh shader, the size on X, Y and Z that it declares, with every override at its default. */
  workgroupSize: [number, number, number] | null;
  /** Its parameters. */
  inputs: Varying[];
  /** Its results. Those of a mesh shader are what each vertex has, and then what each primitive has. */
  outputs: Varying[];
  /** The bindings that it uses, as indices into `Reflection.bindings`. */
  bindings: number[];
  /** Its push constants, under `PushConstants.immediate`. */
  immediate: Immediate | null;
  /** Of a vertex or mesh shader, whether the Y of its position was negated. */
  flipY: boolean | null;
  /** Of a vertex or mesh shader, the range of depths that its position was converted from. */
  clipDepth: ClipDepth | null;
  /** Of a compute shader, its `@subgroup_size`. The adapter's range of subgroup sizes must include it. */
  subgroupSize: number | null;
  /** Set if it draws points as quads: the location at which the vertex stage describes each to the fragment stage. */
  pointLocation?: number;
  /** Of a task or mesh shader, the bytes of its payload. Both stages of a pipeline must have the same. */
  payloadSize?: number;
}

/** The class of a `Diagnostic`, for code to match on. */
export type ErrorKind =
  | "not-spirv"
  | "assembly"
  | "malformed"
  | "unsupported"
  | "limit"
  | "invalid-option"
  | "binding-collision"
  | "internal";

/** A feature of a device that a shader can need: a `GPUFeatureName`, or one that only wgpu has, under its name there. */
export type Feature =
  | "shader-f16"
  | "clip-distances"
  | "dual-source-blending"
  | "primitive-index"
  | "subgroups"
  | "subgroup-size-control"
  | "texture-formats-tier1"
  | "texture-formats-tier2"
  | "bgra8unorm-storage";

/** `GPUFilterMode`. */
export type FilterMode = "nearest" | "linear";

/**
 * Options that would settle a `Diagnostic`, on top of those that were given.
 *
 * In JSON it is a fragment of an option file, with `null` for a value that the caller must choose:
 * `{ "allow": ["point-size"] }`, or `{ "resources": { "0:1": { "count": null } } }`.
 */
export interface Fix {
  entryPoint?: string | null;
  target?: Target | null;
  features?: Feature[];
  pushConstants?: PushConstants | null;
  points?: Points | null;
  subgroupSize?: number | null;
  taskPayloadSize?: number | null;
  sampleCount?: number | null;
  addressBuffers?: number | null;
  allow?: Allowance[];
  constants?: Record<string, ConstantValue | null>;
  overrides?: Record<string, ConstantValue | null>;
  resources?: Record<ResourceKey, ResourceFix>;
  samplers?: Record<ResourceKey, SamplerFix>;
  remap?: Record<ResourceKey, Slot | null>;
  layout?: HostLayout | null;
}

/** Why a specialization constant is not an `override`. */
export type FixedBy = "option" | "use" | "declaration";

/** One bind group of a pipeline. */
export interface Group {
  /** The `entries` of its `GPUBindGroupLayoutDescriptor`, by binding. */
  entries: LayoutEntry[];
  /** What to bind to the entry at the same index. */
  resources: BoundResource[];
}

/**
 * The descriptor set layouts and the push constant range, as the Vulkan host has them.
 *
 * Every module that is translated with it gets the same numbers and the same layout entries, used or not, so pipelines
 * can share bind groups.
 */
export interface HostLayout {
  /** The descriptor set layouts. */
  sets: SetLayout[];
  /** The push constants, if any shader has them. */
  pushConstants?: PushConstantRange;
  /** The buffers that device addresses lead into, by number. */
  addressBuffers?: AddressBuffer[];
  /** The other bindings that the translator adds and that are no descriptor, such as `draw-parameters`. */
  added?: ResourceKey[];
}

/** Push constants as `var<immediate>`. */
export interface Immediate {
  /** The pipeline layout's `immediateSize`. The host sets all of these bytes. */
  size: number;
  /** The members as the SPIR-V lays them out. */
  members: Member[];
}

/** The first argument of `@interpolate`. */
export type Interpolation = "perspective" | "linear" | "flat" | "per_vertex";

/** A language extension of WGSL that a shader can need. No device has to ask for one. */
export type LanguageFeature =
  | "readonly_and_readwrite_storage_textures"
  | "packed_4x8_integer_dot_product"
  | "subgroup_id"
  | "texture_formats_tier1"
  | "immediate_address_space";

/** `GPUBindGroupLayoutEntry`. */
export interface LayoutEntry {
  /** `@binding`. */
  binding: number;
  /** The `GPUShaderStage` flag of each stage that sees it. */
  visibility: number;
  /** `GPUBufferBindingLayout`. An entry has exactly one of these five. */
  buffer?: {
    type: BufferType;
    minBindingSize: number;
    hasDynamicOffset?: boolean;
  };
  /** `GPUSamplerBindingLayout`. */
  sampler?: {
    type: SamplerType;
  };
  /** `GPUTextureBindingLayout`. */
  texture?: {
    sampleType: SampleType;
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  /** `GPUStorageTextureBindingLayout`. */
  storageTexture?: {
    access: Access;
    format: Exclude<StorageFormat, `rgb32${string}`>;
    viewDimension: ViewDimension;
  };
  /** Set if it is a top-level acceleration structure, which only wgpu has. */
  accelerationStructure?: boolean;
  /** Of such a structure, whether shaders can get the vertices of a triangle that is hit. */
  vertexReturn?: boolean;
  /** The length of a binding array, which only wgpu has. */
  count?: number;
}

/** A member of a buffer or of push constants. */
export interface Member {
  /** Its SPIR-V name, if it has one. */
  name: string | null;
  /** Its offset in bytes, from the start of the struct that holds it. */
  offset: number;
  /** The type of each component; none for structs. */
  scalar: StoredScalar | null;
  /** The width of a vector or the height of a matrix; otherwise 1. */
  rows: number;
  /** The columns of a matrix; otherwise 1. */
  columns: number;
  /** The bytes between a matrix's columns, or its rows if `Member.rowMajor`. */
  matrixStride: number | null;
  /** Whether a matrix is stored by rows. */
  rowMajor: boolean;
  /** If it is an array of the type described here, the dimensions, outermost first. */
  array: ArrayDimension[];
  /** The members of a struct. */
  members: Member[];
}

/**
 * How to translate. The default is exact: it drops and approximates nothing.
 *
 * An entry of a map that names nothing in the module is ignored,
 * so that one set of options serves many shaders.
 */
export interface Options {
  /** The version of the option file. */
  version?: 1;
  /** Translate only the entry points with this SPIR-V name. A pair also takes `VERTEX,FRAGMENT`. */
  entryPoint?: string | null;
  /** The compiler that the WGSL is for. */
  target?: Target;
  /** Features that the device has. Each takes the place of its emulation, in a module that has a use for it. */
  features?: Feature[];
  /** How the access of storage textures and buffers is chosen. */
  storageAccess?: StorageAccess;
  /** Where push constants go. */
  pushConstants?: PushConstants;
  /** Where `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex` come from. */
  drawParameters?: DrawParameters;
  /** Negate the Y of the vertex position: it points down in Vulkan and up in WebGPU. */
  flipY?: boolean;
  /** The range of depths that the vertex position is written for. */
  clipDepth?: ClipDepth;
  /** How points are drawn. Both stages of a pipeline need the same. */
  points?: Points;
  /** The `requiredSubgroupSize` of a compute pipeline: a power of two from 4 to 128. */
  subgroupSize?: number | null;
  /**
   * The least size in bytes of the payload of a task or mesh shader. A mesh shader that follows a task shader and reads
   * no payload needs the `payloadSize` of that one here.
   */
  taskPayloadSize?: number | null;
  /**
   * The `multisample.count` of the render pipeline, 1 or 4. Only a fragment shader that depends on where in the
   * pixel its samples lie needs it.
   */
  sampleCount?: number | null;
  /**
   * The host binds a multiple of 16 bytes to each storage buffer. One that is read as both scalars and vectors can
   * then be an array of vectors, which has no room for a shorter end.
   */
  paddedBuffers?: boolean;
  /**
   * How many buffers the host binds for buffer device addresses to lead into, from 1 to 32. If it is left out: as
   * many as the layout has, or 1.
   */
  addressBuffers?: number | null;
  /** Print short names and no spare white space. */
  minify?: boolean;
  /** The lossy translations that the caller accepts. */
  allow?: Allowance[];
  /**
   * Values for specialization constants, by `SpecId` in decimal or by name. Each becomes a
   * plain constant. A float constant takes the nearest value that it has; a value out of a
   * constant's range, or a fraction for an integer, is an error.
   */
  constants?: Record<string, ConstantValue>;
  /**
   * Defaults for specialization constants, given as in `constants`, which takes precedence. Each stays an
   * `override`, and the reflection's workgroup size and limits are those for these values.
   */
  overrides?: Record<string, ConstantValue>;
  /**
   * What the caller knows of a descriptor and the module does not say. The key of element 0
   * also covers the other elements of an array. Each fact comes from the most specific key that gives it.
   */
  resources?: Record<ResourceKey, ResourceOptions>;
  /**
   * The Vulkan state of samplers and combined image samplers, each whole, under the keys of `resources`. The shader
   * computes what WebGPU lacks, and the reflection describes the sampler to bind.
   */
  samplers?: Record<ResourceKey, SamplerState>;
  /**
   * Bindings to move, whether from the module or added. The sampler and the second views of a descriptor follow it,
   * unless they have entries of their own.
   */
  remap?: Record<ResourceKey, Slot>;
  /** Buffers that are another buffer, or a part of it, and so have no binding of their own. */
  alias?: Record<ResourceKey, Alias>;
  /** The host's pipeline layout, which all modules that are translated with it share. */
  layout?: HostLayout | null;
}

/** A specialization constant. */
export interface Override {
  /** Its `SpecId`, which is also its `@id` and its key in a pipeline's `constants`. */
  id: number;
  /** Its SPIR-V name, if it has one. */
  sourceName: string | null;
  /** Its type in the WGSL. */
  scalar: ScalarType;
  /**
   * Its default, or the value it was fixed at; none if that is infinite or NaN. It is a float, as a pipeline's
   * `constants` are, so a `bool` is 0 or 1. Only a 64-bit integer, which is always `fixed`, stays an integer:
   * in JSON, a string of digits beyond ±(2⁵³ − 1).
   */
  value: number | string | null;
  /** Set if it is a plain constant in the WGSL, which a pipeline cannot set: says why. */
  fixed: FixedBy | null;
  /**
   * Whether a pipeline must set it: several constants have this id, and their defaults differ. The WGSL then has none,
   * and `value` is the largest.
   */
  required: boolean;
}

/** The layout of a pipeline, and what it asks of the device. */
export interface Pipeline {
  /** `PIPELINE_VERSION`. */
  version: 1;
  /** Every group up to the highest in use. Some may be empty. */
  groups: Group[];
  /** The push constants of all the stages, whether they are a uniform buffer or immediate data. */
  pushConstants: Block | null;
  /** The pipeline layout's `immediateSize`. */
  immediateSize: number;
  /** Whether its vertex shader draws points as quads, which changes the pipeline's topology and its draws. */
  pointQuads: boolean;
  /** Features that the device must have. */
  features: Feature[];
  /** The extensions of WGSL that the implementation must have, as its `wgslLanguageFeatures` lists them. */
  languageFeatures: LanguageFeature[];
  /** Limits that the device must have above WebGPU's defaults, by `GPUSupportedLimits` name. */
  limits: Record<string, number>;
}

/** How points are drawn. */
export type Points = "pixels" | "quads";

/** The `VkPushConstantRange`s of a pipeline layout, together. */
export interface PushConstantRange {
  /** Where the last range ends, in bytes. */
  size: number;
  /** The stages that any range is for. */
  stages: Stage[];
  /** Where their uniform buffer goes; binding 999 of group 0 if it is left out. */
  slot?: Slot;
  /** Whether each draw picks its values from that buffer by a dynamic offset; true if it is left out. */
  dynamicOffset?: boolean;
}

/** Where push constants go. */
export type PushConstants = "uniform" | "immediate";

/** The interface of a translated module, in WebGPU's terms. */
export interface Reflection {
  /** `REFLECTION_VERSION`. */
  version: 1;
  /** The entry points, in the module's order. */
  entryPoints: EntryPoint[];
  /** The bindings that some entry point uses, by group and binding. */
  bindings: Binding[];
  /** The specialization constants. */
  overrides: Override[];
  /** Features that the device must have. */
  features: Feature[];
  /** The extensions of WGSL that the implementation must have, as its `wgslLanguageFeatures` lists them. */
  languageFeatures: LanguageFeature[];
  /** Limits that the device must have above WebGPU's defaults, by `GPUSupportedLimits` name. */
  limits: Record<string, number>;
  /**
   * Whether `bindings` are the host's layout: every entry, used or not, with the host's visibility. A pipeline
   * takes all of them as they are.
   */
  sharedLayout: boolean;
}

/** The part of a `Fix` that concerns one descriptor. */
export interface ResourceFix {
  format?: StorageFormat | null;
  access?: Access | null;
  depth?: boolean | null;
  count?: number | null;
  channels?: number | null;
  depthFormat?: DepthFormat | null;
  inBuffer?: boolean | null;
}

/**
 * What a binding holds, in Vulkan's terms. It says why the binding exists, and names it in
 * `Options.remap`.
 *
 * As text: `SET:BINDING`, then `[ELEMENT]` past the first element of an array, then `.ROLE`
 * unless that is `resource`; `push-constants`; `draw-parameters`; `point-viewport`; `address-buffer.NUMBER`; or
 * `constant-sampler.ADDRESS.FILTER`, with `.comparison` for a comparison sampler. In options, the name of a
 * variable can stand in place of `SET:BINDING`.
 */
export type ResourceKey = string;

/** Facts about one descriptor. `null` leaves the choice to the translator. */
export interface ResourceOptions {
  /** The format of a storage image or a texel buffer. */
  format?: StorageFormat | null;
  /** The access of a storage image, storage buffer or texel buffer. It must cover what the module does. */
  access?: Access | null;
  /** Whether a sampled image is bound as a depth texture. */
  depth?: boolean | null;
  /** The length of a runtime-sized descriptor array. */
  count?: number | null;
  /** How many channels the format of a sampled image has, from 1 to 4. A border colour replaces only those. */
  channels?: number | null;
  /** The kind of format of a depth image, for a comparison that the shader has to make. */
  depthFormat?: DepthFormat | null;
  /**
   * Whether a storage image lives in a buffer even if this module could use a texture, as when another module has
   * atomics on it.
   */
  inBuffer?: boolean | null;
}

/** Which part of a Vulkan descriptor a WebGPU binding holds. */
export type Role = "resource" | "sampler" | "depth" | "comparison" | "non-filtering" | "size";

/** `GPUTextureSampleType`. */
export type SampleType = "float" | "unfilterable-float" | "depth" | "sint" | "uint";

/** `VkSamplerAddressMode`. */
export type SamplerAddressMode =
  | "clamp-to-edge"
  | "repeat"
  | "mirror-repeat"
  | "clamp-to-border"
  | "mirror-clamp-to-edge";

/** `GPUSamplerDescriptor`. */
export interface SamplerDescriptor {
  /** The address mode across. */
  addressModeU: AddressMode;
  /** The address mode down. */
  addressModeV: AddressMode;
  /** The address mode in depth. */
  addressModeW: AddressMode;
  /** The filter when magnifying. */
  magFilter: FilterMode;
  /** The filter when minifying. */
  minFilter: FilterMode;
  /** The filter between mip levels. */
  mipmapFilter: FilterMode;
  /** The least level of detail. */
  lodMinClamp: number;
  /** The greatest level of detail. */
  lodMaxClamp: number;
  /** 1 for no anisotropic filtering. */
  maxAnisotropy: number;
  /** The comparison. If a comparison sampler has none, the host adds it. */
  compare?: CompareFunction;
}

/** The part of a `Fix` that concerns one sampler. */
export interface SamplerFix {
  addressModeU?: SamplerAddressMode | null;
  addressModeV?: SamplerAddressMode | null;
  addressModeW?: SamplerAddressMode | null;
  magFilter?: FilterMode | null;
  minFilter?: FilterMode | null;
  mipmapFilter?: FilterMode | null;
  compare?: CompareFunction | null;
}

/** The state of a Vulkan sampler. It has the names and defaults of `GPUSamplerDescriptor`, and what Vulkan adds to that. */
export interface SamplerState {
  /** The address mode across. */
  addressModeU?: SamplerAddressMode;
  /** The address mode down. */
  addressModeV?: SamplerAddressMode;
  /** The address mode in depth. */
  addressModeW?: SamplerAddressMode;
  /** The filter when magnifying. */
  magFilter?: FilterMode;
  /** The filter when minifying. */
  minFilter?: FilterMode;
  /** The filter between mip levels: Vulkan's `mipmapMode`. */
  mipmapFilter?: FilterMode;
  /** Vulkan's `minLod`. */
  lodMinClamp?: number;
  /** Vulkan's `maxLod`. */
  lodMaxClamp?: number;
  /** What is added to the level of detail. */
  mipLodBias?: number;
  /** 1 for no anisotropic filtering. */
  maxAnisotropy?: number;
  /** Vulkan's `compareOp`, if it compares. */
  compare?: CompareFunction | null;
  /** What `clamp-to-border` gives outside the image. */
  borderColor?: BorderColor;
  /** Whether coordinates count texels, and do not run from 0 to 1. */
  unnormalizedCoordinates?: boolean;
}

/** `GPUSamplerBindingType`. */
export type SamplerType = "filtering" | "non-filtering" | "comparison";

/** The second argument of `@interpolate`. */
export type Sampling = "center" | "centroid" | "sample";

/** A WGSL scalar type. */
export type ScalarType = "bool" | "i32" | "u32" | "f32" | "f16" | "f64" | "u64";

/** A `VkDescriptorSetLayoutBinding`, and the facts that a WebGPU layout has and a Vulkan one does not. */
export interface SetBinding {
  /** Its number. */
  binding: number;
  /** `descriptorType`. */
  type: DescriptorType;
  /** `stageFlags`. Whatever this says, a vertex shader sees a writable binding only with `writable_in_vertex`. */
  stages: Stage[];
  /** `descriptorCount`; 1 if it is left out. */
  count?: number;
  /** The element that `count` starts from, for an array whose elements differ and so are listed in several runs. */
  firstElement?: number;
  /** The only variable that it is for, where several have the number, as HLSL's `b0` and `t0` do. */
  name?: string;
  /**
   * Of a storage buffer or image. If it is left out: `read-only` if `stages` has the vertex stage, and otherwise
   * `write-only` for an image that is a texture and `read-write` for the rest.
   */
  access?: Access;
  /** Of a storage image or a texel buffer, which must have one. */
  format?: StorageFormat;
  /** Of an image; `2d` if it is left out. */
  viewDimension?: ViewDimension;
  /** Of a sampled image. If it is left out: `float`, or `unfilterable-float` where WebGPU cannot filter. */
  sampleType?: SampleType;
  /** Whether a sampled image has several samples. */
  multisampled?: boolean;
  /** Whether a sampled image has a second binding, as a depth texture, for shaders that also compare it. */
  depthView?: boolean;
  /** The ways in which a sampler is used, each of which is a binding. If it is empty: those that suit the image. */
  samplerTypes?: SamplerType[];
  /** Whether a storage image lives in a buffer, as it must if a shader has atomics on it. */
  inBuffer?: boolean;
  /** Whether a texel buffer has a second binding, for shaders that ask for the size of one with 1- or 2-byte texels. */
  sizeBinding?: boolean;
  /** Whether shaders can get the vertices of a triangle that they hit in an acceleration structure. */
  vertexReturn?: boolean;
  /** Whether a storage buffer or image can be writable though a vertex shader sees it, as only wgpu allows. */
  writableInVertex?: boolean;
}

/** A `VkDescriptorSetLayout`. */
export interface SetLayout {
  /** Its place in the pipeline layout. */
  set: number;
  /** The group that it moves to. Several sets can share one. */
  group?: number;
  /** Its bindings. */
  bindings: SetBinding[];
}

/** A WebGPU group and binding. */
export interface Slot {
  /** `@group`. */
  group: number;
  /** `@binding`. */
  binding: number;
}

/** A shader stage. Only wgpu has the last two. */
export type Stage = "vertex" | "fragment" | "compute" | "task" | "mesh";

/** How the access of storage textures and buffers is chosen. */
export type StorageAccess = "used" | "declared" | "read-write";

/**
 * A `GPUTextureFormat` that a storage texture can have, one of three 32-bit channels for a texel buffer, or wgpu's
 * `r64uint`.
 */
export type StorageFormat =
  | "rgba8unorm"
  | "rgba8snorm"
  | "rgba8uint"
  | "rgba8sint"
  | "rgba16unorm"
  | "rgba16snorm"
  | "rgba16uint"
  | "rgba16sint"
  | "rgba16float"
  | "rg8unorm"
  | "rg8snorm"
  | "rg8uint"
  | "rg8sint"
  | "rg16unorm"
  | "rg16snorm"
  | "rg16uint"
  | "rg16sint"
  | "rg16float"
  | "r32uint"
  | "r32sint"
  | "r32float"
  | "rg32uint"
  | "rg32sint"
  | "rg32float"
  | "rgba32uint"
  | "rgba32sint"
  | "rgba32float"
  | "bgra8unorm"
  | "r8unorm"
  | "r8snorm"
  | "r8uint"
  | "r8sint"
  | "r16unorm"
  | "r16snorm"
  | "r16uint"
  | "r16sint"
  | "r16float"
  | "rgb10a2unorm"
  | "rgb10a2uint"
  | "rg11b10ufloat"
  | "rgb32uint"
  | "rgb32sint"
  | "rgb32float";

/** A scalar type in a buffer. A `bool` takes four bytes. */
export type StoredScalar =
  | "bool"
  | "f32"
  | "f16"
  | "i32"
  | "u32"
  | "i8"
  | "u8"
  | "i16"
  | "u16"
  | "i64"
  | "u64"
  | "address"
  | "f64";

/** The compiler that the WGSL is for. */
export type Target = "standard" | "wgpu";

/**
 * What a storage buffer holds that stands for a texel buffer or a storage image.
 *
 * That of a texel buffer has the bytes of Vulkan's buffer view. That of an image starts with four `u32`s: its
 * width, its height, its depth or number of layers, and the texels from one row to the next. The rows of each
 * layer follow from byte 16.
 */
export interface Texels {
  /** What Vulkan binds: `uniform-texel-buffer`, `storage-texel-buffer` or `storage-image`. */
  descriptorType: DescriptorType;
  /** The format that the WGSL decodes and encodes. */
  format: StorageFormat;
  /** The size of one texel. */
  bytes: number;
}

/** `GPUStorageTextureAccess`, or wgpu's `atomic`, which allows reads and writes too. */
export type Access = "read-only" | "write-only" | "read-write";

/** An input or output of a stage. It has either a location or a built-in. */
export interface Varying {
  /** The SPIR-V name of the variable or member, if it has one. */
  sourceName: string | null;
  /** `@location`. */
  location: number | null;
  /** `@builtin`. */
  builtin: Builtin | null;
  /** `@blend_src`. */
  blendSrc: number | null;
  /** The type of each component. */
  scalar: ScalarType;
  /** The width of the vector, 1 for a scalar, or the number of clip distances. */
  components: number;
  /** How a value that passes from the vertex to the fragment stage is interpolated. */
  interpolation: Interpolation | null;
  /** Where it is sampled, unless it is flat. */
  sampling: Sampling | null;
  /** Whether a mesh shader gives it for each primitive, and not for each vertex. */
  perPrimitive?: boolean;
}

/** `GPUTextureViewDimension`. */
export type ViewDimension = "1d" | "2d" | "2d-array" | "cube" | "cube-array" | "3d";
