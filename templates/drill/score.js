// Counts the drills that were right at the first try. To look at the step before answering is a miss.
{
  const score = /** @type {HTMLElement} */ (document.getElementById("score"));
  /** @type {Map<Element, boolean>} */
  const results = new Map();

  /** @type {(drill: Element, isRight: boolean) => void} */
  const record = (drill, isRight) => {
    if (results.has(drill)) return;
    results.set(drill, isRight);
    const right = [...results.values()].filter(Boolean).length;
    score.textContent = withBlanks(score.dataset.words ?? "", { right, asked: results.size });
    document.dispatchEvent(new CustomEvent("scored", { detail: { isRight } }));
  };

  for (const drill of document.querySelectorAll(".drill")) {
    drill.addEventListener("answered", (event) => record(drill, /** @type {CustomEvent} */ (event).detail.isRight));
    drill.querySelector(":scope > details:last-of-type")?.addEventListener("toggle", () => record(drill, false));
  }
}
