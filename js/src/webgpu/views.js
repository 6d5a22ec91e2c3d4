// The view of a texture that a binding takes.

/**
 * @param {GPUTexture} texture
 * @param {GPUTextureViewDescriptor | undefined} part
 * @param {import("../data.js").LayoutEntry} entry
 */
export function createView(texture, part, { texture: sampled, storageTexture }) {
  if (!texture.createView) throw new Error("give the GPUTexture, not a view of it");
  const dimension = (sampled ?? storageTexture)?.viewDimension;
  const needed = dimension === "1d" || dimension === "3d" ? dimension : "2d";
  if (texture.dimension !== needed) {
    throw new Error(`its view is ${dimension}, so the texture must be ${needed}, not ${texture.dimension}`);
  }
  /** @type {GPUTextureViewDescriptor} */
  const defaults = storageTexture ? { mipLevelCount: 1 } : {};
  if (texture.format.endsWith("-stencil8")) defaults.aspect = sampled?.sampleType === "uint" ? "stencil-only" : "depth-only";
  return texture.createView({ ...defaults, ...part, dimension });
}
