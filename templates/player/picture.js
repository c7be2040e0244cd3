// Shows a step on the board, which diagram/board.js draws, and keeps the legend true to it.

/** What a screen reader finds in each cell. */
const descriptions = cellElements.map((cell) => cell.appendChild(html("span", { class: "unseen" })).appendChild(new Text()));

/** @type {Record<string, string>} */
const TONE_OF_KIND = {
  guess: "guessed",
  single: "deduced",
  deduction: "cause",
  "dead-end": "removed",
  backtrack: "removed",
  fold: "removed",
};

/**
 * A pattern is made of candidates, so it is shown before its conclusions wipe them out. Any other step is shown on the
 * board that it leaves.
 * @param {Step} step
 */
const boardShownAt = (step) => boardAfter(step.kind === "deduction" ? step.previous : step);

/**
 * @param {Step} step
 * @param {Picture[]} pictures
 * @param {Picture} [lit] If there is one, all other links are dimmed.
 */
function drawBoard(step, pictures = [step.cue.picture ?? {}], lit = undefined) {
  const { digits, tones, marks } = boardShownAt(step);
  const showsMarks = inputById("marks").checked;
  // The picture at the end is a whole board that no step reaches, such as the one where a student's solver goes wrong.
  const isBlank = step === lastStep && step.cue.picture;
  // Once the grid is solved, its guesses are no longer in doubt.
  const isSettled = step === lastStep && setup.outcome === "solved";
  const position = CELLS.map((cell) => ({
    digit: isBlank ? 0 : digits[cell],
    tone: isSettled && tones[cell] === "guessed" ? "deduced" : tones[cell],
    marks: showsMarks && !isBlank ? DIGITS.filter((digit) => marks[cell] & bit(digit)) : [],
  }));
  boardView.enlarges = !showsMarks && isCramped;
  for (const [cell, strokes] of boardView.draw(position, pictures, lit)) descriptions[cell].data = describeCell(strokes);
  drawLegend(pictures);
}

/** @param {Stroke[]} strokes */
function describeCell(strokes) {
  const phrases = strokes.map(({ pen, digits }) => setup.aloud[pen]?.replace("{digits}", digits.map(symbol).join(" ")));
  return phrases.filter(Boolean).reverse().join(", ");
}

/** Up to this width in pixels, a large grid with its candidates has to scroll. picture.css has the same. */
const SCROLLING_BOARD = 520;

let isCramped = false;

/** Measuring lays the page out, so it is done only when the board's size changes. */
function measureBoard() {
  const width = boardElement.offsetWidth;
  isCramped = side > 9 && width > 0 && width <= SCROLLING_BOARD;
}

/** @param {Picture[]} pictures */
const pensIn = (pictures) => [...new Set(pictures.flatMap(Object.keys))];

const pensOfPage = pensIn([setup.start, ...steps.map(({ cue }) => cue.picture ?? {})]).filter((pen) => !pen.startsWith("link"));
const legendEntries = all(".legend li");

/**
 * The legend has one line. It explains what the page draws, and at a step with links, only what that step draws.
 * @param {Picture[]} pictures
 */
function drawLegend(pictures) {
  const own = pensIn(pictures);
  const pens = own.some((pen) => pen.startsWith("link")) ? own : pensOfPage;
  for (const entry of legendEntries) entry.hidden = !entry.dataset.pens?.split(",").some((pen) => pens.includes(pen));
}
