// The report on a puzzle or on one cell, with its mends, and the buttons that tune the puzzle.

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

const whyOutput = new Output("report");

/** The report's first figure, which goes on the board. @type {Element | null} */
let whyFigure = null;

function showWhyFigure() {
  showPicture(whyFigure?.querySelector("svg"), whyFigure?.querySelector("figcaption")?.textContent ?? "");
}

/** @param {number} cell */
function askAboutCell(cell) {
  go({ view: "why", cell: cellName(cell) });
}

/** @returns {Job} */
function whyRequest() {
  const { cell, nested } = state.settings.why;
  return { job: "why", position: subjectOf("why"), options: { cell, nested: Boolean(nested) } };
}

function drawWhy() {
  byId("whole-puzzle").hidden = !state.settings.why.cell;
  byId("why-tip").hidden = Boolean(state.settings.why.cell);
  whyOutput.update(whyRequest(), showReport);
  if (whyOutput.element.getAttribute("aria-busy") === "true") whyFigure = null;
  showWhyFigure();
}

/** @param {Reply} reply */
function showReport(reply) {
  const { host, root } = reportIn(reply);
  whyFigure = root.querySelector(".opening > figure");
  whyFigure?.remove();
  /** @type {Offer[]} */
  const offers = reply.facts.offers;
  if (offers.length > 0) {
    /** @param {Offer} offer */
    const mend = ({ label, after }) => button(rendered(label), () => applyMend(after), offers.length === 1 ? "primary" : "");
    const heading = html("h2", { class: "eyebrow" }, say("mends"));
    // A slot puts the app's own buttons, in the app's own styles, just under the verdict.
    host.append(html("div", { class: "mends card" }, heading, html("p", { class: "actions" }, ...offers.map(mend))));
    (root.querySelector(".verdict") ?? root.querySelector("h1"))?.after(html("slot", {}));
  }
  if (reply.facts.level) {
    host.append(tuningButtons(reply.facts.level));
    root.querySelector(".verdict")?.after(html("slot", {}));
  }
  whyOutput.element.replaceChildren(host);
  showWhyFigure();
  announce(root.querySelector("h1")?.textContent ?? "");
}

/** @param {string} level The puzzle's own. */
function tuningButtons(level) {
  const [easier, harder] = [-1, 1].map((step) => LEVELS[LEVELS.indexOf(level) + step]);
  const offered = Object.entries({ easier, harder }).filter(([, target]) => target);
  const buttons = offered.map(([name, target]) => button(say(name), () => tune(target)));
  return html("p", { class: "actions tuning" }, html("span", { class: "aside" }, say("tune")), ...buttons);
}

/** Changes as few givens as it can, to reach `level`. @param {string} level */
async function tune(level) {
  const { givens, rules } = state.position;
  try {
    const { facts } = await waitFor(runners.errand, { job: "generate", position: { givens, rules }, options: { level } });
    if (!isSamePuzzle(state.position, { givens, rules })) return;
    /** The cells with a given in one and none in the other. @type {(one: string, other: string) => string} */
    const onlyIn = (one, other) =>
      [...one].flatMap((_, at) => (digitAt(one, at) && !digitAt(other, at) ? cellName(at) : [])).join(", ") || say("none");
    const [added, removed] = [onlyIn(facts.position.givens, givens), onlyIn(givens, facts.position.givens)];
    applyMend(facts.position, say("tuned", { level, added, removed }), state.view);
  } catch (error) {
    notifyOf(error);
  }
}

/** @type {(after: Position, message?: string, view?: string) => void} */
function applyMend(after, message = say("mended"), view) {
  const { position } = state;
  if (after.givens === position.givens) {
    change(after);
  } else {
    // Only the givens are taken, since the report may have been made without the player's digits.
    const mended = [...after.givens].reduce((each, _, cell) => withGiven(each, cell, digitAt(after.givens, cell)), position);
    openPuzzle({ ...mended, title: position.title }, view);
  }
  notify(message);
  byId("undo").focus({ preventScroll: true });
}
