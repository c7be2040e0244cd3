// The report on a puzzle or on one cell, with its mends.

const whyOutput = new Output("report");

/** The report's first figure, which goes on the board. @type {Element | null} */
let whyFigure = null;

function showWhyFigure() {
  showPicture(whyFigure?.querySelector("svg"), whyFigure?.querySelector("figcaption")?.textContent ?? "");
}

/** @param {number} cell */
function askAboutCell(cell) {
  const { side } = sizeOf(state.position);
  go({ view: "why", cell: `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}` });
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
  whyOutput.element.replaceChildren(host);
  showWhyFigure();
  announce(root.querySelector("h1")?.textContent ?? "");
}

/** @param {Position} after */
function applyMend(after) {
  const { position } = state;
  if (after.givens === position.givens) {
    change(after);
  } else {
    // Only the givens are taken, since the report may have been made without the player's digits.
    const mended = [...after.givens].reduce((each, _, cell) => withGiven(each, cell, digitAt(after.givens, cell)), position);
    openPuzzle({ ...mended, title: position.title });
  }
  notify(say("mended"));
  byId("undo").focus({ preventScroll: true });
}
