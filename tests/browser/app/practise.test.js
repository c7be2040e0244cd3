// Practise, and the links to it.

import assert from "node:assert/strict";
import test from "node:test";
import { HARD } from "../puzzles.js";
import { address, player, press, settled, shows, withApp } from "./harness.js";

const exerciseOf = async (page) => JSON.parse(await player(page).locator(".pad").getAttribute("data-exercise")).exercise;

async function answerRightly(page) {
  const [, digit, row, column] = /(\d)@r(\d)c(\d)/.exec((await exerciseOf(page)).right.exact).map(Number);
  await player(page).locator(`[data-cell="${row * 9 + column - 10}"]`).click();
  await player(page).locator(`[data-digit="${digit}"]`).click();
}

async function next(page) {
  await press(page, "Next");
  await settled(page);
}

test("a drill that is missed comes back after two others, though the page is loaded again", () =>
  withApp({ view: "practise", technique: "x-wing" }, async (page) => {
    const missed = await exerciseOf(page);
    await player(page).getByText("The step", { exact: true }).click();
    await shows(page, "#drill-score", "0 of 1 right");
    for (const score of ["1 of 2", "2 of 3"]) {
      await next(page);
      assert.notDeepEqual(await exerciseOf(page), missed);
      await answerRightly(page);
      await shows(page, "#drill-score", score);
    }
    await page.reload();
    assert.deepEqual(await exerciseOf(page), missed);
  }));

test("a mixed drill does not name its technique", () =>
  withApp({ view: "practise", technique: "medium" }, async (page) => {
    const { technique } = await exerciseOf(page);
    await shows(player(page), ".ask", "Find the easiest step");
    assert.ok(!(await player(page).locator("main").innerText()).includes(technique));
  }));

test("the report leads to the drill of the technique that it names", () =>
  withApp({ p: HARD, view: "why" }, async (page) => {
    await page.getByRole("button", { name: /^Practise / }).first().click();
    assert.equal((await exerciseOf(page)).key, address(page).technique);
  }));
