// What pipelines ask of a device.

/** @type {typeof import("./types.js").deviceDescriptor} */
export function deviceDescriptor(...pipelines) {
  /** @type {Record<string, number>} */
  const requiredLimits = {};
  for (const [name, needed] of pipelines.flatMap(({ limits }) => Object.entries(limits))) {
    requiredLimits[name] = Math.max(needed, requiredLimits[name] ?? 0);
  }
  return { requiredFeatures: [...new Set(pipelines.flatMap(({ features }) => features))], requiredLimits };
}
