// The WebGPU types come from TypeScript's DOM library, or from `@webgpu/types`.

import type { Block, Pipeline, ResourceKey } from "../data.js";

/** What `requestDevice` needs to run all of these pipelines. */
export function deviceDescriptor(...pipelines: Pick<Pipeline, "features" | "limits">[]): {
  requiredFeatures: GPUFeatureName[];
  requiredLimits: Record<string, number>;
};

/**
 * What stands for `vkGetBufferDeviceAddress`: the address of the byte that is `offset` bytes into the range bound at the
 * origin `address-buffer.N`, where N is `buffer`. Adding to it moves it by that many bytes.
 */
export function deviceAddress(buffer: number, offset?: number): bigint;

/**
 * How a host names a resource. A `name` is that of a variable in the SPIR-V, and tells apart those that share a
 * descriptor, as HLSL's `t0` and `u0`. An `origin` is exactly one binding, such as `draw-parameters`. Both prevail over
 * a set and binding.
 */
export type Place =
  | { set: number; binding: number; element?: number }
  | { name: string; element?: number }
  | { origin: ResourceKey };

/** What Vulkan would have in one descriptor: a buffer, a texture, a sampler, or a texture and a sampler. */
export type Resource = Place & {
  buffer?: GPUBuffer;
  offset?: number;
  /** Of a texel buffer, the range of the view. That need not be a multiple of 4. */
  size?: number;
  /** The buffer of a storage image, for the pipelines where it lives in one. The others take `texture`. */
  image?: ImageBuffer;
  texture?: GPUTexture;
  /** Some levels or layers of `texture`. The binding decides the view's dimension. */
  view?: GPUTextureViewDescriptor;
  /** A descriptor, because WebGPU may need several samplers where Vulkan has one. */
  sampler?: GPUSamplerDescriptor;
};

/** The buffer that a storage image lives in, where its binding has `texels`, and the copies to and from its texture. */
export class ImageBuffer {
  /** A buffer for all layers of one level of a texture. Its texels start as zero. */
  constructor(device: GPUDevice, texture: GPUTexture, options?: { mipLevel?: number });
  readonly texture: GPUTexture;
  /** Its first 16 bytes hold the size, so clear it only from there on. */
  readonly buffer: GPUBuffer;
  /** Copies the texels of the texture, which needs the usage `COPY_SRC`, into the buffer. */
  copyFromTexture(encoder: GPUCommandEncoder): void;
  /** Copies the texels of the buffer into the texture, which needs the usage `COPY_DST`. */
  copyToTexture(encoder: GPUCommandEncoder): void;
}

/** A bind group from a {@link Binder}. Any binder whose group has the same layout can set it. */
export interface BindGroup {
  readonly index: number;
  readonly raw: GPUBindGroup;
}

/** What changes from one draw or dispatch to the next. */
export interface DrawState {
  /** The members by name, or the bytes from offset 0. They go with the group that holds them. */
  pushConstants?: Values | Bytes;
  /** The dynamic offset of each buffer in the groups that takes one. */
  offsets?: (Place & { offset: number })[];
}

/** A pipeline's layout on a device. It creates bind groups, and sets them with the push constants of each draw. */
export class Binder {
  /** `draws` is how many draws can have push constants between two calls of {@link reset}. The default is 1,024. */
  constructor(device: GPUDevice, pipeline: Pipeline, options?: { draws?: number });
  /** The `layout` of a render or compute pipeline's descriptor. */
  readonly layout: GPUPipelineLayout;
  /** What a buffer or the push constants hold, for {@link writeMembers}. */
  block(place: Place): Block;
  /** The groups that hold descriptors of a set. Each may hold those of other sets too. */
  groupsOf(set: number): number[];
  /** Every group of the pipeline. Resources that it does not use are ignored, and the error lists all that are missing. */
  bindGroups(resources: Resource[]): BindGroup[];
  /** Like {@link bindGroups}, for one group. */
  bindGroup(index: number, resources: Resource[]): BindGroup;
  /** Sets groups for the next draws or dispatches. */
  set(pass: GPUBindingCommandsMixin, groups: BindGroup[], state?: DrawState): void;
  /**
   * Frees the push constants of the groups that this binder created. Call it once the commands that use them have been
   * submitted; they need not have run.
   */
  reset(): void;
}

/** The descriptor of a pipeline that has `pointQuads`, given the one that would draw its points in Vulkan. */
export function pointQuads(descriptor: GPURenderPipelineDescriptor): GPURenderPipelineDescriptor;

/** The arguments of a draw of points in Vulkan. */
export interface PointDraw {
  vertexCount: number;
  instanceCount?: number;
  firstVertex?: number;
  firstInstance?: number;
  /** The vertex buffers that have a record for each instance. They are set anew for each. */
  instanceBuffers?: { slot: number; buffer: GPUBuffer; offset?: number; arrayStride: number }[];
}

/** Draws points with a pipeline from {@link pointQuads}. */
export function drawPoints(pass: GPURenderCommandsMixin, draw: PointDraw): void;

export type Bytes = ArrayBuffer | ArrayBufferView;

/** The members of a struct by name or position, or some elements of an array by index. */
export type Values = { [name: string]: Value };

/**
 * A list has every component of a vector, matrix or array, flat or nested, without padding. A matrix is in the order of
 * its memory, as a Vulkan host writes it. A 64-bit integer past `Number.MAX_SAFE_INTEGER` must be a BigInt.
 */
export type Value = number | bigint | boolean | Iterable<Value> | Values;

/**
 * Writes members where the shader reads them, and returns the bytes. Without a `target`, those are new, zero elsewhere,
 * and long enough for the block and its runtime array. After an error, nothing has been written.
 */
export function writeMembers(block: Block, values: Values): Uint8Array<ArrayBuffer>;
export function writeMembers(block: Block, values: Values, target: Bytes): Uint8Array;
