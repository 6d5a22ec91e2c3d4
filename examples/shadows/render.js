// Draws the scene on WebGPU with its Vulkan shaders. It names resources by set and binding, and members by name.

import { readFileSync } from "node:fs";
import { describePipeline, translate, translatePair } from "spv2wgsl";
import { Binder, deviceDescriptor, writeMembers } from "spv2wgsl/webgpu";
import { CUBE, FRAME, FRONT_FACE, LAYOUT, OBJECTS, SHADOW_SIZE, SIZE, SKY, STRIDE, VERTICES } from "./scene.js";

/** @param {string} name */
export const spirv = (name) => readFileSync(new URL(`shaders/${name}.spv`, import.meta.url));

/**
 * Returns the picture's pixels, as RGBA from the top left.
 * @param {GPUAdapter} adapter
 * @param {{ flipY?: boolean, frontFace?: GPUFrontFace }} conventions With `flipY` in every pass, Vulkan's `frontFace` stays.
 */
export async function render(adapter, { flipY = true, frontFace = FRONT_FACE } = {}) {
  const depthShader = translate(spirv("depth.vert"), { flipY, layout: { ...LAYOUT, sets: LAYOUT.sets.slice(0, 1) } });
  const sceneShaders = translatePair(spirv("scene.vert"), spirv("scene.frag"), { flipY, layout: LAYOUT });
  const pipelines = [describePipeline(depthShader), describePipeline(...sceneShaders)];
  const device = await adapter.requestDevice(deviceDescriptor(...pipelines));
  device.pushErrorScope("validation");
  const [depthBinder, sceneBinder] = pipelines.map((pipeline) => new Binder(device, pipeline));

  const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_SRC } = GPUTextureUsage;
  /** @type {(size: number, format: GPUTextureFormat, usage?: number) => GPUTexture} */
  const target = (size, format, usage = 0) => device.createTexture({ size: [size, size], format, usage: RENDER_ATTACHMENT | usage });
  const [picture, shadowMap] = [target(SIZE, "rgba8unorm", COPY_SRC), target(SHADOW_SIZE, "depth32float", TEXTURE_BINDING)];
  const cube = filledBuffer(device, GPUBufferUsage.VERTEX, CUBE);
  const frame = filledBuffer(device, GPUBufferUsage.UNIFORM, writeMembers(sceneBinder.block({ set: 0, binding: 0 }), FRAME));
  const [frameGroup, shadowGroup] = sceneBinder.bindGroups([
    { set: 0, binding: 0, buffer: frame },
    { set: 1, binding: 0, texture: shadowMap, sampler: { compare: "less", magFilter: "linear", minFilter: "linear" } },
  ]);

  const encoder = device.createCommandEncoder();
  /** @type {(depth: GPUTexture, colorAttachments: GPURenderPassColorAttachment[]) => GPURenderPassEncoder} */
  const beginPass = (depth, colorAttachments) =>
    encoder.beginRenderPass({
      colorAttachments,
      depthStencilAttachment: { view: depth.createView(), depthClearValue: 1, depthLoadOp: "clear", depthStoreOp: "store" },
    });

  const shadows = beginPass(shadowMap, []);
  shadows.setPipeline(createPipeline(device, depthBinder.layout, [depthShader], frontFace));
  shadows.setVertexBuffer(0, cube);
  for (const { model } of OBJECTS) {
    depthBinder.set(shadows, [frameGroup], { pushConstants: { model } });
    shadows.draw(VERTICES);
  }
  shadows.end();

  const clearValue = SKY.map((channel) => channel / 255);
  const scene = beginPass(target(SIZE, "depth32float"), [{ view: picture.createView(), clearValue, loadOp: "clear", storeOp: "store" }]);
  scene.setPipeline(createPipeline(device, sceneBinder.layout, sceneShaders, frontFace));
  scene.setVertexBuffer(0, cube);
  sceneBinder.set(scene, [shadowGroup]);
  for (const { model, colour } of OBJECTS) {
    sceneBinder.set(scene, [frameGroup], { pushConstants: { model, colour } });
    scene.draw(VERTICES);
  }
  scene.end();

  const pixels = device.createBuffer({ size: SIZE * SIZE * 4, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  encoder.copyTextureToBuffer({ texture: picture }, { buffer: pixels, bytesPerRow: SIZE * 4 }, [SIZE, SIZE]);
  device.queue.submit([encoder.finish()]);
  sceneBinder.reset();
  try {
    const error = await device.popErrorScope();
    if (error) throw new Error(error.message);
    await pixels.mapAsync(GPUMapMode.READ);
    return new Uint8Array(pixels.getMappedRange().slice(0));
  } finally {
    device.destroy();
  }
}

/**
 * @param {GPUDevice} device
 * @param {GPUBufferUsageFlags} usage
 * @param {ArrayBufferView<ArrayBuffer>} contents
 */
function filledBuffer(device, usage, contents) {
  const buffer = device.createBuffer({ size: contents.byteLength, usage: usage | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, contents);
  return buffer;
}

/**
 * The fixed state is that of the Vulkan pipeline.
 * @param {GPUDevice} device
 * @param {GPUPipelineLayout} layout
 * @param {import("spv2wgsl").Translation[]} shaders
 * @param {GPUFrontFace} frontFace
 */
function createPipeline(device, layout, shaders, frontFace) {
  const [vertex, fragment] = shaders.map(({ wgsl }) => device.createShaderModule({ code: wgsl }));
  /** @type {GPUVertexAttribute[]} */
  const attributes = [0, 1].map((shaderLocation) => ({ shaderLocation, offset: 16 * shaderLocation, format: "float32x4" }));
  return device.createRenderPipeline({
    layout,
    vertex: { module: vertex, buffers: [{ arrayStride: STRIDE, attributes }] },
    fragment: fragment && { module: fragment, targets: [{ format: "rgba8unorm" }] },
    primitive: { frontFace, cullMode: "back" },
    depthStencil: { format: "depth32float", depthWriteEnabled: true, depthCompare: "less" },
  });
}
