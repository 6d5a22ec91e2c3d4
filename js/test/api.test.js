import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TranslationError, deriveLayout, translate, translatePair } from "spv2wgsl";
import { shader, wideConstants } from "./shaders.js";

const tint = shader("tint.comp");

test("takes bytes at any alignment, words and buffers", () => {
  const expected = translate(tint);
  assert.match(expected.wgsl, /@compute @workgroup_size\(8, 8\)/);
  const { buffer } = new Uint8Array(tint);
  for (const input of [buffer, new Uint32Array(buffer), Uint8Array.of(0, ...tint, 0).subarray(1, -1)]) {
    assert.deepEqual(translate(input), expected);
  }
  // @ts-expect-error: a file's name is not its content.
  assert.throws(() => translate("tint.comp.spv"), TypeError);
});

test("takes options, and an option file as it is", () => {
  const { wgsl } = translate(tint, { remap: { "push-constants": { group: 2, binding: 7 } } });
  assert.match(wgsl, /@group\(2\) @binding\(7\)/);
  const file = JSON.parse(readFileSync("crates/spv2wgsl/tests/formats/options-v1.json", "utf8"));
  assert.match(translate(tint, file).wgsl, /var<immediate>/);
  // @ts-expect-error: the types know the options too.
  assert.throws(() => translate(tint, { flipX: true }), { kind: "invalid-option", message: /flipX/ });
  assert.throws(() => translate(tint, { constants: { 0: NaN } }), { kind: "invalid-option" });
});

test("takes a Map for a record, and a Set for an array", () => {
  const remap = new Map([["push-constants", { group: 2, binding: 7 }]]);
  assert.match(translate(tint, { remap }).wgsl, /@group\(2\) @binding\(7\)/);
  const constants = new Map([[0, 6364136223846793005n]]);
  assert.match(translate(wideConstants(), { constants }).wgsl, /0x4c957f2du/);
  assert.match(translate(tint, { resources: new Map([["0:1", { format: "rgba16float" }]]) }).wgsl, /rgba16float/);
  assert.deepEqual(translate(tint, { allow: new Set(["point-size"]) }), translate(tint));
  // @ts-expect-error: the values of a Map are typed too.
  assert.throws(() => translate(tint, { remap: new Map([["0:1", 5]]) }), { message: /expected an object/ });
});

test("keeps every bit of a constant, given or default", () => {
  const values = (/** @type {import("spv2wgsl").Options["constants"]} */ constants) => {
    const { overrides } = translate(wideConstants(), { constants }).reflection;
    return Object.fromEntries(overrides.map(({ sourceName, value }) => [sourceName, value]));
  };
  const defaults = { ALL: "18446744073709551615", LOW: "-9223372036854775807", SAFE: 2 ** 53 - 1, ON: 0, GAIN: 0.5 };
  assert.deepEqual(values({}), defaults);
  assert.deepEqual(values(defaults), defaults);
  assert.deepEqual(values({ 0: 6364136223846793005n, LOW: -(2n ** 63n), SAFE: 5n, ON: true, GAIN: -0 }), {
    ALL: "6364136223846793005",
    LOW: "-9223372036854775808",
    SAFE: 5,
    ON: 1,
    GAIN: -0,
  });
  assert.match(translate(wideConstants(), { constants: { ALL: 6364136223846793005n } }).wgsl, /0x4c957f2du/);
  assert.equal(values({ GAIN: 2 ** 60 }).GAIN, 2 ** 60);
  assert.throws(() => values({ ALL: 2 ** 60 }), { kind: "invalid-option", message: /lost its low bits; pass a BigInt/ });
  assert.throws(() => values({ 1: -(2 ** 53) }), { kind: "invalid-option", message: /lost its low bits/ });
  assert.throws(() => values({ ALL: 2n ** 64n }), { kind: "invalid-option", message: /cannot be 18446744073709551616/ });
});

test("throws a refusal with its diagnostics, and goes on working", () => {
  const refused = () => translate(tint, { remap: { "push-constants": { group: 0, binding: 1 } } });
  assert.throws(refused, (error) => {
    assert.ok(error instanceof TranslationError);
    const [{ kind, message, help, fix, instruction, wordOffset }] = error.diagnostics;
    assert.deepEqual([error.kind, kind, instruction], ["binding-collision", "binding-collision", "OpVariable"]);
    assert.equal(error.message, `${message} (OpVariable at word ${wordOffset}); ${help}`);
    assert.deepEqual(fix, [{ remap: { "push-constants": null } }]);
    return true;
  });
  assert.throws(() => translate(new Uint8Array()), { kind: "not-spirv" });
  assert.throws(() => translate(tint.subarray(0, 402)), { kind: "malformed" });
  assert.match(translate(tint).wgsl, /@compute/);
});

test("goes on working after a trap", () => {
  // No allocation in a 32-bit module can be this large.
  assert.throws(() => translate(new Uint8Array(2 ** 31)), WebAssembly.RuntimeError);
  assert.match(translate(tint).wgsl, /@compute/);
});

test("translates a pair", () => {
  const stages = translatePair(shader("quad.vert"), shader("quad.frag"));
  assert.deepEqual(stages.map(({ reflection }) => reflection.entryPoints[0].stage), ["vertex", "fragment"]);
  assert.throws(() => translatePair(tint, shader("quad.frag")), { kind: "invalid-option" });
});

test("derives a layout that gives both stages the same entries", () => {
  const modules = { "quad.vert": shader("quad.vert"), "quad.frag": shader("quad.frag") };
  const layout = deriveLayout(modules);
  assert.deepEqual(deriveLayout(new Map(Object.entries(modules))), layout);
  const [vertex, fragment] = Object.values(modules).map((spirv) => translate(spirv, { layout }).reflection.bindings);
  assert.ok(vertex.some(({ name }) => name === ""));
  assert.deepEqual(vertex.map((binding) => binding.layout), fragment.map((binding) => binding.layout));
  assert.throws(() => deriveLayout({ ...modules, "tint.comp": tint }), { kind: "binding-collision", message: /in tint.comp/ });
});
