// Runs jobs on Dawn: a line of JSON in, a line with the reply out.
// Usage: node worker.mjs FOLDER_OF_THE_WEBGPU_PACKAGE

import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { record } from "./pass.mjs";
import { Resources } from "./resources.mjs";

/** @import { Job, Reply } from "./job.js" */

/**
 * What the runner's own targets, textures and companion shaders need.
 * @type {GPUFeatureName[]}
 */
const OWN_FEATURES = ["depth-clip-control", "float32-blendable", "float32-filterable", "rg11b10ufloat-renderable"];
const OWN_LIMITS = ["maxColorAttachmentBytesPerSample", "maxVertexAttributes"];

const dawn = await import(pathToFileURL(join(process.argv[2], "index.js")).href);
Object.assign(globalThis, dawn.globals);
/** @type {GPU} */
const gpu = dawn.create(["backend=vulkan"]);
const vulkanAdapter = async () => (await gpu.requestAdapter()) ?? Promise.reject(new Error("no Vulkan adapter"));
const { features: offeredFeatures, limits: offeredLimits } = await vulkanAdapter();
/** @type {Record<string, Promise<GPUDevice>>} */
const devices = {};

/**
 * The device has only what the reflection asks for, so anything that it forgets is an error.
 * @param {Job} job
 */
function deviceFor({ features, limits }) {
  const ownLimits = Object.fromEntries(OWN_LIMITS.map((name) => [name, Reflect.get(offeredLimits, name)]));
  const descriptor = { requiredFeatures: [...OWN_FEATURES, ...features], requiredLimits: { ...limits, ...ownLimits } };
  return (devices[JSON.stringify(descriptor)] ??= vulkanAdapter().then((adapter) => adapter.requestDevice(descriptor)));
}

/**
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
async function run(job) {
  const lacks =
    job.features.find((feature) => !offeredFeatures.has(feature)) ??
    Object.entries(job.limits).find(([name, needed]) => needed > Reflect.get(offeredLimits, name))?.[0];
  if (lacks) return { lacks };

  const device = await deviceFor(job);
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

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await run(JSON.parse(line)).catch((error) => ({ failed: String(error) }));
  process.stdout.write(`\nanswer ${JSON.stringify(reply)}\n`);
}
process.exit();
