// Runs a translated shader on Dawn, with nothing in the layout but what the reflection gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { translate } from "spv2wgsl";
import { create, globals } from "webgpu";
import { shader } from "./shaders.js";

Object.assign(globalThis, globals);

const SIZE = 64;
const TILE = [[240, 80, 40, 255], [40, 200, 120, 255], [60, 120, 240, 255], [240, 240, 240, 255]];
const SETTINGS = { tint: [1, 0.75, 0.5, 1], zoom: [2] };

test("a combined sampler, push constants and a storage image give the right pixels", async (t) => {
  const { wgsl, reflection } = translate(shader("tint.comp"));
  const gpu = create(["backend=vulkan"]);
  const adapter = (await gpu.requestAdapter()) ?? assert.fail("there is no Vulkan adapter");
  const device = await adapter.requestDevice({ requiredFeatures: reflection.features, requiredLimits: reflection.limits });
  // Dawn stops once `gpu` is collected, and keeps the process alive until then.
  t.after(() => gpu && device.destroy());
  device.pushErrorScope("validation");

  const format = "rgba8unorm";
  const { TEXTURE_BINDING, STORAGE_BINDING, COPY_SRC, COPY_DST } = GPUTextureUsage;
  const picture = device.createTexture({ size: [2, 2], format, usage: TEXTURE_BINDING | COPY_DST });
  device.queue.writeTexture({ texture: picture }, new Uint8Array(TILE.flat()), { bytesPerRow: 8 }, [2, 2]);
  const result = device.createTexture({ size: [SIZE, SIZE], format, usage: STORAGE_BINDING | COPY_SRC });
  const { layout, members } = reflection.bindings.find(({ origin }) => origin === "push-constants") ?? assert.fail();
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const settings = device.createBuffer({ size: layout.buffer?.minBindingSize ?? 0, usage });
  for (const { name, offset } of members) {
    device.queue.writeBuffer(settings, offset, new Float32Array(Reflect.get(SETTINGS, name ?? "")));
  }
  /** @type {Record<string, GPUBindingResource>} */
  const resources = {
    "0:0": picture.createView(),
    "0:0.sampler": device.createSampler({ addressModeU: "repeat", addressModeV: "repeat" }),
    "0:1": result.createView(),
    "push-constants": { buffer: settings },
  };

  const groupLayout = device.createBindGroupLayout({ entries: reflection.bindings.map(({ layout }) => layout) });
  const entries = reflection.bindings.map(({ layout, origin }) => ({ binding: layout.binding, resource: resources[origin] }));
  const [{ name, workgroupSize }] = reflection.entryPoints;
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [groupLayout] }),
    compute: { module: device.createShaderModule({ code: wgsl }), entryPoint: name },
  });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: groupLayout, entries }));
  const [width, height] = workgroupSize ?? assert.fail();
  pass.dispatchWorkgroups(SIZE / width, SIZE / height);
  pass.end();
  const pixels = device.createBuffer({ size: SIZE * SIZE * 4, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  encoder.copyTextureToBuffer({ texture: result }, { buffer: pixels, bytesPerRow: SIZE * 4 }, [SIZE, SIZE]);
  device.queue.submit([encoder.finish()]);
  assert.equal((await device.popErrorScope())?.message, undefined);

  await pixels.mapAsync(GPUMapMode.READ);
  const cell = (/** @type {number} */ coordinate) => Math.floor((coordinate * SETTINGS.zoom[0] * 2) / SIZE) % 2;
  const expected = Array.from({ length: SIZE * SIZE }, (_, index) =>
    TILE[cell(Math.floor(index / SIZE)) * 2 + cell(index % SIZE)].map((value, channel) => value * SETTINGS.tint[channel]),
  );
  assert.deepEqual(new Uint8Array(pixels.getMappedRange()), new Uint8Array(expected.flat()));
});
