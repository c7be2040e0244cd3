// A puzzle as the page holds it, and the edits that a user can make. None of them knows the rules.

/**
 * It is never changed in place, so an old one serves for undo.
 * @typedef {object} Position
 * @property {string} givens A symbol or a dot for each cell, in reading order.
 * @property {string | null} [entries] The player's digits, likewise.
 * @property {string | null} [marks] Each cell's pencil marks or a dot, separated by spaces.
 * @property {boolean} [partial] Whether the marks are only notes, which rule nothing out.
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
const hasProgress = ({ entries, marks }) => Boolean(entries || marks);

/** @param {Position} position @returns {Position} */
const withoutProgress = (position) => ({ ...position, entries: null, marks: null, partial: false });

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

/** @type {(position: Position, cell: number, digits: string) => Position} */
function withMarks(position, cell, digits) {
  const marks = marksOf(position).map((old, index) => (index === cell ? digits : old) || BLANK);
  return { ...position, marks: unlessBlank(marks.join(" ")) };
}

/**
 * With other givens it is another puzzle, so it loses its title.
 * @type {(position: Position, cell: number, digit: string) => Position}
 */
function withGiven(position, cell, digit) {
  if (digitAt(position.givens, cell) === digit) return position;
  const cleared = withMarks(withEntry(position, cell, ""), cell, "");
  return { ...cleared, givens: replaced(position.givens, cell, digit), title: null };
}

/** @type {(position: Position, cell: number, digit: string) => Position} */
function withMarkToggled(position, cell, digit) {
  const old = marksOf(position)[cell];
  return withMarks(
    position,
    cell,
    digitsOf(position)
      .filter((each) => old.includes(each) !== (each === digit))
      .join(""),
  );
}

/** Whether every part of `position` is in the page's own form, and of one size. @param {Position} position */
function isWellFormed(position) {
  const [allowed, count] = [BLANK + digitsOf(position).join(""), position.givens.length];
  /** @param {string[]} cells */
  const fits = (cells) =>
    cells.length === count && cells.every((cell) => cell && [...cell].every((each) => allowed.includes(each)));
  const parts = [position.givens.split(""), position.entries?.split(""), position.marks?.split(" ")];
  const hasAlphabet = !position.alphabet || setup.alphabets.some(({ name }) => name === position.alphabet);
  return Boolean(sizeFor(position.givens)) && hasAlphabet && parts.every((part) => !part || fits(part));
}

/** As settings of the address. @param {Position} position @returns {Settings} */
function toSettings({ givens, entries, marks, partial, title, alphabet }) {
  const symbols = alphabet !== STANDARD.name && alphabet;
  const settings = { p: givens, e: entries, m: marks, marks: partial && "partial", t: title, symbols };
  return Object.fromEntries(Object.entries(settings).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** @param {Settings} settings @returns {Position} */
function fromSettings({ p, e, m, marks, t, symbols }) {
  return {
    givens: p,
    entries: e || null,
    marks: m || null,
    partial: marks === "partial",
    title: t,
    alphabet: symbols || undefined,
  };
}

/** What the library is to reason from. @param {Position} position @returns {Position} */
const withoutNotes = (position) => (position.partial ? { ...position, marks: null } : position);

/**
 * Puts back the notes that the library was not told of, unless it has written marks of its own.
 * @type {(after: Position, before: Position) => Position}
 */
const withNotesOf = (after, { marks, partial }) => (partial && !after.marks ? { ...after, marks, partial } : after);

/** @type {(one: Position, other: Position) => boolean} */
const isSame = (one, other) => JSON.stringify(toSettings(one)) === JSON.stringify(toSettings(other));
