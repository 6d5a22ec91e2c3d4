// The helpers of `spv2wgsl/webgpu` on Dawn, with the shaders of `tests/host`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describePipeline, translate } from "spv2wgsl";
import { Binder, deviceAddress, deviceDescriptor, ImageBuffer, writeMembers } from "spv2wgsl/webgpu";
import { GPUBufferUsage, GPUTextureUsage, openDevice, submitAndRead } from "./device.js";
import { hostShader } from "./shaders.js";

/** @import { Options, Pipeline } from "spv2wgsl" */
/** @import { BindGroup, DrawState, Resource } from "spv2wgsl/webgpu" */

/** @type {GPUSamplerDescriptor} */
const LINEAR = { magFilter: "linear", minFilter: "linear" };

/**
 * A compute pipeline with room for two draws, whose shader puts what it has read in `seen`.
 * @param {import("node:test").TestContext} t
 * @param {string} name
 * @param {{ options?: Options, edit?: (pipeline: Pipeline) => void }} changes
 */
async function program(t, name, { options, edit } = {}) {
  const shader = translate(hostShader(name), options);
  const pipeline = describePipeline(shader);
  edit?.(pipeline);
  const device = await openDevice(t, deviceDescriptor(pipeline));
  const binder = new Binder(device, pipeline, { draws: 2 });
  const module = device.createShaderModule({ code: shader.wgsl });
  const compute = device.createComputePipeline({ layout: binder.layout, compute: { module } });
  const seen = device.createBuffer({ size: 64, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST });
  /**
   * @param {BindGroup[]} groups
   * @param {DrawState[]} dispatches
   */
  async function run(groups, ...dispatches) {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(compute);
    for (const state of dispatches) {
      binder.set(pass, groups, state);
      pass.dispatchWorkgroups(1);
    }
    pass.end();
    return [...new Float32Array(await submitAndRead(device, encoder, seen))];
  }
  return { device, binder, seen, run };
}

/**
 * What `samplers.comp` binds. The depth texture holds 0.
 * @param {GPUDevice} device
 * @param {GPUBuffer} seen
 * @returns {Resource[]}
 */
function samplerResources(device, seen) {
  const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
  /** @type {(format: GPUTextureFormat, size: number[], texels: number[]) => GPUTexture} */
  const filled = (format, size, texels) => {
    const texture = device.createTexture({ size, format, usage: TEXTURE_BINDING | COPY_DST });
    device.queue.writeTexture({ texture }, new Uint8Array(texels), { bytesPerRow: size[0], rowsPerImage: 1 }, size);
    return texture;
  };
  const [colours, sky] = [filled("r8unorm", [2, 1], [0, 255]), filled("r8unorm", [1, 1, 6], [0, 0, 0, 0, 0, 255])];
  const depths = device.createTexture({ size: [1, 1], format: "depth24plus-stencil8", usage: TEXTURE_BINDING | RENDER_ATTACHMENT });
  return [
    { set: 0, binding: 0, sampler: { ...LINEAR, addressModeU: "repeat" } },
    { set: 0, binding: 1, texture: colours },
    { name: "counts", texture: filled("r8uint", [2, 1], [7, 9]) },
    { set: 0, binding: 3, texture: depths },
    { set: 0, binding: 4, sampler: { ...LINEAR, compare: "greater" } },
    { set: 2, binding: 0, texture: sky, sampler: LINEAR },
    { name: "skies", element: 1, texture: sky, sampler: LINEAR },
    { set: 2, binding: 1, buffer: seen },
    // The name prevails over the first, and nothing uses the second.
    { set: 0, binding: 2, texture: colours },
    { set: 7, binding: 7, texture: colours },
  ];
}

const FIRST = { pushConstants: { first: 0, reference: 0.5 } };

for (const pushConstants of /** @type {const} */ (["uniform", "immediate"])) {
  test(`every sampler and view is made, and each dispatch has its ${pushConstants} push constants`, async (t) => {
    const { device, binder, seen, run } = await program(t, "samplers", { options: { pushConstants } });
    const values = await run(binder.bindGroups(samplerResources(device, seen)), FIRST, { pushConstants: new Uint32Array([5]) });
    assert.deepEqual(values.slice(0, 10).map((value) => Math.round(value * 10) / 10), [0.5, 7, 0, 1, 1, 0.5, 7, 2, 0, 1]);
    assert.deepEqual([binder.groupsOf(1), binder.groupsOf(2)], [[], [2]]);
  });
}

test("a sampler with fixed state ignores that of the host", async (t) => {
  const { device, binder, seen, run } = await program(t, "samplers", { options: { samplers: { "0:0": {} } } });
  const resources = samplerResources(device, seen);
  for (const given of [resources, resources.slice(1)]) assert.equal((await run(binder.bindGroups(given), FIRST))[1], 9);
  const unaware = new Binder(device, describePipeline(translate(hostShader("samplers"))));
  await assert.rejects(run(unaware.bindGroups(resources), FIRST), /it has another state/);
});

