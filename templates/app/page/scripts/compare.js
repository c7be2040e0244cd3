// The algorithms side by side.

const compareOutput = new Output("comparison");

/** The collection, if the comparison is to run over it. */
const comparedCollection = () => (state.settings.compare.over ? collection : undefined);

/** @returns {Job} */
function compareRequest() {
  const chosen = Object.entries(state.settings.compare).filter(([name]) => name !== "from" && name !== "over");
  const options = { algorithms: "all", ...Object.fromEntries(chosen.filter(([, value]) => value !== NO_TICKS)) };
  const number = comparedCollection()?.number;
  return { job: "compare", options, ...(number ? { number } : { position: subjectOf("compare") }) };
}

/** The algorithms of the comparison on show. @type {{request: string, names: string[]} | undefined} */
let compared;

/** The ticks are of what ran: an order that an algorithm does not take leaves it out, and an address may say `all`. */
function drawTicks() {
  if (compared?.request !== JSON.stringify(compareRequest())) return;
  for (const box of controlsOf("compare")) {
    if (box.name === "algorithms") box.checked = compared.names.includes(box.value);
  }
}

function drawCompare() {
  const isEmpty = state.settings.compare.algorithms === NO_TICKS;
  byId("whole-collection").hidden = !collection;
  byId("no-algorithms").hidden = !isEmpty;
  compareOutput.element.hidden = byId("save-runs").hidden = isEmpty;
  if (isEmpty) return runners.view.stop(new Failure("replaced"));
  const request = compareRequest();
  /** @param {Reply} reply */
  const show = (reply) => {
    compareOutput.element.replaceChildren(reportIn(reply).host);
    compared = { request: JSON.stringify(request), names: reply.facts.algorithms };
    drawTicks();
  };
  compareOutput.update(request, show, comparedCollection()?.input);
  drawTicks();
}
