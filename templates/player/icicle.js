// The icicle chart: each guess as a bar as wide as the steps it lasted, under the guess it lies in.

/** Narrower bars than this share of the whole could not be seen, nor could any inside them. */
const NARROWEST_BAR = 1 / 1500;

/** A bar this wide has room for its name. */
const NAMED_BAR = 1 / 25;

const playhead = html("span", { class: "playhead" });

/** @param {number} number Of steps. */
const percent = (number) => `${((100 * number) / Math.max(lastStep.last, 1)).toFixed(3)}%`;

/** @param {Step} step */
function drawIcicle(step) {
  const chart = document.getElementById("icicle");
  if (!chart) return;
  if (!playhead.isConnected) buildIcicle(chart);
  playhead.style.translate = percent(step.last);
}

/** @param {HTMLElement} chart */
function buildIcicle(chart) {
  /** @type {Map<EventTarget | null, Branch>} */
  const branchOf = new Map();
  let rows = 0;
  /** @param {Branch} branch */
  const add = (branch) => {
    const size = measure(branch);
    const share = size.steps / lastStep.last;
    if (share < NARROWEST_BAR) return;
    const name = branch === root ? say("whole_bar") : claim(guessOf(branch));
    const style = `left:${percent(size.number - 1)};width:${percent(size.steps)};--row:${branch.depth}`;
    const bar = html("i", { class: size.fate, style }, share < NAMED_BAR ? "" : say("bar", { name, ...size }));
    branchOf.set(chart.appendChild(bar), branch);
    rows = Math.max(rows, branch.depth + 1);
    branch.children.forEach(add);
  };
  add(root);
  chart.append(playhead);
  chart.style.setProperty("--rows", String(rows));

  byId("readout").textContent = describe(root);
  chart.addEventListener("pointerover", ({ target }) => {
    byId("readout").textContent = describe(branchOf.get(target) ?? root);
  });
  chart.addEventListener("click", ({ target }) => {
    const branch = branchOf.get(target);
    if (branch) jump(branch.opened);
  });
}
