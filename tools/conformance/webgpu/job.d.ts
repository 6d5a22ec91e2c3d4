// The JSON form of `src/job.rs`.

/** Base 64. */
export type Bytes = string;

export type Reply = { done: Bytes[] } | { lacks: string } | { failed: string };

export interface Job {
  resources: { buffers: Bytes[]; textures: Texture[]; samplerDescriptors: GPUSamplerDescriptor[] };
  passes: Pass[];
  readBack: Resource[];
  reflections: { features: GPUFeatureName[]; languageFeatures: string[]; limits: Record<string, number> }[];
}

export interface Resource {
  kind: "buffer" | "texture" | "sampler";
  index: number;
}

export interface Texture {
  format: GPUTextureFormat;
  shape: GPUTextureViewDimension;
  usage: "sampled" | "storage" | "attachment";
  samples: number;
  levels: { size: number[]; texels: Bytes }[];
}

export interface Pass {
  shaders: { code: Bytes; entryPoint: string; constants: { id: number; value: number }[] }[];
  bindings: { group: number; layout: GPUBindGroupLayoutEntry; resource: Resource }[];
  pushConstants: Bytes;
  work: { dispatch: [number, number, number] } | { draw: Draw };
}

export interface Draw {
  topology: "triangles" | "points" | "quads";
  viewport: [number, number, number, number] | null;
  firstVertex: number;
  vertices: number;
  instance: number;
  furtherInstances: number;
  vertexBuffer: VertexBuffer | null;
  instanceBuffer: VertexBuffer | null;
  targets: (Target | null)[];
  depth: number | null;
  dualSource: boolean;
}

export interface VertexBuffer {
  buffer: number;
  stride: number;
  attributes: Attribute[];
}

export interface Target {
  texture: number;
  writeMask: number;
}

export interface Attribute {
  location: number;
  offset: number;
  scalar: "f32" | "i32" | "u32";
}
