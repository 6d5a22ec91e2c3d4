// Runs jobs on an implementation of WebGPU, in Node.js or in a browser.

import { devicesOf } from "../../support/webgpu/devices.mjs";
import { record } from "./pass.mjs";
import { Resources } from "./resources.mjs";

/** @import { Job, Reply } from "./job.js" */

/**
 * What the runner's own targets, textures and companion shaders need.
 * @type {GPUFeatureName[]}
 */
const OWN_FEATURES = ["depth-clip-control", "float32-blendable", "float32-filterable"];
const OWN_LIMITS = ["maxColorAttachmentBytesPerSample", "maxVertexAttributes"];

/**
 * Returns the function that runs a job.
 * @param {GPU} gpu
 * @param {(device: GPUDevice, encode: () => GPUCommandBuffer) => Promise<void>} [submit] Runs the job's passes.
 * @returns {Promise<(job: Job) => Promise<Reply>>}
 */
export async function executor(gpu, submit = async (device, encode) => device.queue.submit([encode()])) {
  const devices = await devicesOf(gpu);
  const ownLimits = Object.fromEntries(OWN_LIMITS.map((name) => [name, Reflect.get(devices.offered.limits, name)]));

  return async (job) => {
    const lacks = job.reflections.map(devices.lacking).find(Boolean);
    if (lacks) return { lacks };

    const features = [...OWN_FEATURES, ...job.reflections.flatMap((reflection) => reflection.features)];
    // In rising order, so that the larger of two stages' limits prevails.
    const limits = job.reflections.flatMap(({ limits }) => Object.entries(limits)).sort((a, b) => a[1] - b[1]);
    try {
      const device = await devices.open(features, { ...Object.fromEntries(limits), ...ownLimits });
      return await execute(device, job, (encode) => submit(device, encode));
    } catch (error) {
      return { failed: String(error) };
    }
  };
}

/**
 * @param {GPUDevice} device
 * @param {Job} job
 * @param {(encode: () => GPUCommandBuffer) => Promise<void>} submit
 * @returns {Promise<Reply>}
 */
async function execute(device, job, submit) {
  device.pushErrorScope("internal");
  device.pushErrorScope("validation");
  const resources = new Resources(device, job.resources);
  await submit(() => {
    const passes = device.createCommandEncoder();
    for (const pass of job.passes) record(device, passes, pass, resources);
    return passes.finish();
  });
  const encoder = device.createCommandEncoder();
  const readers = job.readBack.map((resource) => resources.copy(encoder, resource));
  device.queue.submit([encoder.finish()]);
  const error = (await Promise.all([device.popErrorScope(), device.popErrorScope()])).find(Boolean);
  const reply = error ? { failed: error.message } : { done: await Promise.all(readers.map((read) => read())) };
  resources.destroy();
  return reply;
}
