// Hints, a level at a time, and the list of the moves that are available.

/** @typedef {{label: string, after: Position}} Offer A change that the library suggests. */

const hintOutput = new Output("hint");

/** The hint on show, and the position that it is for. @type {{position: Position, level: number, all: boolean} | undefined} */
let hint;

/** @type {(level: number, all?: boolean) => void} */
function askForHint(level, all = false) {
  hint = { position: state.position, level, all };
  showNextStep = undefined;
  drawPlay();
}

/** Shows the next step of the argument on show, if it has another. @type {(() => void) | undefined} */
let showNextStep;

function askForMore() {
  if (showNextStep) return showNextStep();
  askForHint(hint && !hint.all ? Math.min(hint.level + 1, 3) : 1);
}

function closeHint() {
  const hadFocus = byId("hint-card").contains(document.activeElement);
  hint = showNextStep = undefined;
  markMistakes([]);
  hintOutput.forget();
  hintOutput.element.replaceChildren();
  byId("hint-actions").replaceChildren();
  byId("hint-card").hidden = true;
  showPicture(null);
  drawSolved();
  if (hadFocus) byId("ask-hint").focus({ preventScroll: true });
}

function drawPlay() {
  if (hint && hint.position !== state.position) closeHint();
  drawSolved();
  drawCoverage();
  if (!hint) return;
  const { position, level, all: isList } = hint;
  const hadFocus = byId("unstuck").contains(document.activeElement) || byId("hint-card").contains(document.activeElement);
  byId("hint-card").hidden = false;
  const options = { level, all: isList, best: isList, ...state.settings.play };
  hintOutput.update({ job: "hint", position, options }, (reply) => {
    if (hint?.position !== position) return hintOutput.forget();
    showHint(reply, level, isList);
    if (hadFocus) (all("#hint summary, #hint-actions button")[0] ?? byId("close-hint")).focus({ preventScroll: true });
  });
}

/** @type {(reply: Reply, level: number, isList: boolean) => void} */
function showHint(reply, level, isList) {
  /** @type {{offers: Offer[], mistaken: number[], more: boolean, blames_marks: boolean}} */
  const { offers, mistaken, more, blames_marks: blamesMarks } = reply.facts;
  const words = rendered(textOf(reply));
  const steps = all("section", words).map((section) => ({ section, show: setUpParts(section) }));
  const isMistake = mistaken.length > 0;
  const actions = [];
  if (more) {
    actions.push(
      button(say(isMistake ? "more_mistake" : `more_${level + 1}`), () => askForHint(isMistake ? 3 : level + 1), "primary"),
    );
  }
  if (isList && steps.length > 0) {
    steps.forEach(({ section, show }, index) => listMove(section, show, offers[index]));
  } else if (offers.length > 0) {
    actions.push(button(isMistake ? rendered(offers[0].label) : say("take"), () => take(offers[0]), "primary"));
  }
  if (blamesMarks) actions.push(button(say("only_notes"), () => setPartial(true)));
  byId("hint-title").textContent = say(isMistake ? "hint_mistake" : isList ? "moves" : `hint_${level}`);
  hintOutput.element.replaceChildren(words);
  byId("hint-actions").replaceChildren(...actions);
  markMistakes(mistaken);
  showPicture(null);
  steps[0]?.show();
  drawSolved();
  all("details", hintOutput.element)[0]?.toggleAttribute("open", true);
  if (!isList && steps.length > 1) showArgument(steps, offers[0], 0);
  // On a phone this leaves the board at the top, and the words just under it.
  byId("main").scrollIntoView();
}

/**
 * Shows one step of an argument. Only the last offers the digit.
 * @type {(steps: {section: HTMLElement, show: () => void}[], offer: Offer, index: number) => void}
 */
function showArgument(steps, offer, index) {
  const hadFocus = byId("hint-actions").contains(document.activeElement);
  /** @param {number} to */
  const turnTo = (to) => () => {
    showArgument(steps, offer, to);
    announce(steps[to].section.textContent ?? "");
  };
  showNextStep = index + 1 < steps.length ? turnTo(index + 1) : undefined;
  const onward = button(say(showNextStep ? "next_step" : "take_digit"), showNextStep ?? (() => take(offer)), "primary");
  byId("hint-actions").replaceChildren(onward, ...(index > 0 ? [button(say("previous_step"), turnTo(index - 1))] : []));
  for (const part of all("#hint > *")) part.hidden = part.matches("section") ? part !== steps[index].section : index > 0;
  steps[index].show();
  if (hadFocus) onward.focus({ preventScroll: true });
  byId("main").scrollIntoView();
}

/**
 * Takes the drawings out of a step. If it has several parts, pointing at one puts its drawing on the board.
 * Returns what shows the first.
 * @param {HTMLElement} section
 */
function setUpParts(section) {
  const parts = all(".part", section);
  const shows = parts.map((part) => {
    const drawing = part.querySelector("figure svg");
    part.querySelector("figure")?.remove();
    const show = () => {
      for (const other of parts) other.classList.toggle("current", other === part);
      showPicture(drawing);
    };
    if (parts.length > 1 && drawing) {
      part.tabIndex = 0;
      for (const type of ["focus", "mouseenter"]) part.addEventListener(type, show);
    }
    return drawing && show;
  });
  return shows.find(Boolean) ?? (() => showPicture(null));
}

/**
 * Folds a step under its label. Opening it closes the others, and shows it on the board.
 * @type {(section: HTMLElement, show: () => void, offer: Offer) => void}
 */
function listMove(section, show, offer) {
  const move = html("details", { class: "move" }, html("summary", {}, rendered(offer.label)));
  section.replaceWith(move);
  move.append(
    section,
    html(
      "p",
      { class: "actions" },
      button(say("take"), () => take(offer), "primary"),
    ),
  );
  move.addEventListener("toggle", () => {
    if (!move.isConnected || !move.hasAttribute("open")) return;
    for (const other of all(".move[open]")) other.toggleAttribute("open", other === move);
    show();
  });
}

/** @param {Offer} offer */
function take({ after }) {
  change(after);
  scrollTo(0, 0);
}

/** A hint that was on show is asked for again. @param {boolean} partial */
function setPartial(partial) {
  const hadHint = Boolean(hint);
  change({ ...state.position, coverage: partial ? "partial" : "complete" });
  if (hadHint) askForHint(1);
}

/** The tick shows how the marks are being taken, whether or not the player has said. */
function drawCoverage() {
  const { marks, coverage } = state.position;
  byId("coverage").hidden = !marks;
  inputById("partial").checked = coverage ? coverage === "partial" : !inspection?.rules_out;
}

function drawSolved() {
  const isSolved = state.view === "play" && Boolean(inspection?.solved);
  if (isSolved && byId("solved").hidden) announce(byId("solved").querySelector("h1")?.textContent ?? "");
  byId("solved").hidden = !isSolved;
  byId("unstuck").hidden = isSolved || !byId("hint-card").hidden;
}

function setUpPlay() {
  onClick("ask-hint", () => askForHint(1));
  onClick("quick-hint", askForMore);
  onClick("ask-moves", () => askForHint(3, true));
  onClick("close-hint", closeHint);
  onClick("partial", () => setPartial(inputById("partial").checked));
}
