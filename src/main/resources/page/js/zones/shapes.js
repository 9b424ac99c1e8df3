/** The lines and marks of a map. Each meaning has a shape of its own, so that none rests on colour. */
import { DIRECTIONS } from "../directions.js";

/** @import { Scene } from "./paint.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/**
 * Makes one path of what `trace` adds for each cell in view, given the cell's centre.
 * @type {(context: Context, scene: Scene, trace: (cell: number, x: number, y: number) => void) => void}
 */
function traceCells(context, { map, camera }, trace) {
  const { firstRow, endRow, firstColumn, endColumn } = camera.visible();
  context.beginPath();
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      trace(row * map.width + column, ...camera.centreOf(row, column));
    }
  }
}

/** @type {(context: Context, x: number, y: number, right: number, down: number) => void} */
function line(context, x, y, right, down) {
  context.moveTo(x, y);
  context.lineTo(x + right, y + down);
}

/**
 * An arrow through (x, y), with its tip at the given offset. Its barbs are a share of that offset.
 * @type {(context: Context, x: number, y: number, right: number, down: number, barb: number) => void}
 */
export function traceArrow(context, x, y, right, down, barb) {
  line(context, x + right, y + down, -2 * right, -2 * down);
  line(context, x + right, y + down, (down - right) * barb, (-right - down) * barb);
  line(context, x + right, y + down, (-down - right) * barb, (right - down) * barb);
}

/** @type {(context: Context, colour: string, width: number, opacity?: number) => void} */
export function stroke(context, colour, width, opacity = 1) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity }).stroke();
  context.globalAlpha = 1;
}

/** @type {(context: Context, scene: Scene, opacity: number) => void} */
export function paintGrid(context, { camera, palette }, opacity) {
  const { firstRow, endRow, firstColumn, endColumn } = camera.visible();
  const [x, y] = camera.centreOf(firstRow - 0.5, firstColumn - 0.5);
  const [across, down] = [(endColumn - firstColumn) * camera.scale, (endRow - firstRow) * camera.scale];
  context.beginPath();
  for (let row = 0; row <= endRow - firstRow; row++) line(context, x, y + row * camera.scale, across, 0);
  for (let column = 0; column <= endColumn - firstColumn; column++)
    line(context, x + column * camera.scale, y, 0, down);
  stroke(context, palette.ink, 1, opacity);
}

/** @type {(context: Context, scene: Scene) => void} */
export function paintBorders(context, scene) {
  const { zoneOf, width } = scene.map;
  const side = scene.camera.scale;
  traceCells(context, scene, (cell, x, y) => {
    if (cell % width > 0 && zoneOf[cell] !== zoneOf[cell - 1]) line(context, x - side / 2, y - side / 2, 0, side);
    if (cell >= width && zoneOf[cell] !== zoneOf[cell - width]) line(context, x - side / 2, y - side / 2, side, 0);
  });
  stroke(context, scene.palette.ink, Math.max(side / 28, 1), 0.75);
}

/**
 * A pale band along each loop, a solid one along the walk, and a mark on each safe zone.
 * @type {(context: Context, scene: Scene) => void}
 */
export function paintPaths(context, scene) {
  const { map, palette, walk } = scene;
  const side = scene.camera.scale;
  /** @type {(includes: (cell: number) => unknown) => void} */
  const traceBand = (includes) =>
    traceCells(context, scene, (cell, x, y) => {
      if (!includes(cell)) return;
      const { right, down } = DIRECTIONS[map.arrow(cell)];
      line(context, x, y, right * side, down * side);
    });
  traceBand((cell) => map.onLoop[cell] && map.next[cell] >= 0);
  stroke(context, palette.ink, side * 0.56, 0.22);
  traceBand((cell) => walk?.visited[cell] && !map.isSafe(cell));
  stroke(context, palette.walker, side * 0.56);
  traceCells(context, scene, (cell) => map.isSafe(cell) && traceZone(context, scene, cell, side * 0.36));
  stroke(context, palette.paper, side * 0.1);
  Object.assign(context, { fillStyle: palette.ink }).fill();
}

/** @type {(context: Context, scene: Scene, cell: number, radius: number) => void} A disc, or a square for an exit. */
export function traceZone(context, { map, camera }, cell, radius) {
  const [x, y] = camera.centreOf(...map.place(cell));
  context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, map.next[cell] < 0 ? 0 : radius);
}

/** @type {(context: Context, scene: Scene, colour: string, includes: (cell: number) => boolean) => void} */
export function paintArrows(context, scene, colour, includes) {
  const side = scene.camera.scale;
  // Small cells give more of their room to the arrow.
  const reach = Math.max(side * 0.18, Math.min(side * 0.28, 4.5));
  traceCells(context, scene, (cell, x, y) => {
    if (!includes(cell)) return;
    const { right, down } = DIRECTIONS[scene.map.arrow(cell)];
    traceArrow(context, x, y, right * reach, down * reach, 0.8);
  });
  stroke(context, colour, Math.max(side / 24, 1));
}
