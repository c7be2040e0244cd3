// Has the player put four handles on the corners of a grid that the library did not find.

/** @type {Corners} */
const FIRST_CORNERS = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

/** How far an arrow key moves a corner, as a fraction of the picture. With Shift it is ten times as far. */
const CORNER_STEP = 0.004;

/** The picture in the dialog, and where its handles are. */
const framing = { file: new Blob(), corners: FIRST_CORNERS };

const wholePicture = () => /** @type {HTMLImageElement} */ (all("#framed img")[0]);

/** @type {(file: Blob, fault?: Fault, corners?: Corners) => void} */
function askForCorners(file, fault, corners = file === framing.file ? framing.corners : FIRST_CORNERS) {
  Object.assign(framing, { file, corners });
  URL.revokeObjectURL(wholePicture().src);
  wholePicture().src = URL.createObjectURL(file);
  showDialog("corners");
  // The library's advice is for those who cannot set corners.
  if (fault) byId("corners-error").replaceChildren(describeFault({ message: fault.message }));
  drawCorners();
}

function drawCorners() {
  all("#framed polygon")[0].setAttribute("points", framing.corners.join(" "));
  all("#framed button").forEach((handle, index) => {
    [handle.style.left, handle.style.top] = framing.corners[index].map((along) => `${along * 100}%`);
  });
}

/** @type {(index: number, x: number, y: number) => void} */
function moveCorner(index, x, y) {
  /** @param {number} along */
  const within = (along) => Math.max(0, Math.min(along, 1));
  framing.corners = framing.corners.map((old, nth) => (nth === index ? [within(x), within(y)] : old));
  drawCorners();
}

/** @type {(handle: HTMLElement, index: number) => void} */
function setUpHandle(handle, index) {
  /** From the pointer to the corner, so that a finger need not hide what it aims at. */
  let offset = [0, 0];
  /** @param {PointerEvent} event */
  const placeOf = ({ x, y }) => {
    const { left, top, width, height } = wholePicture().getBoundingClientRect();
    return [(x - left) / width, (y - top) / height];
  };
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    offset = placeOf(event).map((along, axis) => framing.corners[index][axis] - along);
  });
  handle.addEventListener("pointermove", (event) => {
    const [x, y] = placeOf(event);
    if (handle.hasPointerCapture(event.pointerId)) moveCorner(index, x + offset[0], y + offset[1]);
  });
  handle.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const [[x, y], step] = [framing.corners[index], CORNER_STEP * (event.shiftKey ? 10 : 1)];
    moveCorner(index, x + way[0] * step, y + way[1] * step);
  });
}

function setUpCorners() {
  all("#framed button").forEach(setUpHandle);
  onClick("read-corners", () => openPuzzles(framing.file, { corners: framing.corners }));
}
