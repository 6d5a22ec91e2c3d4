// Runs a translated shader on Dawn, with nothing in the layout but what the reflection gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describePipeline, translate } from "spv2wgsl";
import { Binder, deviceDescriptor } from "spv2wgsl/webgpu";
import { GPUBufferUsage, GPUTextureUsage, openDevice, submitAndRead } from "./device.js";
import { shader } from "./shaders.js";

const SIZE = 64;
const TILE = [[240, 80, 40, 255], [40, 200, 120, 255], [60, 120, 240, 255], [240, 240, 240, 255]];
const SETTINGS = { tint: [1, 0.75, 0.5, 1], zoom: 2 };

test("a combined sampler, push constants and a storage image give the right pixels", async (t) => {
  const { wgsl, reflection } = translate(shader("tint.comp"));
  const pipeline = describePipeline(reflection);
  const device = await openDevice(t, deviceDescriptor(pipeline));
  const binder = new Binder(device, pipeline);

  const format = "rgba8unorm";
  const { TEXTURE_BINDING, STORAGE_BINDING, COPY_SRC, COPY_DST } = GPUTextureUsage;
  const picture = device.createTexture({ size: [2, 2], format, usage: TEXTURE_BINDING | COPY_DST });
  device.queue.writeTexture({ texture: picture }, new Uint8Array(TILE.flat()), { bytesPerRow: 8 }, [2, 2]);
  const result = device.createTexture({ size: [SIZE, SIZE], format, usage: STORAGE_BINDING | COPY_SRC });
  const groups = binder.bindGroups([
    { set: 0, binding: 0, texture: picture, sampler: { addressModeU: "repeat", addressModeV: "repeat" } },
    { set: 0, binding: 1, texture: result },
  ]);

  const [{ name, workgroupSize }] = reflection.entryPoints;
  const compute = { module: device.createShaderModule({ code: wgsl }), entryPoint: name };
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(device.createComputePipeline({ layout: binder.layout, compute }));
  binder.set(pass, groups, { pushConstants: SETTINGS });
  const [width, height] = workgroupSize ?? assert.fail();
  pass.dispatchWorkgroups(SIZE / width, SIZE / height);
  pass.end();
  const pixels = device.createBuffer({ size: SIZE * SIZE * 4, usage: GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST });
  encoder.copyTextureToBuffer({ texture: result }, { buffer: pixels, bytesPerRow: SIZE * 4 }, [SIZE, SIZE]);

  const cell = (/** @type {number} */ coordinate) => Math.floor((coordinate * SETTINGS.zoom * 2) / SIZE) % 2;
  const expected = Array.from({ length: SIZE * SIZE }, (_, index) =>
    TILE[cell(Math.floor(index / SIZE)) * 2 + cell(index % SIZE)].map((value, channel) => value * SETTINGS.tint[channel]),
  );
  assert.deepEqual(new Uint8Array(await submitAndRead(device, encoder, pixels)), new Uint8Array(expected.flat()));
});
