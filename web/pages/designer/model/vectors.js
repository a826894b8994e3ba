// Leaps on a flat grid, and the families that their images make.

/** So many files to the right, and ranks forward. @typedef {[number, number]} Vector */
/**
 * One way to move: to an empty cell, or else to capture.
 * @typedef {{vector: Vector, rides: boolean, captures: boolean}} Line
 */
/** @typedef {"moves" | "steps" | "captures"} Property */

/** @type {(vectors: number[][]) => Vector[]} */
const distinct = (vectors) =>
  [...new Map(vectors.map(([x, y]) => [`${[x, y]}`, /** @type {Vector} */ ([x + 0, y + 0])])).values()];

/** A leap to either side. @type {(vector: Vector) => Vector[]} */
export const mirroredOf = ([x, y]) => distinct([[-Math.abs(x), y], [Math.abs(x), y]]);

/** A leap in every orientation, the forward ones first. @type {(vector: Vector) => Vector[]} */
export const imagesOf = ([x, y]) => distinct([[x, y], [x, -y], [y, x], [y, -x]]
  .flatMap(([across, ahead]) => mirroredOf([across, ahead]))).sort((a, b) => b[1] - a[1] || a[0] - b[0]);

/** @type {(a: Vector, b: Vector) => boolean} */
export const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

/** The shorter and the longer part of a leap. @type {(vector: Vector) => Vector} */
const sizeOf = ([x, y]) => [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];

/**
 * The leaps, or the rides, that both move and capture, or only move, or only capture; the shortest family first.
 * @param {Line[]} lines
 * @param {Property} property
 * @param {boolean} rides
 */
export function familiesOf(lines, property, rides) {
  /** @type {(vector: Vector, captures: boolean) => boolean} */
  const has = (vector, captures) =>
    lines.some((line) => isSame(line.vector, vector) && line.rides === rides && line.captures === captures);
  const sizes = distinct(lines.map(({ vector }) => sizeOf(vector))).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sizes.flatMap((size) => {
    const vectors = imagesOf(size).filter((vector) =>
      has(vector, false) === (property !== "captures") && has(vector, true) === (property !== "steps"));
    return vectors.length ? { size, vectors, isWhole: vectors.length === imagesOf(size).length } : [];
  });
}

/**
 * What a click does: it gives these vectors this way of moving, or takes it away if the first has it already.
 * @param {Line[]} lines
 * @param {Vector[]} vectors
 * @param {{rides: boolean, property: Property}} tool
 */
export function toggled(lines, vectors, { rides, property }) {
  const purposes = { moves: [false, true], steps: [false], captures: [true] }[property];
  const here = lines.filter((line) => isSame(line.vector, vectors[0]));
  const isThere = here.length === purposes.length
    && here.every((line) => line.rides === rides && purposes.includes(line.captures));
  // A ride to move and a leap to capture can share a vector.
  const stays = (/** @type {Line} */ line) => !vectors.some((vector) => isSame(vector, line.vector))
    || (!isThere && line.rides !== rides && !purposes.includes(line.captures));
  const added = isThere ? [] : vectors.flatMap((vector) => purposes.map((captures) => ({ vector, rides, captures })));
  return [...lines.filter(stays), ...added];
}
