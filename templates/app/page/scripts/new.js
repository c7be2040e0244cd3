// Makes a new puzzle.

/** @returns {Settings} */
function wishes() {
  const fields = [...new FormData(/** @type {HTMLFormElement} */ (byId("new-form")))];
  const rules = fields.flatMap(([name, value]) => (name === "rules" ? value : [])).join(",");
  const pairs = [...fields, ["rules", rules]].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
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

/** An empty grid, with the rules that are ticked. Regions and cages are then the user's to draw. */
function startWithRules() {
  const chosen = all("#new-rules :checked").map(({ dataset }) => dataset);
  const [ticks, kind] = [chosen.flatMap(({ ticks }) => ticks?.split(" ") ?? []), chosen.find(({ drawn }) => drawn)?.drawn];
  closeDialogs();
  startEmpty(Number(wishes().size));
  if (ticks.length > 0) editRules((set) => ticks.reduce((each, tick) => withTick(each, tick, true), set));
  if (!kind) return;
  all(`#drawn-kinds [value=${kind}]`)[0].click();
  go({ view: "rules" });
}

function setUpNew() {
  onSubmit("new-form", generate);
  onClick("empty-grid", startWithRules);
}
