// Runs a job on Vulkan, in the runner's worker. `src/job.rs` has the format.
// These tests run in the repository's root, after `cargo build --workspace`.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";

/** @param {ArrayBufferView} view */
export const base64 = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString("base64");

/**
 * @param {"vertex" | "fragment" | "compute"} stage
 * @param {Uint8Array} spirv
 */
export const shader = (stage, spirv) => ({ stage, code: base64(spirv), entryPoint: "main", constants: [] });

/**
 * Returns what the resource `result` holds after the passes.
 * @param {{ buffers: string[], textures?: object[], samplers?: object[] }} resources
 * @param {object[]} passes
 * @param {{ kind: "buffer" | "texture", index: number }} result
 */
export function runOnVulkan(resources, passes, result) {
  const job = { resources: { textures: [], samplers: [], samplerDescriptors: [], ...resources }, passes, readBack: [result], reflections: [] };
  const settings = { input: JSON.stringify(job), maxBuffer: Infinity };
  const printed = execFileSync("target/debug/spv2wgsl-conformance", ["--worker", "vulkan"], settings).toString();
  const reply = JSON.parse(printed.match(/^answer (.*)/m)?.[1] ?? assert.fail(printed));
  return new Uint8Array(Buffer.from(reply.done?.[0] ?? assert.fail(JSON.stringify(reply)), "base64"));
}
