// Judges cells that a reader has marked as a pattern. Which patterns are there comes with the page. This says what other
// cells lack, by holding them to the technique's shape.

/** @typedef {[verdict: string, blanks?: Record<string, string | number>]} Finding Its words are in words/pattern.j2. */

/** Some cells of a position. A house is a name such as `r4`, whose letter is its kind. */
class Marked {
  /**
   * @param {number[]} cells
   * @param {{board: BoardView, candidates: number[][], cellNames: string[], houseNames: Record<string, string>}} position
   */
  constructor(cells, { board, candidates, cellNames, houseNames }) {
    this.cells = cells;
    this.candidates = candidates;
    this.cellNames = cellNames;
    this.houseNames = houseNames;
    this.symbol = board.symbol;
    this.housesOf = board.landmarks.houses_of;
    /** The candidates of any of the cells, and those of them all. */
    this.digits = [...new Set(cells.flatMap((cell) => candidates[cell]))].sort((a, b) => a - b);
    this.common = this.digits.filter((digit) => cells.every((cell) => candidates[cell].includes(digit)));
  }

  /** The houses of these kinds that hold some of the cells. @param {string} kinds */
  touched(kinds) {
    return [...new Set(this.cells.flatMap((cell) => this.housesOf[cell]))].filter((house) => kinds.includes(house[0]));
  }

  /** @param {string} house */
  within(house) {
    return this.cells.filter((cell) => this.housesOf[cell].includes(house));
  }

  /** Those that hold them all. @param {string} kinds */
  holding(kinds) {
    return this.touched(kinds).filter((house) => this.within(house).length === this.cells.length);
  }

  /** The places for `digit` in `houses` that are not marked. @type {(houses: string[], digit: number) => Finding[]} */
  strays(houses, digit) {
    const others = [...this.candidates.keys()].filter(
      (cell) => !this.cells.includes(cell) && this.candidates[cell].includes(digit),
    );
    return houses.flatMap((house) =>
      others
        .filter((cell) => this.housesOf[cell].includes(house))
        .map(
          (cell) =>
            /** @type {Finding} */ ([
              "stray",
              { digit: this.symbol(digit), house: this.houseNames[house], cell: this.cellNames[cell] },
            ]),
        ),
    );
  }

  /** A stray of the common digit, and of the set of houses, that have fewest. @param {string[][]} readings */
  strayIn(readings) {
    return shortestFirst(this.common.flatMap((digit) => readings.map((houses) => this.strays(houses, digit))))[0]?.[0];
  }
}

/** @type {<T>(lists: T[][]) => T[][]} */
const shortestFirst = (lists) => [...lists].sort((a, b) => a.length - b.length);

/** @typedef {(marked: Marked) => Finding | undefined} Demand Says how the cells fail it, if they do. */

/** What a shape can ask of its cells. */
const demands = {
  /** @type {(needed: number) => Demand} */
  cells:
    (needed) =>
    ({ cells }) =>
      cells.length === needed ? undefined : ["count", { needed, count: cells.length }],
  /** @type {Demand} */
  oneHouse: (marked) => (marked.holding("rcb").length > 0 ? undefined : ["apart"]),
  /** @type {Demand} */
  oneDigit: ({ common }) => (common.length > 0 ? undefined : ["unlike"]),
  /** @type {(needed: number) => Demand} */
  digits:
    (needed) =>
    ({ digits, symbol }) =>
      digits.length > needed ? ["digits", { needed, digits: digits.map(symbol).join(", ") }] : undefined,
  /** So many digits have no other place in the house. @type {(needed: number) => Demand} */
  confined: (needed) => (marked) => {
    const inHouse = (/** @type {string} */ house) => shortestFirst(marked.digits.map((digit) => marked.strays([house], digit)));
    return shortestFirst(marked.holding("rcb").map((house) => inHouse(house).slice(0, needed).flat()))[0][0];
  },
  /** @type {(bases: string) => Demand} */
  locked: (bases) => (marked) =>
    marked.holding("b").length > 0 && marked.holding("rc").length > 0
      ? marked.strayIn(marked.holding(bases).map((house) => [house]))
      : ["astray"],
  /** @type {(needed: number) => Demand} */
  lines: (needed) => (marked) => {
    const [rows, columns] = ["r", "c"].map((kind) => marked.touched(kind).length);
    return rows === needed && columns === needed ? undefined : ["lines", { needed, rows, columns }];
  },
  /** @type {Demand} */
  fullLines: (marked) => marked.strayIn([marked.touched("r"), marked.touched("c")]),
  /** Two lines with two of the cells each, and no other place. @param {boolean} areParallel @returns {Demand} */
  strands: (areParallel) => (marked) => {
    const lines = marked.touched("rc").filter((line) => marked.within(line).length === 2);
    const pairs = lines.flatMap((line, at) => lines.slice(0, at).map((other) => [other, line]));
    const fitting = pairs.filter(
      ([a, b]) => (a[0] === b[0]) === areParallel && new Set([a, b].flatMap((line) => marked.within(line))).size === 4,
    );
    return fitting.length > 0 ? marked.strayIn(fitting) : ["strands"];
  },
  /** One cell sees the others, which have two candidates each. @type {(most: number) => Demand} */
  pivot:
    (most) =>
    ({ cells, housesOf, candidates, cellNames, symbol }) => {
      const pivots = cells.filter((cell) =>
        cells.every((other) => housesOf[cell].some((house) => housesOf[other].includes(house))),
      );
      if (pivots.length === 0) return ["pivot"];
      const [cell] = shortestFirst(
        pivots.map((pivot) => cells.filter((each) => candidates[each].length > (each === pivot ? most : 2))),
      )[0];
      return cell === undefined
        ? undefined
        : ["crowded", { cell: cellNames[cell], digits: candidates[cell].map(symbol).join(", ") }];
    },
  /** @type {Demand} */
  twoBoxes: (marked) => (marked.touched("b").length === 2 ? undefined : ["boxes", { count: marked.touched("b").length }]),
  /** It follows a technique's whole definition, so cells that get here have nothing to rule out. @type {Demand} */
  progress: () => ["idle"],
};

