// Compares `examples/chain` with its SPIR-V on Vulkan, where every binding is simply a range of the one buffer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { base64, runOnVulkan, shader } from "./vulkan.mjs";

/** @typedef {[offset: number, size: number]} Range */
/** @typedef {{ kernel: string, a: Range, b?: Range, result: Range, count: number, factor?: number }} Step */

const OUTPUT = "target/embedding/chain";
const BUFFER = /** @type {const} */ ({ kind: "buffer", index: 0 });

/** @param {Step} step */
function dispatch({ kernel, a, b, result, count, factor = 0 }) {
  const pushed = new DataView(new ArrayBuffer(8));
  pushed.setUint32(0, count, true);
  pushed.setFloat32(4, factor, true);
  return {
    shaders: [shader("compute", readFileSync(`examples/chain/shaders/${kernel}.comp.spv`))],
    bindings: [a, b, result].flatMap((range, binding) =>
      range ? [{ set: 0, binding, kind: "StorageBuffer", elements: [[BUFFER]], range }] : [],
    ),
    pushConstants: base64(pushed),
    work: { dispatch: [Math.ceil(count / 64), 1, 1] },
  };
}

test("the chain leaves every byte as Vulkan does, and each step counts", () => {
  execFileSync("target/debug/example-chain", [OUTPUT]);
  const [before, after] = ["before", "after"].map((name) => new Uint8Array(readFileSync(`${OUTPUT}/${name}.bin`)));
  /** @type {{ steps: Step[] }} */
  const { steps } = JSON.parse(readFileSync("examples/chain/chain.json", "utf8"));
  const onVulkan = (/** @type {Step[]} */ chosen) => runOnVulkan({ buffers: [base64(before)] }, chosen.map(dispatch), BUFFER);
  assert.deepEqual(after, onVulkan(steps));
  for (const left of steps.keys()) assert.notDeepEqual(after, onVulkan(steps.toSpliced(left, 1)));
});
