// What the plugin makes of a `.spv` file. Add "spv2wgsl/client" to the `types` of tsconfig.json.

declare module "*.spv" {
  export const wgsl: string;
  export const reflection: import("./types.js").Reflection;
  const shader: import("./types.js").Translation;
  export default shader;
}
