// Compute and render passes.

import { decode } from "./bytes.mjs";

/** @import { Draw, Pass, Target } from "./job.js" */
/** @import { Resources } from "./resources.mjs" */

const VERTEX_FORMATS = /** @type {const} */ ({ f32: "float32x4", i32: "sint32x4", u32: "uint32x4" });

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
    commands.setPipeline(device.createRenderPipeline({ layout, ...renderState(draw, stages, resources) }));
    bind(commands);
    if (draw.vertexBuffer) commands.setVertexBuffer(0, resources.buffers[draw.vertexBuffer.buffer]);
    commands.draw(draw.vertices, 1, draw.firstVertex, draw.instance);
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
function renderState({ vertexBuffer, targets, depth, dualSource }, [vertex, fragment], { textures }) {
  const buffers = (vertexBuffer ? [vertexBuffer] : []).map(({ stride, attributes }) => ({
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
    primitive: { unclippedDepth: true },
    multisample: { count: textures[depth ?? targets[0]?.texture ?? 0].sampleCount },
    ...(depth !== null && {
      depthStencil: { format: textures[depth].format, depthWriteEnabled: true, depthCompare: "always" },
    }),
  };
}
