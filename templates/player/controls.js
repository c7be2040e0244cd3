// The buttons, the keys, the scrubber and the clock that plays the search.

/**
 * Where each move leads from a step, as an index, if it leads anywhere.
 * @type {Record<string, (step: Step) => number | undefined>}
 */
const MOVES = {
  first: () => 0,
  back: ({ index }) => index - 1,
  next: ({ index }) => index + 1,
  last: () => lastStep.index,
  over(step) {
    const guess = [step, steps[step.index + 1]].find((each) => each?.kind === "guess");
    return guess ? guess.branch.closed : step.index + 1;
  },
  out(step) {
    const enclosing = step.kind === "guess" ? step.branch.parent : step.branch;
    return enclosing === root ? undefined : enclosing?.closed;
  },
  "dead-end": (step) => nextOf(step, ["dead-end", "fold"]),
  technique: (step) => nextOf(step, ["deduction"]),
};

/**
 * @param {Step} step
 * @param {string[]} kinds
 */
function nextOf(step, kinds) {
  for (let index = step.index + 1; index < steps.length; index++) {
    if (kinds.includes(steps[index].kind)) return index;
  }
  return undefined;
}

const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const scrubber = inputById("scrubber");
const buttons = all("button[data-action]");

/** @type {Record<string, () => void>} */
const COMMANDS = {
  play: () => (clock ? pause() : play()),
  slower: () => (speed.selectedIndex = Math.max(speed.selectedIndex - 1, 0)),
  faster: () => (speed.selectedIndex = Math.min(speed.selectedIndex + 1, speed.length - 1)),
  marks: () => byId("marks").click(),
  collapse: () => byId("collapse")?.click(),
  view: () => turnTab(1),
};

/** @param {string} action */
function act(action) {
  if (action in COMMANDS) COMMANDS[action]();
  else jump(MOVES[action](current) ?? current.index);
}

/** The animation frame that is waiting while the search plays, or 0. */
let clock = 0;

function play() {
  show(current === lastStep ? 0 : current.index + 1);
  let [then, owed] = [performance.now(), 0];
  const tick = () => {
    // A tab in the background gets no frames, and should not race ahead on its return.
    owed += (Math.min(performance.now() - then, 250) / 1000) * Number(speed.value);
    then = performance.now();
    if (owed >= 1) show(current.index + Math.floor(owed));
    owed %= 1;
    if (current === lastStep) pause();
    else clock = requestAnimationFrame(tick);
  };
  clock = requestAnimationFrame(tick);
  drawPlayButton();
}

function pause() {
  if (clock) writeAddress();
  cancelAnimationFrame(clock);
  clock = 0;
  drawPlayButton();
}

function drawPlayButton() {
  const [button] = all("[data-action=play]");
  button.classList.toggle("playing", clock !== 0);
  all("span", button)[0].textContent = say(clock ? "pause" : "play");
  // A screen reader could not keep up with a search that is playing.
  byId("sentence").setAttribute("aria-live", clock ? "off" : "polite");
}

/** @param {Step} step */
function drawControls(step) {
  for (const button of buttons) {
    const move = MOVES[button.dataset.action ?? ""];
    // Not `disabled`, which would drop the keyboard's focus.
    if (move) button.setAttribute("aria-disabled", String(stepAt(move(step) ?? step.index) === step));
  }
  scrubber.value = String(step.index);
  scrubber.setAttribute("aria-valuetext", position(step));
}

/** Behind the scrubber: how deep the search is, and a tick at each pattern. */
function drawProfile() {
  const columns = Math.min(lastStep.index, 600);
  const [depths, ticks] = [new Array(columns + 1).fill(0), new Set()];
  for (const { index, branch, kind } of steps) {
    const column = Math.round((index / lastStep.index) * columns);
    depths[column] = Math.max(depths[column], branch.depth);
    if (kind === "deduction") ticks.add(column);
  }
  const top = Math.max(...depths, 3);
  const outline = depths.map((depth, column) => `L${column} ${top - depth}`).join("");
  fill(byId("profile"), { viewBox: `0 0 ${columns} ${top}` }, [
    svg("path", { class: "depths", d: `M0 ${top}${outline}V${top}z` }),
    svg("path", { class: "ticks", d: [...ticks].map((column) => `M${column} ${top}v${-top * 0.6}`).join("") }),
  ]);
}

/** A control keeps its own keys only for a reader who reached it by keyboard. After a click, they still step. */
let wasClicked = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Tab") wasClicked = false;
  const hasOwnUse =
    (key === "Space" && around(event, "button, select, [type=checkbox]")) ||
    (/^(Page|Home|End)/.test(key) && around(event, "select, .fades, .view"));
  const action = Object.keys(setup.keys).find((name) => setup.keys[name][0].split(" ").includes(key));
  if (!action || (hasOwnUse && !wasClicked)) return;
  event.preventDefault();
  act(action);
}

function setUpControls() {
  for (const button of buttons) button.addEventListener("click", () => act(button.dataset.action ?? ""));
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => (wasClicked = true));
  scrubber.max = String(lastStep.index);
  scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
  const marks = inputById("marks");
  const redraw = () => {
    boardElement.classList.toggle("unmarked", !marks.checked);
    drawLine(followedLine);
    followOnBoard();
  };
  measureBoard();
  marks.checked = !isCramped && !boardElement.closest("[data-unmarked]");
  boardElement.classList.toggle("unmarked", !marks.checked);
  marks.addEventListener("change", redraw);
  if (side > 9) {
    // With its candidates it may scroll, which takes the focus to do by keyboard.
    boardElement.tabIndex = 0;
    addEventListener("resize", () => {
      measureBoard();
      redraw();
    });
  }
  byId("collapse")?.addEventListener("change", () => drawView(current));
  drawProfile();
}
