// Opens devices with only what a reflection asks for, so that anything it forgets is an error.

/** @typedef {{ features: GPUFeatureName[], languageFeatures: string[], limits: Record<string, number> }} Needs */

/** @param {GPU} gpu */
export async function devicesOf(gpu) {
  const newAdapter = async () => (await gpu.requestAdapter()) ?? Promise.reject(new Error("there is no adapter"));
  const offered = await newAdapter();
  /** @type {Record<string, Promise<GPUDevice>>} */
  const opened = {};

  return {
    offered,

    /**
     * The first feature or limit that is asked for in vain.
     * @param {Needs} needs
     */
    lacking: ({ features, languageFeatures, limits }) =>
      features.find((feature) => !offered.features.has(feature)) ??
      languageFeatures.find((feature) => !gpu.wgslLanguageFeatures.has(feature)) ??
      Object.keys(limits).find((name) => limits[name] > Reflect.get(offered.limits, name)),

    /**
     * A device with these features and limits, and no more.
     * @param {GPUFeatureName[]} requiredFeatures
     * @param {Record<string, number>} requiredLimits
     */
    open(requiredFeatures, requiredLimits) {
      const descriptor = { requiredFeatures, requiredLimits };
      return (opened[JSON.stringify(descriptor)] ??= newAdapter().then((adapter) => adapter.requestDevice(descriptor)));
    },
  };
}
