// Cells, houses and boards. A cell is its place in reading order, and digits count from 1.

/** @typedef {{cell: number, digit: number}} Candidate */

/**
 * A cell that needs a digit, or a house that needs `digit`.
 * @typedef {{cell: number, house?: undefined} | {house: string, digit: number}} Constraint
 */

const boardElement = byId("board");
const boardView = new BoardView(all(".live-board", boardElement)[0], {
  role: "table",
  attributes: { "aria-label": boardElement.dataset.label ?? "" },
  symbol,
});
const { side, cells: cellElements } = boardView;

const CELLS = Array.from({ length: side * side }, (_, cell) => cell);
const DIGITS = Array.from({ length: side }, (_, index) => index + 1);

/** @param {number} cell */
const rowOf = (cell) => Math.floor(cell / side);

/** @param {number} cell */
const columnOf = (cell) => cell % side;

/** Each cell's row, column, box and further houses, named as the log names them. */
const HOUSES_OF = boardView.landmarks.houses_of;

const PEERS = CELLS.map((cell) => CELLS.filter((other) => boardView.arePeers(cell, other)));

/** @param {string} house */
function cellsIn(house) {
  return CELLS.filter((cell) => HOUSES_OF[cell].includes(house));
}

/** @param {string} text Such as `r4c5`. */
function parseCell(text) {
  const [row, column] = text.slice(1).split("c").map(Number);
  return (row - 1) * side + column - 1;
}

/**
 * @param {string} text Such as `7@r4c5`.
 * @returns {Candidate}
 */
function parseCandidate(text) {
  const [digit, cell] = text.split("@");
  return { cell: parseCell(cell), digit: Number(digit) };
}

/**
 * @param {string} text Such as `r4c5` or `7@b2`.
 * @returns {Constraint}
 */
function parseConstraint(text) {
  const [digit, house] = text.split("@");
  return house ? { house, digit: Number(digit) } : { cell: parseCell(text) };
}

/** @param {number} digit */
const bit = (digit) => 1 << (digit - 1);

/** The puzzle as solving found it. */
const START = { digits: CELLS.map(() => 0), tones: CELLS.map(() => ""), marks: CELLS.map(() => 0) };
for (const [pen, names] of Object.entries(setup.start)) {
  const [kind, tone] = pen.split(" ");
  for (const { cell, digit } of names.map(parseCandidate)) {
    if (kind === "digit") [START.digits[cell], START.tones[cell]] = [digit, tone];
    else START.marks[cell] |= bit(digit);
  }
}

/** The digits and the candidates at one moment. */
class Board {
  digits = [...START.digits];
  tones = [...START.tones];
  marks = [...START.marks];

  /** @param {Candidate} candidate */
  isOpen({ cell, digit }) {
    return (this.marks[cell] & bit(digit)) !== 0;
  }

  /** @param {Step} step */
  apply(step) {
    const narrowed = (step.cue.narrowed ?? []).map(parseCandidate);
    for (const { cell, digit } of [...step.removed, ...narrowed]) this.marks[cell] &= ~bit(digit);
    for (const { cell, digit } of step.placed) {
      this.digits[cell] = digit;
      this.tones[cell] = step.kind === "guess" ? "guessed" : "deduced";
      this.marks[cell] = 0;
      for (const peer of PEERS[cell]) this.marks[peer] &= ~bit(digit);
    }
  }
}
