// A puzzle as the page holds it, and the edits that a user can make. None of them knows the rules.

/**
 * It is never changed in place, so an old one serves for undo.
 * @typedef {object} Position
 * @property {string} givens A symbol or a dot for each cell, in reading order.
 * @property {string | null} [entries] The player's digits, likewise.
 * @property {string | null} [marks] Each cell's pencil marks or a dot, separated by spaces.
 * @property {string | null} [coverage] "complete" if the marks rule out what they leave out, and "partial" if they are only
 *   notes. If nobody has said, the library goes by whether every empty cell has some.
 * @property {string | null} [removed] Like `marks`: the candidates that hints have removed while there were only notes.
 * @property {string | null} [title]
 * @property {string} [alphabet] How its digits are shown.
 */

const [STANDARD] = setup.alphabets;
const BLANK = ".";

/** @param {string} cells */
const sizeFor = (cells) => setup.sizes.find(({ side }) => side * side === cells.length);

/** @param {Position} position */
const sizeOf = ({ givens }) => sizeFor(givens) ?? setup.sizes[0];

/** The digits that it can hold. @param {Position} position */
const digitsOf = (position) => STANDARD.symbols.slice(0, sizeOf(position).side);

/** How `digit` is shown. @type {(position: Position, digit: string) => string} */
function symbolOf(position, digit) {
  const { symbols } = setup.alphabets.find(({ name }) => name === position.alphabet) ?? STANDARD;
  return symbols[STANDARD.symbols.indexOf(digit)];
}

/** @type {(cells: string | null | undefined, cell: number) => string} */
const digitAt = (cells, cell) => (cells?.[cell] ?? BLANK).replace(BLANK, "");

/** @type {(position: Position, marks?: string | null) => string[]} */
const marksOf = (position, marks = position.marks) =>
  marks?.split(" ").map((each) => each.replace(BLANK, "")) ?? Array.from(position.givens, () => "");

/** @param {Position} position */
const hasProgress = ({ entries, marks, removed }) => Boolean(entries || marks || removed);

/** @param {Position} position @returns {Position} */
const withoutProgress = (position) => ({ ...position, entries: null, marks: null, coverage: null, removed: null });

/** @param {number} side @returns {Position} */
const emptyGrid = (side) => ({ givens: BLANK.repeat(side * side) });

/** @type {(cells: string, cell: number, digit: string) => string} */
const replaced = (cells, cell, digit) => cells.slice(0, cell) + (digit || BLANK) + cells.slice(cell + 1);

/** @param {string} cells */
const unlessBlank = (cells) => (/[^. ]/.test(cells) ? cells : null);

/** An empty `digit` rubs out. @type {(position: Position, cell: number, digit: string) => Position} */
function withEntry(position, cell, digit) {
  const entries = position.entries ?? BLANK.repeat(position.givens.length);
  return { ...position, entries: unlessBlank(replaced(entries, cell, digit)) };
}

/**
 * Changes what one cell has of one of the two layers that are written in pencil.
 * @type {(position: Position, layer: "marks" | "removed", cell: number, digits: string) => Position}
 */
function withPencilled(position, layer, cell, digits) {
  const cells = marksOf(position, position[layer] ?? null).map((old, index) => (index === cell ? digits : old) || BLANK);
  const changed = { ...position, [layer]: unlessBlank(cells.join(" ")) };
  // Marks that are begun afresh may be mere notes.
  return !changed.marks && changed.coverage === "complete" ? { ...changed, coverage: null } : changed;
}

/** @type {(position: Position, cell: number) => Position} */
const withoutMarks = (position, cell) => withPencilled(withPencilled(position, "marks", cell, ""), "removed", cell, "");

/**
 * With other givens it is another puzzle. It loses its title, and what was ruled out in the old one is so no longer.
 * @type {(position: Position, cell: number, digit: string) => Position}
 */
function withGiven(position, cell, digit) {
  if (digitAt(position.givens, cell) === digit) return position;
  const cleared = withoutMarks(withEntry(position, cell, ""), cell);
  const givens = replaced(position.givens, cell, digit);
  return { ...cleared, givens, title: null, coverage: cleared.marks && "partial", removed: null };
}

/**
 * Writing a digit that a hint has removed brings it back.
 * @type {(position: Position, cell: number, digit: string) => Position}
 */
function withMarkToggled(position, cell, digit) {
  const [marks, removed] = [marksOf(position)[cell], marksOf(position, position.removed ?? null)[cell]];
  const isWritten = marks.includes(digit) && !removed.includes(digit);
  const toggled = digitsOf(position).filter((each) => (each === digit ? !isWritten : marks.includes(each)));
  return withPencilled(withPencilled(position, "marks", cell, toggled.join("")), "removed", cell, removed.replace(digit, ""));
}

/** Whether every empty cell has pencil marks. @param {Position} position */
const isAllMarked = (position) =>
  marksOf(position).every((marks, cell) => marks || digitAt(position.givens, cell) || digitAt(position.entries, cell));

/** Whether every part of `position` is in the page's own form, and of one size. @param {Position} position */
function isWellFormed(position) {
  const { givens, entries, marks, removed } = position;
  if (!givens || [givens, entries, marks, removed].some((part) => part && typeof part !== "string")) return false;
  const [allowed, count] = [BLANK + digitsOf(position).join(""), givens.length];
  /** @param {string[]} cells */
  const fits = (cells) =>
    cells.length === count && cells.every((cell) => cell && [...cell].every((each) => allowed.includes(each)));
  const parts = [givens.split(""), entries?.split(""), marks?.split(" "), removed?.split(" ")];
  const hasAlphabet = !position.alphabet || setup.alphabets.some(({ name }) => name === position.alphabet);
  return Boolean(sizeFor(givens)) && hasAlphabet && parts.every((part) => !part || fits(part));
}

/** As settings of the address. @param {Position} position @returns {Settings} */
function toSettings({ givens, entries, marks, coverage, removed, title, alphabet }) {
  const symbols = alphabet !== STANDARD.name && alphabet;
  const settings = { p: givens, e: entries, m: marks, x: removed, marks: coverage, t: title, symbols };
  return Object.fromEntries(Object.entries(settings).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** @param {Settings} settings @returns {Position} */
function fromSettings({ p, e, m, x, marks, t, symbols }) {
  return {
    givens: p,
    entries: e || null,
    marks: m || null,
    coverage: ["partial", "complete"].includes(marks) ? marks : null,
    removed: x || null,
    title: t,
    alphabet: symbols || undefined,
  };
}

/** @type {(one: Position, other: Position) => boolean} */
const isSame = (one, other) => JSON.stringify(toSettings(one)) === JSON.stringify(toSettings(other));
