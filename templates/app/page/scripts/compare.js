// The algorithms side by side.

const compareOutput = new Output("comparison");

/** The collection, if the comparison is to run over it. */
const comparedCollection = () => (state.settings.compare.over ? collection : undefined);

/** @returns {Job} */
function compareRequest() {
  const chosen = Object.entries(state.settings.compare).filter(([name]) => name !== "from" && name !== "over");
  const options = { algorithms: "all", ...Object.fromEntries(chosen) };
  const number = comparedCollection()?.number;
  return { job: "compare", options, ...(number ? { number } : { position: subjectOf("compare") }) };
}

function drawCompare() {
  byId("whole-collection").hidden = !collection;
  /** @param {Reply} reply */
  const show = (reply) => compareOutput.element.replaceChildren(reportIn(reply).host);
  compareOutput.update(compareRequest(), show, comparedCollection()?.input);
}
