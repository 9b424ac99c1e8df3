/** Where cells are too small for their own arrows, a sample of walkers shows the flow, and the zones that they reach. */
import { stroke, traceArrow, traceZone } from "./shapes.js";

/** @import { ArrowMap } from "./arrow-map.js" */
/** @import { Scene } from "./paint.js" */

const MIN_SPACING_PX = 44;
const MAX_ZONES_SHOWN = 100;
const [ARROW_REACH_PX, DISC_PX] = [9, 4.5];

/**
 * The way from a cell to where its walker first gets `reach` cells away. There is none if it is caught sooner.
 * @type {(map: ArrowMap, start: number, reach: number) => [down: number, right: number] | undefined}
 */
export function headingOf(map, start, reach) {
  const [row, column] = map.place(start);
  const end = map.safeCells[map.zoneOf[start]];
  for (let cell = start; cell !== end; ) {
    cell = map.next[cell];
    const [down, right] = [Math.floor(cell / map.width) - row, (cell % map.width) - column];
    if (Math.max(Math.abs(down), Math.abs(right)) >= reach) return [down, right];
  }
  return undefined;
}

/**
 * The middle of each stretch of `spacing` cells that is in view. They count from the map's edge, so a pan keeps them.
 * Every other one is a cell off, or a path that turns back at each row would seem to run one way.
 * @type {(first: number, end: number, length: number, spacing: number) => number[]}
 */
function samples(first, end, length, spacing) {
  const middles = [];
  for (let from = first - (first % spacing); from < end; from += spacing) {
    middles.push(Math.max(((from + Math.min(from + spacing, length)) >> 1) - ((from / spacing) % 2), from));
  }
  return middles;
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene) => void} */
export function paintOverview(context, scene) {
  const { map, camera, palette } = scene;
  const { firstRow, endRow, firstColumn, endColumn } = camera.visible();
  const spacing = 2 ** Math.ceil(Math.log2(MIN_SPACING_PX / camera.scale));
  const safeCells = new Set(map.safeCells.length <= MAX_ZONES_SHOWN ? map.safeCells : []);
  context.beginPath();
  for (const row of samples(firstRow, endRow, map.height, spacing)) {
    for (const column of samples(firstColumn, endColumn, map.width, spacing)) {
      const cell = row * map.width + column;
      safeCells.add(map.safeCells[map.zoneOf[cell]]);
      const heading = headingOf(map, cell, spacing / 2);
      if (!heading) continue;
      const [down, right] = heading.map((cells) => (cells * ARROW_REACH_PX) / Math.hypot(...heading));
      traceArrow(context, ...camera.centreOf(row, column), right, down, 0.55);
    }
  }
  stroke(context, palette.paper, 4.5, 0.85);
  stroke(context, palette.ink, 1.75);
  const radius = safeCells.size === 1 ? 2 * DISC_PX : DISC_PX;
  context.beginPath();
  for (const cell of safeCells) traceZone(context, scene, cell, radius);
  stroke(context, palette.paper, 4);
  Object.assign(context, { fillStyle: palette.ink }).fill();
}
