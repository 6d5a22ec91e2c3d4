// Runs jobs on an implementation of WebGPU, in Node.js or in a browser.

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
 * @returns {Promise<(job: Job) => Promise<Reply>>}
 */
export async function executor(gpu) {
  const newAdapter = async () => (await gpu.requestAdapter()) ?? Promise.reject(new Error("there is no adapter"));
  const offered = await newAdapter();
  const ownLimits = Object.fromEntries(OWN_LIMITS.map((name) => [name, Reflect.get(offered.limits, name)]));
  /** @type {Record<string, Promise<GPUDevice>>} */
  const devices = {};

  return async (job) => {
    const features = job.reflections.flatMap((reflection) => reflection.features);
    const languageFeatures = job.reflections.flatMap((reflection) => reflection.languageFeatures);
    // In rising order, so that the larger of two stages' limits prevails.
    const limits = job.reflections.flatMap(({ limits }) => Object.entries(limits)).sort((a, b) => a[1] - b[1]);
    const lacks =
      features.find((feature) => !offered.features.has(feature)) ??
      languageFeatures.find((feature) => !gpu.wgslLanguageFeatures.has(feature)) ??
      limits.find(([name, needed]) => needed > Reflect.get(offered.limits, name))?.[0];
    if (lacks) return { lacks };

    // The device has only what the reflection asks for, so anything that it forgets is an error.
    const needs = {
      requiredFeatures: [...OWN_FEATURES, ...features],
      requiredLimits: { ...Object.fromEntries(limits), ...ownLimits },
    };
    const device = (devices[JSON.stringify(needs)] ??= newAdapter().then((adapter) => adapter.requestDevice(needs)));
    return execute(await device, job);
  };
}

/**
 * @param {GPUDevice} device
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
async function execute(device, job) {
  device.pushErrorScope("internal");
  device.pushErrorScope("validation");
  const resources = new Resources(device, job.resources);
  const encoder = device.createCommandEncoder();
  for (const pass of job.passes) record(device, encoder, pass, resources);
  const readers = job.readBack.map((resource) => resources.copy(encoder, resource));
  device.queue.submit([encoder.finish()]);
  const error = (await Promise.all([device.popErrorScope(), device.popErrorScope()])).find(Boolean);
  const reply = error ? { failed: error.message } : { done: await Promise.all(readers.map((read) => read())) };
  resources.destroy();
  return reply;
}