/**
 * By technique, what it asks of its cells, in order. The others are answered only by what they conclude.
 * @type {Record<string, Demand[]>}
 */
const SHAPES = {
  pointing: [demands.oneDigit, demands.locked("b"), demands.progress],
  claiming: [demands.oneDigit, demands.locked("rc"), demands.progress],
  skyscraper: [demands.cells(4), demands.oneDigit, demands.strands(true)],
  "two-string-kite": [demands.cells(4), demands.oneDigit, demands.strands(false)],
  "xy-wing": [demands.cells(3), demands.pivot(2), demands.digits(3)],
  "xyz-wing": [demands.cells(3), demands.pivot(3), demands.digits(3)],
  "w-wing": [demands.cells(4), demands.oneDigit],
  "empty-rectangle": [demands.oneDigit],
  "unique-rectangle": [demands.lines(2), demands.twoBoxes],
};
for (const [nth, subset] of ["pair", "triple", "quad"].entries()) {
  const [count, fish] = [nth + 2, ["x-wing", "swordfish", "jellyfish"][nth]];
  SHAPES[`naked-${subset}`] = [demands.cells(count), demands.oneHouse, demands.digits(count), demands.progress];
  SHAPES[`hidden-${subset}`] = [demands.cells(count), demands.oneHouse, demands.confined(count), demands.progress];
  SHAPES[fish] = [demands.oneDigit, demands.lines(count), demands.fullLines, demands.progress];
  SHAPES[`finned-${fish}`] = [demands.oneDigit];
}

/**
 * @param {Exercise} exercise
 * @param {Marked} marked
 * @param {BoardView} board
 * @param {Record<string, string>} verdicts
 */
function judgePattern({ key = "", patterns = [], flaws = {}, reason, technique = "" }, marked, board, verdicts) {
  const { cells, cellNames } = marked;
  const found = patterns.map((names) => names.map((name) => board.locate(name).cell));
  const [around] = shortestFirst(found.filter((pattern) => cells.every((cell) => pattern.includes(cell))));
  const inside = found.find((pattern) => pattern.every((cell) => cells.includes(cell)));
  const flaw = flaws[cells.map((cell) => board.nameOf(cell)).join(" ")];

  /** @returns {Finding} */
  const find = () => {
    if (cells.length === 0) return ["none"];
    if (around?.length === cells.length) return ["whole"];
    if (around && cells.length > 1) return ["part", { count: around.length - cells.length }];
    if (inside)
      return [
        "spare",
        {
          cells: cells
            .filter((cell) => !inside.includes(cell))
            .map((cell) => cellNames[cell])
            .join(", "),
        },
      ];
    // A demand would give away which technique it is. And the shapes know no peers but those of lines and boxes.
    const hasFurtherPeers = board.landmarks.further_peers.some((peers) => peers.length > 0);
    const shape = reason === "easiest" || cells.length < 2 || hasFurtherPeers ? [] : SHAPES[key];
    return shape.reduce((/** @type {Finding | undefined} */ fault, demand) => fault ?? demand(marked), undefined) ?? ["unknown"];
  };
  const [verdict, blanks] = find();
  const isRight = verdict === "whole";
  return { isRight, words: flaw ?? withBlanks(verdicts[verdict], { technique, ...blanks }) };
}
