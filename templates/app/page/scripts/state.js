// All that a link holds: the puzzle, the view and its settings. And the puzzles before, for undo.

/** @typedef {Record<string, string>} Settings */

const MOST_UNDOS = 200;

/** Enough for a 16×16 puzzle with every pencil mark, several times over. */
const LONGEST_ADDRESS = 20_000;

/** Settings that name a place in one search, and so mean nothing in another. */
const PLACES = ["step", "focus", "cell"];

/** Marks an entry of the history that the app wrote, as against an address that the user gave. */
const OWN_ENTRY = "whydoku";

const state = {
  position: fromSettings(Object.fromEntries(new URLSearchParams(setup.first))),
  view: "puzzle",
  /** Each view keeps its own, and only the current one's are in the address. @type {Record<string, Settings>} */
  settings: { puzzle: {}, watch: { a: "backtrack" }, play: {}, why: {}, compare: {}, solver: {} },
  /** @type {Position[]} */
  past: [],
  /** @type {Position[]} */
  future: [],
};

/** The controls of a view's form, whose names are those of its settings. @param {string} view */
const controlsOf = (view) => /** @type {HTMLInputElement[]} */ (all(`[data-settings=${view}] [name]`));

/** The position that a view works from. @param {string} view */
const subjectOf = (view) => (state.settings[view].from ? withoutProgress(state.position) : withoutNotes(state.position));

