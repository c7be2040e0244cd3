// Shows the position on the board, which diagram/board.js draws. What is known about it comes from the library.

const board = byId("board");

/** There is one from the first drawing on. @type {BoardView} */
let boardView;

/** @type {HTMLElement[]} */
let cellElements = [];

/** The cell that typing goes to, or -1. */
let cursor = -1;

/** The cells that a hint has found fault with. @type {number[]} */
let mistakenCells = [];

/** @param {number[]} cells */
function markMistakes(cells) {
  if (cells.length === 0 && mistakenCells.length === 0) return;
  mistakenCells = cells;
  drawBoard();
}

/** Puzzle and Rules are for the givens alone. */
const shownPosition = () =>
  ["puzzle", "rules"].includes(state.view) || state.settings[state.view].from ? withoutProgress(state.position) : state.position;

/** The markup of the variant's board that is in use, or none for a classic one. @type {string | undefined} */
let fittedBoard;

/** Makes sure that the board has the position's size and, once the library has drawn them, its rules. */
function fitBoard() {
  const [{ side }, known, old] = [sizeOf(state.position), ruling(), boardView];
  if (old?.side === side && (!known || known.board === fittedBoard)) return;
  fittedBoard = known?.board;
  const blanks = fittedBoard ? rendered(fittedBoard) : /** @type {HTMLTemplateElement} */ (byId("blank-boards")).content;
  const blank = document.importNode(all(`[data-side="${side}"]`, blanks)[0], true);
  const hadFocus = board.contains(document.activeElement);
  board.replaceChildren(blank);
  boardView = new BoardView(blank, {
    role: "grid",
    attributes: { "aria-labelledby": "heading", "aria-describedby": "board-help" },
    symbol: (digit) => symbolOf(state.position, STANDARD.symbols[digit - 1]),
  });
  byId("main").setAttribute("style", `--side:${side}`);
  byId("main").classList.toggle("large", side > 9);
  cellElements = boardView.cells;
  if (old?.side !== side) cursor = -1;
  else if (old.shown !== old.diagram) boardView.cover(old.shown);
  if (!hadFocus || cursor < 0) return;
  cellElements[cursor].tabIndex = 0;
  cellElements[cursor].focus({ preventScroll: true });
}

/** What is in each cell of the position on show. */
function shownSquares() {
  const position = shownPosition();
  const [marks, blocked] = [marksOf(position), marksOf(position, inspection?.blocked ?? null)];
  const removed = marksOf(position, position.removed ?? null);
  const doubts = doubtfulCells();
  return cellElements.map((_, cell) => {
    const [given, entry] = [digitAt(position.givens, cell), digitAt(position.entries, cell)];
    const digit = given || entry;
    /** @param {string} mark */
    const isOpen = (mark) => !blocked[cell]?.includes(mark);
    const written = digit ? [] : [...marks[cell]].filter((mark) => !removed[cell].includes(mark));
    // A mark that a peer rules out is hidden, not lost, so it is back if that digit is rubbed out.
    const visible = written.filter((mark) => (isPencil && cell === cursor) || isOpen(mark));
    const clashes = Boolean(digit && inspection?.clashing.includes(cell));
    const faults = { clashes, mistaken: mistakenCells.includes(cell), doubtful: doubts.includes(cell) };
    const struck = digit ? [] : [...removed[cell]].filter(isOpen);
    return { digit, isGiven: Boolean(given), visible, struck, blocked: visible.filter((mark) => !isOpen(mark)), faults };
  });
}

/** @param {ReturnType<typeof shownSquares>[0]} square */
function describeSquare({ digit, isGiven, visible, struck, faults }) {
  /** @param {string[]} digits */
  const listed = (digits) => digits.map((each) => symbolOf(state.position, each)).join(" ");
  let contents = visible.length > 0 ? say("marked", { digits: listed(visible) }) : say("empty");
  if (digit) contents = isGiven ? say("given", { digit: listed([digit]) }) : listed([digit]);
  if (struck.length > 0) contents = say("struck", { contents, digits: listed(struck) });
  for (const [fault, holds] of Object.entries(faults)) if (holds) contents = say(fault, { contents });
  return contents;
}

/** Each cell's cage and regions, in words. */
function describeGroups() {
  const [set, words] = [ruling()?.set, cellElements.map(() => "")];
  for (const kind of ["regions", "extra_regions", "cages"]) {
    groupsOf(set, kind).forEach(({ cells, sum }, index) => {
      const phrase = say(sum ? "in_sum" : `in_${kind}`, { number: index + 1, sum: sum ?? 0, first: cells[0] });
      for (const name of cells) words[boardView.locate(name).cell] += phrase;
    });
  }
  return words;
}

function drawBoard() {
  fitBoard();
  const [squares, groups, { side }] = [shownSquares(), describeGroups(), boardView];
  const isDrawing = state.view === "rules";
  const chosenDigit = isDrawing ? undefined : squares[cursor]?.digit;
  /** @param {string} digit */
  const valueOf = (digit) => STANDARD.symbols.indexOf(digit) + 1;
  /** @type {(pick: (square: typeof squares[0]) => string[]) => string[]} */
  const candidates = (pick) => squares.flatMap((it, cell) => pick(it).map((mark) => boardView.nameOf(cell, valueOf(mark))));
  const position = squares.map(({ digit, isGiven, visible }) => ({
    digit: valueOf(digit),
    tone: isGiven ? "given" : "deduced",
    marks: visible.map(valueOf),
  }));
  const picture = {
    "outline removed": squares.flatMap(({ faults }, cell) => (faults.clashes || faults.mistaken ? [boardView.nameOf(cell)] : [])),
    "candidate deduced": candidates(({ visible }) => visible.filter((mark) => mark === chosenDigit)),
    "candidate removed": candidates(({ struck, blocked }) => [...struck, ...blocked]),
  };
  boardView.draw(position, [picture]);

  cellElements.forEach((element, cell) => {
    const [square, row, column] = [squares[cell], Math.floor(cell / side) + 1, (cell % side) + 1];
    for (const [fault, holds] of Object.entries(square.faults)) element.classList.toggle(fault, holds);
    element.classList.toggle("alike", square.digit !== "" && square.digit === chosenDigit);
    element.classList.toggle("in-line", cursor >= 0 && !isDrawing && boardView.arePeers(cell, cursor));
    element.tabIndex = cell === Math.max(cursor, 0) ? 0 : -1;
    element.setAttribute("aria-selected", String(cell === cursor));
    element.setAttribute("aria-label", say("cell", { row, column, contents: describeSquare(square) + groups[cell] }));
  });
  drawUnfinished();
  if (state.view === "picture") drawPicture();
}

/**
 * Shows one of the library's drawings in place of the position, or with none goes back to that.
 * @param {Element | null | undefined} drawing
 * @param {string} caption
 */
function showPicture(drawing, caption = "") {
  fitBoard();
  byId("picture-caption").textContent = caption;
  byId("main").classList.toggle("pictured", Boolean(drawing));
  boardView.cover(drawing);
}
