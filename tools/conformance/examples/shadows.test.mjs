// Compares `examples/shadows` with its SPIR-V on Vulkan, and so checks the rule for Y and winding in docs/porting.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { decode } from "fast-png";
import { create, globals } from "webgpu";
import { render, spirv } from "../../../examples/shadows/render.js";
import { CUBE, FRAME, FRONT_FACE, OBJECTS, SHADOW_SIZE, SIZE, SKY, STRIDE, VERTICES } from "../../../examples/shadows/scene.js";
import { base64, runOnVulkan, shader } from "./vulkan.mjs";

const PICTURE = "target/embedding/shadows.png";
const [COLOUR, DEPTH, SHADOW_MAP] = [0, 1, 2];
/** Far more pixels than rounding could change. */
const MANY = (SIZE * SIZE) / 100;

Object.assign(globalThis, globals);

/**
 * Lays floats out by hand, as a Vulkan program does.
 * @param {Iterable<number>[]} parts
 */
const floats = (...parts) => base64(new Float32Array(parts.flatMap((part) => [...part])));

/** @type {(format: string, size: number, texels?: string) => object} */
const attachment = (format, size, texels = "") =>
  ({ format, shape: "2d", usage: "attachment", samples: 1, levels: [{ size: [size, size, 1], texels }] });

/** @param {{ yDown?: boolean, casters?: typeof OBJECTS }} changes `yDown` is false for a negative viewport height. */
function onVulkan({ yDown = true, casters = OBJECTS } = {}) {
  const resources = {
    buffers: [base64(CUBE), floats(FRAME.camera, FRAME.light, FRAME.toLight, [FRAME.ambient])],
    textures: [
      attachment("rgba8unorm", SIZE, base64(new Uint8Array(SIZE * SIZE * 4).map((_, index) => SKY[index % 4]))),
      attachment("depth32float", SIZE),
      attachment("depth32float", SHADOW_SIZE),
    ],
    samplers: [{ state: { magFilter: "linear", minFilter: "linear", compare: "less" }, integers: false }],
  };
  const whole = { binding: 0, range: [0, null] };
  const frame = { ...whole, set: 0, kind: "UniformBuffer", elements: [[{ kind: "buffer", index: 1 }]] };
  const parts = [{ kind: "texture", index: SHADOW_MAP }, { kind: "sampler", index: 0 }];
  const shadowMap = { ...whole, set: 1, kind: "CombinedImageSampler", elements: [parts] };
  const attributes = [0, 1].map((location) => ({ location, offset: 16 * location, scalar: "f32" }));
  const cube = { firstVertex: 0, vertices: VERTICES, instance: 0, vertexBuffer: { buffer: 0, stride: STRIDE, attributes } };
  /** @type {(objects: typeof OBJECTS, shaders: object[], bindings: object[], targets: object[], depth: number) => object[]} */
  const draws = (objects, shaders, bindings, targets, depth) =>
    objects.map(({ model, colour }, index) => {
      const solid = { clockwise: FRONT_FACE !== "ccw", keepsDepth: index > 0 };
      const draw = { ...cube, targets, depth, solid, yDown, negativeDepths: false, dualSource: false, sampleShading: false };
      return { shaders, bindings, pushConstants: floats(model, colour), work: { draw } };
    });
  const sceneShaders = [shader("vertex", spirv("scene.vert")), shader("fragment", spirv("scene.frag"))];
  const passes = [
    ...draws(casters, [shader("vertex", spirv("depth.vert"))], [frame], [], SHADOW_MAP),
    ...draws(OBJECTS, sceneShaders, [frame, shadowMap], [{ texture: COLOUR, writeMask: 15 }], DEPTH),
  ];
  return runOnVulkan(resources, passes, { kind: "texture", index: COLOUR });
}

/**
 * @param {import("node:test").TestContext} t
 * @param {Parameters<typeof render>[1]} conventions
 */
async function onDawn(t, conventions) {
  const gpu = create(["backend=vulkan"]);
  // Dawn stops once `gpu` is collected.
  t.after(() => gpu);
  return render((await gpu.requestAdapter()) ?? assert.fail("there is no Vulkan adapter"), conventions);
}

/**
 * How many pixels are not the same.
 * @param {ArrayLike<number>} first
 * @param {ArrayLike<number>} second
 */
function differences(first, second) {
  assert.equal(first.length, second.length);
  const differs = (/** @type {number} */ pixel) => [0, 1, 2, 3].some((channel) => first[4 * pixel + channel] !== second[4 * pixel + channel]);
  return [...Array(first.length / 4).keys()].filter(differs).length;
}

const expected = onVulkan();

test("with flipY and Vulkan's frontFace, the picture is Vulkan's, shadows included", () => {
  execFileSync(process.execPath, ["examples/shadows/main.js", PICTURE]);
  assert.equal(differences(decode(readFileSync(PICTURE)).data, expected), 0);
  assert.ok(differences(onVulkan({ casters: OBJECTS.slice(0, 1) }), expected) > MANY);
});

test("with flipY and the other frontFace, it is inside out", async (t) => {
  assert.ok(differences(await onDawn(t, { frontFace: "cw" }), expected) > MANY);
});

test("without flipY and with Vulkan's frontFace, it is that of a negative viewport height", async (t) => {
  const negative = onVulkan({ yDown: false });
  assert.equal(differences(await onDawn(t, { flipY: false }), negative), 0);
  assert.ok(differences(negative, expected) > MANY);
});
