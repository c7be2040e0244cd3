// Makes the page show the state, and passes on what the user does.

/** @type {Record<string, () => void>} */
const VIEWS = {
  puzzle() {},
  rules: drawDrawing,
  // It follows the cursor, so the board draws it.
  picture() {},
  watch: drawWatch,
  play: drawPlay,
  practise: drawPractise,
  why: drawWhy,
  compare: drawCompare,
  solver: drawSolver,
};

let drawnView = "";

/** What is in doubt is checked before all else that is about the puzzle. */
function keepToChecking() {
  const { view, position } = state;
  const isKeptOut = position.doubts && !["picture", "practise", "solver"].includes(view);
  if (!isKeptOut && (view !== "picture" || position.doubts || hasPicture())) return;
  if (isKeptOut && drawnView === "picture") notify(say("check_first"));
  state.view = isKeptOut ? "picture" : viewFor(position);
  writeAddress("replace");
}

function render() {
  keepToChecking();
  const { view, position } = state;
  const isNewView = view !== drawnView;
  if (isNewView) {
    drawnView = view;
    runners.view.stop(new Failure("replaced"));
    closeHint();
    byId("main").dataset.view = view;
    for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.split(" ").includes(view);
    const current = all(`nav [data-view=${view}]`)[0] ?? all("nav [data-view=puzzle]")[0];
    for (const tab of all("nav [data-view]")) tab.setAttribute("aria-current", tab === current ? "page" : "false");
  }
  // So that a link opened in a new tab brings the puzzle with it.
  for (const link of all("a[data-go]"))
    link.setAttribute("href", `#${new URLSearchParams(toSettings(position))}&${link.dataset.go}`);
  for (const part of all(".needs-progress")) part.hidden = !hasProgress(position);
  for (const part of all(".needs-picture")) part.hidden = !hasPicture();
  drawSettings(view);
  VIEWS[view]();
  inspectPosition();
  drawBoard();
  drawTools();
  drawRules();
  drawGames();
  drawTitle();
  // On a phone the player has the height of the screen, and the top bar is a scroll away.
  if (isNewView) scrollTo(0, ["watch", "practise"].includes(view) ? byId("main").offsetTop : 0);
}

function drawTitle() {
  const heading = state.position.title || say("untitled");
  for (const element of all("#heading, .subject")) element.textContent = heading;
  document.title = say("title", { heading, view: all("nav [aria-current=page]")[0].textContent ?? "" });
}

/** @param {string} id */
function showDialog(id) {
  for (const error of all("dialog [role=alert]")) error.replaceChildren();
  if (dialogById(id).open) return;
  if (state.position.doubts && (id === "share" || id === "download")) return notify(say("check_first"));
  closeDialogs();
  if (id === "open") {
    inputById("tall").checked = false;
    listGames();
  }
  if (id === "share" || id === "download") drawSharing();
  dialogById(id).showModal();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Options open in the flow of the page, so that they never cover what they lead to. @param {HTMLElement} opener */
function toggleOptions(opener) {
  const panel = byId(opener.getAttribute("aria-controls") ?? "");
  opener.setAttribute("aria-expanded", String(panel.hidden));
  panel.hidden = !panel.hidden;
}

/** @param {MouseEvent} event */
function onPageClick(event) {
  // A dialog's contents cover it, so only its backdrop can be the target.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const { go: changes, dialog, example } = around(event, "[data-go], [data-dialog], [data-example]")?.dataset ?? {};
  if (changes !== undefined) go(parseSettings(changes));
  else if (dialog !== undefined) showDialog(dialog);
  else if (example !== undefined) openPuzzle(fromSettings(parseSettings(around(event, "a")?.getAttribute("href") ?? "")));
  else return;
  event.preventDefault();
}

/** Returns whether the key was of use. @param {KeyboardEvent} event */
function onPageKey(event) {
  if (around(event, "dialog")) return false;
  const hasBoard = !all(".desk")[0].hidden;
  const [key, [opener]] = [latinKey(event), all(`[data-settings=${state.view}] [aria-expanded=true]`)];
  if (key === "escape" && waits.length > 0) cancelWait();
  else if (key === "escape" && opener) {
    toggleOptions(opener);
    opener.focus();
  } else if (key === "escape" && hint) closeHint();
  else if (event.altKey || around(event, "input:not([type=checkbox], [type=radio]), textarea")) return false;
  else if (event.ctrlKey || event.metaKey) {
    if (!hasBoard || (key !== "z" && key !== "y")) return false;
    travel(key === "z" && !event.shiftKey ? "past" : "future");
  } else if (hasBoard) return !around(event, key.startsWith("arrow") ? "select, [type=radio]" : "select") && onBoardKey(event);
  else return (state.view === "watch" || Boolean(currentPlayer())) && onPlayerKey(event);
  return true;
}

document.addEventListener("click", onPageClick);
document.addEventListener("keydown", (event) => onPageKey(event) && event.preventDefault());
for (const opener of all("[aria-expanded]")) opener.addEventListener("click", () => toggleOptions(opener));
document.addEventListener("submit", (event) => around(event, "[method=dialog]") || event.preventDefault());
for (const form of all("[data-settings]")) {
  form.addEventListener("change", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (control.name) applySetting(control);
  });
}
// As an attribute, it would be an error in the frame of a lesson.
for (const control of all("[data-autofocus]")) control.autofocus = true;
addEventListener("popstate", onHistoryMove);
onClick("cancel", cancelWait);
for (const setUp of [setUpEditing, setUpPlay, setUpPlayer, setUpWatch, setUpSolver, setUpBench]) setUp();
for (const setUp of [setUpPractise, setUpOpening, setUpGames, setUpNew, setUpSharing]) setUp();
for (const setUp of [setUpRules, setUpDrawing, setUpPicture, setUpCorners]) setUp();
restoreState();
followAddress();
runners.view.start().catch(() => {});