test("mistakes are named", async (t) => {
  const { device, binder, seen, run } = await program(t, "samplers");
  const resources = samplerResources(device, seen);
  const message = "cannot bind 0:1 (colours): no texture was given\ncannot bind 2:1: no buffer was given";
  assert.throws(() => binder.bindGroups(resources.toSpliced(7, 1).toSpliced(1, 1)), { message });
  assert.throws(() => binder.bindGroups([...resources, resources[1]]), /several were given/);
  const plain = resources.with(4, { set: 0, binding: 4, sampler: LINEAR });
  assert.throws(() => binder.bindGroups(plain), /0:4 \(depth_sampler\): WebGPU cannot filter.*\n.*0:4.comparison .*it compares/);
  const made = resources.with(0, { set: 0, binding: 0, sampler: device.createSampler() });
  assert.throws(() => binder.bindGroups(made), /not a GPUSampler/);
  const line = device.createTexture({ size: [2], dimension: "1d", format: "r8unorm", usage: GPUTextureUsage.TEXTURE_BINDING });
  assert.throws(() => binder.bindGroups(resources.with(1, { set: 0, binding: 1, texture: line })), /must be 2d, not 1d/);

  const groups = binder.bindGroups(resources);
  await assert.rejects(run(groups, {}), /none were given/);
  await assert.rejects(run(groups.slice(1), FIRST), /without the group that holds them/);
  await assert.rejects(run(groups, { pushConstants: new ArrayBuffer(260) }), /260 bytes/);
  await assert.rejects(run(groups, FIRST, FIRST, FIRST), /only 2 draws/);
  binder.reset();
  assert.equal((await run(groups, FIRST, FIRST))[1], 7);
});

test("members arrive where the shader reads them, through a dynamic offset", async (t) => {
  const edit = (/** @type {Pipeline} */ { groups }) => Object.assign(groups[0].entries[0].buffer ?? {}, { hasDynamicOffset: true });
  const { device, binder, seen, run } = await program(t, "members", { edit });
  const bytes = writeMembers(binder.block({ name: "given" }), {
    ...{ on: true, i8: -128, u8: 255, i16: -300, u16: 65535, i32: -70000, u32: 0xffff0000 },
    ...{ i64: -3 * 2 ** 32, u64: 2n ** 64n - 2n, f16: -1.5 },
    columns: [[1, 2, 3], [4, 5, 6]],
    rows: new Float32Array([1, 2, 3, 4, 5, 6]),
    lights: [{}, { colour: [7, 8, 9], reach: { 1: 11 } }],
    rest: [12, 13, 14, 15],
  });
  const buffer = device.createBuffer({ size: 256 + bytes.length, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 256, bytes);
  const groups = binder.bindGroups([{ set: 0, binding: 0, buffer, size: bytes.length }, { set: 0, binding: 1, buffer: seen }]);
  await assert.rejects(run(groups, {}), /0:0 \(given\): no dynamic offset was given/);
  const values = await run(groups, { offsets: [{ set: 0, binding: 0, offset: 256 }] });
  assert.deepEqual(values, [1, -128, 255, -300, 65535, -70000, 65535, -3, 65535, 254, -1.5, 4, 2, 8, 11, 15]);
});

test("an address leads to its place in its buffer, from push constants and from another buffer", async (t) => {
  const { device, binder, seen, run } = await program(t, "addresses", { options: { addressBuffers: 2 } });
  const [first, second] = [0, 1].map(() => device.createBuffer({ size: 512, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST }));
  device.queue.writeBuffer(second, 256 + 32, new BigUint64Array([deviceAddress(0, 16)]));
  device.queue.writeBuffer(second, 256 + 40, new Float32Array([3]));
  device.queue.writeBuffer(first, 24, new Float32Array([5]));
  const resources = [{ set: 0, binding: 0, buffer: seen }, { origin: "address-buffer.0", buffer: first }];
  assert.throws(() => binder.bindGroups(resources), /address-buffer.1: no buffer was given/);
  const groups = binder.bindGroups([...resources, { origin: "address-buffer.1", buffer: second, offset: 256 }]);
  const pushConstants = writeMembers(binder.block({ origin: "push-constants" }), { head: deviceAddress(1, 32) });
  assert.deepEqual((await run(groups, { pushConstants })).slice(0, 2), [3, 5]);
  assert.throws(() => deviceAddress(0, -4), /not an offset/);
});

test("an image goes to its buffer and back, and a texel buffer has the size of its view", async (t) => {
  const { device, binder, seen, run } = await program(t, "texels");
  const usage = GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size: [6, 4, 2], mipLevelCount: 2, format: "r32uint", usage });
  const counts = Uint32Array.from({ length: 12 }, (_, index) => 100 + index);
  device.queue.writeTexture({ texture, mipLevel: 1 }, counts, { bytesPerRow: 12, rowsPerImage: 2 }, [3, 2, 2]);
  const buffer = device.createBuffer({ size: 264, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 256, new Uint8Array([1, 2, 3, 4, 50, 6, 7, 8]));
  const others = [{ set: 0, binding: 1, buffer, offset: 256, size: 5 }, { set: 0, binding: 2, buffer: seen }];
  assert.throws(() => binder.bindGroups([{ name: "counts", texture }, ...others]), /no `ImageBuffer` was given/);
  const floats = new ImageBuffer(device, device.createTexture({ size: [1], format: "r32float", usage }));
  assert.throws(() => binder.bindGroups([{ name: "counts", image: floats }, ...others]), /it is r32uint, and its texture is r32float/);

  const image = new ImageBuffer(device, texture, { mipLevel: 1 });
  const before = device.createCommandEncoder();
  image.copyFromTexture(before);
  device.queue.submit([before.finish()]);
  const values = await run(binder.bindGroups([{ name: "counts", image }, ...others]), {});
  assert.deepEqual(values.slice(0, 5), [3, 2, 2, 4, 111]);

  const after = device.createCommandEncoder();
  image.copyToTexture(after);
  after.copyTextureToBuffer({ texture, mipLevel: 1, origin: [0, 1, 1] }, { buffer: seen }, [3]);
  assert.deepEqual([...new Uint32Array(await submitAndRead(device, after, seen), 0, 3)], [109, 110, 161]);
});
