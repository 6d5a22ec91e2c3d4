import js from "@eslint/js";

export default [
  { ignores: ["**/target/", "js/src/wasm.js"] },
  js.configs.recommended,
  // tsc knows the globals of Node.js and WebGPU, and reports undefined names.
  { rules: { "no-undef": "off" } },
];
