// What the plugin makes of a `.spv` file. Add "spv2wgsl/client" to the `types` of tsconfig.json.

declare module "*.spv" {
  export const wgsl: string;
  export const reflection: import("./types.js").Reflection;
  /** That of the module, or of its pair. It is missing if their entry points cannot share a layout. */
  export const pipeline: import("./types.js").Pipeline;
  const shader: import("./types.js").Translation;
  export default shader;
}
