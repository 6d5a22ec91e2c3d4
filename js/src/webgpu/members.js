// Writes the members of a buffer by name.

import { encode, width } from "./scalars.js";

/** @import { ArrayDimension, Block, Member } from "../data.js" */
/** @import { Bytes, Value, Values } from "./types.js" */

/**
 * @param {Block} block
 * @param {Values} values
 * @param {Bytes} [target]
 */
export function writeMembers(block, values, target) {
  const plan = new Plan();
  plan.struct(block.members, 0, values, "");
  const bytes = target ? bytesOf(target) : new Uint8Array(Math.ceil(Math.max(block.size, plan.wholeElements, plan.end) / 4) * 4);
  if (plan.end > bytes.length) throw new Error(`the members reach byte ${plan.end}, and there are ${bytes.length}`);
  for (const [offset, scalar] of plan.writes) bytes.set(scalar, offset);
  return bytes;
}

/** @param {Bytes} data */
export const bytesOf = (data) =>
  ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);

/** The writes are collected first, so that their extent is known and an error leaves the target alone. */
class Plan {
  /** @type {[offset: number, bytes: Uint8Array][]} */
  writes = [];
  end = 0;
  /** Where the last element ends with its padding, without which a runtime array would be one shorter. */
  wholeElements = 0;

  /**
   * @param {Member[]} members
   * @param {number} start
   * @param {Value} values
   * @param {string} path
   */
  struct(members, start, values, path) {
    if (typeof values !== "object" || values === null) throw mistake(path, "it is a struct, so give its members");
    for (const [name, value] of Object.entries(values)) {
      const inner = path ? `${path}.${name}` : name;
      const [member = members[index(name)], twin] = members.filter((member) => member.name === name);
      if (twin) throw mistake(inner, `several members are called \`${name}\`; give the position of one`);
      if (!member) {
        throw mistake(inner, `there is no member \`${name}\` among [${members.map((known, at) => known.name ?? at).join(", ")}]`);
      }
      this.part(member, member.array, start + member.offset, value, inner);
    }
  }

  /**
   * @param {Member} member
   * @param {ArrayDimension[]} array The dimensions that `path` has not indexed.
   * @param {number} start
   * @param {Value} value
   * @param {string} path
   */
  part(member, array, start, value, path) {
    if (array.length === 0) {
      if (member.scalar) this.components(member, member.scalar, start, flat(value), path);
      else this.struct(member.members, start, value, path);
      return;
    }
    const [{ count, stride }, ...inner] = array;
    const isSparse = typeof value === "object" && value !== null && !isList(value);
    for (const [key, element] of Object.entries(isSparse ? value : elements(member, array, value, path))) {
      const at = index(key);
      if (!(at < (count ?? Infinity))) throw mistake(path, `\`${key}\` is not an index of the array`);
      if (count === null) this.wholeElements = Math.max(this.wholeElements, start + (at + 1) * stride);
      this.part(member, inner, start + at * stride, element, `${path}[${key}]`);
    }
  }

  /**
   * @param {Member} member
   * @param {import("../data.js").StoredScalar} scalar
   * @param {number} start
   * @param {Value[]} values
   * @param {string} path
   */
  components({ rows, columns, rowMajor, matrixStride }, scalar, start, values, path) {
    if (values.length !== rows * columns) throw mistake(path, `it takes ${rows * columns} values, not ${values.length}`);
    const lanes = rowMajor ? columns : rows;
    values.forEach((value, at) => {
      const offset = start + Math.floor(at / lanes) * (matrixStride ?? 0) + (at % lanes) * width(scalar);
      const bytes = encode(scalar, value);
      if (!bytes) throw mistake(path, `${value} is not a value of ${scalar}`);
      this.writes.push([offset, bytes]);
      this.end = Math.max(this.end, offset + bytes.length);
    });
  }
}

/**
 * Splits a whole array's value into that of each element.
 * @param {Member} member
 * @param {ArrayDimension[]} array
 * @param {Value} value
 * @param {string} path
 * @returns {Value[]}
 */
function elements({ scalar, rows, columns }, [{ count }, ...inner], value, path) {
  const items = scalar || !isList(value) ? flat(value) : [...value];
  const each = scalar ? inner.reduce((product, level) => product * (level.count ?? 1), rows * columns) : 1;
  if (count === null ? items.length % each !== 0 : items.length !== count * each) {
    throw mistake(path, `it takes ${count === null ? `a multiple of ${each}` : count * each} values, not ${items.length}`);
  }
  return scalar ? Array.from({ length: items.length / each }, (_, at) => items.slice(at * each, (at + 1) * each)) : items;
}

/**
 * @param {Value} value
 * @returns {value is Iterable<Value>}
 */
const isList = (value) => typeof value === "object" && value !== null && Symbol.iterator in value;

/** @type {(value: Value) => Value[]} */
const flat = (value) => (isList(value) ? [...value].flatMap(flat) : [value]);

/** @param {string} key */
const index = (key) => (/^\d+$/.test(key) ? Number(key) : NaN);

/**
 * @param {string} path
 * @param {string} problem
 */
const mistake = (path, problem) => new Error(`cannot write \`${path}\`: ${problem}`);
