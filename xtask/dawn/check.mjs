// Has Dawn check WGSL for `xtask/src/dawn.rs`: a line of JSON in, a line with the verdict out.
// Usage: node check.mjs FOLDER_OF_THE_WEBGPU_PACKAGE

import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { createPipeline } from "./pipeline.mjs";

/** @import { Reflection } from "./reflection.js" */
/** @typedef {{ kind: "accepted" } | { kind: "rejected" | "deviceLacks" | "badPipeline", message: string }} Verdict */

const { create } = await import(pathToFileURL(join(process.argv[2], "index.js")).href);
/** @type {GPU} */
const gpu = create(["backend=null"]);
const offered = await newAdapter();
/** @type {Map<string, GPUDevice>} */
const devices = new Map();

async function newAdapter() {
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error("Dawn has no null adapter");
  return adapter;
}

/**
 * A device with these features and limits, and no more.
 * @param {GPUFeatureName[]} requiredFeatures
 * @param {Record<string, number>} requiredLimits
 */
async function deviceWith(requiredFeatures, requiredLimits) {
  const key = JSON.stringify([requiredFeatures, requiredLimits]);
  const device = devices.get(key) ?? (await (await newAdapter()).requestDevice({ requiredFeatures, requiredLimits }));
  devices.set(key, device);
  return device;
}

/**
 * The first error that `work` causes on `device`.
 * @param {GPUDevice} device
 * @param {() => unknown} work
 */
async function errorOf(device, work) {
  device.pushErrorScope("internal");
  device.pushErrorScope("validation");
  work();
  const [validation, internal] = [await device.popErrorScope(), await device.popErrorScope()];
  return (validation ?? internal)?.message;
}

/**
 * A compiler's log without its preamble, and the warnings that come before the error.
 * @param {string} log
 */
function fromFirstError(log) {
  return log.slice(Math.max(0, log.search(/\d+:\d+ error: /)));
}

/**
 * The first feature or limit that the reflection asks for in vain.
 * @param {Reflection} reflection
 */
function lacking({ features, limits }) {
  const exceeded = Object.keys(limits).find((name) => limits[name] > Reflect.get(offered.limits, name));
  return features.find((feature) => !offered.features.has(feature)) ?? exceeded;
}

/**
 * @param {{ wgsl: string, reflection: Reflection | null }} request
 * @returns {Promise<Verdict>}
 */
async function check({ wgsl: code, reflection }) {
  const fullDevice = await deviceWith(/** @type {GPUFeatureName[]} */ ([...offered.features]), {});
  const rejection = await errorOf(fullDevice, () => fullDevice.createShaderModule({ code }));
  if (rejection) return { kind: "rejected", message: fromFirstError(rejection) };
  if (!reflection) return { kind: "accepted" };

  const lack = lacking(reflection);
  if (lack) return { kind: "deviceLacks", message: lack };
  // On this device, a feature or limit that the reflection forgets is an error.
  const device = await deviceWith(reflection.features, reflection.limits);
  const message = await errorOf(device, () => {
    const module = device.createShaderModule({ code });
    for (const entryPoint of reflection.entryPoints) createPipeline(device, module, reflection, entryPoint);
  });
  return message ? { kind: "badPipeline", message } : { kind: "accepted" };
}

for await (const line of createInterface({ input: process.stdin })) {
  // The first line break ends any line that Dawn has begun.
  process.stdout.write(`\nanswer ${JSON.stringify(await check(JSON.parse(line)))}\n`);
}
// Dawn keeps the event loop alive for as long as it has a device.
process.exit();
