/** A SPIR-V binary of either byte order. */
export type Spirv = ArrayBuffer | ArrayBufferView;

/**
 * Translates a SPIR-V binary.
 * @throws {TranslationError} if the module or the options are refused.
 */
export function translate(spirv: Spirv, options?: Options): Translation;

/**
 * Translates two stages so that the vertex outputs match the fragment inputs, as WebGPU demands.
 * @throws {TranslationError}
 */
export function translatePair(
  vertex: Spirv,
  fragment: Spirv,
  options?: Options,
): [vertex: Translation, fragment: Translation];

export interface Translation {
  wgsl: string;
  reflection: Reflection;
}

/** A refusal. Its message has a line for each diagnostic. */
export class TranslationError extends Error {
  private constructor();
  /** The kind of the first diagnostic. */
  readonly kind: ErrorKind;
  /** Every reason found; at least one. */
  readonly diagnostics: Diagnostic[];
}

/** Later releases may add kinds. */
export type ErrorKind = "not-spirv" | "malformed" | "unsupported" | "limit" | "invalid-option" | "binding-collision" | "internal";

export interface Diagnostic {
  kind: ErrorKind;
  message: string;
  /** What to do about it. */
  help: string | null;
  /** Where the instruction at fault starts, in 32-bit words. */
  wordOffset: number | null;
  /** That instruction's opcode, such as `OpImageRead`. */
  instruction: string | null;
}

/** The fields of an option file. The default is exact: it drops and approximates nothing. */
export interface Options {
  /** The version of the option file. */
  version?: 1;
  /** Translate only the entry points with this SPIR-V name. */
  entryPoint?: string | null;
  /** `wgpu` leaves out the `enable subgroups;` that naga refuses. */
  target?: "standard" | "wgpu";
  /** Whether storage textures and buffers get the access that the module uses, or that it declares. */
  storageAccess?: "used" | "declared";
  /** Whether push constants become a uniform buffer or `var<immediate>`. */
  pushConstants?: "uniform" | "immediate";
  /** Whether `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex` come from a uniform buffer, or are zero. */
  drawParameters?: "uniform" | "zero";
  /** Negate the Y of the vertex position: it points down in Vulkan and up in WebGPU. */
  flipY?: boolean;
  /** The render pipeline's `multisample.count`, for a shader that uses the position of its sample. */
  sampleCount?: 1 | 4 | null;
  /** Print short names and no spare white space. */
  minify?: boolean;
  /** The lossy translations that the caller accepts. */
  allow?: Allowance[];
  /** Finite values for specialization constants, by `SpecId` or name. */
  constants?: Record<string, ConstantValue>;
  /** What the caller knows of a descriptor and the module does not say. */
  resources?: Record<ResourceKey, ResourceOptions>;
  /** Bindings to move. */
  remap?: Record<ResourceKey, { group: number; binding: number }>;
}

/** An integer past `Number.MAX_SAFE_INTEGER` must be a BigInt, or a string of decimal or `0x` digits. */
export type ConstantValue = number | boolean | bigint | string;

export type Allowance =
  | "point-size"
  | "cull-distance"
  | "contraction"
  | "float-controls"
  | "late-fragment-tests"
  | "relaxed-memory"
  | "comparison-level";

/**
 * What a binding holds, in Vulkan's terms: `SET:BINDING`, then `[ELEMENT]` past the first element of an array, then
 * `.sampler`, `.depth`, `.comparison` or `.non-filtering` for those parts; `push-constants`; `draw-parameters`; or
 * `constant-sampler.ADDRESS.FILTER`, with `.comparison` for a comparison sampler.
 */
export type ResourceKey = string;

export interface ResourceOptions {
  /** The format of a storage image. */
  format?: StorageFormat | null;
  /** The access of a storage image or buffer. It must cover what the module does. */
  access?: Access | null;
  /** Whether a sampled image is bound as a depth texture. */
  depth?: boolean | null;
  /** The length of a runtime-sized descriptor array. */
  count?: number | null;
}

/** The interface of a translated module, in WebGPU's terms. */
export interface Reflection {
  version: 1;
  entryPoints: EntryPoint[];
  /** The bindings that some entry point uses, by group and binding. */
  bindings: Binding[];
  /** Whether `bindings` are the host's layout: every entry, used or not, with the host's visibility. */
  sharedLayout: boolean;
  /** The specialization constants. */
  overrides: Override[];
  /** The `requiredFeatures` of the device. */
  features: Feature[];
  /** What `navigator.gpu.wgslLanguageFeatures` must have. */
  languageFeatures: LanguageFeature[];
  /** The `requiredLimits` of the device. */
  limits: Record<string, number>;
}

export interface EntryPoint {
  /** Its name in the WGSL. */
  name: string;
  /** Its name in the SPIR-V. */
  sourceName: string;
  stage: "vertex" | "fragment" | "compute";
  /** With every override at its default. */
  workgroupSize: [x: number, y: number, z: number] | null;
  inputs: Varying[];
  outputs: Varying[];
  /** Indices into {@link Reflection.bindings}. */
  bindings: number[];
  /** Its push constants as `var<immediate>`; `size` is the pipeline layout's `immediateSize`. */
  immediate: { size: number; members: Member[] } | null;
  /** Of a vertex shader, whether the Y of its position was negated. */
  flipY: boolean | null;
}

