/** The page's English. Rows, columns and zones arrive counted from 0, and are shown from 1. */

/** @typedef {[title: string, detail: string]} Headline */
/** @typedef {(...numbers: number[]) => string} Sentence */
/** @typedef {(...numbers: number[]) => Headline} HeadlineOf */
/** @typedef {{rule?: string, token?: string, isBoard: boolean, counts: Record<string, number>, detail: string}} ErrorInfo */

/** @type {Sentence} */
export const number = (value) => value.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Sentence} */
const moves = (count) => counted(count, "move");

/** @type {Record<string, string>} */
const DIRECTION_NAMES = { U: "up", D: "down", L: "left", R: "right" };

/** For the HTML. What stands in backticks is a key, or a thing to type. */
const labels = {
  2048: "2048",
  "safe-zones": "Safe zones",
  puzzle: "Puzzle",
  problem: "Problem",
  copyLink: "Copy link",
  print: "Print quiz",
  view: "View",
  play: "Play",
  solution: "Solution",
  edit: "Edit",
  follow: "Follow",
  undo: "Undo",
  redo: "Redo",
  board: "Board",
  yourMoves: "Your moves",
  move: "Move",
  moveUp: "Move up",
  moveLeft: "Move left",
  moveDown: "Move down",
  moveRight: "Move right",
  takeBack: "Take back",
  restart: "Start over",
  playKeys: "Arrow keys move, or scroll with `Shift`. `Backspace` takes a move back.",
  winningMoves: "Winning moves",
  back: "Back",
  next: "Next",
  solutionKeys: "`←` and `→` step through the moves.",
  rows: "Rows",
  columns: "Columns",
  sides: "A side is 1 to 64 cells.",
  emptyBoard: "Empty the board",
  editKeys: "`Tab` and the arrow keys go from cell to cell. `Esc` leaves the board.",
  map: "Map",
  mapOfArrows: "Map of arrows",
  zoomHint: "Zoom in to see the arrows",
  previousZone: "Previous zone",
  nextZone: "Next zone",
  zoomOut: "Zoom out",
  zoomIn: "Zoom in",
  fit: "Fit",
  legendZone: "Zone on a loop",
  legendExit: "Zone at an exit",
  legendLoop: "Loop",
  legendWalker: "Walker",
  legendHeading: "Where a walker from there heads",
  legendDistance: "Near its zone → far. Of many zones, only some are marked",
  mapKeys: "Arrow keys pick, `+` `−` zoom. In Edit, `Space` turns an arrow.",
  retry: "Try again",
  settings: "API settings",
  pasteBoard: "Paste or type a board",
  pasteMap: "Paste or type a map",
  text: "The case as text",
  unfold: "Show the text",
  discard: "Clear",
  moves: "Moves",
  timeLimit: "Time limit",
  oneSecond: "1 s",
  tenSeconds: "10 s",
  mostSeconds: "25 s",
  solve: "Solve",
  playIt: "Play it",
  orGenerate: "Or generate one",
  family: "Family",
  size: "Size",
  seed: "Seed",
  random: "random",
  generate: "Generate",
  statement: "The problem",
  problemNumber: "Problem number",
  close: "Close",
  whereIsApi: "Where is the API?",
  connectionHint: "For a deployed stack, give its `ApiUrl` and key. With `serve`, leave both empty.",
  address: "Address",
  addressRule: "Start the address with https:// or http://, and leave out any ?, # or @.",
  key: "Key",
  keyRule: "A key has only ASCII characters, and no spaces.",
  keyHint: "The key stays in this tab. It goes only to this address, and never into a link.",
  save: "Save",
  cancel: "Cancel",
};

