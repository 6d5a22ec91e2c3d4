// The scene as a Vulkan program has it. Nothing here knows of WebGPU.

import { mat4, vec3 } from "wgpu-matrix";

export const SIZE = 512;
export const SHADOW_SIZE = 1024;
export const SKY = [160, 200, 240, 255];
/** `VK_FRONT_FACE_COUNTER_CLOCKWISE`. Both passes cull back faces. */
export const FRONT_FACE = "ccw";

/** The descriptor set layouts and the push constant range. The shadow pass has only the first set. */
export const LAYOUT = /** @satisfies {import("spv2wgsl").HostLayout} */ ({
  sets: [
    { set: 0, bindings: [{ binding: 0, type: "uniform-buffer", stages: ["vertex", "fragment"] }] },
    { set: 1, bindings: [{ binding: 0, type: "combined-image-sampler", stages: ["fragment"], sampleType: "depth" }] },
  ],
  pushConstants: { size: 80, stages: ["vertex", "fragment"] },
});

/**
 * Y points down in Vulkan's clip space.
 * @param {Float32Array} projection
 * @param {import("wgpu-matrix").Vec3Arg} eye
 */
const seenFrom = (projection, eye) =>
  mat4.multiply(mat4.multiply(mat4.scaling([1, -1, 1]), projection), mat4.lookAt(eye, [0, 0.3, 0], [0, 1, 0]));

const LIGHT = [-5, 7, 2];

export const FRAME = {
  camera: seenFrom(mat4.perspective(0.75, 1, 1, 30), [4, 5.5, 8]),
  light: seenFrom(mat4.ortho(-5, 5, -5, 5, 2, 16), LIGHT),
  toLight: vec3.normalize(LIGHT),
  ambient: 0.35,
};

/** The push constants of each draw. */
export const OBJECTS = [
  { centre: [0, -0.1, 0], half: [3, 0.1, 3], turn: 0, colour: [0.95, 0.92, 0.85] },
  { centre: [-1.4, 1.1, 0.2], half: [0.4, 1.1, 0.4], turn: -0.5, colour: [0.95, 0.3, 0.2] },
  { centre: [0.2, 0.45, -0.6], half: [0.7, 0.45, 0.7], turn: 0.9, colour: [0.25, 0.75, 0.4] },
  { centre: [-0.6, 1, 2.1], half: [0.35, 0.35, 0.35], turn: -0.4, colour: [0.25, 0.45, 0.95] },
].map(({ centre, half, turn, colour }) => ({ model: mat4.scale(mat4.rotateY(mat4.translation(centre), turn), half), colour }));

/** Two triangles that are counter-clockwise from outside. */
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]];

/**
 * @param {number} axis
 * @param {number} side
 */
function face(axis, side) {
  const along = (/** @type {number[]} */ point) => [0, 1, 2].map((index) => point[(index + 3 - axis) % 3]);
  return CORNERS.flatMap(([u, v]) => [...along([side, u * side, v]), 1, ...along([side, 0, 0]), 0]);
}

/** A vertex has a position and a normal, of four floats each. */
export const STRIDE = 32;
export const CUBE = new Float32Array([0, 1, 2].flatMap((axis) => [...face(axis, 1), ...face(axis, -1)]));
export const VERTICES = CUBE.byteLength / STRIDE;
