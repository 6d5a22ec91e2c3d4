// A uniform buffer with a slot for the push constants of each draw.

import { COPY_DST, UNIFORM } from "./usage.js";

/** What Vulkan 1.4 promises. Other pipelines may share the group, and push more than this one. */
const LEAST_SLOT = 256;

export class Slots {
  #queue;
  #count;
  #used = 0;

  /**
   * @param {GPUDevice} device
   * @param {number} size
   * @param {number} count
   */
  constructor(device, size, count) {
    const alignment = device.limits.minUniformBufferOffsetAlignment;
    const stride = Math.ceil(Math.max(size, LEAST_SLOT) / alignment) * alignment;
    const buffer = device.createBuffer({ label: "push constants", size: stride * count, usage: UNIFORM | COPY_DST });
    this.binding = { buffer, size: stride };
    this.#queue = device.queue;
    this.#count = count;
  }

  /**
   * Fills the next slot, and returns its offset.
   * @param {Uint8Array} bytes
   */
  push(bytes) {
    const { buffer, size } = this.binding;
    if (bytes.length > size) throw new Error(`${bytes.length} bytes of push constants do not fit in ${size}`);
    if (this.#used >= this.#count) {
      const help = "reset the binder after each submission, or give it more `draws`";
      throw new Error(`there is room for the push constants of only ${this.#count} draws; ${help}`);
    }
    const offset = size * this.#used++;
    this.#queue.writeBuffer(buffer, offset, resized(bytes, size));
    return offset;
  }

  /** The queue orders later writes after what has been submitted, so the slots are free at once. */
  reset() {
    this.#used = 0;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} size
 */
export function resized(bytes, size) {
  const copy = new Uint8Array(size);
  copy.set(bytes.subarray(0, size));
  return copy;
}
