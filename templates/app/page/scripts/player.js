// Shows the command line's player in a frame, and keeps its place in the app's address. The other side is guest.js.

/** The settings that are the player's own. */
const PLAYER_SETTINGS = ["predict", "step"];

/** The current view's place, as the player's own address has it. */
function playerAddress() {
  const settings = state.settings[state.view];
  const known = PLAYER_SETTINGS.filter((name) => settings[name]).map((name) => [name, settings[name]]);
  return `#${new URLSearchParams(known)}`;
}

/** The frame that is in view, if any. */
const currentPlayer = () =>
  /** @type {HTMLIFrameElement | undefined} */ (all(`[data-in=${state.view}] [aria-busy=false] > iframe`)[0]);

/** @param {{address: string} | KeyboardEventInit} message */
function tellPlayer(message) {
  currentPlayer()?.contentWindow?.postMessage(message, "*");
}

/**
 * Puts a page in a frame that can reach nothing of the app's.
 * @param {Output} output
 * @param {Reply} reply
 */
function showPlayer({ element }, reply) {
  URL.revokeObjectURL(element.dataset.page ?? "");
  const guest = html("script", {}, byId("guest").textContent ?? "").outerHTML;
  element.dataset.page = URL.createObjectURL(new Blob([reply.document, guest], { type: "text/html" }));
  const [title, place] = [say("player"), playerAddress()];
  element.replaceChildren(
    html("iframe", { title, sandbox: "allow-scripts", src: element.dataset.page + place, "data-place": place }),
  );
}

/** Moves the player, if Back or a link has changed its settings. */
function placePlayer() {
  const [frame, address] = [currentPlayer(), playerAddress()];
  if (!frame || frame.dataset.place === address) return;
  frame.dataset.place = address;
  tellPlayer({ address });
}

/** A list keeps its own keys only for a reader who reached it by keyboard. After a click, they still step. */
let wasClicked = false;

/** Passes on a key that was pressed outside the frame. Returns whether it has no other use. @param {KeyboardEvent} event */
function onPlayerKey(event) {
  const [key, list] = [latinKey(event), around(event, "select")];
  if (list) {
    const isForList = wasClicked ? ["arrowup", "arrowdown"].includes(key) : !["arrowleft", "arrowright"].includes(key);
    if (isForList) return false;
  }
  if (["tab", "enter", "shift"].includes(key) || (key === " " && around(event, "button, summary, input"))) return false;
  // Firefox changes a list that has the focus, even if the key is cancelled.
  list?.blur();
  tellPlayer({ key: key.length === 1 ? key : event.key, code: event.code, shiftKey: event.shiftKey });
  return Boolean(list) || key === " " || key.startsWith("page");
}

/** @param {MessageEvent} event */
function onPlayerMessage({ source, data }) {
  const frame = currentPlayer();
  if (!frame || source !== frame.contentWindow) return;
  if (data.address) {
    if (data.isLink) writeAddress("replace");
    const [theirs, ours] = [parseSettings(String(data.address)), state.settings[state.view]];
    for (const name of PLAYER_SETTINGS) {
      if (name in theirs) ours[name] = theirs[name] || "yes";
      else delete ours[name];
    }
    frame.dataset.place = playerAddress();
    if (data.isLink) writeAddress("push");
    else writeAddressSoon("replace");
  } else if (data.shown) {
    bench.step = data.shown;
    drawRunningLine();
  } else if (data.line) frame.dataset.line = String(data.line);
  else if (data.fold) go({ view: state.view, focus: String(data.fold) });
  else if (data.go) go(parseSettings(String(data.go)));
  else if (data.text || data.file) receive(pastedIn(String(data.text ?? ""), data.file) ?? "");
}

function setUpPlayer() {
  addEventListener("message", onPlayerMessage);
  document.addEventListener("pointerdown", () => (wasClicked = true));
  document.addEventListener("keydown", ({ key }) => (wasClicked &&= key !== "Tab"));
}
