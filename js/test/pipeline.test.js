// `describePipeline`, and the helpers that need no device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describePipeline, translate, translatePair } from "spv2wgsl";
import { deviceDescriptor, writeMembers } from "spv2wgsl/webgpu";
import { hostShader, shader } from "./shaders.js";

const pair = translatePair(shader("quad.vert"), shader("quad.frag"));
const block = describePipeline(translate(hostShader("members"))).groups[0].resources[0].block ?? assert.fail();

test("translations, reflections and chosen entry points give one pipeline", () => {
  const pipeline = describePipeline(...pair);
  assert.deepEqual(pipeline.groups[0].entries.map(({ visibility }) => visibility), [3, 3, 2]);
  assert.deepEqual(describePipeline(pair[0].reflection, { ...pair[1], entryPoint: "main" }), pipeline);
});

test("stages that do not fit are refused", () => {
  assert.throws(() => describePipeline(pair[0], translate(shader("tint.comp"))), { kind: "binding-collision" });
  assert.throws(() => describePipeline({ ...pair[0], entryPoint: "other" }), /no entry point that the WGSL calls "other"/);
  assert.throws(() => describePipeline(JSON.parse("{}")), /stage 0 is not a reflection/);
  assert.throws(() => describePipeline(Object.assign({}, pair[0].reflection, { version: 2 })), /has version 2/);
});

test("a device is asked for what any pipeline needs", () => {
  const needs = deviceDescriptor(
    { features: ["shader-f16"], limits: { maxBindGroups: 6 } },
    { features: ["subgroups", "shader-f16"], limits: { maxBindGroups: 5, maxVertexAttributes: 20 } },
  );
  assert.deepEqual(needs, { requiredFeatures: ["shader-f16", "subgroups"], requiredLimits: { maxBindGroups: 6, maxVertexAttributes: 20 } });
});

test("each mistake in a member is named, and leaves the target alone", () => {
  /** @type {[import("spv2wgsl/webgpu").Values, RegExp][]} */
  const cases = [
    [{ lights: { 0: { color: 1 } } }, /`lights\[0\].color`: there is no member `color` among \[colour, reach\]/],
    [{ lights: { 0: { colour: [1, 2] } } }, /it takes 3 values, not 2/],
    [{ lights: { 2: {} } }, /`2` is not an index/],
    [{ lights: [{}] }, /it takes 2 values, not 1/],
    [{ lights: [1, 2] }, /it is a struct/],
    [{ rest: [1, 2, 3] }, /a multiple of 2 values, not 3/],
    [{ rest: new Float32Array(40) }, /and there are 272/],
    [{ u8: 256 }, /256 is not a value of u8/],
    [{ i32: 0.5 }, /0.5 is not a value of i32/],
    [{ u64: 2 ** 60 }, /is not a value of u64/],
  ];
  for (const [values, fault] of cases) {
    const target = new Uint8Array(272);
    assert.throws(() => writeMembers(block, { i8: 1, ...values }, target), fault);
    assert.deepEqual(target, new Uint8Array(272));
  }
});

test("a half float is the nearest, and a tie goes to the even one", () => {
  const { offset } = block.members.find(({ name }) => name === "f16") ?? assert.fail();
  const bits = (/** @type {number} */ f16) => new DataView(writeMembers(block, { f16 }).buffer).getUint16(offset, true);
  const values = [-0, 2 ** -25, 2 ** -24, 2 ** -14, 1 + 2 ** -11, 1 + 3 * 2 ** -11, 65519, 65520, -Infinity, NaN];
  assert.deepEqual(values.map(bits), [0x8000, 0, 1, 0x400, 0x3c00, 0x3c02, 0x7bff, 0x7c00, 0xfc00, 0x7e00]);
});
