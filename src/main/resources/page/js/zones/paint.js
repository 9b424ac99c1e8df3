/** Paints the part of a map that a camera sees. The cost follows the size of the view, not of the map. */
import { paintOverview } from "./overview.js";
import { paintArrows, paintBorders, paintGrid, paintPaths } from "./shapes.js";

/** @import { ArrowMap, Walk } from "./arrow-map.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {{map: ArrowMap, camera: Camera, palette: Palette, walk?: Walk}} Scene */

export const MIN_ARROW_PX = 10;
const MIN_BORDER_PX = 5;
// A map of one long row would be thinner than a pixel.
const MIN_THICKNESS_PX = 6;
const MIN_CURSOR_PX = 14;
// Where every walk is shorter, full shading would turn neighbours into a grey blur.
const MIN_FAR_STEPS = 100;

/** @type {(canvas: HTMLCanvasElement, camera: Camera, density: number) => CanvasRenderingContext2D} */
function blankContext(canvas, camera, density) {
  canvas.width = Math.round(camera.width * density);
  canvas.height = Math.round(camera.height * density);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(density, density);
  context.lineCap = "round";
  context.lineJoin = "round";
  return context;
}

/**
 * The arrows alone, for a quiz.
 * @type {(canvas: HTMLCanvasElement, scene: Scene, density: number) => void}
 */
export function paintUnsolved(canvas, scene, density) {
  const context = blankContext(canvas, scene.camera, density);
  paintGrid(context, scene, 0.45);
  paintArrows(context, scene, scene.palette.ink, () => true);
}

/** @type {(canvas: HTMLCanvasElement, scene: Scene, density: number) => void} */
export function paintSolved(canvas, scene, density) {
  const { map, camera, palette, walk } = scene;
  const context = blankContext(canvas, camera, density);
  const hasArrows = camera.scale >= MIN_ARROW_PX;
  paintTints(context, scene, density, hasArrows);
  if (hasArrows) paintGrid(context, scene, 0.08);
  if (camera.scale >= MIN_BORDER_PX) paintBorders(context, scene);
  if (hasArrows) {
    paintPaths(context, scene);
    const isOnDark = (/** @type {number} */ cell) => map.isSafe(cell) || walk?.visited[cell] === 1;
    paintArrows(context, scene, palette.ink, (cell) => !isOnDark(cell));
    paintArrows(context, scene, palette.paper, isOnDark);
  } else paintOverview(context, scene);
  if (walk) paintCursor(context, scene, walk.start);
}

/**
 * One pixel for each cell in view, stretched. Where cells are too small for shapes, shades show the walk, and
 * how far each cell is from its safe zone.
 * @type {(context: CanvasRenderingContext2D, scene: Scene, density: number, hasArrows: boolean) => void}
 */
function paintTints(context, { map, camera, palette, walk }, density, hasArrows) {
  const { firstRow, endRow, firstColumn, endColumn } = camera.visible();
  const stride = Math.ceil(1 / (camera.scale * density));
  const image = new ImageData(Math.ceil((endColumn - firstColumn) / stride), Math.ceil((endRow - firstRow) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  const { depths, faded, walker } = palette.pixels;
  const { zoneOf, width } = map;
  const distances = hasArrows ? undefined : map.distances();
  const depthPerStep = depths.length / Math.max((distances?.max ?? 0) + 1, MIN_FAR_STEPS);
  let at = 0;
  for (let row = firstRow; row < endRow; row += stride) {
    for (let cell = row * width + firstColumn; cell < row * width + endColumn; cell += stride) {
      let shades = depths[0];
      if (walk && zoneOf[cell] !== walk.zone) shades = faded;
      else if (!hasArrows && walk?.visited[cell]) shades = walker;
      else if (distances) shades = depths[Math.floor(distances.steps[cell] * depthPerStep)];
      pixels[at++] = shades[zoneOf[cell] % shades.length];
    }
  }
  const tints = new OffscreenCanvas(image.width, image.height);
  tints.getContext("2d")?.putImageData(image, 0, 0);
  const [x, y] = camera.centreOf((firstRow + endRow - 1) / 2, (firstColumn + endColumn - 1) / 2);
  const across = Math.max((endColumn - firstColumn) * camera.scale, MIN_THICKNESS_PX);
  const down = Math.max((endRow - firstRow) * camera.scale, MIN_THICKNESS_PX);
  context.imageSmoothingEnabled = false;
  context.drawImage(tints, x - across / 2, y - down / 2, across, down);
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene, cell: number) => void} */
function paintCursor(context, { map, camera, palette }, cell) {
  const [x, y] = camera.centreOf(...map.place(cell));
  const side = Math.max(camera.scale - 4, MIN_CURSOR_PX);
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
  Object.assign(context, { strokeStyle: palette.paper, lineWidth: 5 }).stroke();
  Object.assign(context, { strokeStyle: palette.walker, lineWidth: 2.5 }).stroke();
}
