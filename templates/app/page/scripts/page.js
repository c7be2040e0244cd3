// The app's scripts are inlined one after another into one module, so they share a scope.
// This one reads what the page provides: its elements, its lists and its words.

/**
 * @typedef {object} Setup
 * @property {{side: number, windows: string[][] | null, tall: string[][] | null}[]} sizes A grid's side, and the cells of a
 *   windoku's windows and of tall boxes, if it can have them.
 * @property {{name: string, symbols: string[]}[]} alphabets The first is the one that positions are written in.
 * @property {string} first The address of the puzzle that a new visitor sees.
 * @property {Record<string, string>} phrases
 * @property {Record<string, string>} templates
 */

const MEGABYTE = 1 << 20;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * The nearest element that matches around an event's target, which may be inside a report's shadow root.
 * @param {Event} event
 * @param {string} selector
 */
function around(event, selector) {
  const found = event.composedPath().find((node) => node instanceof Element && node.matches(selector));
  return /** @type {HTMLElement | undefined} */ (found);
}

/** @type {(id: string, listener: (event: MouseEvent) => void) => void} */
const onClick = (id, listener) => byId(id).addEventListener("click", listener);

/** @type {(id: string, listener: () => void) => void} */
const onSubmit = (id, listener) => byId(id).addEventListener("submit", listener);

/**
 * Children that are strings go in as text, never as markup.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Only for what the library has rendered, whose templates escape the user's text.
 * @param {string} markup
 */
function rendered(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** @type {(label: Node | string, action: () => void, kind?: string) => HTMLElement} */
function button(label, action, kind = "") {
  const element = html("button", { type: "button", class: kind }, label);
  element.addEventListener("click", action);
  return element;
}

/** @type {Setup} */
const setup = JSON.parse(byId("setup").textContent ?? "");

/**
 * One of the phrases of phrases.j2, with its blanks filled in.
 * @param {string} phrase
 * @param {Record<string, string | number>} blanks
 */
function say(phrase, blanks = {}) {
  return (setup.phrases[phrase] ?? "").replace(/\{(\w+)\}/g, (_, name) =>
    blanks[name].toLocaleString(document.documentElement.lang),
  );
}

/** Says something to a screen reader alone. @param {string} text */
function announce(text) {
  byId("announcer").textContent = text;
}

let messageTimer = 0;

/** Shows a line for as long as it takes to read. @param {string} text */
function notify(text) {
  byId("message").textContent = text;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => byId("message").replaceChildren(), 2500 + 50 * text.length);
}

/** Other pages on the same host share the storage. */
const STORAGE_PREFIX = "whydoku.";

/**
 * A browser may refuse storage or run out of it. The app then only forgets sooner.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {unknown} value
 */
function remember(storage, name, value) {
  try {
    window[storage].setItem(STORAGE_PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 */
function recall(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(STORAGE_PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 */
function discard(storage, name) {
  if (recall(storage, name) !== null) window[storage].removeItem(STORAGE_PREFIX + name);
}

/** @param {"localStorage" | "sessionStorage"} storage */
function storedNames(storage) {
  try {
    const keys = Object.keys(window[storage]).filter((key) => key.startsWith(STORAGE_PREFIX));
    return keys.map((key) => key.slice(STORAGE_PREFIX.length));
  } catch {
    return [];
  }
}
