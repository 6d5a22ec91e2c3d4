// The buffers that stand for texel buffers and images.

import { find } from "./places.js";
import { COPY_DST, COPY_SRC, STORAGE, UNIFORM } from "./usage.js";

/** @import { BoundResource, Texels } from "../data.js" */
/** @import * as Api from "./types.js" */

/** Where the first row of an image starts, after its size. */
const IMAGE_OFFSET = 16;
/** What WebGPU demands of the rows in a copy between a buffer and a texture. */
const ROW_ALIGNMENT = 256;
/** WGSL may pad a uniform to this size. */
const UNIFORM_BYTES = 16;

/** @type {(size: number, step: number) => number} */
const roundUp = (size, step) => Math.ceil(size / step) * step;

/** @implements {Api.ImageBuffer} */
export class ImageBuffer {
  #inTexture;
  #inBuffer;
  #size;

  /**
   * @param {GPUDevice} device
   * @param {GPUTexture} texture
   */
  constructor(device, texture, { mipLevel = 0 } = {}) {
    const atLevel = (/** @type {number} */ extent) => Math.max(extent >> mipLevel, 1);
    const [width, height] = [texture.width, texture.height].map(atLevel);
    const depth = texture.dimension === "3d" ? atLevel(texture.depthOrArrayLayers) : texture.depthOrArrayLayers;
    const bytes = texelBytes(texture.format);
    const bytesPerRow = roundUp(width * bytes, ROW_ALIGNMENT);
    const usage = STORAGE | COPY_SRC;
    this.texture = texture;
    this.buffer = startingWith(device, [width, height, depth, bytesPerRow / bytes], IMAGE_OFFSET + depth * height * bytesPerRow, usage);
    this.#inTexture = { texture, mipLevel };
    this.#inBuffer = { buffer: this.buffer, offset: IMAGE_OFFSET, bytesPerRow, rowsPerImage: height };
    this.#size = [width, height, depth];
  }

  /** @param {GPUCommandEncoder} encoder */
  copyFromTexture(encoder) {
    encoder.copyTextureToBuffer(this.#inTexture, this.#inBuffer, this.#size);
  }

  /** @param {GPUCommandEncoder} encoder */
  copyToTexture(encoder) {
    encoder.copyBufferToTexture(this.#inBuffer, this.#inTexture, this.#size);
  }
}

/** @param {GPUTextureFormat} format */
function texelBytes(format) {
  if (/^(rgb10a2|rg11b10)/.test(format)) return 4;
  const [, channels, bits] = /^(r|rg|rgba|bgra)(8|16|32)/.exec(format) ?? [];
  if (!channels) throw new Error(`a storage image cannot be ${format}`);
  return (channels.length * Number(bits)) / 8;
}

/**
 * @param {GPUDevice} device
 * @param {number[]} words
 * @param {number} size
 * @param {number} usage
 */
function startingWith(device, words, size, usage) {
  const buffer = device.createBuffer({ size, usage: usage | COPY_DST });
  device.queue.writeBuffer(buffer, 0, new Uint32Array(words));
  return buffer;
}

/**
 * What to bind for a texel buffer, for its size, or for an image in a buffer.
 * @param {GPUDevice} device
 * @param {Texels} texels
 * @param {BoundResource} bound
 * @param {Api.Resource[]} given
 * @returns {GPUBufferBinding}
 */
export function bindTexels(device, { descriptorType, format, bytes }, bound, given) {
  if (descriptorType === "storage-image") {
    const image = find(given, bound, "image")?.image;
    if (!image) throw new Error("it lives in a buffer, and no `ImageBuffer` was given");
    if (image.texture.format !== format) throw new Error(`it is ${format}, and its texture is ${image.texture.format}`);
    return { buffer: image.buffer };
  }
  const { buffer, offset = 0, size } = find(given, bound, "buffer") ?? {};
  if (!buffer) throw new Error("no buffer was given");
  const range = size ?? buffer.size - offset;
  if (bound.descriptor?.role === "size") return { buffer: startingWith(device, [Math.floor(range / bytes)], UNIFORM_BYTES, UNIFORM) };
  return { buffer, offset, size: roundUp(range, 4) };
}
