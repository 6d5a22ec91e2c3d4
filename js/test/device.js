// A device of Dawn on the Vulkan driver, for one test.

import assert from "node:assert/strict";
import { create, globals } from "webgpu";

// They stay out of the global scope, where the package must not look for them.
export const { GPUBufferUsage, GPUMapMode, GPUTextureUsage } = /** @type {typeof globalThis} */ (globals);

/**
 * @param {import("node:test").TestContext} t
 * @param {GPUDeviceDescriptor} needs
 */
export async function openDevice(t, needs) {
  const gpu = create(["backend=vulkan", "enable-dawn-features=allow_unsafe_apis"]);
  const adapter = (await gpu.requestAdapter()) ?? assert.fail("there is no Vulkan adapter");
  const device = await adapter.requestDevice(needs);
  // Dawn stops once `gpu` is collected, and keeps the process alive until then.
  t.after(() => gpu && device.destroy());
  device.pushErrorScope("validation");
  return device;
}

/**
 * Runs the commands, and returns what `buffer` then holds. Any error of the device so far fails the test.
 * @param {GPUDevice} device
 * @param {GPUCommandEncoder} encoder
 * @param {GPUBuffer} buffer
 */
export async function submitAndRead(device, encoder, buffer) {
  const copy = device.createBuffer({ size: buffer.size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  assert.equal((await device.popErrorScope())?.message, undefined);
  device.pushErrorScope("validation");
  await copy.mapAsync(GPUMapMode.READ);
  return copy.getMappedRange().slice(0);
}
