// The parts of the reflection's JSON that creating a pipeline needs.

export interface Reflection {
  entryPoints: EntryPoint[];
  bindings: { group: number; layout: GPUBindGroupLayoutEntry }[];
  overrides: { id: number; value: number | string | null; fixed: string | null }[];
  features: GPUFeatureName[];
  languageFeatures: string[];
  limits: Record<string, number>;
}

export interface EntryPoint {
  name: string;
  stage: "vertex" | "fragment" | "compute";
  inputs: Varying[];
  outputs: Varying[];
  bindings: number[];
  immediate: { size: number } | null;
}

export interface Varying {
  location: number | null;
  builtin: string | null;
  blendSrc: number | null;
  scalar: "bool" | "i32" | "u32" | "f32" | "f16";
  components: number;
  interpolation: string | null;
  sampling: string | null;
}
