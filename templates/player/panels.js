// The panels beside the board: the sentence, the pseudocode, the open guesses and a box's table.

/** Up to this many characters, a sentence is set large. */
const SHORT_SENTENCE = 260;

/** @param {Step} step */
function drawNarration(step) {
  const sentence = byId("sentence");
  sentence.replaceChildren(...[...step.entry.children].slice(1).map((words) => words.cloneNode(true)));
  sentence.classList.toggle("short", (sentence.textContent ?? "").length < SHORT_SENTENCE);
  point(null);
  byId("kind").textContent = setup.kinds[step.kind];
  byId("kind").className = `badge ${TONE_OF_KIND[step.kind] ?? "faint"}`;
  byId("position").textContent = position(step);
  byId("position").setAttribute("href", `#${step.name}`);
  byId("depth").textContent = count(step.branch.depth);
  byId("guesses").textContent = count(step.guesses);
  byId("backtracks").textContent = count(step.backtracks);
}

/**
 * Marks on the board the cells that a line of the sentence names.
 * @param {HTMLElement | null} line
 */
function point(line) {
  const words = new Set(line?.textContent?.split(/\W+/));
  const isNamed = CELLS.map((cell) => words.has(setup.cells[cell]));
  for (const cell of CELLS) cellElements[cell].classList.toggle("pointed", isNamed[cell]);
}

/** Scrolls each panel to what matters. Measuring lays the page out, so this comes after all drawing. */
function scrollPanels() {
  byId("sentence").scrollTop = 0;
  for (const line of all("#code > [aria-current=step]")) reveal(byId("code"), line);
  followOnBoard();
}

/** A large grid with its candidates is wider than a small screen, and scrolls to the cell in play. */
function followOnBoard() {
  if (boardElement.scrollWidth <= boardElement.clientWidth) return;
  const about = parseConstraint(current.cue.about ?? "r1c1");
  const { cell } = current.placed[0] ?? current.removed[0] ?? ("cell" in about ? about : { cell: cellsIn(about.house)[0] });
  const [outer, inner] = [boardElement, cellElements[cell]].map((element) => element.getBoundingClientRect());
  const margin = (outer.width - inner.width) / 2;
  boardElement.scrollBy(inner.x - outer.x - margin, inner.y - outer.y - margin);
}

/** @param {Step} step */
function position({ kind, number, last }) {
  const phrase = kind === "start" || kind === "end" ? "total" : last > number ? "steps" : "step";
  return say(phrase, { number, last, total: lastStep.last });
}

const codeLines = all("#code > li");

/**
 * Lights the running line, and more faintly the others that ran. A label with no line lights none.
 * @param {Step} step
 * @param {Board} board
 */
function drawCode(step, board) {
  const ending = { solved: ["solved"], unsolvable: ["exhausted"] }[setup.outcome] ?? [];
  const [running, ...others] = step.cue.code ?? (step.kind === "start" ? ["start"] : ending);
  if (isExhausted(step, board) && !step.cue.skipped) others.push("exhausted");
  for (const line of codeLines) {
    const labels = (line.dataset.labels ?? "").split(" ");
    const [isRunning, ran] = [labels.includes(running), others.filter((label) => labels.includes(label))];
    const trace = ran.includes("exhausted") ? "ran lit removed" : ran.length > 0 ? "ran" : "";
    line.className = isRunning ? (TONE_OF_KIND[step.kind] ?? "faint") : trace;
    line.setAttribute("aria-current", isRunning ? "step" : "false");
  }
}

/**
 * Whether `step` takes back the last option of a choice.
 * @param {Step} step
 * @param {Board} board
 */
function isExhausted({ kind, cue }, board) {
  if (!cue.about || (kind !== "backtrack" && kind !== "fold")) return false;
  const about = parseConstraint(cue.about);
  if (about.house === undefined) return board.marks[about.cell] === 0;
  return !cellsIn(about.house).some((cell) => board.isOpen({ cell, digit: about.digit }));
}

/** The rows of the stack, by depth. A guess's row never changes, so it is kept while it is open. */
const stackRows = /** @type {{branch: Branch, row: HTMLElement}[]} */ ([]);

/** @param {Step} step */
function drawStack(step) {
  const open = openGuesses(step);
  const kept = stackRows.filter(({ branch }, depth) => branch === open[depth]).length;
  for (const { row } of stackRows.splice(kept)) row.remove();
  for (const branch of open.slice(kept)) {
    const row = stackRow(branch);
    stackRows.push({ branch, row });
    byId("stack").prepend(row);
  }
  const blamed = step.cue.picture?.["wash guessed"]?.map(parseCell) ?? [];
  for (const { branch, row } of stackRows) row.classList.toggle("rests", blamed.includes(guessOf(branch).cell));
}

/**
 * What is being chosen, and its options: those that failed, the one on trial, and the rest.
 * @param {Branch} branch
 */
function stackRow(branch) {
  const { cue, name } = steps[branch.opened];
  const about = parseConstraint(cue.about ?? "");
  /** @param {Candidate} option */
  const label = ({ cell, digit }) => (about.house ? setup.cells[cell] : symbol(digit));
  const siblings = branch.parent?.children ?? [];
  const failed = siblings.filter(({ opened }) => opened < branch.opened && steps[opened].cue.about === cue.about);
  const untried = (cue.untried ?? []).map((option) => html("i", {}, label(parseCandidate(option))));
  const subject =
    about.house === undefined
      ? setup.cells[about.cell]
      : say("place", { digit: symbol(about.digit), house: setup.houses[about.house] });
  return html(
    "li",
    {},
    html("small", {}, count(branch.depth)),
    html("a", { href: `#${name}`, tabindex: -1 }, subject),
    ...failed.flatMap((sibling) => [html("s", {}, label(guessOf(sibling))), aloud("failed")]),
    html("b", {}, label(guessOf(branch))),
    html("span", { class: "untried" }, ...(untried.length > 0 ? [aloud("untried"), ...untried] : [])),
    html("span", { class: "unseen if-rests" }, say("rests")),
  );
}

/**
 * The empty cells of the box in play against its missing digits, as the step finds them.
 * @param {Step} step
 * @param {Board} board
 */
function drawTable(step, board) {
  const table = document.getElementById("table");
  if (!table) return;
  const about = parseConstraint(step.cue.about ?? "r1c1");
  const house = about.house === undefined ? HOUSES_OF[about.cell][2] : about.house;
  const cells = cellsIn(house);
  const digits = DIGITS.filter((digit) => cells.every((cell) => board.digits[cell] !== digit));
  const tone = TONE_OF_KIND[step.kind];

  /** @type {(cell: number, digit: number) => Attributes} */
  const lit = (cell, digit) => {
    const isInLine = about.house === undefined ? cell === about.cell : digit === about.digit;
    return tone && isInLine ? { class: `lit ${tone}` } : {};
  };
  /** @type {(cell: number, digit: number) => HTMLElement} */
  const mark = (cell, digit) =>
    html("td", lit(cell, digit), ...(board.isOpen({ cell, digit }) ? [html("i", {}, aloud("mark"))] : []));
  /** @param {number} cell */
  const row = (cell) =>
    html("tr", {}, html("th", { scope: "row", ...lit(cell, 0) }, setup.cells[cell]), ...digits.map((d) => mark(cell, d)));

  const heads = digits.map((digit) => html("th", { scope: "col", ...lit(-1, digit) }, symbol(digit)));
  byId("table-title").textContent = say("table", { house: setup.houses[house] });
  table.replaceChildren(html("tr", {}, html("td", {}), ...heads), ...cells.filter((cell) => !board.digits[cell]).map(row));
}
