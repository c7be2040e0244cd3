// The player's files are inlined one after another into one module, so they share a scope.
// This one reads what the page provides: its elements, its names for things, and its words.

/**
 * @typedef {object} Setup
 * @property {string} outcome
 * @property {number} opensAt The step to show when the address names none.
 * @property {Picture} start The digits and the candidates that solving starts from.
 * @property {string[]} cells Names, in the reader's notation.
 * @property {string[]} digits Symbols, in the puzzle's alphabet.
 * @property {Record<string, string>} houses
 * @property {Record<string, [string, string]>} keys
 * @property {Record<string, string>} aloud
 * @property {Record<string, string>} kinds
 * @property {Record<string, string>} phrases
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
function around(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return /** @type {HTMLElement | null} */ (found);
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {Setup} */
const setup = JSON.parse(byId("setup").textContent ?? "");

/**
 * One of the phrases of words/player.j2, with its blanks filled in.
 * @param {string} phrase
 * @param {Record<string, string | number>} blanks
 */
function say(phrase, blanks = {}) {
  return (setup.phrases[phrase] ?? "").replace(/\{(\w+)\}/g, (_, name) => {
    const value = blanks[name] ?? "";
    return typeof value === "number" ? count(value) : value;
  });
}

/** @param {number} number */
function count(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, setup.phrases.thousands);
}

/**
 * A word for screen readers, where others see a colour or a shape.
 * @param {string} phrase
 */
function aloud(phrase) {
  return html("span", { class: "unseen" }, ` ${say(phrase)} `);
}

/** @param {number} digit */
function symbol(digit) {
  return setup.digits[digit - 1] ?? "";
}

/** @param {Candidate} candidate */
function claim({ cell, digit }) {
  return say("claim", { cell: setup.cells[cell], digit: symbol(digit) });
}

/**
 * Scrolls `box`, and not the page, until `item` is in view.
 * @param {HTMLElement} box
 * @param {Element} item
 */
function reveal(box, item) {
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - Math.max(0, (outer.height - inner.height) / 2);
  }
}
