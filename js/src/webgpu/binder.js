// Creates a pipeline's layout and bind groups on a device, from resources named as Vulkan names them.

import { bytesOf, writeMembers } from "./members.js";
import { find, label, names } from "./places.js";
import { resized, Slots } from "./push-constants.js";
import { samplerState } from "./samplers.js";
import { bindTexels } from "./texels.js";
import { createView } from "./views.js";

/** @import { BoundResource, LayoutEntry, Pipeline } from "../data.js" */
/** @import * as Api from "./types.js" */
/**
 * @typedef {Api.BindGroup & { resources: BoundResource[], dynamic: (Slots | BoundResource)[] }} Group
 * `dynamic` is in the order of the offsets.
 */

const PUSH_CONSTANTS = "push-constants";

/** @implements {Api.Binder} */
export class Binder {
  #device;
  #pipeline;
  #draws;
  #groupLayouts;
  /** @type {Slots | undefined} */
  #slots;

  /**
   * @param {GPUDevice} device
   * @param {Pipeline} pipeline
   */
  constructor(device, pipeline, { draws = 1024 } = {}) {
    this.#device = device;
    this.#pipeline = pipeline;
    this.#draws = draws;
    this.#groupLayouts = pipeline.groups.map(({ entries, resources }) =>
      device.createBindGroupLayout({
        // The WGSL is the same with a dynamic offset, so push constants can always have one.
        entries: entries.map((entry, at) =>
          resources[at].origin === PUSH_CONSTANTS ? { ...entry, buffer: { ...entry.buffer, hasDynamicOffset: true } } : entry,
        ),
      }),
    );
    this.layout = device.createPipelineLayout({ bindGroupLayouts: this.#groupLayouts, immediateSize: pipeline.immediateSize });
  }

  /** @param {Api.Place} place */
  block(place) {
    const { groups, pushConstants } = this.#pipeline;
    if ("origin" in place && place.origin === PUSH_CONSTANTS && pushConstants) return pushConstants;
    const [first, second] = groups.flatMap(({ resources }) => resources).filter((bound) => bound.block && names(place, bound));
    if (second) throw new Error(`several buffers are ${JSON.stringify(place)}; name one by its variable`);
    return first?.block ?? fail(`the pipeline has no buffer at ${JSON.stringify(place)}`);
  }

  /** @param {number} set */
  groupsOf(set) {
    const { groups } = this.#pipeline;
    return [...groups.keys()].filter((index) => groups[index].resources.some(({ descriptor }) => descriptor?.set === set));
  }

  /** @param {Api.Resource[]} resources */
  bindGroups(resources) {
    return all(this.#pipeline.groups, (_, index) => this.bindGroup(index, resources));
  }

  /**
   * @param {number} index
   * @param {Api.Resource[]} given
   * @returns {Group}
   */
  bindGroup(index, given) {
    const { entries, resources } = this.#pipeline.groups[index] ?? fail(`the pipeline has no group ${index}`);
    const filled = all(
      resources,
      (bound, at) => ({ binding: entries[at].binding, resource: this.#resource(entries[at], bound, given) }),
      (bound) => `cannot bind ${label(bound)}: `,
    );
    const dynamic = resources
      .filter((bound, at) => bound.origin === PUSH_CONSTANTS || entries[at].buffer?.hasDynamicOffset)
      .map((bound) => (bound.origin === PUSH_CONSTANTS ? this.#slotsOf(bound) : bound));
    return { index, raw: this.#device.createBindGroup({ layout: this.#groupLayouts[index], entries: filled }), resources, dynamic };
  }

  /** @param {BoundResource} bound */
  #slotsOf({ block }) {
    return (this.#slots ??= new Slots(this.#device, block?.size ?? 0, this.#draws));
  }

  /**
   * @param {LayoutEntry} entry
   * @param {BoundResource} bound
   * @param {Api.Resource[]} given
   * @returns {GPUBindingResource}
   */
  #resource(entry, bound, given) {
    if (bound.origin === PUSH_CONSTANTS) return this.#slotsOf(bound).binding;
    if (bound.texels) return bindTexels(this.#device, bound.texels, bound, given);
    if (entry.buffer) {
      const { buffer, offset, size } = find(given, bound, "buffer") ?? {};
      return { buffer: buffer ?? fail("no buffer was given"), offset, size };
    }
    if (entry.sampler) {
      return this.#device.createSampler(samplerState(entry.sampler.type, bound, find(given, bound, "sampler")?.sampler));
    }
    const { texture, view } = find(given, bound, "texture") ?? {};
    return createView(texture ?? fail("no texture was given"), view, entry);
  }

  /**
   * @param {GPUBindingCommandsMixin} pass
   * @param {Api.BindGroup[]} groups
   * @param {Api.DrawState} state
   */
  set(pass, groups, { pushConstants, offsets = [] } = {}) {
    const { pushConstants: block, immediateSize } = this.#pipeline;
    const readsPushConstants = block !== null && block.members.length > 0;
    /** @type {Uint8Array | undefined} */
    let bytes;
    if (pushConstants && readsPushConstants) {
      bytes = isBytes(pushConstants) ? bytesOf(pushConstants) : writeMembers(block, pushConstants);
    }
    let isPushed = false;
    for (const { index, raw, resources, dynamic } of /** @type {Group[]} */ (groups)) {
      checkSamplers(this.#pipeline.groups[index]?.resources ?? [], resources);
      /** @param {Slots | BoundResource} source */
      const offsetOf = (source) => {
        if (!(source instanceof Slots)) return find(offsets, source, "offset")?.offset ?? fail("no dynamic offset was given");
        if (readsPushConstants && !bytes) fail(`group ${index} holds the push constants, and none were given`);
        isPushed = true;
        return source.push(bytes ?? new Uint8Array());
      };
      pass.setBindGroup(index, raw, all(dynamic, offsetOf, (source) => (source instanceof Slots ? "" : `cannot set ${label(source)}: `)));
    }
    if (!bytes || isPushed) return;
    if (immediateSize === 0) fail("push constants were given without the group that holds them");
    // The host's range may be longer than the part that the shaders declare, or lack WGSL's padding.
    pass.setImmediates(0, resized(bytes, immediateSize));
  }

  reset() {
    this.#slots?.reset();
  }
}

/**
 * A pipeline that does not use a sampler may not know the state that another's shaders count on.
 * @param {BoundResource[]} needed
 * @param {BoundResource[]} made
 */
function checkSamplers(needed, made) {
  if (needed === made) return;
  const state = (/** @type {BoundResource | undefined} */ bound) => JSON.stringify(bound?.samplerDescriptor);
  const other = needed.find((bound, at) => bound.samplerDescriptor && state(bound) !== state(made[at]));
  if (other) fail(`cannot set ${label(other)}: it has another state; create its group with this binder`);
}

/**
 * @param {Api.Values | Api.Bytes} value
 * @returns {value is Api.Bytes}
 */
const isBytes = (value) => ArrayBuffer.isView(value) || value instanceof ArrayBuffer;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  throw new Error(message);
}

/**
 * Like `map`, but goes on after an error, and throws one with a line for each.
 * @template T, U
 * @param {T[]} items
 * @param {(item: T, index: number) => U} work
 * @param {(item: T) => string} prefix
 */
function all(items, work, prefix = () => "") {
  /** @type {U[]} */
  const values = [];
  /** @type {string[]} */
  const problems = [];
  items.forEach((item, index) => {
    try {
      values.push(work(item, index));
    } catch (error) {
      problems.push(prefix(item) + (error instanceof Error ? error.message : error));
    }
  });
  return problems.length > 0 ? fail(problems.join("\n")) : values;
}
