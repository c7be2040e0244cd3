// A puzzle's rules: what the library makes of their text, and the ticks that change them.

/** @typedef {{cells: string[], sum?: number}} Group A cage or a region, by the names of its cells. */

/**
 * See `RuleSet` in src/grid/rules/set.rs. It may be half drawn.
 * @typedef {{size: number, regions?: string[][], extra_regions?: string[][], cages?: Group[]} & Record<string, unknown>} RuleSet
 */

/**
 * @typedef {object} Ruling
 * @property {RuleSet} set
 * @property {{kind: string, message: string, cells: number[]}[]} faults The regions and cages that make no sense yet.
 * @property {string} words What they add to the classic rules, as markup.
 * @property {string} [board] An empty board, with all of the rules that makes sense.
 */

/** The library's last answer, and the request that it was to. @type {Ruling & {request: string} | undefined} */
let lastRuling;

/** @param {Position} position */
const rulesRequest = (position) => ({ job: "rules", options: { size: sizeOf(position).side, text: position.rules } });

/** Of the position on the board, once the library has answered. @returns {Ruling | undefined} */
function ruling() {
  if (!state.position.rules) return { set: { size: sizeOf(state.position).side }, faults: [], words: "" };
  return lastRuling?.request === JSON.stringify(rulesRequest(state.position)) ? lastRuling : undefined;
}

/** Only the library can write rules as text, so each edit waits for the one before. */
let ruleEdits = Promise.resolve();

/** What the last edit made, if it changed anything. @type {Position | undefined} */
let lastEdited;

/**
 * @param {(set: RuleSet) => RuleSet} edit
 * @param {boolean} [amends] Whether it is one step of undo with the edit before.
 */
function editRules(edit, amends = false) {
  const apply = async () => {
    await answered.rules;
    const [before, set] = [state.position, ruling()?.set];
    if (!set) return;
    const { facts } = await runners.rules.run({ job: "write-rules", options: { set: edit(set) } });
    if (state.position !== before) return;
    if (amends && before === lastEdited) restore("past");
    lastEdited = facts.text === (before.rules ?? "") ? undefined : withRules(before, facts.text);
    change(lastEdited ?? before);
  };
  const applied = (ruleEdits = ruleEdits.then(apply).catch(notifyOf));
  byId("ticks").setAttribute("aria-busy", "true");
  applied.then(() => {
    if (applied !== ruleEdits) return;
    byId("ticks").setAttribute("aria-busy", "false");
    drawRules();
  });
}

/** @type {(regions: string[][] | undefined, wanted: string[]) => boolean} */
const hasRegion = (regions, wanted) => Boolean(regions?.some((cells) => String(cells) === String(wanted)));

/** @type {(set: RuleSet, tick: string) => boolean} */
function isTicked(set, tick) {
  const { windows, tall } = sizeOf(state.position);
  if (tick === "windoku") return Boolean(windows?.every((cells) => hasRegion(set.extra_regions, cells)));
  return tick === "tall" ? Boolean(tall?.every((cells) => hasRegion(set.regions, cells))) : Boolean(set[tick]);
}

/** @type {(set: RuleSet, tick: string, isOn: boolean) => RuleSet} */
function withTick(set, tick, isOn) {
  const { windows, tall } = sizeOf(state.position);
  if (tick === "tall") return { ...set, regions: (isOn && tall) || [] };
  if (tick !== "windoku") return { ...set, [tick]: isOn };
  const others = (set.extra_regions ?? []).filter((cells) => !hasRegion(windows ?? [], cells));
  return { ...set, extra_regions: [...((isOn && windows) || []), ...others] };
}

const tickBoxes = () => /** @type {HTMLInputElement[]} */ (all("#ticks input"));

/** The rules in words beside the board, and the view that changes them. */
function drawRules() {
  const [{ position, view }, known] = [state, ruling()];
  byId("stated-words").textContent = position.words ?? "";
  byId("stated").hidden = !position.words || view === "practise" || view === "solver";
  byId("rules-in-brief").hidden = !position.rules || !["puzzle", "play"].includes(view);
  byId("classic-rules").hidden = !position.rules;
  for (const part of all(".needs-rules")) part.hidden = !position.rules;
  if (!known || byId("ticks").getAttribute("aria-busy") === "true") return;

  const [{ set, faults, words }, { windows, tall }] = [known, sizeOf(position)];
  const problems = faults.slice(0, 1).map(({ message }) => say("unfinished_rules", { fault: message }));
  byId("rule-words").replaceChildren(problems[0] ?? rendered(words));
  byId("rules-so-far").replaceChildren(position.rules ? rendered(words) : say("classic_rules"));
  byId("rule-faults").replaceChildren(...problems.map((problem) => html("p", { class: "notice" }, problem)));
  for (const box of tickBoxes()) {
    box.checked = isTicked(set, box.value);
    box.closest("label")?.toggleAttribute("hidden", { windoku: windows, tall }[box.value] === null);
  }
}

function setUpRules() {
  for (const box of tickBoxes()) {
    box.addEventListener("change", () => {
      const { value, checked } = box;
      editRules((set) => withTick(set, value, checked));
    });
  }
  onClick("classic-rules", () => change(withRules(state.position, "")));
  onClick("close-stated", () => change({ ...state.position, words: null }));
}
