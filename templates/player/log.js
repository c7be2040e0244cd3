// Reads the transcript into steps and a tree of guesses.

/**
 * See src/render/player/cue.rs.
 * @typedef {object} Cue
 * @property {string[]} [code]
 * @property {string[]} [placed]
 * @property {string[]} [removed]
 * @property {string[]} [narrowed]
 * @property {string} [about]
 * @property {string[]} [untried]
 * @property {Picture} [picture]
 * @property {{blocks: number, after: number | null, picture: Picture}[]} [lines]
 * @property {[number, number]} [hidden]
 * @property {string[]} [skipped]
 */

/**
 * An entry of the transcript. The first is the start, and the last is the end.
 * @typedef {object} Step
 * @property {number} index Its place among the steps shown.
 * @property {number} number Its place among all steps, folded ones included.
 * @property {number} last The same, unless it is a fold.
 * @property {string} kind
 * @property {string} name What follows the `#` in a link to it.
 * @property {HTMLElement} entry
 * @property {Cue} cue
 * @property {Candidate[]} placed
 * @property {Candidate[]} removed
 * @property {Step | null} previous The step that left the board as this one finds it.
 * @property {Branch} branch The innermost guess that is open once it is done.
 * @property {number} guesses So far, as is `backtracks`.
 * @property {number} backtracks
 */

/**
 * A guess and all that follows from it. The root is the whole search.
 * @typedef {object} Branch
 * @property {number} opened The index of the step that makes the guess.
 * @property {number} closed The index of the step that takes it back, or Infinity.
 * @property {Branch | null} parent
 * @property {Branch[]} children
 * @property {number} depth
 * @property {number[]} forced The indexes of the steps directly inside it that place a digit.
 */

/** @param {HTMLElement[]} entries */
function readSteps(entries) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Branch} */
  const root = { opened: 0, closed: Infinity, parent: null, children: [], depth: 0, forced: [] };
  for (const entry of entries) {
    const step = readStep(entry, steps.at(-1), root);
    steps.push(step);
    // Or the browser would follow a link to a step by scrolling the board out of view.
    entry.removeAttribute("id");
    if (step.kind === "guess" || step.kind === "fold") {
      grow(step);
    } else if (step.kind === "backtrack" && step.branch.parent) {
      step.backtracks += 1;
      step.branch.closed = step.index;
      step.previous = steps[step.branch.opened].previous;
      step.branch = step.branch.parent;
    } else if (step.placed.length > 0) {
      step.branch.forced.push(step.index);
    }
  }
  return { steps, root };
}

/**
 * @param {HTMLElement} entry
 * @param {Step | undefined} before
 * @param {Branch} root
 * @returns {Step}
 */
function readStep(entry, before, root) {
  /** @type {Cue} */
  const cue = JSON.parse(entry.dataset.cue ?? "{}");
  const kind = entry.classList[0];
  const number = kind === "end" ? (before?.last ?? 0) : Number(entry.id.split("=")[1]);
  return {
    index: (before?.index ?? -1) + 1,
    number,
    last: number + (cue.hidden?.[0] ?? 1) - 1,
    kind,
    name: entry.id,
    entry,
    cue,
    placed: (cue.placed ?? []).map(parseCandidate),
    removed: (cue.removed ?? []).map(parseCandidate),
    previous: before ?? null,
    branch: before?.branch ?? root,
    guesses: before?.guesses ?? 0,
    backtracks: before?.backtracks ?? 0,
  };
}

/**
 * Adds a guess or a fold to the tree. A fold is a branch that closes as soon as it opens.
 * @param {Step} step
 */
function grow(step) {
  const [parent, hidden] = [step.branch, step.cue.hidden?.[1]];
  const closed = hidden === undefined ? Infinity : step.index;
  const branch = { opened: step.index, closed, parent, children: [], depth: parent.depth + 1, forced: [] };
  parent.children.push(branch);
  step.guesses += hidden ?? 1;
  step.backtracks += hidden ?? 0;
  if (hidden === undefined) step.branch = branch;
}

const { steps, root } = readSteps(all(".entries > li"));
const lastStep = steps[steps.length - 1];

/**
 * The board as `step` leaves it. Only the steps that still stand are replayed, and the grid bounds
 * their number, so a jump costs the same however long the search is.
 * @param {Step | null} step
 */
function boardAfter(step) {
  const trail = [];
  for (let each = step; each; each = each.previous) trail.push(each);
  const board = new Board();
  for (const each of trail.reverse()) board.apply(each);
  return board;
}

/**
 * The guesses that are open after `step`, outermost first.
 * @param {Step} step
 */
function openGuesses(step) {
  const open = [];
  for (let branch = step.branch; branch.parent; branch = branch.parent) open.push(branch);
  return open.reverse();
}

/**
 * What a branch guesses.
 * @param {Branch} branch
 */
function guessOf(branch) {
  const { placed, removed } = steps[branch.opened];
  return placed[0] ?? removed[0] ?? { cell: 0, digit: 0 };
}

/**
 * How a branch ends, and how much work it holds, its own guess included.
 * @param {Branch} branch
 */
function measure(branch) {
  const [first, last] = [steps[branch.opened], steps[branch.closed] ?? lastStep];
  const number = Math.max(first.number, 1);
  return {
    fate: branch.closed === Infinity ? "lasting" : first === last ? "folded" : "failed",
    number,
    steps: last.last - number + 1,
    guesses: last.guesses - (steps[branch.opened - 1]?.guesses ?? 0),
  };
}

/**
 * A sentence about a branch that has run its course.
 * @param {Branch} branch
 */
function describe(branch) {
  const size = measure(branch);
  return branch === root ? say("whole", size) : say(`${size.fate}_node`, { ...size, claim: claim(guessOf(branch)) });
}

/**
 * The step that a link names: the one with that number, or the fold that hides it.
 * @param {string | null} name
 */
function stepNamed(name) {
  if (name === "end") return lastStep;
  const number = name === null ? setup.opensAt : Number(name.replaceAll(",", "")) || 0;
  return steps.find((step) => step.last >= number) ?? lastStep;
}