const boards = {
  tooLarge: "This board is too large. A side is at most 64 cells.",
  /** @type {Headline} */
  editing: ["Make it your own", "Type a power of two into any cell, or leave it empty."],
  notATile: "This is not a tile. Type a power of two up to 2^40, or leave it empty.",
  merged: " merged",
  start: "Start",
  /** @type {(index: number, move: string) => string} */
  nthMove: (index, move) => `Move ${index + 1}: ${DIRECTION_NAMES[move]}`,
  /** @type {HeadlineOf} */
  atStart: (count) => ["The start", `${moves(count)} to go.`],
  /** @type {(played: number, count: number, move: string, merges: number) => Headline} */
  atMove: (played, count, move, merges) => [
    `Move ${played} of ${count}: ${DIRECTION_NAMES[move]}`,
    merges ? `${counted(merges, "merge")}, marked with +.` : "No merge.",
  ],
  /** @type {Sentence} */
  best: (answer, bound) => `The best is ${answer}${answer < bound ? ` to ${bound}` : ""}`,
  /** @type {Sentence} */
  unproven: (answer, bound, count) =>
    `Time ran out. ${answer} ${count ? `takes ${moves(count)}` : "is on the board"}, and nothing passes ${bound}.`,
  noTiles: "The board has no tiles.",
  /** @type {Sentence} */
  unbeatable: (answer, max) => `No game of ${moves(max)} beats the ${answer} that is there from the start.`,
  /** @type {Sentence} */
  maybeShorter: (count) => `It takes ${moves(count)} here. Time ran out before a shorter way was ruled out.`,
  /** @type {Sentence} */
  shortest: (count) => `It takes ${moves(count)}, and no way is shorter.`,
  /** @type {HeadlineOf} */
  challenge: (max) => ["How high can you go?", `Make the largest tile you can in ${moves(max)}. No new tiles appear.`],
  /** @type {HeadlineOf} */
  underWay: (left, largest) => [`${moves(left)} left`, `Your largest tile is ${largest}.`],
  /** @type {(move: string) => Headline} */
  idle: (move) => ["Try another way", `Nothing can move ${DIRECTION_NAMES[move]}, so that move is not counted.`],
  nothingToGain: "Nothing to gain here",
  matchedBest: "You matched the best",
  matchedSolver: "You matched the solver",
  beatSolver: "You beat the solver",
  outOfMoves: "Out of moves",
  /** @type {Sentence} */
  made: (largest) => `You made ${largest}.`,
  /** @type {Sentence} */
  madeIn: (largest, played) => `You made ${largest} in ${moves(played)}.`,
  noneShorter: "No way is shorter.",
  /** @type {Sentence} */
  canBeDoneIn: (count) => `It can be done in ${count}.`,
  /** @type {Sentence} */
  bestKnown: (answer, bound) =>
    answer < bound ? `The best is ${answer} to ${bound}: the solver ran out of time.` : `The best is ${answer}.`,
  tryAgain: "Take a move back, and try another way.",
  /** @type {Sentence} */
  task: (max) => `What is the largest tile that you can make in at most ${moves(max)}?`,
  rules: [
    "A move slides every tile up, down, left or right, as far as it goes.",
    "Two equal tiles that meet merge into one of twice the value, starting from the edge that they slide toward.",
    "A tile merges at most once in a move, and no new tiles appear.",
  ],
  blanks: ["Largest tile", "Moves"],
  /** @type {Sentence} */
  illegible: (max) => `This board's tiles will be too small to read on paper. A sheet holds ${max} cells a side.`,
  /** @type {(letters: string[]) => string} */
  working: (letters) => `Move ${letters.map((move) => DIRECTION_NAMES[move]).join(", ")}. A + marks each merge.`,
};

const maps = {
  tooLarge: "This map is too large for the page, which shows up to 2,000 × 2,000. Solve it on the command line.",
  /** @type {HeadlineOf} */
  answer: (loops, exits) => {
    const needs = [loops && counted(loops, "loop"), exits && `${counted(exits, "arrow")} off the map`].filter(Boolean);
    const each = loops + exits === 1 ? "where every walker ends up" : "and each needs a zone of its own";
    const verb = (loops || exits) === 1 ? "is" : "are";
    return [counted(loops + exits, "safe zone"), `There ${verb} ${needs.join(" and ")}, ${each}.`];
  },
  pick: "Pick a cell",
  pickToFollow: "A walker starts there, and follows the arrows until it reaches a safe zone.",
  pickToTurn: "Its arrow turns clockwise, and the zones are counted again.",
  /** @type {(steps: number, index: number, zone?: {loopLength: number, cells: number}) => string} */
  walk: (steps, index, zone) => {
    const walk = `Its walker ${steps ? `takes ${counted(steps, "step")} to` : "starts on"} zone ${number(index + 1)}`;
    if (!zone) return `${walk}.`;
    const place = zone.loopLength ? `is on a loop of ${number(zone.loopLength)} cells` : "guards an exit";
    return `${walk}, which ${place} and catches ${counted(zone.cells, "walker")}.`;
  },
  task: "How few safe zones are enough to catch every walker?",
  rules: [
    "A walker starts on any cell, and keeps following the arrows.",
    "It is caught when it stands on a safe zone, and it must be caught before it can leave the map.",
    "Circle the cells that you would make safe zones.",
  ],
  blanks: ["Safe zones"],
  key: "A band marks a loop, and a disc its zone. Any cell of that loop would do. A square marks a zone at an exit.",
  /** @type {Sentence} */
  unprintable: (max) =>
    `This map's arrows are too small to print, so the quiz has no map. A sheet holds ${max} cells a side.`,
};

