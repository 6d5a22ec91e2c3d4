// Finds what the host meant for a binding.

/** @import { BoundResource } from "../data.js" */
/** @import { Place } from "./types.js" */

/**
 * @param {Place} place
 * @param {BoundResource} bound
 */
export function names(place, { origin, descriptor, sourceNames }) {
  if ("origin" in place) return place.origin === origin;
  if (descriptor?.element !== (place.element ?? 0)) return false;
  return "name" in place ? sourceNames.includes(place.name) : place.set === descriptor.set && place.binding === descriptor.binding;
}

/**
 * The one of `given` that names a binding and has this part.
 * @template {Place} T
 * @param {T[]} given
 * @param {BoundResource} bound
 * @param {keyof T} part
 * @returns {T | undefined}
 */
export function find(given, bound, part) {
  const named = given.filter((place) => place[part] !== undefined && names(place, bound));
  const exact = named.filter((place) => "name" in place || "origin" in place);
  const [first, second] = exact.length > 0 ? exact : named;
  if (second) throw new Error("several were given; name each by its variable");
  return first;
}

/** @param {BoundResource} bound */
export const label = ({ origin, sourceNames }) => (sourceNames.length > 0 ? `${origin} (${sourceNames.join(", ")})` : origin);
