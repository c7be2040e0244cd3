// Draws cages and regions on the board. A drag, a tap and a key all make a stroke: some cells, in order.

/** "cages", "regions" or "extra_regions", as in a `RuleSet`. It is empty until the user chooses. */
const drawnKind = () => /** @type {HTMLInputElement | undefined} */ (all("#drawn-kinds :checked")[0])?.value ?? "";

/** @type {(set: RuleSet | undefined, kind: string) => Group[]} */
function groupsOf(set, kind) {
  if (kind === "cages") return set?.cages ?? [];
  return /** @type {string[][]} */ (set?.[kind] ?? []).map((cells) => ({ cells }));
}

/**
 * Changes the groups of the kind that is being drawn.
 * @type {(edit: (groups: Group[], kind: string) => Group[], amends?: boolean) => void}
 */
function editGroups(edit, amends) {
  const kind = drawnKind();
  if (!kind) return notify(say("choose_kind"));
  editRules((set) => {
    const groups = edit(groupsOf(set, kind), kind).filter(({ cells }) => cells.length > 0);
    return { ...set, [kind]: kind === "cages" ? groups : groups.map(({ cells }) => cells) };
  }, amends);
}

/** @type {(one: number, other: number) => boolean} */
function areNeighbours(one, other) {
  const { side } = sizeOf(state.position);
  return Math.abs(Math.floor(one / side) - Math.floor(other / side)) + Math.abs((one % side) - (other % side)) === 1;
}

/**
 * The group that a stroke adds to, if it does not begin one. `last` is where the stroke before it ended.
 * @type {(groups: Group[], kind: string, stroke: number[], last: number) => Group | undefined}
 */
function groupToExtend(groups, kind, stroke, last) {
  /** @param {number} cell */
  const holding = (cell) => groups.find(({ cells }) => cells.includes(cellName(cell)));
  /** @param {Group | undefined} group */
  const isShort = (group) => group && group.cells.length < sizeOf(state.position).side;
  const [start, previous, isTap] = [holding(stroke[0]), holding(last), stroke.length === 1];
  // These may overlap and be in pieces, so all goes to one until it is whole.
  if (kind === "extra_regions") return groups.find(isShort) ?? (isTap ? start : undefined);
  if (kind === "regions") return start ?? (isShort(previous) ? previous : undefined);
  const isBeside = previous?.cells.some((name) => areNeighbours(boardView.locate(name).cell, stroke[0]));
  return start ?? (isTap && isBeside && !previous?.sum ? previous : undefined);
}

/** Where the last stroke ended, or -1. */
let strokeEnd = -1;

/** @param {number[]} stroke */
function drawStroke(stroke) {
  const [names, last] = [stroke.map(cellName), strokeEnd];
  [strokeEnd, typedSum] = [stroke[stroke.length - 1], ""];
  editGroups((groups, kind) => {
    const target = groupToExtend(groups, kind, stroke, last);
    const taken = kind === "extra_regions" ? [] : names;
    const others = groups.filter((group) => group !== target);
    const grown = { ...target, cells: [...new Set([...(target?.cells ?? []), ...names])] };
    return [...others.map((group) => ({ ...group, cells: group.cells.filter((name) => !taken.includes(name)) })), grown];
  });
  moveCursor(strokeEnd);
}

/** Takes the cursor's cell out of its group, or removes the whole of that. @param {boolean} isWhole */
function rubOut(isWhole) {
  if (cursor < 0) return notify(say("choose_cell"));
  const name = cellName(cursor);
  /** @param {string[]} cells */
  const left = (cells) => (isWhole && cells.includes(name) ? [] : cells.filter((each) => each !== name));
  editGroups((groups) => groups.map((group) => ({ ...group, cells: left(group.cells) })));
}

/** The figures that have been typed for the cage at `sumCell`. */
let [typedSum, sumCell] = ["", -1];

/** Figures make one number for as long as a cage could have that sum. A 0 alone takes the sum away. @param {string} figure */
function typeSum(figure) {
  if (cursor < 0) return notify(say("choose_cell"));
  const [{ side }, name] = [sizeOf(state.position), cellName(cursor)];
  const goesOn = sumCell === cursor && Number(typedSum) > 0 && Number(typedSum + figure) <= (side * (side + 1)) / 2;
  [typedSum, sumCell] = [goesOn ? typedSum + figure : figure, cursor];
  const sum = Number(typedSum) || undefined;
  editGroups((cages) => {
    const cage = cages.find(({ cells }) => cells.includes(name));
    return [...cages.filter((other) => other !== cage), { cells: cage?.cells ?? [name], sum }];
  }, goesOn);
  announce(sum ? say("sum", { sum }) : say("no_sum"));
}

