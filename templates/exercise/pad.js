// Lets the reader answer each exercise on its board: with a cell and then a digit or a button, or with the cells of a pattern.

/**
 * @typedef {object} PadFacts
 * @property {Exercise} exercise
 * @property {string[]} cells What the reader calls each.
 * @property {[string, string][]} houses Each one's name in a log, and the reader's.
 * @property {number[][]} candidates
 * @property {string[]} filled
 * @property {Record<string, Record<string, string>>} words
 */

/** @param {HTMLElement} pad What pad.html makes. */
function setUpExercise(pad) {
  /** @type {PadFacts} */
  const { exercise, cells, houses, candidates, filled, words } = JSON.parse(pad.dataset.exercise ?? "");
  const [block, strike] = [/** @type {HTMLElement} */ (pad.parentElement), pad.querySelector(".strike")];
  const [prompt, status] = [".prompt", "[role=status]"].map((part) => /** @type {Element} */ (pad.querySelector(part)));
  const digits = [...pad.querySelectorAll("[data-digit]")];
  const element = /** @type {HTMLElement} */ (block.querySelector(".live-board"));
  const diagram = /** @type {Element} */ (element.querySelector("svg")?.cloneNode(true));
  const symbol = (/** @type {number} */ digit) => digits[digit - 1].textContent ?? "";
  const board = new BoardView(element, { role: "grid", attributes: { "aria-label": words.prompts.tap }, symbol });
  board.cover(diagram);
  const [mark, check] = [".mark", ".check"].map((part) => /** @type {HTMLElement | null} */ (pad.querySelector(part)));
  let chosen = -1;
  /** The cells of the pattern, while one is being marked. @type {Set<number> | undefined} */
  let marked;

  const isStriking = () => strike?.getAttribute("aria-pressed") === "true";

  /** @param {number} cell */
  function choose(cell) {
    chosen = cell;
    board.cells.forEach((each, at) => {
      each.setAttribute("aria-selected", String(marked ? marked.has(at) : at === cell));
      each.tabIndex = at === Math.max(cell, 0) ? 0 : -1;
    });
    const asking = isStriking() ? "striking" : pad.querySelector("[data-deed]") ? "chosen" : "writing";
    const asked = marked ? words.pattern.prompt : words.prompts[cell < 0 ? "tap" : asking];
    prompt.textContent = withBlanks(asked, { cell: cells[cell] });
    status.replaceChildren();
  }

  /** @param {Deed} deed */
  function answer(deed, digit = 0) {
    if (chosen < 0) return board.cells[0].focus();
    const given = { deed, cell: chosen, digit, isFilled: filled.includes(board.nameOf(chosen)) };
    respond(judge(exercise, given, words, { board, cells, claim: `${cells[chosen]}=${board.symbol(digit)}` }));
  }

  function answerWithPattern() {
    const position = { board, candidates, cellNames: cells, houseNames: Object.fromEntries(houses) };
    const pattern = new Marked([...(marked ?? [])].sort((a, b) => a - b), position);
    const verdict = judgePattern(exercise, pattern, board, words.pattern);
    respond({ isRight: verdict.isRight, note: verdictNote(verdict.isRight, verdict.words, words.prompts) });
  }

  /** @param {{isRight: boolean, note: HTMLElement}} verdict */
  function respond({ isRight, note }) {
    status.replaceChildren(note);
    note.scrollIntoView({ block: "nearest" });
    block.dispatchEvent(new CustomEvent("answered", { detail: { isRight } }));
    if (isRight) block.querySelector(":scope > details:last-of-type")?.setAttribute("open", "");
  }

  /** @param {number} cell */
  function toggle(cell) {
    if (marked && !marked.delete(cell) && !filled.includes(board.nameOf(cell))) marked.add(cell);
    choose(cell);
  }

  function switchMarking() {
    marked = marked ? undefined : new Set();
    mark?.setAttribute("aria-pressed", String(Boolean(marked)));
    element.querySelector("[role=grid]")?.setAttribute("aria-multiselectable", String(Boolean(marked)));
    for (const part of [pad.querySelector(".digits"), strike]) part?.toggleAttribute("hidden", Boolean(marked));
    check?.toggleAttribute("hidden", !marked);
    choose(-1);
  }

  /** @param {number} digit */
  const answerWithDigit = (digit) => answer(isStriking() ? "strike" : "write", digit);

  board.cells.forEach((each, cell) => {
    each.setAttribute("aria-label", cells[cell]);
    each.addEventListener("click", () => toggle(cell));
    each.addEventListener("focus", () => choose(cell));
  });
  element.addEventListener("keydown", (event) => {
    const digit = digits.findIndex((each) => each.textContent?.toLowerCase() === event.key.toLowerCase()) + 1;
    const isForCell = marked ? [" ", "Enter"].includes(event.key) : digit > 0;
    if (event.ctrlKey || event.metaKey || event.altKey || !(isForCell || event.key in CURSOR_KEYS)) return;
    event.preventDefault();
    if (isForCell && marked) toggle(chosen);
    else if (isForCell) answerWithDigit(digit);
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
  mark?.addEventListener("click", switchMarking);
  check?.addEventListener("click", answerWithPattern);
  mark?.toggleAttribute("hidden", !Object.hasOwn(SHAPES, exercise.key ?? ""));
  choose(-1);
  pad.hidden = false;
}

document.querySelectorAll("[data-exercise]").forEach((pad) => setUpExercise(/** @type {HTMLElement} */ (pad)));