const outage = {
  /** @type {(address: string) => string} */
  slow: (address) => `The API at ${address} took too long to answer.`,
  /** @type {(address: string) => string} */
  noServer: (address) => `No server answered at ${address}. Check that it is running, and that the address is right.`,
  /** @type {(address: string) => string} */
  notTheApi: (address) => `There is no Gridsolver API at ${address}. Give its address in the API settings.`,
  quota: "This key has used up its requests for today.",
  throttled: "The API is getting too many requests. Wait a moment, then try again.",
  noKey: "The API needs a key. Give it in the API settings.",
  wrongKey: "The API did not accept the key. Check it in the API settings.",
  /** @type {Sentence} */
  failed: (status) => `The API failed with status ${status}. Try again shortly.`,
};

export const ENGLISH = {
  language: "en",
  name: "English",
  labels,
  boards,
  maps,
  outage,
  directions: DIRECTION_NAMES,
  /** @type {Sentence} */
  cell: (row, column) => `Row ${number(row + 1)}, column ${number(column + 1)}`,
  /** @type {Sentence} Both count from 1 already. */
  lineAndColumn: (line, column) => `Line ${number(line)}, column ${number(column)}`,
  /** @type {(info: ErrorInfo) => string} */
  reason: ({ detail }) => detail,
  emptyText: "The box is empty. Paste or type a case, or generate one.",
  batch: "This is a batch. The page shows one case at a time.",
  optionsInText:
    "The page cannot use this JSON. Keep only its grid, as a list of rows: the page has fields for the rest.",
  cannotGenerate: "The link asks for a case that cannot be generated. Check its family, size and moves.",
  /** @type {Sentence} */
  badMoves: (max) => `Moves must be a whole number from 0 to ${max}.`,
  /** @type {(family: string, min: number, max: number) => string} */
  badSize: (family, min, max) => {
    if (min > max) return `No ${family} board needs this many moves. Lower Moves.`;
    return `For ${family}, Size must be ${min < max ? `a whole number from ${min} to ${number(max)}` : min}.`;
  },
  /** @type {Sentence} */
  sizes: (min, max) => {
    if (min > max) return "No size has this many moves.";
    return min < max ? `Sizes go from ${min} to ${number(max)}.` : `The only size is ${min}.`;
  },
  /** @type {(family: string) => string} */
  family: (family) => family,
  /** @type {(seed: string) => string} */
  seed: (seed) => `seed ${seed}`,
  /** @type {Sentence} */
  longText: (length) => `A long text, of ${counted(length, "character")}.`,
  solving: "Solving…",
  generating: "Generating…",
  notSolved: "Not solved",
  unsolved: {
    draft: "The case has changed. Press Solve.",
    rejected: "Fix the error shown in the form, or undo the change.",
    outage: "The API has not answered for this case.",
  },
  loss: {
    someSteps: "The browser's storage is full. A reload would keep this case, but not all that Undo can reach.",
    present: "The browser's storage is full or switched off. A reload would lose your latest changes.",
    onClosing: "The browser's storage is full. A reload would keep all your work, but closing this tab would not.",
  },
  solvingFirst: "Solving this case first…",
  notCopied: "No link was copied: this case is not solved.",
  notPrinted: "Nothing was printed: this case is not solved.",
  linkCopied: "Link copied.",
  copyBlocked: "The browser would not copy it. The link is in the address bar.",
  tooLargeForLink: "This case is too large for a link. A generated one fits at any size.",
  printAnyway: "Print it anyway?",
  sheet: {
    quiz: "Quiz",
    answer: "Answer",
    blanks: ["Name", "Date"],
    unsolved: "This case is not solved. Press Print quiz on the page, which solves it first.",
  },
  statement: {
    input: "Input",
    output: "Output",
    open: "Open this sample",
    notLoaded: "The statement did not load. Close it, and try again.",
  },
};
