// A student's own solver, or a saved log, in the player.

const LARGEST_RUN = 256 * MEGABYTE;

/** A run up to this size survives a reload. */
const LARGEST_KEPT_RUN = MEGABYTE;

const runOutput = new Output("run");

/** What is being checked. Its number tells one request from the next. @type {{input: Uint8Array, number: number} | undefined} */
let run;
let runCount = 0;

/** @returns {Job} */
function runRequest() {
  const { against, focus, classic } = state.settings.solver;
  // Printed boards show no rules, so a variant on the board is taken to be the run's puzzle.
  const position = state.position.rules && !classic ? withoutProgress(state.position) : undefined;
  return { job: "check", position, options: { algorithm: against, focus }, number: run?.number };
}

/** @type {(input: Uint8Array | undefined, classic?: string) => void} */
function setRun(input, classic = "") {
  run = input && { input, number: ++runCount };
  runOutput.forget();
  runOutput.element.replaceChildren();
  runners.view.stop(new Failure("replaced"));
  clearBench();
  remember("sessionStorage", "run", input && input.length <= LARGEST_KEPT_RUN ? new TextDecoder().decode(input) : null);
  closeDialogs();
  go({ view: "solver", code: "", classic });
}

/** @type {(source: string | Blob, classic?: string) => void} */
function checkRun(source, classic) {
  bytesOf(source, LARGEST_RUN).then((input) => setRun(input, classic), notifyOf);
}

function drawSolver() {
  // Code from a link or a lesson comes before a run that was pasted earlier.
  if (run && !assignment().isOwn) {
    run = undefined;
    runOutput.element.replaceChildren();
  }
  byId("bench").hidden = byId("run-form").hidden = Boolean(run);
  byId("run-bar").hidden = runOutput.element.hidden = !run;
  byId("close-run-fold").hidden = !state.settings.solver.focus;
  if (!run) return drawBench();
  /** @param {Reply} reply */
  const show = (reply) => {
    byId("against").hidden = reply.facts.is_log;
    showPlayer(runOutput, reply);
  };
  runOutput.update(runRequest(), show, run.input);
  placePlayer();
}

async function saveRun() {
  const reply = await waitFor(runners.errand, { ...runRequest(), download: "html" }, run?.input);
  save("run.html", reply.document);
}

function setUpSolver() {
  const [box, kept] = [inputById("printed"), recall("sessionStorage", "run")];
  if (typeof kept === "string") run = { input: new TextEncoder().encode(kept), number: 0 };
  onSubmit("run-form", () => checkRun(box.value));
  onClick("example-run", () => checkRun(box.dataset.exampleRun?.replaceAll(" ", "\n") ?? "", state.position.rules ? "yes" : ""));
  onClick("save-run", () => saveRun().catch(notifyOf));
  onClick("close-run-fold", () => go({ view: "solver", focus: "" }));
  onClick("another-run", () => {
    setRun(undefined);
    box.value = "";
    box.focus();
  });
}
