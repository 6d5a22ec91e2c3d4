// The state of each of the samplers that stand for one of Vulkan's.

/**
 * @param {GPUSamplerBindingType} type
 * @param {import("../data.js").BoundResource} bound
 * @param {GPUSamplerDescriptor | undefined} given
 * @returns {GPUSamplerDescriptor}
 */
export function samplerState(type, { samplerDescriptor, descriptor }, given) {
  if (given?.toString() === "[object GPUSampler]") throw new Error("give the sampler's descriptor, not a GPUSampler");
  const chosen = samplerDescriptor ?? given;
  if (!chosen) throw new Error("no sampler was given");
  const { compare = given?.compare, ...state } = chosen;
  if (type === "filtering") return state;
  if (type === "comparison") {
    if (!compare) throw new Error("it compares, and no sampler with `compare` was given");
    return { ...state, compare };
  }
  // If it compares or is a non-filtering copy, the filters are meant for another binding of the same sampler.
  const hasTwin = compare !== undefined || descriptor?.role === "non-filtering";
  if ([state.magFilter, state.minFilter, state.mipmapFilter].includes("linear") && !hasTwin) {
    throw new Error("WebGPU cannot filter its texture; make it nearest, or translate with its state");
  }
  return { ...state, magFilter: "nearest", minFilter: "nearest", mipmapFilter: "nearest", maxAnisotropy: 1 };
}
