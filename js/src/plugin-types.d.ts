import type { GivenOptions } from "./types.js";

export interface PluginOptions {
  /** The options for every shader, or a function of its absolute path. For a pair, that is the vertex shader's. */
  options?: GivenOptions | ((path: string) => GivenOptions | undefined);
  /** Stages to match to each other, as `translatePair` does. The paths start from the working directory. */
  pairs?: [vertex: string, fragment: string][];
}

/** The part of Vite's and Rollup's interface that the plugin uses, so that its types need neither. */
export interface Plugin {
  name: string;
  enforce: "pre";
  load(
    this: { addWatchFile(path: string): void; error(message: string): never },
    id: string,
  ): Promise<{ code: string; map: { mappings: "" } } | null>;
}

/** A plugin for Vite and Rollup that translates each imported `.spv` file while it builds. */
export default function spv2wgsl(options?: PluginOptions): Plugin;
