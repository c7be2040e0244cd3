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

const asked = { inspection: "", count: "" };

/** Each settles when its latest request is answered. @type {Record<string, Promise<void>>} */
const answered = {};

/** Asks for the clashes and the number of solutions, unless they are known. */
function inspectPosition() {
  /** @type {(runner: "inspection" | "count", request: Job, show: (facts: any) => void) => void} */
  const ask = (runner, request, show) => {
    if (asked[runner] === JSON.stringify(request)) return;
    asked[runner] = JSON.stringify(request);
    byId(runner === "count" ? "count" : "board").setAttribute("aria-busy", "true");
    answered[runner] = runners[runner].run(request).then(({ facts }) => show(facts), notifyOf);
  };
  ask("inspection", { job: "inspect", position: shownPosition() }, (facts) => {
    inspection = facts;
    byId("main").classList.toggle("clashing", facts.clashing.length > 0);
    board.setAttribute("aria-busy", "false");
    drawBoard();
    drawSolved();
    drawCoverage();
  });
  const { givens, alphabet } = state.position;
  ask("count", { job: "count", position: { givens, alphabet } }, ({ kind, words }) => {
    byId("count").replaceChildren(rendered(words));
    byId("count").setAttribute("aria-busy", "false");
    byId("main").dataset.solutions = kind;
  });
}
