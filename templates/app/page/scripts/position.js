// A puzzle as the page holds it, and the edits that a user can make. None of them knows the rules.

/**
 * It is never changed in place, so an old one serves for undo.
 * @typedef {object} Position
 * @property {string} givens A symbol or a dot for each cell, in reading order.
 * @property {string | null} [rules] Any beyond the classic ones, in the library's text, which the page never reads.
 * @property {string | null} [words] What a link said of its rules, which may be more than they hold.
 * @property {string | null} [doubts] What is not yet checked against a picture, between commas: cells, and the words of
 *   src/web/picture.rs. Until there is none, the library gives no verdict.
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
const BEFORE_RULES = " rules: ";

/** @param {string} cells */
const sizeFor = (cells) => setup.sizes.find(({ side }) => side * side === cells.length);

/** @param {Position} position */
const sizeOf = ({ givens }) => sizeFor(givens) ?? setup.sizes[0];

/** @param {number} cell */
function cellName(cell) {
  const { side } = sizeOf(state.position);
  return `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
}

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
 * With other givens or rules it is another puzzle. It loses its title, and what was ruled out in the old one is so no longer.
 * @param {Position} position
 * @returns {Position}
 */
const asAnother = (position) => ({ ...position, title: null, coverage: position.marks && "partial", removed: null });

/** @type {(position: Position, rules: string) => Position} */
const withRules = (position, rules) => asAnother({ ...position, rules: rules || null });

/** @type {(position: Position, cell: number, digit: string) => Position} */
function withGiven(position, cell, digit) {
  if (digitAt(position.givens, cell) === digit) return position;
  const cleared = withoutMarks(withEntry(position, cell, ""), cell);
  return asAnother({ ...cleared, givens: replaced(position.givens, cell, digit) });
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
  if (!givens || Object.values(position).some((part) => part && typeof part !== "string")) return false;
  const [allowed, count] = [BLANK + digitsOf(position).join(""), givens.length];
  /** @param {string[]} cells */
  const fits = (cells) =>
    cells.length === count && cells.every((cell) => cell && [...cell].every((each) => allowed.includes(each)));
  const parts = [givens.split(""), entries?.split(""), marks?.split(" "), removed?.split(" ")];
  const hasAlphabet = !position.alphabet || setup.alphabets.some(({ name }) => name === position.alphabet);
  return Boolean(sizeFor(givens)) && hasAlphabet && parts.every((part) => !part || fits(part));
}

/** The library's one line, so that a reader that knows no rules refuses it. @param {Position} position */
const lineOf = ({ givens, rules }) => (rules ? givens + BEFORE_RULES + rules : givens);

/** @type {(one: Position, other: Position) => boolean} */
const isSamePuzzle = (one, other) => lineOf(one) === lineOf(other);

/** As settings of the address. @param {Position} position @returns {Settings} */
function toSettings(position) {
  const { entries, marks, coverage, removed, title, alphabet, words, doubts } = position;
  const symbols = alphabet !== STANDARD.name && alphabet;
  const settings = { p: lineOf(position), e: entries, m: marks, x: removed, marks: coverage, t: title, symbols, words, doubts };
  return Object.fromEntries(Object.entries(settings).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** @param {Settings} settings @returns {Position} */
function fromSettings({ p, e, m, x, marks, t, symbols, rules, words, doubts }) {
  const [givens, ...inLine] = String(p ?? "").split(BEFORE_RULES);
  return {
    givens,
    rules: [...inLine, rules].filter(Boolean).join("; ") || null,
    words: words || null,
    doubts: doubts || null,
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
