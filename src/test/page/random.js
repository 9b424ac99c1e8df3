/**
 * A seeded generator. The returned function gives a whole number from 0 up to, but not including, its bound.
 * @type {(seed: number) => (bound: number) => number}
 */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
