// The numbers that stand for Vulkan's buffer device addresses.

/**
 * @param {number} buffer
 * @param {number} offset
 */
export function deviceAddress(buffer, offset = 0) {
  if (!isBelow(buffer, 32)) throw new RangeError(`${buffer} is not the number of an address buffer`);
  if (!isBelow(offset, 2 ** 32)) throw new RangeError(`${offset} is not an offset into a buffer`);
  return (BigInt(buffer + 1) << 40n) + BigInt(offset);
}

/** @type {(value: number, limit: number) => boolean} */
const isBelow = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;
