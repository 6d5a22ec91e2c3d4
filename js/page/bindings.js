// Says in words what a host must bind, fill and ask of its device.

import { element, prose } from "./dom.js";
import { fixForm } from "./fixes.js";
import { meanings } from "./vocabulary.js";

/** @import { Binding, EntryPoint, LayoutEntry, Member, Override, Reflection } from "../src/types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Fixer } from "./fixes.js" */

/**
 * The facts about a descriptor that replace each guess.
 * @type {Record<string, object | undefined>}
 */
const CORRECTIONS = { format: { format: null }, "not-depth": { depth: true } };

/**
 * @param {Reflection} reflection
 * @param {Fixer} fixer
 */
export function showBindings({ bindings, entryPoints, overrides, features, languageFeatures, limits }, fixer) {
  const cards = [...bindings.map((binding) => bindingCard(binding, fixer)), ...entryPoints.flatMap(immediateCard)];
  const needs = [...features, ...Object.entries(limits).map(([name, value]) => `${name} ≥ ${value}`)];
  const list = (/** @type {string[]} */ names) => names.map((name) => `\`${name}\``).join(", ");
  return [
    ...(cards.length > 0 ? cards : [sentence("There is nothing to bind.")]),
    ...entryPoints.flatMap(pointsCard),
    ...overrides.map(overrideCard),
    sentence(`The device needs ${list(needs) || "nothing beyond WebGPU's defaults"}.`, "detail"),
    ...(languageFeatures.length > 0 ? [sentence(`Its WGSL must have ${list(languageFeatures)}.`, "detail")] : []),
  ];
}

/** @param {string} text */
const sentence = (text, className = "") => element("p", prose(text), { className });

/**
 * @param {string} heading
 * @param {string | null} name
 * @param {Child[]} content
 */
const card = (heading, name, content) =>
  element("article", [element("h3", [heading, name && " ", name && element("code", [name])]), ...content], { className: "card" });

/**
 * @param {Binding} binding
 * @param {Fixer} fixer
 */
function bindingCard(binding, fixer) {
  const { group, layout, name, origin, assumed, emulates, samplerDescriptor, members } = binding;
  const stages = ["vertex", "fragment", "compute"].filter((_, bit) => layout.visibility & (1 << bit));
  const guesses = assumed.map((guess) => {
    const correction = CORRECTIONS[guess];
    const form = correction && binding.descriptor && fixForm("If that is wrong:", { resources: { [origin]: correction } }, fixer);
    return element("div", [sentence(`Assumed: ${meanings.Assumption[guess]}`), form], { className: `guess ${guess}` });
  });
  return card(`Group ${group}, binding ${layout.binding}`, name, [
    sentence(whatToBind(binding)),
    sentence(`${kindOf(layout, assumed.includes("format"))} · ${stages.join(", ")} · key \`${origin}\``, "detail"),
    emulates && sentence(`Emulated: ${meanings.Emulation[emulates]}`, "guess"),
    samplerDescriptor && sentence(Object.entries(samplerDescriptor).map(([key, value]) => `${key} \`${value}\``).join(", ")),
    ...guesses,
    memberTable(members),
  ]);
}

/** @param {Binding} binding */
function whatToBind({ origin, descriptor, sourceName, layout, samplerDescriptor, texels }) {
  if (origin === "push-constants") return "Bind a uniform buffer that holds the push constants, at their own offsets.";
  if (origin === "draw-parameters") {
    return "Bind a uniform buffer of four 32-bit integers: `BaseVertex`, `BaseInstance`, `DrawIndex` and `ViewIndex`.";
  }
  if (origin === "point-viewport") return "Bind a uniform buffer of four floats: the viewport's X, Y, width and height, in pixels.";
  if (origin.startsWith("address-buffer.")) {
    const address = `deviceAddress(${origin.split(".")[1]}, offset)`;
    return `Bind a buffer that holds what device addresses lead to. Where Vulkan would give the address of one of its bytes, give \`${address}\`.`;
  }
  if (!descriptor) return samplerDescriptor ? "Bind a sampler made from the descriptor below." : `Bind \`${origin}\`.`;
  const { set, binding, element: index, role } = descriptor;
  const thing = layout.buffer ? "buffer" : layout.sampler ? "sampler" : "image";
  const place = `set ${set}, binding ${binding}${index > 0 ? `, element ${index}` : ""}`;
  const source = `Vulkan has at ${place}${sourceName ? ` (\`${sourceName}\`)` : ""}`;
  if (texels) return whatHoldsTexels(texels, role, source);
  const again = role === "resource" || role === "sampler" ? "" : ` ${meanings.Role[role]}`;
  return `Bind the ${thing} that ${source}.${again}`;
}

/**
 * @param {NonNullable<Binding["texels"]>} texels
 * @param {string} role
 * @param {string} source
 */
function whatHoldsTexels({ descriptorType, format }, role, source) {
  if (role === "size") return `Bind a uniform buffer with one \`u32\`: the number of texels in the buffer view that ${source}.`;
  if (descriptorType !== "storage-image") return `Bind the bytes of the \`${format}\` buffer view that ${source}, as a storage buffer.`;
  return (
    `Bind a storage buffer in place of the \`${format}\` image that ${source}. It starts with four \`u32\`s: the width, ` +
    "the height, the depth or layers, and the texels from one row to the next. The rows follow. If they are a multiple " +
    "of 256 bytes apart, one `copyBufferToTexture` from offset 16 makes it a texture again."
  );
}

