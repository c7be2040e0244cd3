// The pages of `why`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPage, HOSTILE_TITLE, PHONE, render, whydoku, withPage } from "./harness.js";

const X_WING = ".......96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...";
const EXTREME = "9........6...2.5....1...23..8......23.....7....95...18..36.8.5.....79..6.7..5....";

/** @param {string} name */
const sample = (name) => new URL(`../formats/bad/${name}.txt`, import.meta.url).pathname;

const REPORTS = {
  "a hard puzzle": [X_WING],
  "an extreme puzzle": [EXTREME],
  "one cell": [X_WING, "--cell", "r5c5"],
  "no solution": [sample("wrong-given")],
  "several solutions": [sample("missed-given")],
  "a player's mistake": [sample("pm-true-candidate-erased")],
  "an empty 16×16 grid": [".".repeat(256)],
};

for (const [name, args] of Object.entries(REPORTS)) {
  test(`the report on ${name} is a sound page`, () => checkPage(render(["why", ...args])));
}

test("a title stays text", () =>
  withPage(render(["why"], `${X_WING} # A ${HOSTILE_TITLE} Z\n`), {}, async (page) => {
    assert.equal(await page.locator("header .eyebrow").textContent(), `A ${HOSTILE_TITLE} Z`);
  }));

test("the chart has a bar for each step, as tall as its open moves, and fits a phone", () =>
  withPage(render(["why", X_WING]), { viewport: PHONE }, async (page) => {
    /** @type {{ open_moves: number }[]} */
    const steps = JSON.parse(whydoku(["why", X_WING, "--format", "json"])).solve.steps;
    const bars = await page
      .locator(".route .open")
      .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().toJSON()));
    const unit = bars[0].height / steps[0].open_moves;
    assert.deepEqual(
      bars.map((bar) => Math.round(bar.height / unit)),
      steps.map((step) => step.open_moves),
    );
    assert.ok(bars.every((bar) => bar.width >= 1 && bar.right <= PHONE.width));
  }));
