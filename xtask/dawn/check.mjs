// Has Dawn check WGSL for `xtask/src/dawn.rs`: a line of JSON in, a line with the verdict out.
// Usage: node check.mjs FOLDER_OF_THE_WEBGPU_PACKAGE

import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { Binder } from "../../js/src/webgpu/index.js";
import { devicesOf } from "../../tools/support/webgpu/devices.mjs";
import { serve } from "../../tools/support/webgpu/serve.mjs";
import { createPipeline } from "./pipeline.mjs";

/** @import { Pipeline, Reflection } from "../../js/src/data.js" */
/** @typedef {{ kind: "accepted" } | { kind: "rejected" | "warned" | "deviceLacks" | "badPipeline", message: string }} Verdict */

const { create } = await import(pathToFileURL(join(process.argv[2], "index.js")).href);
const devices = await devicesOf(create(["backend=null"]));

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
 * @param {{ wgsl: string, reflection: Reflection | null, pipelines: Pipeline[] }} request It has a pipeline for each entry point.
 * @returns {Promise<Verdict>}
 */
async function check({ wgsl: code, reflection, pipelines }) {
  const fullDevice = await devices.open(/** @type {GPUFeatureName[]} */ ([...devices.offered.features]), {});
  /** @type {GPUShaderModule | undefined} */
  let compiled;
  const rejection = await errorOf(fullDevice, () => (compiled = fullDevice.createShaderModule({ code })));
  if (rejection) return { kind: "rejected", message: fromFirstError(rejection) };
  if (!reflection) return { kind: "accepted" };
  const warning = (await compiled?.getCompilationInfo())?.messages.find(({ type }) => type === "warning");
  if (warning) return { kind: "warned", message: `${warning.lineNum}:${warning.linePos} ${warning.message}` };

  const lack = devices.lacking(reflection);
  if (lack) return { kind: "deviceLacks", message: lack };
  const device = await devices.open(reflection.features, reflection.limits);
  const message = await errorOf(device, () => {
    const module = device.createShaderModule({ code });
    reflection.entryPoints.forEach((entryPoint, index) => {
      createPipeline(device, module, new Binder(device, pipelines[index]).layout, reflection, entryPoint);
    });
  });
  return message ? { kind: "badPipeline", message } : { kind: "accepted" };
}

await serve((line) => check(JSON.parse(line)));
// Dawn keeps the event loop alive for as long as it has a device.
process.exit();
