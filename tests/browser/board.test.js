// The board that the player draws, against an independent replay of the log.

import assert from "node:assert/strict";
import test from "node:test";
import { render, whydoku, withPage } from "./harness.js";
import { HARD, sparse } from "./puzzles.js";
import { candidates, replay } from "./replay.js";

/** Goes to a step by its link, and reads what the page then shows. */
function look(page, number) {
  return page.evaluate(async (number) => {
    location.hash = `step=${number}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    const texts = (selector, within = document) => [...within.querySelectorAll(selector)].map((each) => each.textContent);
    const values = (selector, within) => texts(selector, within).map((symbol) => parseInt(symbol, 17));
    const cells = [...document.querySelectorAll("#board [role=row] > div")].map((cell) => ({
      digit: values("b.digit, i.deduced", cell)[0] ?? 0,
      isWiped: cell.querySelector("s.digit") !== null,
      marks: values(".marks > i:not(.gone)", cell).sort((a, b) => a - b),
      struck: values(".marks > s", cell),
    }));
    const count = (selector) => document.querySelectorAll(selector).length;
    const [strong, weak, houses] = ["#board .link.strong", "#board .link.weak", "#board .house"].map(count);
    return { cells, strong, weak, houses, depth: count("#stack li"), running: count("#code [aria-current=step]") };
  }, number);
}

/** The first step of each kind, and a dozen more from all over the search, in no order. */
function sample(steps) {
  const kindOf = ({ event }) => event.technique ?? event.event;
  const firsts = steps.filter((step, index) => steps.findIndex((other) => kindOf(other) === kindOf(step)) === index);
  const others = Array.from({ length: 12 }, (_, index) => steps[(index * 7919) % steps.length]);
  return new Set([...firsts, ...others, steps.at(-1)]);
}

function checkStep(shown, step) {
  const where = `at step ${step.number}`;
  assert.deepEqual(shown.cells.map(({ digit }) => digit), step.digits, `digits ${where}`);
  assert.equal(shown.depth, step.guesses.length, `open guesses ${where}`);
  assert.equal(shown.running, 1, `lit lines ${where}`);
  // A pattern that places a digit is drawn before the digit wipes out candidates.
  if (shown.cells.some(({ digit, marks }) => digit && marks.length > 0)) return;
  const expected = candidates(step).map((marks, cell) => (shown.cells[cell].isWiped ? [] : marks));
  assert.deepEqual(shown.cells.map(({ marks }) => marks), expected, `candidates ${where}`);
}

const CASES = [
  ...["backtrack", "blocks", "forward", "mrv", "propagate", "dlx", "logic"].map((name) => [name, "9×9", HARD]),
  ["logic", "9×9 with singles alone", HARD, "--techniques", "singles"],
  ["backtrack", "4×4", sparse(4, 2)],
  ["blocks", "6×6", sparse(6, 2)],
  ["mrv", "12×12", sparse(12, 3), "--shuffle", "1"],
  ["dlx", "16×16", sparse(16, 4)],
];

for (const [algorithm, size, puzzle, ...flags] of CASES) {
  test(`the board follows the log: ${algorithm}, ${size}`, async () => {
    const log = whydoku(["trace", "-a", algorithm, "--max-events", "3000", "--max-guesses", "100000", ...flags, puzzle]);
    await withPage(render(["render"], log), {}, async (page) => {
      for (const step of sample(replay(log))) checkStep(await look(page, step.number), step);
    });
  });
}

test("a pattern is drawn with its houses, its links and its eliminations", async () => {
  const log = whydoku(["trace", HARD]);
  const steps = replay(log);
  const isPattern = ({ event }) => event.technique && !/single|full-house/.test(event.technique);
  assert.ok(steps.some(({ event }) => event.figure?.links), "the puzzle needs a technique with links");
  await withPage(render(["render"], log), {}, async (page) => {
    for (const step of steps.filter(isPattern)) {
      const { links = [], houses = [] } = step.event.figure;
      const shown = await look(page, step.number);
      const strong = links.filter((link) => link.strong).length;
      assert.deepEqual([shown.strong, shown.weak, shown.houses], [strong, links.length - strong, houses.length]);
      const before = steps[steps.indexOf(step) - 1] ?? { digits: step.digits, gone: [] };
      if (String(before.digits) !== String(step.digits)) continue;
      const struck = shown.cells.flatMap(({ struck }, cell) => struck.map((digit) => `${cell}=${digit}`));
      assert.deepEqual(struck.sort(), step.gone.slice(before.gone.length).sort());
    }
  });
});
