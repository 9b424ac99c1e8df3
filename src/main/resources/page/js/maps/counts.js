/** The words for the API's counts. People count rows, columns and zones from 1. */
import { counted, number } from "../words.js";

/** @import { SolvedMap, Zone } from "../api/client.js" */

/** @type {(solution: SolvedMap) => [string, string]} */
export function describeAnswer({ answer, exits }) {
  const needs = [];
  if (answer > exits) needs.push(counted(answer - exits, "loop"));
  if (exits > 0) needs.push(`${counted(exits, "arrow")} off the map`);
  const each = answer === 1 ? "where every walker ends up" : "and each needs a zone of its own";
  return [
    counted(answer, "safe zone"),
    `There ${needs[0].startsWith("1 ") ? "is" : "are"} ${needs.join(" and ")}, ${each}.`,
  ];
}

/** @type {(row: number, column: number) => string} */
export const describePlace = (row, column) => `Row ${number(row + 1)}, column ${number(column + 1)}`;

/** @type {(steps: number, index: number) => string} */
export const describeWalk = (steps, index) =>
  `Its walker ${steps ? `takes ${counted(steps, "step")} to` : "starts on"} zone ${number(index + 1)}`;

/** @type {(zone: Zone) => string} */
export const describeZone = ({ loopLength, cells }) =>
  `which ${loopLength ? `is on a loop of ${number(loopLength)} cells` : "guards an exit"} and catches ${counted(cells, "walker")}`;
