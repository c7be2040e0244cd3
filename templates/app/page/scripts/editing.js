// Typing on the board, with keys or with the pad: givens in Puzzle, and the player's own digits in Play.

let isPencil = false;

/** @param {number} cell */
function moveCursor(cell) {
  cursor = Math.max(0, Math.min(cell, cellElements.length - 1));
  drawBoard();
  cellElements[cursor].focus({ preventScroll: true });
}

/** Moves on as in a line of text. The focus stays where it is, so that the pad can be used by keyboard too. @param {number} by */
function stepCursor(by) {
  if (board.contains(document.activeElement)) return moveCursor(cursor + by);
  cursor = Math.max(0, Math.min(cursor + by, cellElements.length - 1));
  drawBoard();
}

/** Writes the player's digit, or with none rubs it out. The marks under it stay, for when it is gone. @param {string} digit */
function enter(digit) {
  const [before, after] = [state.position, withEntry(state.position, cursor, digit)];
  const hadNotes = before.marks && !before.coverage && !(isAllMarked(before) && inspection?.rules_out);
  // Notes stay notes when a digit fills the last cell that had none.
  change(hadNotes && isAllMarked(after) ? { ...after, coverage: "partial" } : after);
}

/** @type {(digit: string, isMark: boolean) => void} */
function write(digit, isMark) {
  const { position, view } = state;
  if (view === "puzzle") {
    cursor = Math.max(cursor, 0);
    change(withGiven(position, cursor, digit));
    stepCursor(1);
  } else if (view === "picture") {
    correctCell(digit);
  } else if (cursor < 0) {
    notify(say("choose_cell"));
  } else if (digitAt(position.givens, cursor)) {
    notify(say("is_given"));
  } else {
    const isRepeat = digitAt(position.entries, cursor) === digit;
    if (isMark) change(withMarkToggled(withEntry(position, cursor, ""), cursor, digit));
    else enter(isRepeat ? "" : digit);
    announce(cellElements[cursor].getAttribute("aria-label") ?? "");
  }
}

function erase() {
  const { position, view } = state;
  if (cursor < 0) notify(say("choose_cell"));
  else if (view === "puzzle") change(withGiven(position, cursor, ""));
  else if (view === "picture") correctCell("");
  else if (view === "rules") rubOut(false);
  else if (digitAt(position.givens, cursor)) notify(say("is_given"));
  else if (digitAt(position.entries, cursor)) enter("");
  else change(withoutMarks(position, cursor));
}

/** In milliseconds: a second figure that comes within this time makes one number with the first, as in 12. */
const NUMBER_INTERVAL = 1000;

/** The last key, if it was a 1 that may begin a number. @type {{before: Position, cell: number, time: number} | undefined} */
let leadingOne;

/**
 * Writes the digit that a key stands for, and returns whether there is one.
 * @param {KeyboardEvent} event
 */
function typeDigit(event) {
  const [{ symbol, isShifted }, { position }, one] = [typedSymbol(event), state, leadingOne];
  /** @param {string} wanted */
  const shownAs = (wanted) => digitsOf(position).find((digit) => symbolOf(position, digit) === wanted);
  const number = one && event.timeStamp - one.time < NUMBER_INTERVAL ? shownAs(`1${symbol}`) : undefined;
  // The numbers from 10 up can be typed as A to G too.
  const digit = number ?? shownAs(symbol) ?? (shownAs("10") && digitsOf(position).find((each) => each === symbol));
  leadingOne = symbol === "1" && !number ? { before: position, cell: cursor, time: event.timeStamp } : undefined;
  if (!digit) return false;
  if (number && one) {
    if (state.past.at(-1)?.position === one.before) restore("past");
    cursor = one.cell;
  }
  write(digit, isPencil !== isShifted);
  return true;
}

