// The buffers, textures and samplers of one job.

/* global GPUBufferUsage, GPUMapMode, GPUTextureUsage */
import { decode, encode } from "./bytes.mjs";

/** @import { Bytes, Job, Resource, Texture } from "./job.js" */

const ROW_ALIGNMENT = 256;

export class Resources {
  /** @type {GPUBuffer[]} */
  #copies = [];

  /**
   * @param {GPUDevice} device
   * @param {Job["resources"]} described
   */
  constructor(device, described) {
    this.device = device;
    this.described = described;
    this.buffers = described.buffers.map((bytes) => createBuffer(device, bytes));
    this.textures = described.textures.map((texture) => createTexture(device, texture));
    this.views = this.textures.map((texture, i) => texture.createView({ dimension: described.textures[i].shape }));
    this.samplers = described.samplerDescriptors.map((sampler) => device.createSampler(sampler));
  }

  /**
   * @param {Resource} resource
   * @returns {GPUBindingResource}
   */
  binding({ kind, index }) {
    if (kind === "buffer") return { buffer: this.buffers[index] };
    return kind === "texture" ? this.views[index] : this.samplers[index];
  }

  /**
   * Records a copy, and returns the function that reads it once it is submitted.
   * @param {GPUCommandEncoder} encoder
   * @param {Resource} resource
   */
  copy(encoder, { kind, index }) {
    if (kind === "buffer") {
      const { size } = this.buffers[index];
      const { buffer, read } = this.#mappable(size, size, 1);
      encoder.copyBufferToBuffer(this.buffers[index], 0, buffer, 0, size);
      return read;
    }
    const { size, texels } = this.described.textures[index].levels[0];
    const rows = size[1] * size[2];
    // Only the depth target starts with no texels.
    const row = texels ? decode(texels).length / rows : 4 * size[0];
    const bytesPerRow = Math.ceil(row / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const { buffer, read } = this.#mappable(row, bytesPerRow, rows);
    const target = { buffer, bytesPerRow, rowsPerImage: size[1] };
    encoder.copyTextureToBuffer({ texture: this.textures[index] }, target, size);
    return read;
  }

  /**
   * @param {number} row
   * @param {number} pitch
   * @param {number} rows
   */
  #mappable(row, pitch, rows) {
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const buffer = this.device.createBuffer({ size: pitch * rows, usage });
    this.#copies.push(buffer);
    const read = async () => {
      await buffer.mapAsync(GPUMapMode.READ);
      const mapped = buffer.getMappedRange();
      const unpadded = new Uint8Array(row * rows);
      for (let y = 0; y < rows; y++) unpadded.set(new Uint8Array(mapped, y * pitch, row), y * row);
      return encode(unpadded);
    };
    return { buffer, read };
  }

  destroy() {
    for (const resource of [...this.buffers, ...this.textures, ...this.#copies]) resource.destroy();
  }
}

/**
 * @param {GPUDevice} device
 * @param {Bytes} bytes
 */
function createBuffer(device, bytes) {
  const { UNIFORM, STORAGE, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const data = decode(bytes);
  const buffer = device.createBuffer({ size: data.length, usage: UNIFORM | STORAGE | VERTEX | COPY_SRC | COPY_DST });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

/**
 * @param {GPUDevice} device
 * @param {Texture} described
 */
function createTexture(device, { format, shape, usage, samples, levels }) {
  const { TEXTURE_BINDING, STORAGE_BINDING, RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage;
  const purpose = { sampled: 0, storage: STORAGE_BINDING, attachment: RENDER_ATTACHMENT }[usage];
  const texture = device.createTexture({
    size: levels[0].size,
    mipLevelCount: levels.length,
    sampleCount: samples,
    dimension: shape === "1d" || shape === "3d" ? shape : "2d",
    format,
    usage: purpose | TEXTURE_BINDING | COPY_SRC | COPY_DST,
  });
  for (const [mipLevel, { size, texels }] of levels.entries()) {
    const data = decode(texels);
    const layout = { bytesPerRow: data.length / size[1] / size[2], rowsPerImage: size[1] };
    if (data.length > 0) device.queue.writeTexture({ texture, mipLevel }, data, layout, size);
  }
  return texture;
}
