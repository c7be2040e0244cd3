// Drills, one at a time. What is missed comes back soon, on this visit or the next.

/** @typedef {{technique: string, seed: number}} Drill */
/** @typedef {Drill & {wait: number}} Miss It comes back once `wait` other drills have been answered. */

const WAIT_AFTER_MISS = 2;

const drillOutput = new Output("drill");

const practice = {
  /** The drill on show, and the choice in the list that it was dealt for. @type {Drill & {choice: string} | undefined} */
  drill: undefined,
  asked: 0,
  right: 0,
  /** For a browser that keeps nothing. @type {Miss[]} */
  misses: [],
};

/** @returns {Miss[]} */
function keptMisses() {
  const kept = recall("localStorage", "misses");
  return Array.isArray(kept) ? kept.filter((miss) => Number.isInteger(miss?.seed)) : practice.misses;
}

/** The techniques that a choice in the list mixes, or none if it names its own. @param {string} choice */
function mixedBy(choice) {
  const options = /** @type {HTMLOptionElement[]} */ (all("[data-settings=practise] option"));
  const levels = options.find(({ value }) => value === choice)?.dataset.mixes?.split(" ") ?? [];
  return options.filter(({ dataset }) => levels.includes(dataset.level ?? "")).map(({ value }) => value);
}

/** @type {(choice: string) => Drill} */
function dealDrill(choice) {
  const [mixed, seed] = [mixedBy(choice), Math.floor(Math.random() * 2 ** 32)];
  const techniques = mixed.length > 0 ? mixed : [choice];
  const due = keptMisses().find(
    (miss) => miss.wait <= 0 && techniques.includes(miss.technique) && miss.seed !== practice.drill?.seed,
  );
  // In a mixed drill it is the technique that was missed, so that comes back in a new position.
  if (due) return { technique: due.technique, seed: mixed.length > 0 ? seed : due.seed };
  return { technique: techniques[Math.floor(Math.random() * techniques.length)], seed };
}

function drawPractise() {
  const choice = state.settings.practise.technique ?? "";
  if (practice.drill?.choice !== choice) practice.drill = { ...dealDrill(choice), choice };
  const { technique, seed } = practice.drill;
  drillOutput.update({ job: "drill", options: { technique, seed, count: 1, mixed: mixedBy(choice).length > 0 } }, (reply) => {
    showPlayer(drillOutput, reply);
    all("iframe", drillOutput.element)[0].title = say("drill_title");
  });
}

/** Notes how the first try at the drill on show went. @param {boolean} isRight */
function scoreDrill(isRight) {
  if (!practice.drill) return;
  const { technique, seed, choice } = practice.drill;
  const isMixed = mixedBy(choice).length > 0;
  const others = keptMisses().filter((miss) => miss.technique !== technique || (!isMixed && miss.seed !== seed));
  practice.misses = others.map((miss) => ({ ...miss, wait: miss.wait - 1 }));
  if (!isRight) practice.misses.push({ technique, seed, wait: WAIT_AFTER_MISS });
  remember("localStorage", "misses", practice.misses);
  practice.asked += 1;
  practice.right += Number(isRight);
  byId("drill-score").textContent = say("drill_score", { right: practice.right, asked: practice.asked });
}

function setUpPractise() {
  onClick("next-drill", () => {
    const choice = state.settings.practise.technique ?? "";
    practice.drill = { ...dealDrill(choice), choice };
    drawPractise();
  });
  addEventListener("message", ({ source, data }) => {
    if (data.scored && source === currentPlayer()?.contentWindow) scoreDrill(Boolean(data.scored.isRight));
  });
}