function addressOfState() {
  const { position, view, settings } = state;
  // An algorithm is enough to say that it is watched.
  const named = view === "puzzle" || view === "watch" ? [] : [["view", view]];
  const pairs = [...Object.entries(toSettings(position)), ...named, ...Object.entries(settings[view])];
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`;
}

/** @param {"push" | "replace"} how Whether Back returns to the state before. */
function writeAddress(how) {
  const address = addressOfState();
  remember("localStorage", "position", toSettings(state.position));
  const isNew = address !== location.hash;
  if (!isNew && history.state === OWN_ENTRY) return;
  try {
    history[how === "push" && isNew ? "pushState" : "replaceState"](OWN_ENTRY, "", address);
  } catch {
    // Safari refuses a hundred changes in a row. The next one brings the address up to date.
  }
}

/** @param {Position} position */
function setPosition(position) {
  if (isSame(position, state.position)) return;
  const isAnother = position.givens !== state.position.givens;
  for (const settings of Object.values(state.settings)) {
    for (const name of isAnother ? [...PLACES, "from", "nested"] : PLACES) delete settings[name];
  }
  state.position = position;
  remember("sessionStorage", "undo", { past: state.past, future: state.future });
}

/** As `setPosition`, but undo takes it back. @param {Position} position */
function advanceTo(position) {
  if (isSame(position, state.position)) return;
  state.past = [...state.past.slice(1 - MOST_UNDOS), state.position];
  state.future = [];
  setPosition(position);
}

/**
 * Changes the puzzle, and shows it.
 * @param {Position} position
 * @param {"push" | "replace"} how
 */
function change(position, how = "replace") {
  advanceTo(position);
  writeAddress(how);
  render();
}

/** Undoes from the past, or redoes from the future. @param {"past" | "future"} from */
function travel(from) {
  const position = state[from].pop();
  if (!position) return;
  state[from === "past" ? "future" : "past"].push(state.position);
  setPosition(position);
  writeAddress("replace");
  render();
  announce(say(from === "past" ? "undone" : "redone"));
}

/** The view that some settings of an address ask for. @param {Settings} settings */
function viewIn({ view, a, step }) {
  if (view && Object.hasOwn(state.settings, view)) return view;
  return a || step ? "watch" : "puzzle";
}

/** Those of `settings` that `view` has, and that are set. @type {(view: string, settings: Settings) => Settings} */
function settingsFor(view, settings) {
  /** @type {Settings} */
  const known = view === "watch" ? { a: "backtrack" } : {};
  for (const { name } of controlsOf(view)) {
    if (settings[name]) known[name] = settings[name];
  }
  return view === "watch" ? withoutMisfits(known) : known;
}

/** The state's view and settings, once `changes` are made. @param {Settings} changes */
function destination(changes) {
  const view = viewIn(changes);
  const kept = { ...state.settings[view] };
  // A tab returns to where its view was left. Any other change starts afresh.
  const isReturn = view === "watch" && Object.keys(changes).every((name) => name === "view" || changes[name] === kept[name]);
  if (!isReturn) for (const name of PLACES) delete kept[name];
  return { view, settings: settingsFor(view, { ...kept, ...changes }) };
}

/** Goes to a view, with some of its settings changed. An empty value unsets one. @param {Settings} changes */
function go(changes) {
  const { view, settings } = destination(changes);
  if (view !== state.view) scrollTo(0, 0);
  state.view = view;
  state.settings[view] = settings;
  writeAddress("push");
  render();
}

/** @param {string} query */
const parseSettings = (query) => Object.fromEntries(new URLSearchParams(query.replace(/^#/, "")));

/** The address's puzzle may be in any form that the library reads. @param {Settings} settings */
async function positionIn(settings) {
  const position = fromSettings(settings);
  if (isWellFormed(position)) return position;
  const { facts } = await runners.errand.run({ job: "read", skip: 0, take: 1 }, { input: new TextEncoder().encode(settings.p) });
  const [{ position: read, error }] = facts.entries ?? [{}];
  if (!read) throw new Failure("refused", error ?? { message: say("is_log") });
  const whole = fromSettings({ ...toSettings(read), ...settings, p: read.givens });
  if (!isWellFormed(whole)) throw new Failure("refused", { message: say("misfit") });
  return whole;
}

/** Makes the state what the address says. If it cannot be read, the puzzle stays. */
async function followAddress() {
  const address = location.hash;
  if (address.length > LONGEST_ADDRESS) {
    notify(say("long_address"));
  } else {
    const settings = parseSettings(address);
    try {
      const position = settings.p ? await positionIn(settings) : state.position;
      if (location.hash !== address) return;
      // Back leads to the view before, and must not cost the digits that were written since.
      const isSamePuzzle = history.state === OWN_ENTRY && position.givens === state.position.givens;
      if (!isSamePuzzle) advanceTo(position);
      state.view = viewIn(settings);
      state.settings[state.view] = settingsFor(state.view, settings);
    } catch (error) {
      if (location.hash !== address) return;
      notify(say("bad_address", { reason: /** @type {Error} */ (error).message }));
    }
  }
  writeAddress("replace");
  render();
}

/** Picks up the last visit's puzzle, and after a reload what can be undone. */
function restoreState() {
  /** @param {unknown} list @returns {Position[]} */
  const usable = (list) =>
    Array.isArray(list) ? list.filter((each) => typeof each?.givens === "string" && isWellFormed(each)) : [];
  const undo = recall("sessionStorage", "undo");
  const sources = [
    location.hash.length > LONGEST_ADDRESS ? {} : parseSettings(location.hash),
    recall("localStorage", "position") ?? {},
  ];
  const [wanted, last] = sources.map((settings) => usable([fromSettings(settings)])[0]);
  state.position = wanted ?? last ?? state.position;
  state.future = usable(undo?.future);
  // A link must not cost a game that was left unfinished.
  state.past = undo ? usable(undo.past) : last && !isSame(last, state.position) ? [last] : [];
}

/** Makes a view's form show its settings. @param {string} view */
function drawSettings(view) {
  for (const control of controlsOf(view)) {
    const value = state.settings[view][control.name];
    if (control.type === "checkbox") {
      control.checked = value === undefined ? control.defaultChecked : value.split(",").includes(control.value);
      continue;
    }
    // An address may hold what the list does not, such as techniques chosen one by one.
    if (control instanceof HTMLSelectElement && value && ![...control.options].some((each) => each.value === value)) {
      control.add(new Option(value));
    }
    control.value = value ?? "";
  }
}

/** @param {HTMLInputElement} control One that the user has changed. */
function applySetting({ name, type, value }) {
  const ticked = controlsOf(state.view).filter((each) => each.name === name && each.checked);
  go({ view: state.view, [name]: type === "checkbox" ? ticked.map((each) => each.value).join(",") : value.trim() });
}
