// Reads a picture, and has the player check what was read against it. The picture stays in this page's memory alone.

/** @typedef {[number, number][]} Corners A grid's, clockwise from the top left, as fractions of the picture. */

/**
 * The last picture that was read. `readings` are the givens that it has been taken to show, as read and as put right.
 * @type {{file: Blob, corners: Corners, has_handwriting: boolean, readings: Set<string>} | undefined}
 */
let picture;

const hasPicture = () => Boolean(picture?.readings.has(state.position.givens));

/** The ticks that a doubt about the rules would make. @type {Record<string, string[]>} */
const SUSPECTED_RULES = { diagonals: ["diagonal_down", "diagonal_up"], windows: ["windoku"] };

const doubtsNow = () => state.position.doubts?.split(",") ?? [];

const doubtfulCells = () => [...state.position.givens].flatMap((_, cell) => (doubtsNow().includes(cellName(cell)) ? cell : []));

/** @type {(position: Position, settled: string) => Position} */
function withoutDoubt(position, settled) {
  const left = position.doubts?.split(",").filter((doubt) => doubt !== settled);
  return { ...position, doubts: left?.join(",") || null };
}

/** Takes the library's answer for a picture. @type {(file: Blob, reply: Reply) => void} */
function openPicture(file, { facts, document: pixels }) {
  const { position, corners, has_handwriting, side, no_grid: fault } = facts.picture;
  if (fault) return askForCorners(file, fault);
  picture = { file, corners, has_handwriting, readings: new Set([position.givens]) };
  const canvas = /** @type {HTMLCanvasElement} */ (all("#straightened canvas")[0]);
  canvas.width = canvas.height = side;
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), side), 0, 0);
  openPuzzle(position, "picture");
  if (doubtfulCells().length > 0) moveCursor(doubtfulCells()[0]);
}

/** @param {string} whose */
const whoseButton = (whose) => /** @type {HTMLInputElement} */ (all(`#whose [value=${whose}]`)[0]);

/** @type {(position: Position, digit: string) => Position} */
function withReading(position, digit) {
  if (whoseButton("given").checked && digit) return withGiven(position, cursor, digit);
  return withEntry(withGiven(position, cursor, ""), cursor, digit);
}

/** Each is a move, so that no game is kept of a reading that has been put right. @param {Position} position */
function correctTo(position) {
  if (hasPicture()) picture?.readings.add(position.givens);
  change(position, true);
}

/** The cursor's cell is as `position` has it, beyond doubt. Goes on to the next that is not. @param {Position} position */
function settleCell(position) {
  const doubts = doubtfulCells();
  const left = doubts.filter((cell) => cell !== cursor);
  correctTo(withoutDoubt(position, cellName(cursor)));
  if (left.length > 0 && left.length < doubts.length) stepCursor((left.find((cell) => cell > cursor) ?? left[0]) - cursor);
}

/** An empty `digit` rubs out the cell's digit, or else its marks. @param {string} digit */
function correctCell(digit) {
  const { position } = state;
  if (cursor < 0) return notify(say("choose_cell"));
  const hasDigit = digit || digitAt(position.givens, cursor) || digitAt(position.entries, cursor);
  settleCell(hasDigit ? withReading(position, digit) : withoutMarks(position, cursor));
}

/** The cell that the choice of "given" or "mine" was made for, while that cell is empty. */
let whoseCell = -1;

function drawPicture() {
  const [{ givens, entries }, doubts, marks] = [state.position, doubtfulCells(), all("#straightened div")[0]];
  const isInDoubt = doubts.includes(cursor);
  byId("straightened").hidden = byId("wrong-grid").hidden = !hasPicture();
  byId("no-picture").hidden = hasPicture();
  /** @param {number} cell */
  const mark = (cell) => html("i", { class: `${doubts.includes(cell) ? "doubtful" : ""} ${cell === cursor ? "chosen" : ""}` });
  marks.replaceChildren(...[...givens].map((_, cell) => mark(cell)));

  const other = doubtsNow().find((doubt) => say(`doubt_${doubt}`));
  const phrase = doubts.length > 0 ? `doubtful_${doubts.length > 1 ? "cells" : "cell"}` : other ? `doubt_${other}` : "no_doubts";
  const words = say(phrase, { count: doubts.length });
  byId("add-suspected").hidden = doubts.length > 0 || !SUSPECTED_RULES[other ?? ""];
  if (byId("doubts").textContent !== words) byId("doubts").textContent = words;
  byId("cell-is-right").hidden = doubts.length === 0;
  byId("cell-is-right").textContent = say(isInDoubt ? "cell_is_right" : "next_doubt");
  byId("all-is-right").classList.toggle("primary", doubts.length === 0);

  const isMine = !digitAt(givens, cursor) && (digitAt(entries, cursor) || picture?.has_handwriting);
  const isFilled = digitAt(givens, cursor) || digitAt(entries, cursor);
  if (isFilled || cursor !== whoseCell) whoseButton(isMine ? "mine" : "given").checked = true;
  whoseCell = cursor;
  byId("whose").toggleAttribute("disabled", cursor < 0);
}

function setUpPicture() {
  byId("straightened").addEventListener("click", (event) => {
    const cell = all("#straightened i").findIndex((mark) => mark === event.target);
    if (cell >= 0) moveCursor(cell);
  });
  byId("whose").addEventListener("change", () => {
    const { position } = state;
    const digit = digitAt(position.givens, cursor) || digitAt(position.entries, cursor);
    if (digit) correctTo(withReading(position, digit));
  });
  onClick("cell-is-right", () => {
    if (doubtfulCells().includes(cursor)) settleCell(state.position);
    else stepCursor(doubtfulCells()[0] - cursor);
    if (doubtfulCells().length === 0) byId("all-is-right").focus();
  });
  onClick("add-suspected", () => {
    const doubt = doubtsNow().find((each) => SUSPECTED_RULES[each]) ?? "";
    correctTo(withoutDoubt(withoutDoubt(state.position, doubt), "solutions"));
    editRules((set) => SUSPECTED_RULES[doubt].reduce((each, tick) => withTick(each, tick, true), set));
  });
  onClick("all-is-right", () => {
    correctTo({ ...state.position, doubts: null });
    go({ view: hasProgress(state.position) ? "play" : "puzzle" });
  });
  onClick("wrong-grid", () => picture && askForCorners(picture.file, undefined, picture.corners));
}
