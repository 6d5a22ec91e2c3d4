// Only compiled: the types of an imported shader.
/// <reference types="spv2wgsl/client" />

import type { Reflection, Translation } from "spv2wgsl";
import shader, { reflection, wgsl } from "./blur.spv";

[shader, wgsl, reflection] satisfies [Translation, string, Reflection];
// @ts-expect-error: the shader is typed, not `any`.
shader.glsl;
