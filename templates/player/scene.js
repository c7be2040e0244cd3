// Decides what the board shows at a step. board.js draws it.

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Map<number, Map<number, string>>} marks By cell and digit, the tones of candidates.
 * @property {Map<number, number>} undone By cell, the digits that are being taken back.
 * @property {Set<number>} blamed Cells whose digit is the reason.
 * @property {[string, string][]} houses To tint, each with its tone.
 * @property {[number, string][]} washes Cells to tint.
 * @property {[number, string][]} outlines Cells of a pattern.
 * @property {[number, string][]} frames Cells in play.
 * @property {number[]} crosses Cells where no digit fits.
 * @property {[number, number][]} rays From a digit to a cell that it rules itself out of.
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} links
 */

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
 * @param {Step} step
 * @param {Board} before
 */
function sceneAt(step, before) {
  /** @type {Scene} */
  const scene = {
    // A pattern is made of candidates, so it is shown before its conclusions wipe them out.
    board: step.cue.figure ? before : boardAfter(step),
    marks: new Map(),
    undone: new Map(),
    blamed: new Set((step.cue.blamed ?? []).map(parseCell)),
    houses: [],
    washes: [],
    outlines: [],
    frames: [],
    crosses: [],
    rays: [],
    links: [],
  };
  if (step.cue.figure) showFigure(scene, step, step.cue.figure);
  else if (step.kind === "backtrack" || step.kind === "fold") showRetreat(scene, step);
  else if (step.cue.about) showMove(scene, step, parseConstraint(step.cue.about), before);
  return scene;
}

/**
 * @param {Scene} scene
 * @param {Candidate} candidate
 * @param {string} tone
 */
function paint({ marks }, { cell, digit }, tone) {
  marks.set(cell, (marks.get(cell) ?? new Map()).set(digit, tone));
}

/**
 * @param {Scene} scene
 * @param {Step} step
 * @param {Figure} figure
 */
function showFigure(scene, step, { houses = [], cells = [], candidates = [], links = [] }) {
  scene.houses = houses;
  scene.outlines = cells.map(([cell, tone]) => [parseCell(cell), tone]);
  scene.links = links.map(({ from, to, strong }) => ({ from: parseCandidate(from), to: parseCandidate(to), strong }));
  for (const [candidate, tone] of candidates) paint(scene, parseCandidate(candidate), tone);
  for (const candidate of step.removed) paint(scene, candidate, "removed");
  for (const candidate of step.placed) paint(scene, candidate, "deduced");
  scene.frames = step.placed.map(({ cell }) => [cell, "deduced"]);
}

/**
 * The failed guess, and with it every digit that is wiped off the board.
 * @param {Scene} scene
 * @param {Step} step
 */
function showRetreat(scene, step) {
  const abandoned = boardAfter(steps[step.index - 1]);
  for (const cell of CELLS) {
    if (abandoned.digits[cell] && !scene.board.digits[cell]) scene.undone.set(cell, abandoned.digits[cell]);
  }
  for (const { cell, digit } of step.removed) {
    scene.undone.set(cell, digit);
    scene.frames.push([cell, "removed"]);
  }
}

/**
 * A guess, a single or a dead end.
 * @param {Scene} scene
 * @param {Step} step
 * @param {Constraint} about
 * @param {Board} before
 */
function showMove(scene, step, about, before) {
  const house = step.cue.house ?? about.house;
  const isBroken = step.kind === "dead-end";
  if (house) scene.houses.push([house, isBroken && about.house ? "removed" : "faint"]);

  const cells = about.house === undefined ? [about.cell] : cellsIn(about.house).filter((cell) => !before.digits[cell]);
  const inPlay = isBroken ? cells : step.placed.map(({ cell }) => cell);
  scene.frames = inPlay.map((cell) => [cell, TONE_OF_KIND[step.kind]]);
  if (isBroken && about.house === undefined) scene.crosses = cells;
  if (about.house !== undefined && step.kind !== "guess") {
    for (const cell of cells) paint(scene, { cell, digit: about.digit }, "removed");
  }
  for (const culprit of scene.blamed) {
    for (const cell of cells.filter((cell) => PEERS[culprit].includes(cell))) {
      paint(scene, { cell, digit: before.digits[culprit] }, "removed");
      const isInLine = rowOf(cell) === rowOf(culprit) || columnOf(cell) === columnOf(culprit);
      if (about.house && isInLine) scene.rays.push([culprit, cell]);
    }
  }

  const open = openGuesses(step);
  scene.washes = (step.cue.rests ?? []).map((depth) => [guessOf(open[depth]).cell, "guessed"]);
  for (const option of step.cue.untried ?? []) paint(scene, parseCandidate(option), "guessed");
  if (step.cue.lines?.includes("prune")) {
    for (const { cell, digit } of step.placed) {
      const pruned = PEERS[cell].map((peer) => ({ cell: peer, digit })).filter((each) => before.isOpen(each));
      for (const candidate of pruned) paint(scene, candidate, "removed");
    }
  }
}
