// Lets the reader answer each exercise of a lesson on its board: first a cell, and then a digit or a button.

/** @param {HTMLElement} pad What pad.html makes. */
function setUpExercise(pad) {
  /** @type {{exercise: Exercise, cells: string[], filled: string[], words: Record<string, Record<string, string>>}} */
  const { exercise, cells, filled, words } = JSON.parse(pad.dataset.exercise ?? "");
  const [block, strike] = [/** @type {HTMLElement} */ (pad.parentElement), pad.querySelector(".strike")];
  const [prompt, status] = [".prompt", "[role=status]"].map((part) => /** @type {Element} */ (pad.querySelector(part)));
  const digits = [...pad.querySelectorAll("[data-digit]")];
  const element = /** @type {HTMLElement} */ (block.querySelector(".live-board"));
  const diagram = /** @type {Element} */ (element.querySelector("svg")?.cloneNode(true));
  const symbol = (/** @type {number} */ digit) => digits[digit - 1].textContent ?? "";
  const board = new BoardView(element, { role: "grid", attributes: { "aria-label": words.prompts.tap }, symbol });
  board.cover(diagram);
  let chosen = -1;

  const isStriking = () => strike?.getAttribute("aria-pressed") === "true";

  /** @param {number} cell */
  function choose(cell) {
    chosen = cell;
    board.cells.forEach((each, at) => {
      each.setAttribute("aria-selected", String(at === cell));
      each.tabIndex = at === Math.max(cell, 0) ? 0 : -1;
    });
    const asking = isStriking() ? "striking" : pad.querySelector("[data-deed]") ? "chosen" : "writing";
    prompt.textContent = withBlanks(words.prompts[cell < 0 ? "tap" : asking], { cell: cells[cell] });
    status.replaceChildren();
  }

  /** @param {Deed} deed */
  function answer(deed, digit = 0) {
    if (chosen < 0) return board.cells[0].focus();
    const given = { deed, cell: chosen, digit, isFilled: filled.includes(board.nameOf(chosen)) };
    const { isRight, note } = judge(exercise, given, words, { board, cells, claim: `${cells[chosen]}=${board.symbol(digit)}` });
    status.replaceChildren(note);
    if (isRight) block.querySelector(":scope > details:last-of-type")?.setAttribute("open", "");
  }

  /** @param {number} digit */
  const answerWithDigit = (digit) => answer(isStriking() ? "strike" : "write", digit);

  board.cells.forEach((each, cell) => {
    each.setAttribute("aria-label", cells[cell]);
    for (const type of ["click", "focus"]) each.addEventListener(type, () => choose(cell));
  });
  element.addEventListener("keydown", (event) => {
    const digit = digits.findIndex((each) => each.textContent?.toLowerCase() === event.key.toLowerCase()) + 1;
    if (event.ctrlKey || event.metaKey || event.altKey || !(digit || event.key in CURSOR_KEYS)) return;
    event.preventDefault();
    if (digit) answerWithDigit(digit);
    else board.cells[cellAfter(event.key, chosen, board.side)].focus();
  });
  digits.forEach((button, at) => button.addEventListener("click", () => answerWithDigit(at + 1)));
  for (const button of pad.querySelectorAll("[data-deed]")) {
    button.addEventListener("click", () => answer(/** @type {Deed} */ (button.getAttribute("data-deed"))));
  }
  strike?.addEventListener("click", () => {
    strike.setAttribute("aria-pressed", String(!isStriking()));
    choose(chosen);
  });
  choose(-1);
  pad.hidden = false;
}

document.querySelectorAll("[data-exercise]").forEach((pad) => setUpExercise(/** @type {HTMLElement} */ (pad)));
