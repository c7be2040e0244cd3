// The board of the player and of the app. It redraws a diagram with copies of the diagram's own strokes (live.html),
// so it knows where things go but not how they look. A cell is its place in reading order, and digits count from 1.

/**
 * By pen, such as `ring cause`, what it draws on: `b2`, `r4c5`, `7@r4c5` or a path. See src/render/diagram/picture.rs.
 * @typedef {Record<string, string[]>} Picture
 */

/** @typedef {{digit: number, tone: string, marks: number[]}} Square A cell's digit or 0, and its pencil marks. */

/** @typedef {{pen: string, digits: number[]}} Stroke What one pen draws in one cell. */

/**
 * @typedef {object} Landmarks
 * @property {number} unit The side of a cell.
 * @property {[number, number][]} spots Where each candidate of the first cell is.
 * @property {Record<string, string>} houses The path around each.
 * @property {string[][]} houses_of Those of each cell.
 * @property {number[][]} further_peers In a variant, each cell's peers outside its row, column and box.
 * @property {boolean} has_cages
 */

class BoardView {
  /** Whether a cell's few small digits fill it, rather than keep to their spots. A large grid on a small screen needs that. */
  enlarges = false;

  /**
   * @param {HTMLElement} element What live.html makes.
   * @param {{role: "table" | "grid", attributes: Record<string, string>, symbol: (digit: number) => string}} options
   */
  constructor(element, { role, attributes, symbol }) {
    /** @param {number} digit */
    this.symbol = (digit) => (digit ? symbol(digit) : "");
    this.side = Number(element.dataset.side);
    /** @type {Landmarks} */
    this.landmarks = JSON.parse(element.dataset.landmarks ?? "");
    const samples = element.querySelector("template")?.content.querySelectorAll("[data-pen]") ?? [];
    /** From the bottom to the top. */
    this.pens = new Map([...samples].map((sample, rank) => [sample.getAttribute("data-pen"), { sample, rank }]));

    this.diagram = /** @type {SVGElement} */ (element.querySelector("svg"));
    this.shown = this.diagram;
    this.diagram.setAttribute("aria-hidden", "true");
    this.diagram.querySelector("desc")?.remove();
    this.lines = this.#svg("g");
    this.squares = Array.from({ length: this.side ** 2 }, (_, cell) => {
      const [x, y] = [cell % this.side, Math.floor(cell / this.side)].map((nth) => (nth + 0.5) * this.landmarks.unit);
      return { group: this.#svg("g", { "data-square": cell, transform: `translate(${x} ${y})` }), x, y, drawn: "" };
    });
    this.diagram.querySelector("[data-layers]")?.replaceChildren(this.lines, ...this.squares.map(({ group }) => group));

    /** The clear cells that lie over the drawing. */
    this.cells = this.squares.map((_, cell) => this.#div({ role: role === "grid" ? "gridcell" : "cell", "data-cell": cell }));
    element.append(this.#div({ class: "cells", role, ...attributes }, ...this.#rows()));
  }

  /**
   * Lays `pictures` over a position. Where two draw on one thing, the later shows.
   * @param {Square[]} position
   * @param {Picture[]} pictures
   * @param {Picture} [lit] If there is one, all links but its own are dimmed.
   * @returns {Map<number, Stroke[]>} What is now in each cell that has changed.
   */
  draw(position, pictures = [], lit = undefined) {
    /** @type {[Map<string, {pen: string, digit: number}>[], Map<string, {pen: string, path: string}>]} */
    const [inCells, along] = [this.squares.map(() => new Map()), new Map()];
    for (const [pen, names] of pictures.flatMap((picture) => Object.entries(picture))) {
      const [kind] = pen.split(" ");
      for (const name of names) {
        const { cell, digit } = this.locate(name);
        if (cell < 0) along.set(kind + name, { pen, path: this.landmarks.houses[name] ?? name });
        else inCells[cell].set(kind === "candidate" ? kind + digit : kind, { pen, digit });
      }
    }
    /** @type {[Map<number, Stroke[]>, SVGElement[]]} */
    const [changed, under] = [new Map(), []];
    this.squares.forEach((square, cell) => {
      const strokes = this.#strokes(position[cell], inCells[cell]);
      // Shading and frames go under the links, which go under the digits.
      const isUnder = (/** @type {Stroke} */ { pen, digits }) => !digits[0] && !pen.startsWith("tag");
      for (const { pen } of strokes.filter(isUnder)) under.push(this.#copy(pen, `translate(${square.x} ${square.y})`));
      const drawn = strokes.map(({ pen, digits }) => pen + digits + digits.map(this.symbol)).join() + this.enlarges;
      if (drawn === square.drawn) return;
      square.drawn = drawn;
      square.group.replaceChildren(...this.#face(strokes.filter((stroke) => !isUnder(stroke))));
      changed.set(cell, strokes);
    });
    const litPaths = Object.values(lit ?? {}).flat();
    // As in a diagram, a pen's paths are one stroke, so that they are no darker where they overlap.
    const joined = new Map();
    for (const { pen, path } of along.values()) {
      const isDimmed = lit && /^(link|arrowhead)/.test(pen) && !litPaths.includes(path);
      const copy = joined.get(pen + isDimmed) ?? this.#copy(pen);
      copy.classList.toggle("dimmed", Boolean(isDimmed));
      for (const each of copy.querySelectorAll("path")) each.setAttribute("d", each.getAttribute("d") + path);
      joined.set(pen + isDimmed, copy);
    }
    under.push(...joined.values());
    this.lines.replaceChildren(...under.sort((a, b) => this.#pen(a.dataset.pen).rank - this.#pen(b.dataset.pen).rank));
    return changed;
  }

  /**
   * The cell and the digit in a name such as `7@r4c5`. A cell alone has the digit 0, and anything else the cell -1.
   * @param {string} name
   */
  locate(name) {
    const [, digit = 0, row, column] = /^(?:(\d+)@)?r(\d+)c(\d+)$/.exec(name) ?? [];
    return { cell: row ? (Number(row) - 1) * this.side + Number(column) - 1 : -1, digit: Number(digit) };
  }

  /** Whether the rules keep two cells from holding the same digit. @type {(a: number, b: number) => boolean} */
  arePeers(a, b) {
    const { houses_of, further_peers } = this.landmarks;
    return a !== b && (houses_of[a].some((house) => houses_of[b].includes(house)) || Boolean(further_peers[a]?.includes(b)));
  }

  /** The other way round from `locate`. @type {(cell: number, digit?: number) => string} */
  nameOf(cell, digit) {
    return `${digit ? `${digit}@` : ""}r${Math.floor(cell / this.side) + 1}c${(cell % this.side) + 1}`;
  }

  /**
   * Shows a finished diagram of the same size in place of its own, or with none goes back to its own.
   * @param {Element | null | undefined} diagram
   */
  cover(diagram) {
    const next = diagram ? /** @type {SVGElement} */ (diagram.cloneNode(true)) : this.diagram;
    if (next !== this.shown) this.shown.replaceWith(next);
    this.shown = next;
  }

  /** What is in view, as a file. @param {string} label For a reader who cannot see it, unless a diagram has its own. */
  toSvg(label) {
    const copy = /** @type {Element} */ (this.shown.cloneNode(true));
    copy.removeAttribute("aria-hidden");
    if (this.shown === this.diagram) copy.setAttribute("aria-label", label);
    return new XMLSerializer().serializeToString(copy);
  }

  /**
   * All that one cell shows, from the bottom to the top.
   * @param {Square} square
   * @param {Map<string, {pen: string, digit: number}>} parts
   * @returns {Stroke[]}
   */
  #strokes({ digit, tone, marks }, parts) {
    if (digit && !parts.has("digit")) parts.set("digit", { pen: `digit ${tone}`, digit });
    const plain = parts.has("digit") ? [] : marks.filter((mark) => !parts.has(`candidate${mark}`));
    const strokes = [...parts.values()].map(({ pen, digit }) => ({ pen, digits: [digit] }));
    if (plain.length > 0) strokes.push({ pen: "candidate plain", digits: plain });
    return strokes.sort((a, b) => this.#pen(a.pen).rank - this.#pen(b.pen).rank);
  }

  /** The elements of a cell's digits. @param {Stroke[]} strokes */
  #face(strokes) {
    const small = strokes.filter(({ pen }) => pen.startsWith("candidate"));
    return strokes.map((stroke) => {
      const { pen, digits } = stroke;
      const isSmall = small.includes(stroke);
      const place = this.enlarges ? this.#enlarged(small.indexOf(stroke), small.length) : `translate(${this.#spot(digits[0])})`;
      const copy = this.#copy(pen, isSmall && digits.length === 1 ? place : "");
      // Several plain candidates share one element, which is far quicker to lay out.
      const letters = digits.map((digit) => {
        const [[x, y], symbol] = [this.#spot(digit), this.symbol(digit)];
        return digits.length === 1 ? symbol : this.#svg("tspan", { x, y }, symbol);
      });
      copy.querySelector(":not([data-words]) > text")?.append(...letters);
      return copy;
    });
  }

  /** Where a candidate is, from the centre of its cell. @param {number} digit */
  #spot(digit) {
    return (this.landmarks.spots[digit - 1] ?? [0, 0]).map((along) => along - this.landmarks.unit / 2);
  }

  /** The transform of the `nth` of `count` candidates that share a whole cell. @type {(nth: number, count: number) => string} */
  #enlarged(nth, count) {
    const { spots, has_cages } = this.landmarks;
    // A cage's sum takes the top of the cell.
    const [unit, top] = has_cages ? [0.72, 0.09].map((share) => share * this.landmarks.unit) : [this.landmarks.unit, 0];
    const across = Math.ceil(Math.sqrt(count));
    const room = Math.min(unit / across, unit * 0.65);
    const x = ((nth % across) - (across - 1) / 2) * room;
    const y = top + (Math.floor(nth / across) - (Math.ceil(count / across) - 1) / 2) * room;
    return `translate(${x} ${y}) scale(${room / (spots[1][0] - spots[0][0])})`;
  }

  /** @param {string | undefined} name */
  #pen(name = "") {
    const pen = this.pens.get(name);
    if (!pen) throw new Error(`diagram/pens.j2 has no pen "${name}"`);
    return pen;
  }

  /** @type {(pen: string, transform?: string) => SVGElement} */
  #copy(pen, transform) {
    const copy = /** @type {SVGElement} */ (this.#pen(pen).sample.cloneNode(true));
    if (transform) copy.setAttribute("transform", transform);
    return copy;
  }

  #rows() {
    const labels = [...this.diagram.querySelectorAll("[data-labels] > text")].map((text) => text.textContent ?? "");
    const columns = labels.splice(0, this.side).map((label) => this.#div({ role: "columnheader" }, label));
    const rows = labels.map((label, row) => [
      this.#div({ role: "rowheader" }, label),
      ...this.cells.slice(row * this.side, (row + 1) * this.side),
    ]);
    return [[this.#div({ role: "cell" }), ...columns], ...rows].map((cells) => this.#div({ role: "row" }, ...cells));
  }

  /** @type {(attributes: Record<string, string | number>, ...children: (Node | string)[]) => HTMLElement} */
  #div(attributes, ...children) {
    return this.#fill(document.createElement("div"), attributes, children);
  }

  /** @type {(tag: string, attributes?: Record<string, string | number>, ...children: string[]) => SVGElement} */
  #svg(tag, attributes = {}, ...children) {
    return this.#fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  }

  /** @type {<E extends Element>(element: E, attributes: object, children: (Node | string)[]) => E} */
  #fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }
}
