/** @type {(value: number) => string} */
export const number = (value) => value.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(grid: ArrayLike<unknown>[]) => string} */
export const dimensions = (grid) => `${number(grid.length)} × ${number(grid[0].length)}`;
