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

/** @type {(digit: string, isMark: boolean) => void} */
function write(digit, isMark) {
  const { position, view } = state;
  if (view === "puzzle") {
    cursor = Math.max(cursor, 0);
    change(withGiven(position, cursor, digit));
    stepCursor(1);
  } else if (cursor < 0) {
    notify(say("choose_cell"));
  } else if (digitAt(position.givens, cursor)) {
    notify(say("is_given"));
  } else {
    const isRepeat = digitAt(position.entries, cursor) === digit;
    change(
      isMark
        ? withMarkToggled(withEntry(position, cursor, ""), cursor, digit)
        : withEntry(position, cursor, isRepeat ? "" : digit),
    );
    announce(cellElements[cursor].getAttribute("aria-label") ?? "");
  }
}

function erase() {
  const { position, view } = state;
  if (cursor < 0) notify(say("choose_cell"));
  else if (view === "puzzle") change(withGiven(position, cursor, ""));
  else if (digitAt(position.givens, cursor)) notify(say("is_given"));
  else change(digitAt(position.entries, cursor) ? withEntry(position, cursor, "") : withMarks(position, cursor, ""));
}

/** The digit that a key stands for, if any. @param {KeyboardEvent} event */
function digitFor({ key, code, shiftKey }) {
  const digits = digitsOf(state.position);
  // With Shift, the top row gives punctuation.
  const typed = shiftKey && /^Digit\d$/.test(code) ? code.slice(-1) : key.toUpperCase();
  const hasLongSymbols = digits.some((digit) => symbolOf(state.position, digit).length > 1);
  return digits.find((digit) => (hasLongSymbols ? digit : symbolOf(state.position, digit)) === typed);
}

/** Returns whether the key was of use. @param {KeyboardEvent} event */
function onBoardKey(event) {
  const { side } = sizeOf(state.position);
  const [column, isOnBoard] = [cursor % side, board.contains(document.activeElement)];
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < side - 1 ? 1 : 0,
    ArrowUp: cursor >= side ? -side : 0,
    ArrowDown: cursor < side * (side - 1) ? side : 0,
    Home: -column,
    End: side - 1 - column,
  };
  const digit = digitFor(event);
  // Some keyboards need Shift for every digit.
  const isShifted = event.shiftKey && !/^\d$/.test(event.key);
  if (event.key in moves && (isOnBoard || (cursor >= 0 && state.view !== "why"))) moveCursor(cursor + moves[event.key]);
  else if (state.view === "why" && isOnBoard && ["Enter", " "].includes(event.key)) askAboutCell(cursor);
  else if (state.view === "why") return false;
  else if (event.key === "?" && state.view === "play") askForMore();
  else if (cursor < 0) return false;
  else if (digit) write(digit, isPencil !== isShifted);
  else if (event.key === "Backspace" && state.view === "puzzle" && !digitAt(state.position.givens, cursor)) {
    stepCursor(-1);
    erase();
  } else if (event.key === "Backspace" || event.key === "Delete") erase();
  else if (event.key === " " && !isOnBoard) return false;
  else if (state.view === "puzzle" && ["0", BLANK, " ", "-"].includes(event.key)) write("", false);
  else if (event.key === " ") togglePencil();
  else if (event.key === "0") erase();
  else return false;
  return true;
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
  state.view = "puzzle";
  change(emptyGrid(side), "push");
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
    moveCursor(Number(cell));
    if (state.view === "why") askAboutCell(cursor);
  });
  // After a click on the pad or a tool, the keys still go to the board.
  for (const panel of all("#pad, .tools")) panel.addEventListener("mousedown", (event) => event.preventDefault());
  onClick("undo", () => travel("past"));
  onClick("redo", () => travel("future"));
  onClick("erase", erase);
  onClick("pencil", togglePencil);
  onClick("fill", () => inspection && board.getAttribute("aria-busy") === "false" && change(inspection.filled));
  onClick("restart", () => change(withoutProgress(state.position)));
  for (const id of ["clear", "type-in"]) onClick(id, () => startEmpty(sizeOf(state.position).side));
}
