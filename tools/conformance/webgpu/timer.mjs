// The worker that times jobs on Dawn, with robustness off. It answers with a `Timed` of `src/job.rs`.
// Usage: node timer.mjs FOLDER_OF_THE_WEBGPU_PACKAGE

import { join } from "node:path";
import process from "node:process";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serve } from "../../support/webgpu/serve.mjs";
import { executor } from "./executor.mjs";

/** As many as on Vulkan. */
const RUNS = 6;
const SLEEP_MILLISECONDS = 10;

/** The processor time of all threads so far, in seconds. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Waits for the queue. Dawn polls whenever the event loop turns, which would count as work, so this sleeps between turns.
 * @param {GPUDevice} device
 */
async function finish(device) {
  const state = { done: false };
  const finished = device.queue.onSubmittedWorkDone().finally(() => (state.done = true));
  while (!state.done) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SLEEP_MILLISECONDS);
    await setImmediate();
  }
  await finished;
}

/** @type {number[]} */
const seconds = [];

/**
 * @param {GPUDevice} device
 * @param {() => GPUCommandBuffer} encode
 */
async function submit(device, encode) {
  // The buffers are uploaded before the clock starts.
  device.queue.submit([]);
  await finish(device);
  let start = now();
  const first = encode();
  let creation = now() - start;
  // While the first holds the pipelines, Dawn gives the others the same ones.
  for (const commands of [first, ...Array.from({ length: RUNS - 1 }, encode)]) {
    start = now();
    device.queue.submit([commands]);
    await finish(device);
    seconds.push(creation + now() - start);
    creation = 0;
  }
}

const dawn = await import(pathToFileURL(join(process.argv[2], "index.js")).href);
Object.assign(globalThis, dawn.globals);
const run = await executor(dawn.create(["backend=vulkan", "enable-dawn-features=disable_robustness"]), submit);
await serve(async (line) => ({ reply: await run(JSON.parse(line)), seconds: seconds.splice(0) }));
process.exit();
