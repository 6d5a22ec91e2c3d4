// Only compiled: the types of an imported shader.
/// <reference types="spv2wgsl/client" />

import type { Pipeline, Reflection, Translation } from "spv2wgsl";
import shader, { pipeline, reflection, wgsl } from "./blur.spv";

[shader, wgsl, reflection, pipeline] satisfies [Translation, string, Reflection, Pipeline];
// @ts-expect-error: the shader is typed, not `any`.
shader.glsl;
