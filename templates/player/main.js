// Keeps the current step, and the page's address in step with it.

let current = steps[0];

/** @param {number} index */
function stepAt(index) {
  return steps[Math.max(0, Math.min(index, lastStep.index))];
}

/**
 * Goes to a step at the reader's request, which stops the search from playing.
 * @param {number} index
 */
function jump(index) {
  pause();
  show(index);
}

/** @param {number} index */
function show(index) {
  current = stepAt(index);
  const board = boardShownAt(current);
  drawBoard(current);
  drawNarration(current);
  drawCode(current, board);
  drawStack(current);
  drawTable(current, current.placed.length > 0 ? boardAfter(current.previous) : board);
  drawControls(current);
  drawView(current);
  scrollPanels();
  byId("full-page").setAttribute("href", `#${current.name}`);
  // For the parts that keep a state of their own, such as Predict, and for the app.
  document.dispatchEvent(new CustomEvent("step", { detail: { kind: current.kind, digits: [...board.digits] } }));
  addressTimer ||= setTimeout(writeAddress, ADDRESS_INTERVAL);
}

/** In milliseconds. Browsers limit how often the address may change, Safari to 100 times in 30 seconds. */
const ADDRESS_INTERVAL = 320;

let addressTimer = 0;

/**
 * What follows the `#`, such as `step=120` or `embed&step=120`.
 * @param {string} address
 */
const readAddress = (address = location.href) => new URLSearchParams(new URL(address).hash.slice(1));

function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const address = readAddress();
  if (stepNamed(address.get("step")) === current && address.has("predict") === isPredicting()) return;
  const parts = [address.has("embed") && "embed", isPredicting() && "predict", current.name];
  try {
    history.replaceState(null, "", `#${parts.filter(Boolean).join("&")}`);
  } catch {
    // Safari refuses past its limit, and in a sandboxed frame. The next step tries again.
  }
}

/** @param {string} address */
function followAddress(address) {
  document.documentElement.classList.toggle("embedded", readAddress(address).has("embed"));
  inputById("predict").checked = readAddress(address).has("predict");
  jump(stepNamed(readAddress(address).get("step")).index);
}

/**
 * A link to a step, or an entry of the transcript, goes there.
 * @param {MouseEvent} event
 */
function onClick(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isSelecting = getSelection()?.isCollapsed === false;
  const entry = isSelecting ? null : around(event, ".entries > li");
  const anchor = around(event, 'a[href^="#step="]:not([target])') ?? entry?.querySelector("a");
  const name = anchor?.getAttribute("href");
  if (!name) return;
  event.preventDefault();
  const wasInTree = around(event, "#branches");
  jump(stepNamed(name.split("=")[1]).index);
  // The tree has been drawn afresh, and the link that had the focus is gone.
  if (wasInTree) all("#branches [aria-current=true]")[0]?.focus({ preventScroll: true });
}

/** The step that was showing when the latest click began. */
let clickedAt = current;

/**
 * A click that changes the step from outside the controls acts as a link: Back undoes it, and what it changed is in view.
 * @param {MouseEvent} event
 */
function afterClick(event) {
  const isLink = event.composedPath().some((each) => each instanceof Element && each.matches(".views, .panels"));
  if (!isLink || (current === clickedAt && !event.defaultPrevented)) return;
  if (current !== clickedAt) history.pushState(null, "");
  writeAddress();
  const boxes = all(".picture, .narration").map((element) => element.getBoundingClientRect());
  if (boxes.some(({ top, bottom }) => top < -1 || bottom > innerHeight + 1)) scrollBy(0, boxes[0].top - 8);
}

function beforeClick() {
  clickedAt = current;
  writeAddress();
}

for (const part of all(".views, .panels")) part.addEventListener("click", beforeClick, { capture: true });
document.addEventListener("click", onClick);
document.addEventListener("click", afterClick);
byId("sentence").addEventListener("mouseover", (event) => point(around(event, "li, p")));
byId("sentence").addEventListener("mouseleave", () => point(null));
// The event's own address, because `writeAddress` may have run since the reader changed it.
addEventListener("hashchange", ({ newURL }) => followAddress(newURL));
byId("predict").addEventListener("change", writeAddress);
for (const setUp of [setUpViews, setUpControls, setUpLines, setUpPredict]) setUp();
followAddress(location.href);
