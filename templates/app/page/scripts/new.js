// Makes a new puzzle.

/** @returns {Settings} */
function wishes() {
  const fields = [...new FormData(/** @type {HTMLFormElement} */ (byId("new-form")))];
  return Object.fromEntries(fields.map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value));
}

async function generate() {
  const { target = "", ...others } = wishes();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  // Or the dialog would stand between the user and Cancel.
  closeDialogs();
  try {
    const { facts } = await waitFor(runners.errand, { job: "generate", options: { seed, ...others, ...parseSettings(target) } });
    // Hints and Watch would pass over a technique that is not in the usual set.
    const techniques = all("[name=target] :checked")[0].dataset.ladder;
    if (techniques) {
      state.settings.play = { techniques };
      state.settings.watch = { a: "logic", techniques };
    }
    openPuzzle(facts.position);
  } catch (error) {
    if (!(error instanceof Failure) || error.kind !== "refused") return notifyOf(error);
    showDialog("new");
    byId("new-error").replaceChildren(describeFault(error.fault));
  }
}

function setUpNew() {
  onSubmit("new-form", generate);
  onClick("empty-grid", () => {
    closeDialogs();
    startEmpty(Number(wishes().size));
  });
}
