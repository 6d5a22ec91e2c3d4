// Turns a value into the bits of a scalar type.

/**
 * The little-endian bytes. A float is rounded; null if an integer type does not have the value.
 * @param {import("../data.js").StoredScalar} scalar
 * @param {unknown} value
 */
export function encode(scalar, value) {
  if (typeof value !== "number" && typeof value !== "bigint" && typeof value !== "boolean") return null;
  const view = new DataView(new ArrayBuffer(8));
  if (scalar === "f32") view.setFloat32(0, Number(value), true);
  else if (scalar === "f64") view.setFloat64(0, Number(value), true);
  else if (scalar === "f16") view.setUint16(0, halfBits(Number(value)), true);
  else {
    if (typeof value === "number" && !Number.isSafeInteger(value)) return null;
    const [integer, bits] = [BigInt(value), scalar === "bool" ? 1 : 8 * width(scalar)];
    if (integer !== (scalar[0] === "i" ? BigInt.asIntN : BigInt.asUintN)(bits, integer)) return null;
    view.setBigUint64(0, integer, true);
  }
  return new Uint8Array(view.buffer, 0, width(scalar));
}

/** @param {import("../data.js").StoredScalar} scalar */
export const width = (scalar) => (scalar === "bool" ? 4 : scalar === "address" ? 8 : Number(scalar.slice(1)) / 8);

/**
 * Node.js 20 has no `setFloat16`.
 * @param {number} value
 */
function halfBits(value) {
  if (Number.isNaN(value)) return 0x7e00;
  const [sign, size] = [value < 0 || Object.is(value, -0) ? 0x8000 : 0, Math.min(Math.abs(value), 2 ** 16)];
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  // Adding 2⁵² leaves no bit for a fraction, and rounds ties to even.
  const significand = size / 2 ** (exponent - 10) + 2 ** 52 - 2 ** 52;
  return sign | (((exponent + 14) << 10) + significand);
}