/** An input or output of a stage. It has either a location or a built-in. */
export interface Varying {
  sourceName: string | null;
  location: number | null;
  /** The WGSL name, such as `position`. */
  builtin: string | null;
  blendSrc: number | null;
  scalar: ScalarType;
  /** The width of the vector, 1 for a scalar, or the number of clip distances. */
  components: number;
  interpolation: "perspective" | "linear" | "flat" | null;
  sampling: "center" | "centroid" | "sample" | null;
}

export interface Binding {
  group: number;
  /** The `GPUBindGroupLayoutEntry` for that group. */
  layout: LayoutEntry;
  /** The variable's name in the WGSL. */
  name: string;
  sourceName: string | null;
  /** What to bind here. */
  origin: ResourceKey;
  /** The parts of `origin`, if it is a descriptor. */
  descriptor: Descriptor | null;
  /** Of a buffer, the bytes that this module needs. */
  size: number | null;
  /** Of a buffer, the members as the SPIR-V lays them out. */
  members: Member[];
  /** Of a constant sampler, its `GPUSamplerDescriptor`. For a comparison sampler the host adds `compare`. */
  samplerDescriptor: SamplerDescriptor | null;
  /** Of a texture, the samplers that it is used with, as indices into {@link Reflection.bindings}. */
  samplers: number[];
  /** The parts of `layout` that SPIR-V cannot tell, and that the host may know better. */
  assumed: ("filtering" | "not-depth" | "format")[];
  /** Of a texture, the kind of image that it stands in for. */
  emulates: "1d" | "cube" | "input-attachment" | null;
}

/** A part of a Vulkan descriptor. */
export interface Descriptor {
  set: number;
  binding: number;
  element: number;
  role: "resource" | "sampler" | "depth" | "comparison" | "non-filtering";
}

/** It has exactly one of `buffer`, `sampler`, `texture` and `storageTexture`. */
export interface LayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: "uniform" | "storage" | "read-only-storage"; minBindingSize: number; hasDynamicOffset?: boolean };
  sampler?: { type: "filtering" | "non-filtering" | "comparison" };
  texture?: {
    sampleType: "float" | "unfilterable-float" | "depth" | "sint" | "uint";
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  storageTexture?: { access: Access; format: StorageFormat; viewDimension: ViewDimension };
}

/** A member of a buffer or of push constants. */
export interface Member {
  name: string | null;
  /** In bytes, from the start of the struct that holds it. */
  offset: number;
  /** The type of each component, such as `f32` or `u8`; null for a struct. */
  scalar: string | null;
  /** The width of a vector or the height of a matrix; otherwise 1. */
  rows: number;
  columns: number;
  /** The bytes between a matrix's columns, or its rows if `rowMajor`. */
  matrixStride: number | null;
  rowMajor: boolean;
  /** Its dimensions, outermost first. `count` is null where the size of the binding decides. */
  array: { count: number | null; stride: number }[];
  members: Member[];
}

export type SamplerDescriptor = Record<`addressMode${"U" | "V" | "W"}`, "clamp-to-edge" | "repeat" | "mirror-repeat"> &
  Record<`${"mag" | "min" | "mipmap"}Filter`, "nearest" | "linear"> & { compare?: CompareFunction };

export type CompareFunction = "never" | "always" | "equal" | "not-equal" | `${"less" | "greater"}${"" | "-equal"}`;

export interface Override {
  /** Its `SpecId`, which is also its key in a pipeline's `constants`. */
  id: number;
  sourceName: string | null;
  scalar: ScalarType;
  /**
   * Its default, or the value it was fixed at; null if that is infinite or NaN. A `bool` is 0 or 1. An integer past
   * `Number.MAX_SAFE_INTEGER` is a string of its digits, for `BigInt(value)`; such a constant is always `fixed`.
   */
  value: number | string | null;
  /** Why it is a plain constant in the WGSL, which a pipeline cannot set. */
  fixed: "option" | "use" | "declaration" | null;
}

export type ScalarType = "bool" | "i32" | "u32" | "f32" | "f16";
export type Access = "read-only" | "write-only" | "read-write";
export type ViewDimension = "1d" | "2d" | "2d-array" | "cube" | "cube-array" | "3d";

export type Feature =
  | "shader-f16"
  | "clip-distances"
  | "dual-source-blending"
  | "primitive-index"
  | "subgroups"
  | "texture-formats-tier1"
  | "texture-formats-tier2"
  | "bgra8unorm-storage";

export type LanguageFeature =
  | "readonly_and_readwrite_storage_textures"
  | "packed_4x8_integer_dot_product"
  | "subgroup_id"
  | "texture_formats_tier1"
  | "immediate_address_space";

export type StorageFormat =
  | `${"r" | "rg" | "rgba"}${"8" | "16"}${"unorm" | "snorm" | "uint" | "sint"}`
  | `${"r" | "rg" | "rgba"}${"16float" | "32float" | "32uint" | "32sint"}`
  | "bgra8unorm"
  | "rgb10a2unorm"
  | "rgb10a2uint"
  | "rg11b10ufloat";
