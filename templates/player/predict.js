// Predict: stops at each step and asks for the next. exercise/verdict.js judges the answer.

/** @type {Record<string, Record<string, string>>} */
const predictWords = JSON.parse(byId("predict-words").textContent ?? "");

const prediction = {
  /** The chosen cell, or -1. */
  cell: -1,
  /** Whether it is left over from the last answer. The prompt must not then seem to point at it. */
  isLeftOver: false,
  isStriking: false,
  /** By step, whether the first answer to it was right. */
  firstAnswers: /** @type {Map<number, boolean>} */ (new Map()),
};

const isPredicting = () => inputById("predict").checked;

/** @returns {Exercise | null} */
const nextQuestion = () => JSON.parse(steps[current.index + 1]?.entry.dataset.question ?? "null");

/**
 * A right answer goes on to the step, whose sentence gives the reason. A wrong one may be tried again.
 * @param {Deed} deed
 */
function answerWith(deed, digit = 0) {
  const [question, { cell, firstAnswers }] = [nextQuestion(), prediction];
  if (!question || cell < 0) return;
  const isFilled = boardAfter(current).digits[cell] > 0;
  const names = { board: boardView, cells: setup.cells, claim: claim({ cell, digit }) };
  const { isRight, note } = judge(question, { deed, cell, digit, isFilled }, predictWords, names);
  if (!firstAnswers.has(current.index)) firstAnswers.set(current.index, isRight);
  if (isRight) jump(current.index + 1);
  all(".verdict")[0]?.remove();
  byId("sentence").prepend(note);
  byId("sentence").scrollTop = 0;
  drawPad();
}

/** @param {number} digit */
const answerWithDigit = (digit) => answerWith(prediction.isStriking ? "strike" : "write", digit);

/** @param {number} cell */
function chooseCell(cell) {
  prediction.cell = cell;
  prediction.isLeftOver = false;
  drawPad();
  cellElements[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function toggleStriking() {
  prediction.isStriking = !prediction.isStriking && document.getElementById("strike") !== null;
  drawPad();
}

function drawPad() {
  const { cell, isLeftOver, isStriking, firstAnswers } = prediction;
  const isOver = !nextQuestion();
  const prompt = isOver ? "over" : cell < 0 ? "ask" : isStriking ? "striking" : isLeftOver ? "ask" : "chosen";
  const [right, asked] = [[...firstAnswers.values()].filter(Boolean).length, firstAnswers.size].map(count);
  byId("prompt").textContent = withBlanks(predictWords.prompts[prompt], { cell: setup.cells[cell] });
  byId("score").textContent = firstAnswers.size > 0 ? withBlanks(predictWords.prompts.score, { right, asked }) : "";
  byId("pad").classList.toggle("over", isOver);
  document.getElementById("strike")?.setAttribute("aria-pressed", String(isStriking));
  cellElements.forEach((element, each) => element.classList.toggle("chosen", each === cell && !isOver));
}

function drawPredict() {
  byId("pad").hidden = !isPredicting();
  all(".player")[0].classList.toggle("predicting", isPredicting());
  if (!isPredicting()) return all(".verdict")[0]?.remove();
  prediction.isStriking = false;
  prediction.isLeftOver = true;
  drawPad();
  // After whatever showed this step, which may go on to start the clock.
  queueMicrotask(pause);
}

/**
 * What a key does in Predict, if anything.
 * @param {string} key
 */
function predictKey(key) {
  // Digits that are written as two characters are typed as A to G.
  const digit = DIGITS.find((each) => (symbol(each).length > 1 ? each.toString(17) : symbol(each).toLowerCase()) === key);
  if (digit) return () => answerWithDigit(digit);
  if (key === "r") return toggleStriking;
  if (key === "x") return () => answerWith("dead-end");
  if (key === "Backspace" || key === "Delete") return () => answerWith("take-back");
  if (!(key in CURSOR_KEYS)) return undefined;
  return () => chooseCell(cellAfter(key, prediction.cell, side));
}

/** @param {KeyboardEvent} event */
function onPredictKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || around(event, "select")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const deed = key === "q" ? () => byId("predict").click() : isPredicting() && predictKey(key);
  if (!deed || (key in CURSOR_KEYS && around(event, "#scrubber, [role=tab]"))) return;
  event.preventDefault();
  deed();
}

function setUpPredict() {
  byId("predict").addEventListener("change", drawPredict);
  document.addEventListener("step", drawPredict);
  // Before the player's own keys, some of which it takes over.
  document.addEventListener("keydown", onPredictKey, { capture: true });
  cellElements.forEach((element, cell) => element.addEventListener("click", () => isPredicting() && chooseCell(cell)));
  for (const button of all("#pad :is([data-digit], [data-answer])")) {
    const { digit, answer } = button.dataset;
    button.addEventListener("click", () => (digit ? answerWithDigit(Number(digit)) : answerWith(/** @type {Deed} */ (answer))));
  }
  document.getElementById("strike")?.addEventListener("click", toggleStriking);
  byId("show-me").addEventListener("click", () => jump(current.index + 1));
}
