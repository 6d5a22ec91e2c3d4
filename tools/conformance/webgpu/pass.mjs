// Compute and render passes.

import { drawPoints, pointQuads } from "../../../js/src/webgpu/points.js";
import { decode } from "./bytes.mjs";

/** @import { Draw, Pass, Target } from "./job.js" */
/** @import { Resources } from "./resources.mjs" */

const VERTEX_FORMATS = /** @type {const} */ ({ f32: "float32x4", i32: "sint32x4", u32: "uint32x4" });

/** @param {Draw} draw */
const vertexBuffers = ({ vertexBuffer, instanceBuffer }) => [vertexBuffer, instanceBuffer].filter((buffer) => buffer !== null);

/**
 * @param {GPUDevice} device
 * @param {GPUCommandEncoder} encoder
 * @param {Pass} pass
 * @param {Resources} resources
 */
export function record(device, encoder, { shaders, bindings, pushConstants, work }, resources) {
  const stages = shaders.map(({ code, entryPoint, constants }) => ({
    module: device.createShaderModule({ code: new TextDecoder().decode(decode(code)) }),
    entryPoint,
    constants: Object.fromEntries(constants.map(({ id, value }) => [id, value])),
  }));
  const length = Math.max(0, ...bindings.map(({ group }) => group + 1));
  const groups = Array.from({ length }, (_, number) => {
    const members = bindings.filter(({ group }) => group === number);
    const layout = device.createBindGroupLayout({ entries: members.map((member) => member.layout) });
    const entries = members.map((m) => ({ binding: m.layout.binding, resource: resources.binding(m.resource) }));
    return { layout, group: device.createBindGroup({ layout, entries }) };
  });
  const immediates = decode(pushConstants);
  const bindGroupLayouts = groups.map((group) => group.layout);
  const layout = device.createPipelineLayout({ bindGroupLayouts, immediateSize: immediates.length });

  /** @param {GPUComputePassEncoder | GPURenderPassEncoder} commands */
  const bind = (commands) => {
    groups.forEach(({ group }, index) => commands.setBindGroup(index, group));
    if (immediates.length > 0) commands.setImmediates(0, immediates);
  };
  if ("dispatch" in work) {
    const commands = encoder.beginComputePass();
    commands.setPipeline(device.createComputePipeline({ layout, compute: stages[0] }));
    bind(commands);
    commands.dispatchWorkgroups(...work.dispatch);
    commands.end();
  } else {
    const { draw } = work;
    const commands = encoder.beginRenderPass(attachments(draw, resources));
    const [state, isQuads] = [{ layout, ...renderState(draw, stages, resources) }, draw.topology === "quads"];
    commands.setPipeline(device.createRenderPipeline(isQuads ? pointQuads(state) : state));
    bind(commands);
    const buffers = vertexBuffers(draw).map(({ buffer, stride }, slot) => ({ slot, buffer: resources.buffers[buffer], arrayStride: stride }));
    buffers.forEach(({ slot, buffer }) => commands.setVertexBuffer(slot, buffer));
    if (draw.viewport) commands.setViewport(...draw.viewport, 0, 1);
    const { vertices: vertexCount, firstVertex, instance: firstInstance } = draw;
    const instanceCount = 1 + draw.furtherInstances;
    if (isQuads) drawPoints(commands, { vertexCount, instanceCount, firstVertex, firstInstance, instanceBuffers: buffers.slice(1) });
    else commands.draw(vertexCount, instanceCount, firstVertex, firstInstance);
    commands.end();
  }
}

/**
 * @param {Draw} draw
 * @param {Resources} resources
 * @returns {GPURenderPassDescriptor}
 */
function attachments({ targets, depth }, { views }) {
  /** @type {(target: Target) => GPURenderPassColorAttachment} */
  const colour = ({ texture }) => ({ view: views[texture], loadOp: "load", storeOp: "store" });
  return {
    colorAttachments: targets.map((target) => target && colour(target)),
    ...(depth !== null && {
      depthStencilAttachment: { view: views[depth], depthClearValue: 1, depthLoadOp: "clear", depthStoreOp: "store" },
    }),
  };
}

/**
 * @param {Draw} draw
 * @param {GPUProgrammableStage[]} stages
 * @param {Resources} resources
 * @returns {Omit<GPURenderPipelineDescriptor, "layout">}
 */
function renderState(draw, [vertex, fragment], { textures }) {
  const { topology, targets, depth, dualSource } = draw;
  const buffers = vertexBuffers(draw).map(({ stride, attributes }, slot) => ({
    stepMode: /** @type {GPUVertexStepMode} */ (slot === 0 ? "vertex" : "instance"),
    arrayStride: stride,
    attributes: attributes.map(({ location, offset, scalar }) => ({
      shaderLocation: location,
      offset,
      format: VERTEX_FORMATS[scalar],
    })),
  }));
  /** @type {{ blend?: GPUBlendState }} */
  const blend = dualSource ? { blend: { color: { dstFactor: "src1" }, alpha: { dstFactor: "src1" } } } : {};
  const states = targets.map((t) => t && { format: textures[t.texture].format, writeMask: t.writeMask, ...blend });
  return {
    vertex: { ...vertex, buffers },
    fragment: { ...fragment, targets: states },
    primitive: { topology: topology === "triangles" ? "triangle-list" : "point-list", unclippedDepth: true },
    multisample: { count: textures[depth ?? targets[0]?.texture ?? 0].sampleCount },
    ...(depth !== null && {
      depthStencil: { format: textures[depth].format, depthWriteEnabled: true, depthCompare: "always" },
    }),
  };
}