/** Returns whether the key was of use. @param {KeyboardEvent} event */
function onBoardKey(event) {
  const { side } = sizeOf(state.position);
  const [column, isOnBoard] = [cursor % side, board.contains(document.activeElement)];
  const isZero = typedSymbol(event).symbol === "0";
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < side - 1 ? 1 : 0,
    ArrowUp: cursor >= side ? -side : 0,
    ArrowDown: cursor < side * (side - 1) ? side : 0,
    Home: -column,
    End: side - 1 - column,
  };
  if (state.view === "rules") return onDrawingKey(event, moves[event.key]);
  // Digits come first, since with Shift their keys may pass for arrows or a question mark.
  if (cursor >= 0 && state.view !== "why" && event.key !== "Shift" && typeDigit(event)) return true;
  if (event.key in moves && (isOnBoard || (cursor >= 0 && state.view !== "why"))) moveCursor(cursor + moves[event.key]);
  else if (state.view === "why" && isOnBoard && ["Enter", " "].includes(event.key)) askAboutCell(cursor);
  else if (state.view === "why") return false;
  else if (isQuestionMark(event) && state.view === "play") askForMore();
  else if (cursor < 0) return false;
  else if (event.key === "Backspace" && state.view === "puzzle" && !digitAt(state.position.givens, cursor)) {
    stepCursor(-1);
    erase();
  } else if (event.key === "Backspace" || event.key === "Delete") erase();
  else if (event.key === " " && !isOnBoard) return false;
  else if (state.view === "picture" && isOnBoard && ["Enter", " "].includes(event.key)) settleCell(state.position);
  else if (state.view === "puzzle" && (isZero || [BLANK, " ", "-"].includes(event.key))) write("", false);
  else if (event.key === " ") togglePencil();
  else if (isZero) erase();
  else return false;
  return true;
}

async function fillMarks() {
  const before = state.position;
  await answered.inspection;
  if (!inspection || state.position !== before) return;
  if (inspection.filled.marks === before.marks) notify(say("all_marked"));
  change(inspection.filled);
}

function togglePencil() {
  isPencil = !isPencil;
  drawBoard();
  drawTools();
}

function drawTools() {
  const { position, view, past, future } = state;
  const [pad, isMarking] = [byId("pad"), isPencil && view === "play"];
  const symbols = digitsOf(position).map((digit) => symbolOf(position, digit));
  if (pad.textContent !== symbols.join("")) {
    pad.replaceChildren(...digitsOf(position).map((digit, index) => button(symbols[index], () => write(digit, isPencil))));
  }
  pad.classList.toggle("pencil", isMarking);
  byId("pencil").setAttribute("aria-pressed", String(isPencil));
  // Not `disabled`, which would drop the keyboard's focus.
  byId("undo").setAttribute("aria-disabled", String(past.length === 0));
  byId("redo").setAttribute("aria-disabled", String(future.length === 0));
}

/** @param {number} side */
function startEmpty(side) {
  openPuzzle(emptyGrid(side), "puzzle");
  moveCursor(0);
  board.scrollIntoView({ block: "nearest" });
}

function setUpEditing() {
  board.addEventListener("focusin", (event) => {
    const cell = Number(around(event, "[data-cell]")?.dataset.cell ?? cursor);
    // Redrawing takes away what was pressed, so a pointer waits for its click.
    if (cell !== cursor && cellElements[cell]?.matches(":focus-visible")) moveCursor(cell);
  });
  board.addEventListener("click", (event) => {
    const cell = around(event, "[data-cell]")?.dataset.cell;
    if (cell === undefined) return;
    leadingOne = undefined;
    moveCursor(Number(cell));
    if (state.view === "why") askAboutCell(cursor);
  });
  // After a click on the pad or a tool, the keys still go to the board.
  for (const panel of all(".pad, .tools")) panel.addEventListener("mousedown", (event) => event.preventDefault());
  onClick("undo", () => travel("past"));
  onClick("redo", () => travel("future"));
  onClick("erase", erase);
  onClick("pencil", togglePencil);
  onClick("fill", fillMarks);
  onClick("restart", () => change(withoutProgress(state.position)));
  for (const id of ["clear", "type-in"]) onClick(id, () => startEmpty(sizeOf(state.position).side));
}
