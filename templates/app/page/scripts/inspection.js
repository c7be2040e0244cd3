// What the library says of the position while the user types.

/**
 * @typedef {object} Inspection
 * @property {number[]} clashing
 * @property {string} blocked For each cell, the digits that a peer holds.
 * @property {Position} filled The position with every candidate marked.
 * @property {boolean} rules_out Whether there are pencil marks that rule digits out.
 * @property {boolean} solved
 */

/** Of the position on the board, once the library has answered. @type {Inspection | undefined} */
let inspection;

const asked = { inspection: "", count: "", rules: "" };

/** Each settles when its latest request is answered. @type {Record<string, Promise<void>>} */
const answered = {};

/** The runners that have yet to answer. @type {Set<string>} */
const awaited = new Set();

function drawBusy() {
  byId("count").setAttribute("aria-busy", String(awaited.has("count")));
  board.setAttribute("aria-busy", String(awaited.has("inspection") || awaited.has("rules")));
}

/** @type {(kind: string, words: Node | string) => void} */
function showCount(kind, words) {
  byId("count").replaceChildren(words);
  byId("main").dataset.solutions = kind;
}

/** @param {Inspection | undefined} facts */
function showInspection(facts) {
  inspection = facts;
  byId("main").classList.toggle("clashing", Boolean(facts?.clashing.length));
  drawBoard();
  drawSolved();
  drawCoverage();
}

/** Asks what the rules are, and for the clashes and the number of solutions, unless they are known. */
function inspectPosition() {
  /** @type {(runner: keyof asked, request: Job, show: (reply: Reply) => void, refused?: () => void) => void} */
  const ask = (runner, request, show, refused) => {
    const key = JSON.stringify(request);
    if (asked[runner] === key) return;
    asked[runner] = key;
    awaited.add(runner);
    drawBusy();
    /** @param {Failure} error */
    const fail = (error) => (refused && error.kind === "refused" ? refused() : notifyOf(error));
    const answer = (answered[runner] = runners[runner].run(request).then(show, fail));
    answer.finally(() => {
      if (answered[runner] === answer) awaited.delete(runner);
      drawBusy();
    });
  };
  const { givens, rules, doubts, alphabet } = state.position;
  const request = rulesRequest(state.position);
  if (rules) {
    ask("rules", request, (reply) => {
      lastRuling = { ...reply.facts, board: textOf(reply), request: JSON.stringify(request) };
      drawBoard();
      drawRules();
    });
  }
  // The library refuses rules that are half drawn, and counts nothing that is in doubt.
  const inspect = { job: "inspect", position: shownPosition() };
  ask("inspection", inspect, ({ facts }) => showInspection(facts), () => showInspection(undefined));
  ask(
    "count",
    { job: "count", position: { givens, rules, doubts, alphabet } },
    ({ facts }) => showCount(facts.kind, rendered(facts.words)),
    () => showCount("unfinished", html("b", {}, say(doubts ? "unchecked" : "unfinished"))),
  );
}