/**
 * @param {LayoutEntry} layout
 * @param {boolean} isFormatGuessed
 */
function kindOf({ buffer, sampler, texture, storageTexture: image }, isFormatGuessed) {
  if (buffer) return `${buffer.type} buffer of at least ${buffer.minBindingSize} bytes${buffer.hasDynamicOffset ? ", with a dynamic offset" : ""}`;
  if (texture) return `${texture.viewDimension} ${texture.multisampled ? "multisampled " : ""}${texture.sampleType} texture`;
  if (image) return `${image.viewDimension} ${image.access} storage texture, ${isFormatGuessed ? "guessed to be " : ""}${image.format}`;
  return `${sampler?.type} sampler`;
}

/** @param {EntryPoint} entryPoint */
function immediateCard({ name, immediate }) {
  if (!immediate) return [];
  const advice = `Give the pipeline layout an \`immediateSize\` of ${immediate.size}, and set all of those bytes to the push constants.`;
  return [card("Immediates of", name, [sentence(advice), memberTable(immediate.members)])];
}

/** @param {EntryPoint} entryPoint */
function pointsCard({ name, stage, pointLocation }) {
  if (pointLocation === undefined || stage !== "vertex") return [];
  const advice = [
    "Each point is an instance of a quad. Use the topology `triangle-strip`, cull nothing, and translate the fragment shader in the same way.",
    "Give each vertex buffer the step mode `instance`. One that had it already gets a stride of 0, and is set at the offset of each instance.",
    "For each instance of a draw, call `draw(4, vertexCount, 4 * instance, firstVertex)`.",
  ];
  return [card("Points of", name, advice.map((text) => sentence(text)))];
}

/** @param {Override} override */
function overrideCard({ id, sourceName, scalar, value, fixed, required }) {
  const shown = `\`${value ?? "not finite"}\``;
  const text = fixed
    ? `It is fixed at ${shown}, and a pipeline must not set it. ${meanings.FixedBy[fixed]}`
    : required
      ? `A pipeline must set it as \`${id}\` in its \`constants\`: it has several defaults. Its type is \`${scalar}\`.`
      : `A pipeline may set it as \`${id}\` in its \`constants\`. Its type is \`${scalar}\`, and its default ${shown}.`;
  return card(`Constant ${id}`, sourceName, [sentence(text)]);
}

/** @param {Member[]} members */
function memberTable(members) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) => element("tr", cells.map((cell) => element(tag, [cell])));
  const rows = memberRows(members, "", 0).map((cells) => row("td", cells));
  return rows.length > 0 && element("table", [row("th", ["Offset", "Member", "Type"]), ...rows]);
}

/**
 * The members of a struct in an array are those of its first element.
 * @param {Member[]} members
 * @param {string} prefix
 * @param {number} base
 * @returns {string[][]}
 */
function memberRows(members, prefix, base) {
  return members.flatMap(({ name, offset, scalar, rows, columns, matrixStride, rowMajor, array, members }, index) => {
    const path = prefix + (name ?? `(${index})`);
    const shape = columns > 1 ? `mat${columns}x${rows}<${scalar}>` : rows > 1 ? `vec${rows}<${scalar}>` : (scalar ?? "struct");
    const notes = [
      ...array.map(({ count, stride }) => `${count ?? "any number"} every ${stride} bytes`),
      ...(matrixStride ? [`${rowMajor ? "rows" : "columns"} every ${matrixStride} bytes`] : []),
    ];
    const own = [String(base + offset), path, [shape, ...notes].join(", ")];
    return [own, ...memberRows(members, `${path}${"[0]".repeat(array.length)}.`, base + offset)];
  });
}
