// Follows a chain or a net line by line. The board then shows only what is known so far.

/** The line that is being followed, or -1 while the whole step is shown. */
let followedLine = -1;

/** For each line of the current step, its paragraphs and items in the sentence. */
let lineBlocks = /** @type {HTMLElement[][]} */ ([]);

const currentLines = () => current.cue.lines ?? [];

function startLines() {
  const blocks = all("#sentence > div > p:not(.aside), #sentence > div > ul > li");
  lineBlocks = currentLines().map((line) => blocks.splice(0, line.blocks));
  byId("lines").hidden = lineBlocks.length === 0;
  if (lineBlocks.length > 0 || followedLine >= 0) followLine(-1);
}

/** @param {number} index */
function followLine(index) {
  followedLine = Math.max(-1, Math.min(index, lineBlocks.length - 1));
  const isFollowing = followedLine >= 0;
  lineBlocks.forEach((blocks, each) => {
    for (const block of blocks) block.classList.toggle("followed", each === followedLine);
  });
  byId("lines").dataset.line = String(followedLine + 1);
  const blanks = { line: followedLine + 1, total: lineBlocks.length };
  byId("line-position").textContent = isFollowing ? say("line", blanks) : "";
  byId("follow").textContent = say(isFollowing ? "stop_following" : "follow");
  byId("previous-line").setAttribute("aria-disabled", String(!isFollowing));
  byId("next-line").setAttribute("aria-disabled", String(followedLine === lineBlocks.length - 1));
  for (const block of lineBlocks[followedLine] ?? []) reveal(byId("sentence"), block);
}

/**
 * The board at a line, or with -1 as the step first shows it.
 * @param {number} index
 */
function drawLine(index) {
  const [lines, whole] = [currentLines(), current.cue.picture ?? {}];
  const known = [];
  for (let at = index; at >= 0; at = lines[at].after ?? -1) known.unshift(lines[at].picture);
  // A short argument, which opens with its links, stays whole while the reader only points at it.
  const staysWhole = followedLine < 0 && pensIn([whole]).some((pen) => pen.startsWith("link"));
  drawBoard(current, index < 0 || staysWhole ? [whole] : known, lines[index]?.picture);
}

/** @param {Event} event */
function lineAt(event) {
  const block = around(event, "li, p");
  return lineBlocks.findIndex((blocks) => block && blocks.includes(block));
}

/** @param {number} index */
function followByHand(index) {
  pause();
  followLine(index);
  drawLine(followedLine);
}

const toggleFollowing = () => followByHand(followedLine < 0 ? 0 : -1);

/** @param {KeyboardEvent} event */
function onLineKey(event) {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || around(event, "select");
  if (isTaken || lineBlocks.length === 0) return;
  // The arrows scroll the page until the reader begins to follow.
  const by = followedLine < 0 ? undefined : { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) followByHand(Math.max(0, followedLine + by));
  else if (event.key.toLowerCase() === "l") toggleFollowing();
  else return;
  event.preventDefault();
}

function setUpLines() {
  const [narration] = all(".narration");
  /** @param {number} index */
  const pointAt = (index) => lineBlocks.length > 0 && drawLine(followedLine < 0 ? index : followedLine);
  narration.addEventListener("mouseover", (event) => pointAt(lineAt(event)));
  narration.addEventListener("mouseleave", () => pointAt(-1));
  narration.addEventListener("click", (event) => {
    if (lineAt(event) >= 0 && getSelection()?.isCollapsed !== false) followByHand(lineAt(event));
  });
  byId("previous-line").addEventListener("click", () => followByHand(followedLine - 1));
  byId("next-line").addEventListener("click", () => followByHand(followedLine + 1));
  byId("follow").addEventListener("click", toggleFollowing);
  document.addEventListener("keydown", onLineKey);
  document.addEventListener("step", startLines);
}
