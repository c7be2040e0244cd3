// The position, the view and its settings. And the positions before, for undo.

/** @typedef {Record<string, string>} Settings */
/** @typedef {{position: Position, isMove: boolean}} Undo `isMove` says that it is a move away, in the same game. */

const MOST_UNDOS = 200;

/** Settings that name a place in one search, and so mean nothing in another. */
const PLACES = ["step", "focus", "cell"];

const NO_TICKS = "none";

const state = {
  position: fromSettings(Object.fromEntries(new URLSearchParams(setup.first))),
  view: "puzzle",
  /** Each view keeps its own, and only the current one's are in the address. @type {Record<string, Settings>} */
  settings: {
    puzzle: {}, rules: {}, picture: {}, watch: { a: "backtrack" }, play: {}, practise: {}, why: {}, compare: {}, solver: {},
  },
  /** @type {Undo[]} */
  past: [],
  /** @type {Undo[]} */
  future: [],
};

/** The controls of a view's form, whose names are those of its settings. @param {string} view */
const controlsOf = (view) => /** @type {HTMLInputElement[]} */ (all(`[data-settings=${view}] [name]`));

/** The position that a view works from. @param {string} view */
const subjectOf = (view) => (state.settings[view].from ? withoutProgress(state.position) : state.position);

/** @type {(position: Position, isMove: boolean) => void} */
function setPosition(position, isMove) {
  const isAnother = !isSamePuzzle(position, state.position);
  for (const settings of Object.values(state.settings)) {
    for (const name of isAnother ? [...PLACES, "from", "nested"] : PLACES) delete settings[name];
  }
  if (isMove) keepGame(position, state.position);
  state.position = position;
  remember("localStorage", "last", toSettings(position));
  remember("sessionStorage", "tab", { position, past: state.past, future: state.future });
}

/** As `setPosition`, but undo takes it back. @type {(position: Position, isMove: boolean) => void} */
function advanceTo(position, isMove) {
  if (isSame(position, state.position)) return;
  state.past = [...state.past.slice(1 - MOST_UNDOS), { position: state.position, isMove }];
  state.future = [];
  setPosition(position, isMove);
}

/** Takes up a position from outside, which may be a game in progress. @param {Position} position */
function bringIn(position) {
  keepGame(position);
  remember("localStorage", "last", toSettings(position));
  advanceTo(position, false);
}

/** Makes an edit, and shows it. In the same puzzle it is a move of the game. @param {Position} position */
function change(position, isMove = isSamePuzzle(position, state.position)) {
  advanceTo(position, isMove);
  writeAddress("replace");
  render();
}

/** Undoes from the past, or redoes from the future. Returns whether it could. @param {"past" | "future"} from */
function restore(from) {
  const undo = state[from].pop();
  if (!undo) return false;
  state[from === "past" ? "future" : "past"].push({ position: state.position, isMove: undo.isMove });
  setPosition(undo.position, undo.isMove);
  return true;
}

/** As `restore`, and shows it. @param {"past" | "future"} from */
function travel(from) {
  if (!restore(from)) return;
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
  // The entry that is left should have the player's last step.
  writeAddress("replace");
  state.view = view;
  state.settings[view] = settings;
  writeAddress("push");
  render();
}

/** Picks up this tab's position and what can be undone, or else the last visit's position. */
function restoreState() {
  migrateGames();
  const tab = recall("sessionStorage", "tab");
  if (tab?.position && isWellFormed(tab.position)) {
    Object.assign(state, { position: tab.position, past: tab.past, future: tab.future });
    return;
  }
  const wanted = location.hash.length > LONGEST_ADDRESS ? {} : parseSettings(location.hash);
  // An address's rules wait until the library has read them.
  const known = [fromSettings(wanted).rules ? {} : wanted, recall("localStorage", "last") ?? {}];
  state.position = known.map(fromSettings).find(isWellFormed) ?? state.position;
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
function applySetting({ name, type, value, defaultChecked }) {
  const ticked = controlsOf(state.view).filter((each) => each.name === name && each.checked);
  // With the setting unset, boxes that begin ticked would all be ticked again.
  const list = ticked.map((each) => each.value).join(",") || (defaultChecked ? NO_TICKS : "");
  go({ view: state.view, [name]: type === "checkbox" ? list : value.trim() });
}
