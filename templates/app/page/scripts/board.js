// Draws the board. What is known about it comes from the library.

const board = byId("board");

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

/** Puzzle is for the givens alone. */
const shownPosition = () =>
  state.view === "puzzle" || state.settings[state.view].from ? withoutProgress(state.position) : state.position;

/** @param {Setup["sizes"][0]} size */
function buildBoard({ side, height, width }) {
  const numbers = Array.from({ length: side }, (_, index) => index);
  /** @type {(row: number, column: number) => HTMLElement} */
  const cell = (row, column) => {
    const element = html("div", { role: "gridcell", "data-cell": row * side + column });
    element.classList.toggle("box-top", row % height === 0);
    element.classList.toggle("box-left", column % width === 0);
    return element;
  };
  /** @param {string} kind */
  const labels = (kind) =>
    html("div", { class: `labels ${kind}`, "aria-hidden": "true" }, ...numbers.map((n) => html("span", {}, `${n + 1}`)));
  const rows = numbers.map((row) => html("div", { role: "row" }, ...numbers.map((column) => cell(row, column))));
  board.replaceChildren(...rows, labels("of-columns"), labels("of-rows"));
  byId("main").setAttribute("style", `--side:${side};--across:${width};--down:${height}`);
  byId("main").classList.toggle("large", side > 9);
  cellElements = all("[role=gridcell]", board);
  cursor = -1;
}

function drawBoard() {
  const position = shownPosition();
  const { side, height, width } = sizeOf(position);
  if (cellElements.length !== side * side) buildBoard(sizeOf(position));
  /** @param {number} cell */
  const digitIn = (cell) => digitAt(position.givens, cell) || digitAt(position.entries, cell);
  /** @param {number} cell */
  const housesOf = (cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return [row, column, Math.floor(row / height) * side + Math.floor(column / width)];
  };
  const [marks, blocked] = [marksOf(position), marksOf(position, inspection?.blocked ?? null)];
  const removed = marksOf(position, position.removed ?? null);
  const [chosenDigit, chosenHouses] = cursor < 0 ? ["", []] : [digitIn(cursor), housesOf(cursor)];

  cellElements.forEach((element, cell) => {
    const [digit, isGiven] = [digitIn(cell), Boolean(digitAt(position.givens, cell))];
    // A mark that a peer rules out is hidden, not lost, so it is back if that digit is rubbed out.
    const written = [...marks[cell]].filter((mark) => !removed[cell].includes(mark));
    const visible = written.filter((mark) => (isPencil && cell === cursor) || !blocked[cell]?.includes(mark));
    const struck = [...removed[cell]].filter((mark) => !blocked[cell]?.includes(mark));
    /** @param {string[]} digits */
    const listed = (digits) => digits.map((mark) => symbolOf(position, mark)).join(" ");
    /** @param {string} mark */
    const drawMark = (mark) => {
      if (struck.includes(mark)) return html("s", {}, symbolOf(position, mark));
      const [tag, text] = [blocked[cell]?.includes(mark) ? "s" : "i", visible.includes(mark) ? symbolOf(position, mark) : ""];
      return html(tag, text && mark === chosenDigit ? { class: "alike" } : {}, text);
    };
    let contents = say("empty");
    if (digit) {
      element.replaceChildren(html("b", { class: isGiven ? "given" : "deduced" }, symbolOf(position, digit)));
      contents = isGiven ? say("given", { digit: symbolOf(position, digit) }) : symbolOf(position, digit);
    } else if (visible.length + struck.length > 0) {
      element.replaceChildren(html("div", { class: "marks" }, ...digitsOf(position).map(drawMark)));
      if (visible.length > 0) contents = say("marked", { digits: listed(visible) });
      if (struck.length > 0) contents = say("struck", { contents, digits: listed(struck) });
    } else {
      element.replaceChildren();
    }
    const faults = { clashes: Boolean(digit && inspection?.clashing.includes(cell)), mistaken: mistakenCells.includes(cell) };
    for (const [fault, holds] of Object.entries(faults)) {
      if (element.classList.toggle(fault, holds)) contents = say(fault, { contents });
    }
    element.classList.toggle("alike", digit !== "" && digit === chosenDigit);
    element.classList.toggle(
      "in-line",
      housesOf(cell).some((house, kind) => house === chosenHouses[kind]),
    );
    element.tabIndex = cell === Math.max(cursor, 0) ? 0 : -1;
    element.setAttribute("aria-selected", String(cell === cursor));
    element.setAttribute("aria-label", say("cell", { row: Math.floor(cell / side) + 1, column: (cell % side) + 1, contents }));
  });
}

/** The library's drawing that lies over the board, as it came. */
let pictureSource = "";

/**
 * Lays one of the library's drawings over the board, cell on cell, or with none takes it away.
 * @param {Element | null | undefined} drawing
 * @param {string} caption
 */
function showPicture(drawing, caption = "") {
  byId("picture-caption").textContent = caption;
  const picture = byId("picture");
  picture.hidden = !drawing;
  byId("main").classList.toggle("pictured", Boolean(drawing));
  pictureSource = drawing ? new XMLSerializer().serializeToString(drawing) : "";
  if (!drawing) return picture.replaceChildren();
  const copy = /** @type {Element} */ (drawing.cloneNode(true));
  const grid = copy.querySelector(".d-paper");
  copy.setAttribute("viewBox", ["x", "y", "width", "height"].map((name) => grid?.getAttribute(name) ?? 0).join(" "));
  picture.replaceChildren(copy);
}
