/** A map's colours, read from the style sheet so that light, dark and print each get their own. */

const DEPTHS = 32;
const MAX_INK = 0.6;

/** @typedef {ReturnType<typeof paletteOf>} Palette */

/** @param {Element} element */
export function paletteOf(element) {
  const style = getComputedStyle(element);
  const [ink, paper, walker] = ["--ink", "--card", "--walker"].map((name) => style.getPropertyValue(name));
  const tints = style.getPropertyValue("--zones").split(" ");
  /** @type {(other: string, share: number) => Uint32Array} */
  const blend = (other, share) => Uint32Array.from(tints, (tint) => pixel(tint, other, share));
  return {
    ink,
    paper,
    walker,
    pixels: {
      /** From the plain tints, beside a safe zone, to those of the farthest cells. */
      depths: Array.from({ length: DEPTHS }, (_, depth) => blend(ink, (MAX_INK * depth) / DEPTHS)),
      faded: blend(paper, 0.6),
      walker: blend(walker, 1),
    },
  };
}

/**
 * One #rrggbb colour with a share of another, as the four bytes of an ImageData pixel.
 * @type {(base: string, other: string, share: number) => number}
 */
function pixel(base, other, share) {
  /** @type {(colour: string, at: number) => number} */
  const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(base, at) * (1 - share) + channel(other, at) * share);
  return new Uint32Array(Uint8ClampedArray.of(...mixed, 255).buffer)[0];
}