/** Returns whether the key was of use. @type {(event: KeyboardEvent, move: number | undefined) => boolean} */
function onDrawingKey(event, move) {
  const { symbol } = typedSymbol(event);
  if (cursor < 0 || !(board.contains(document.activeElement) || /^\d$/.test(symbol))) return false;
  if (move !== undefined && event.shiftKey) drawStroke([cursor, cursor + move]);
  else if (move !== undefined) moveCursor(cursor + move);
  else if (/^\d$/.test(symbol) && drawnKind() === "cages") typeSum(symbol);
  else if (event.key === " " || event.key === "Enter") drawStroke([cursor]);
  else if (event.key === "Delete" || event.key === "Backspace") rubOut(event.shiftKey);
  else return false;
  return true;
}

/** Follows a pointer across the board until it lifts. @param {PointerEvent} press */
function dragStroke(press) {
  const first = around(press, "[data-cell]")?.dataset.cell;
  if (state.view !== "rules" || !drawnKind() || first === undefined || !press.isPrimary || press.button !== 0) return;
  const [stroke, listening] = [new Set([Number(first)]), new AbortController()];
  let from = press;
  /** A quick pointer skips cells, so all along its way count. One that only cuts a corner does not. @param {PointerEvent} to */
  const extend = (to) => {
    const [{ left, top, width }, { side }] = [cellElements[0].getBoundingClientRect(), boardView];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
    for (let step = 1; step <= steps; step++) {
      const x = (from.x + ((to.x - from.x) * step) / steps - left) / width;
      const y = (from.y + ((to.y - from.y) * step) / steps - top) / width;
      const isWithin = Math.min(x, y) >= 0 && Math.max(x, y) < side && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.5;
      if (isWithin) stroke.add(Math.floor(y) * side + Math.floor(x));
    }
    from = to;
    for (const cell of stroke) cellElements[cell].classList.add("stroked");
  };
  const end = () => {
    listening.abort();
    for (const element of cellElements) element.classList.remove("stroked");
  };
  const { signal } = listening;
  board.setPointerCapture(press.pointerId);
  // Chromium takes a quick drag for a fling, and then swallows the next tap as the one that stops it.
  board.addEventListener("touchmove", (move) => move.preventDefault(), { signal, passive: false });
  board.addEventListener("pointermove", (move) => move.isPrimary && extend(move), { signal });
  board.addEventListener("pointerup", () => drawStroke([...stroke]), { signal });
  for (const type of ["pointerup", "pointercancel"]) board.addEventListener(type, end, { signal });
  extend(press);
}

/** Outlines what the library cannot draw, since it makes no sense yet, and shades the group in hand. */
function drawUnfinished() {
  const [{ set, faults = [] } = {}, { side }] = [ruling(), boardView];
  /** @param {Group} group */
  const placesOf = ({ cells }) => cells.map((name) => boardView.locate(name).cell);
  const isJigsaw = faults.some(({ kind }) => kind === "regions");
  const broken = faults.flatMap(({ kind, cells }) => (kind === "regions" ? [] : [cells]));
  const outlined = [...(isJigsaw ? groupsOf(set, "regions").map(placesOf) : []), ...broken];
  const inHand = groupsOf(set, state.view === "rules" ? drawnKind() : "").map(placesOf);
  board.classList.toggle("without-boxes", isJigsaw);
  cellElements.forEach((element, cell) => {
    const group = outlined.findLast((cells) => cells.includes(cell));
    /** @param {number} other */
    const edge = (other) => (!group || (group.includes(other) && areNeighbours(cell, other)) ? "0" : "2px");
    element.style.setProperty("--edges", [-side, 1, side, -1].map((step) => edge(cell + step)).join(" "));
    element.classList.toggle("outlined", Boolean(group));
    element.classList.toggle("broken", faults.some(({ cells }) => cells.includes(cell)));
    element.classList.toggle("in-hand", inHand.some((cells) => cells.includes(cell) && cells.includes(cursor)));
  });
}

function drawDrawing() {
  byId("main").dataset.drawn = drawnKind();
  byId("drawing-help").textContent = say(`draw_${drawnKind()}`, { side: sizeOf(state.position).side });
}

function setUpDrawing() {
  board.addEventListener("pointerdown", dragStroke);
  byId("drawn-kinds").addEventListener("change", render);
  onClick("remove-group", () => rubOut(true));
  for (const key of all("#sum-pad button")) key.addEventListener("click", () => typeSum(key.textContent ?? ""));
}
