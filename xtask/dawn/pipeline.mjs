// Creates a pipeline as a host would: from the reflection, without reading the WGSL.

/** @import { EntryPoint, Reflection, Varying } from "../../js/src/data.js" */
/** @typedef {Varying & { location: number }} Located */

/** @type {Record<string, GPUVertexFormat>} */
const ATTRIBUTE_FORMATS = { f32: "float32", f16: "float32", i32: "sint32", u32: "uint32" };
/**
 * One channel each, so that any number of targets fits the limit on bytes per sample.
 * @type {Record<string, GPUTextureFormat>}
 */
const TARGET_FORMATS = { f32: "r8unorm", f16: "r8unorm", i32: "r8sint", u32: "r8uint" };
/** @type {GPUBlendState} */
const DUAL_SOURCE_BLEND = { color: { dstFactor: "src1" }, alpha: {} };
/** @type {GPUDepthStencilState} */
const depthStencil = { format: "depth32float", depthWriteEnabled: true, depthCompare: "less" };

/**
 * Errors go to the device's error scope.
 * @param {GPUDevice} device
 * @param {GPUShaderModule} module
 * @param {GPUPipelineLayout} layout
 * @param {Reflection} reflection
 * @param {EntryPoint} entryPoint
 */
export function createPipeline(device, module, layout, reflection, entryPoint) {
  const open = reflection.overrides.filter(({ fixed, value }) => fixed === null && value !== null);
  const constants = Object.fromEntries(open.map(({ id, value }) => [id, Number(value)]));
  const stage = { module, entryPoint: entryPoint.name, constants };
  const [inputs, outputs] = [located(entryPoint.inputs), located(entryPoint.outputs)];

  switch (entryPoint.stage) {
    case "compute":
      return device.createComputePipeline({ layout, compute: stage });
    case "vertex": {
      const vertex = { ...stage, buffers: vertexBuffers(inputs) };
      const fragment = { module: partner(device, reflection, "fragment", outputs), targets: [] };
      return device.createRenderPipeline({ layout, vertex, fragment, depthStencil });
    }
    case "fragment": {
      const vertex = { module: partner(device, reflection, "vertex", inputs) };
      const fragment = { ...stage, targets: colorTargets(outputs) };
      return device.createRenderPipeline({ layout, vertex, fragment, depthStencil });
    }
  }
}

/** @param {Varying[]} varyings */
function located(varyings) {
  return /** @type {Located[]} */ (varyings.filter(({ location }) => location !== null));
}

/** @param {Located[]} inputs */
function vertexBuffers(inputs) {
  const attributes = inputs.map(({ location, scalar }) => ({
    shaderLocation: location,
    offset: 0,
    format: ATTRIBUTE_FORMATS[scalar],
  }));
  return [{ arrayStride: 4, attributes }];
}

/** @param {Located[]} outputs */
function colorTargets(outputs) {
  /** @type {GPUColorTargetState[]} */
  const targets = [];
  for (const { location, scalar, blendSrc } of outputs) {
    targets[location] = { format: TARGET_FORMATS[scalar], ...(blendSrc !== null && { blend: DUAL_SOURCE_BLEND }) };
  }
  return Array.from(targets, (target) => target ?? null);
}

/**
 * The other stage of a render pipeline: it writes or reads exactly `varyings`.
 * @param {GPUDevice} device
 * @param {Reflection} reflection
 * @param {"vertex" | "fragment"} stage
 * @param {Located[]} varyings
 */
function partner(device, reflection, stage, varyings) {
  const members = varyings.map(({ location, scalar, components, interpolation, sampling }) => {
    const type = components === 1 ? scalar : `vec${components}<${scalar}>`;
    const how = [interpolation, sampling].filter(Boolean).join(", ");
    return `@location(${location}) @interpolate(${how}) at${location}: ${type},`;
  });
  const code = [
    reflection.features.includes("shader-f16") ? "enable f16;" : "",
    `struct Varyings { @builtin(position) position: vec4f, ${members.join(" ")} }`,
    stage === "vertex" ? "@vertex fn main() -> Varyings { return Varyings(); }" : "@fragment fn main(v: Varyings) {}",
  ];
  return device.createShaderModule({ label: "partner stage", code: code.join("\n") });
}
