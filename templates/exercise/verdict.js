// Judges an answer, in Predict and in a lesson. The verdicts come with the page, from src/render/exercise.

/**
 * @typedef {object} Exercise
 * @property {string} reason Why the step comes next.
 * @property {Record<string, string>} right By verdict, answers such as `w4@r1c6`, with spaces between them.
 * @property {Record<string, string>} [wrong]
 * @property {string} [technique]
 * @property {string} [key] The technique's name in a log.
 * @property {Record<string, string>} [notes] What a wrong answer lacks. It stands in place of the reason.
 * @property {string[][]} [patterns] The cells of each that is there.
 * @property {Record<string, string>} [flaws] By its cells, what spoils each that is nearly there.
 */

/** @typedef {"write" | "strike" | "dead-end" | "take-back"} Deed */

/** @type {Record<string, [number, number]>} */
const CURSOR_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Where one of those keys leads from `cell`, or from no cell. @type {(key: string, cell: number, side: number) => number} */
function cellAfter(key, cell, side) {
  const [down, across] = CURSOR_KEYS[key];
  return cell < 0 ? 0 : ((Math.floor(cell / side) + down + side) % side) * side + ((cell + across + side) % side);
}

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} blanks
 */
const withBlanks = (phrase, blanks) => phrase.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name] ?? ""));

/** @type {(isRight: boolean, text: string, prompts: Record<string, string>) => HTMLElement} */
function verdictNote(isRight, text, prompts) {
  const note = Object.assign(document.createElement("p"), { className: `verdict ${isRight ? "deduced" : "removed"}` });
  note.append(Object.assign(document.createElement("strong"), { textContent: prompts[isRight ? "right" : "wrong"] }), ` ${text}`);
  return note;
}

/**
 * Looks an answer up among those that the exercise lists, and puts the verdict into words.
 * @param {Exercise} exercise
 * @param {{deed: Deed, cell: number, digit: number, isFilled: boolean}} answer Its digit is 0 for a deed that has none.
 * @param {Record<string, Record<string, string>>} words Those of words/predict.j2.
 * @param {{board: BoardView, cells: string[], claim: string}} names What the reader calls each cell, and this answer.
 */
function judge(exercise, { deed, cell, digit, isFilled }, words, { board, cells, claim }) {
  const { right, wrong = {}, technique = "" } = exercise;
  const answer = `${deed[0]}${digit || ""}@${board.nameOf(cell)}`;
  /** @type {(answers: Record<string, string>, wanted: string) => string | undefined} */
  const find = (answers, wanted) => Object.keys(answers).find((verdict) => answers[verdict].split(" ").includes(wanted));
  const accepted = find(right, answer);
  const verdict = accepted ?? find(wrong, answer) ?? find(wrong, deed[0]) ?? (isFilled && deed !== "take-back" ? "filled" : deed);

  const exact = board.locate(right.exact?.split(/[@ ]/)[1] ?? "").cell;
  const reason = exercise.notes?.[answer] ?? withBlanks(words.reasons[exercise.reason], { answer: cells[exact], technique });
  const blanks = { reason, technique, claim, cell: cells[cell], digit: board.symbol(digit) };
  const isRight = accepted !== undefined;
  return { isRight, note: verdictNote(isRight, withBlanks(words.verdicts[verdict], blanks), words.prompts) };
}
