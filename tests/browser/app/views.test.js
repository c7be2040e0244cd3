// Long work, Play and Why.

import assert from "node:assert/strict";
import test from "node:test";
import { whydoku } from "../harness.js";
import { AGAINST_BACKTRACKING, CLASSIC, HARD } from "../puzzles.js";
import { address, box, cell, digits, press, settled, shows, visit, withApp } from "./harness.js";

const EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const TINY = "4......3..3.32..";
/** It has no single. */
const STUCK = ".74....96.319.8274.924.75..1678359429..7..68..4869..57..6...7.97..2.946.419.76.2.";

test("long work shows its progress, leaves the page alive, and can be cancelled", () =>
  withApp({ p: AGAINST_BACKTRACKING, a: "backjump", "max-guesses": "all", digits: "low" }, async (page) => {
    await shows(page, "#busy", /[\d,]{5,} guesses/);
    await press(page, "Cancel");
    await shows(page, "#watched", "Cancelled");
    await press(page, "Try again");
    await shows(page, "#busy", "Solving");
    await visit(page, "Play");
    await press(page, "Get a hint");
    await shows(page, "#hint", "Look");
    assert.equal(await digits(page), AGAINST_BACKTRACKING);
  }));

test("a worker that dies leaves the puzzle in place, says so, and is replaced", () =>
  withApp({ p: CLASSIC }, async (page) => {
    const trap = () => (TextEncoder.prototype.encode = () => new WebAssembly.Memory({ initial: 1 << 20 }));
    for (const worker of page.workers()) await worker.evaluate(trap);
    await visit(page, "Why");
    await shows(page, "#report", "Your puzzle is as you left it");
    assert.equal(await digits(page), CLASSIC);
    await press(page, "Try again");
    await shows(page, "#report h1", /Easy/);
  }));

test("a player writes digits and marks, undoes them, and cannot change a given", () =>
  withApp({ p: TINY, view: "play" }, async (page) => {
    await cell(page, 0).click();
    await page.keyboard.press("1");
    await shows(page, "#message", "is a given");
    for (const key of ["ArrowRight", "3", "ArrowRight", "Shift+Digit1", "Space", "2"]) await page.keyboard.press(key);
    assert.equal(await cell(page, 2).getAttribute("aria-label"), "Row 1, column 3: pencil marks 1 2");
    for (const key of ["Control+z", "Control+z", "Control+z", "Control+y"]) await page.keyboard.press(key);
    assert.deepEqual(address(page), { p: TINY, e: ".3..............", view: "play" });
    await settled(page);
    await press(page, "Fill marks");
    assert.equal(await cell(page, 4).getAttribute("aria-label"), "Row 2, column 1: pencil marks 1 2");
  }));

test("a hint points out a mistake first, then comes in three levels", () =>
  withApp({ p: TINY, e: ".1..............", view: "play" }, async (page) => {
    await press(page, "Get a hint");
    await shows(page, "#hint", "r1c2");
    assert.match(await cell(page, 1).getAttribute("aria-label"), /a mistake/);
    await press(page, "Show what is right");
    await press(page, "Undo the mistake");
    const squeezed = (text) => text.replace(/\s+/g, "");
    for (const [level, control] of [[1, "Get a hint"], [2, "What do I look for?"], [3, "Show the step"]]) {
      await press(page, control);
      await settled(page);
      const words = await page.locator("#hint section").innerText();
      assert.ok(squeezed(whydoku(["hint", "--level", `${level}`, TINY])).includes(squeezed(words)), words);
      assert.equal(await page.locator("#board svg:not([aria-hidden])").count(), level === 3 ? 1 : 0);
    }
    await press(page, "Take this step");
    assert.equal(address(page).e.replaceAll(".", "").length, 1);
  }));

test("without pencil marks, a hint comes a step at a time and ends in a digit", () =>
  withApp({ p: STUCK, view: "play" }, async (page) => {
    for (const control of ["Get a hint", "What do I look for?", "Show the step"]) await press(page, control);
    const [step, picture] = [page.locator("#hint section:visible"), () => page.locator("#board svg").innerHTML()];
    await shows(page, "#hint section:visible", "Step 1 of");
    const [count, first] = [await page.locator("#hint section").count(), await picture()];
    await page.keyboard.press("?");
    assert.match(await step.textContent(), /Step 2 of/);
    assert.notEqual(await picture(), first);
    await press(page, "Back a step");
    assert.equal(await picture(), first);
    for (let shown = 1; shown < count; shown++) await press(page, "Next step");
    assert.match(await step.textContent(), /Single/);
    await press(page, "Write the digit");
    assert.equal(address(page).e.replaceAll(".", "").length, 1);
  }));

test("Why makes a puzzle easier and harder, and Undo takes that back", () =>
  withApp({ p: STUCK, view: "why" }, async (page) => {
    await shows(page, "#report h1", /^\s*Hard/);
    await press(page, "Easier");
    await shows(page, "#report h1", /^\s*Medium/);
    await shows(page, "#message", /Givens added: r\dc\d/);
    await press(page, "Undo");
    await shows(page, "#report h1", /^\s*Hard/);
    assert.equal(address(page).p, STUCK);
    await press(page, "Harder");
    await shows(page, "#report h1", /^\s*Expert/);
  }));

test("a rating with nested chains is a click away", () =>
  withApp({ p: EASTER_MONSTER, view: "why" }, async (page) => {
    await settled(page);
    await page.getByRole("button", { name: "Work out" }).first().click();
    await shows(page, "#report main", /\b11\.\d\b/);
  }));

test("a drawing lies exactly on the board", () =>
  withApp({ p: CLASSIC, view: "why" }, async (page) => {
    const [drawn, board] = [await box(page, ".pictured #board .d-paper"), await box(page, '[data-cell="0"]')];
    const grid = { ...board, width: 9 * board.width, height: 9 * board.height };
    for (const edge of ["x", "y", "width", "height"]) assert.ok(Math.abs(drawn[edge] - grid[edge]) < 2, edge);
  }));

test("the available moves are listed, each is seen on the board, and one is taken", () =>
  withApp({ p: CLASSIC, view: "play", techniques: "basics" }, async (page) => {
    await press(page, "List the moves");
    const pictures = new Set();
    for (const index of [1, 2, 3]) {
      await page.locator(".move summary").nth(index).click();
      await page.waitForFunction(() => document.querySelectorAll(".move[open]").length === 1);
      pictures.add(await page.locator("#board svg").innerHTML());
    }
    assert.equal(pictures.size, 3);
    const [, row, column, digit] = (await page.locator(".move[open] summary").innerText()).match(/r(\d)c(\d)=(\d)/);
    await press(page, "Take this step");
    assert.equal((await digits(page))[(row - 1) * 9 + (column - 1)], digit);
  }));

test("the last digit is cheered", () =>
  withApp({ p: "123434122143432.", view: "play" }, async (page) => {
    await cell(page, 15).click();
    await page.keyboard.press("1");
    await shows(page, "#solved", "Solved");
  }));

test("Why says why it is hard, and why a clicked cell holds its digit", () =>
  withApp({ p: HARD, view: "why" }, async (page) => {
    await shows(page, "#report", /hardest technique/i);
    assert.doesNotMatch(await page.locator("#report main").innerText(), /run whydoku|--[a-z]/i);
    await cell(page, 1).click();
    await shows(page, "#report h1", `Why r1c2 is ${whydoku(["solve", HARD])[1]}`);
    await press(page, "The whole puzzle");
    await shows(page, "#report", /hardest technique/i);
  }));

test("a mend is applied with a click", async () => {
  for (const [p, mend] of [[CLASSIC.replace("53.", "531"), /^Change/], ["4......3........", /^Add/]]) {
    await withApp({ p, view: "why" }, async (page) => {
      await page.getByRole("button", { name: mend }).first().click();
      await shows(page, "#count", "One solution");
      await press(page, "Undo");
      assert.equal(address(page).p, p);
    });
  }
});

test("a search of clashing givens leads to what is wrong", () =>
  withApp({ p: "44.....3..3.32..", a: "backtrack" }, async (page) => {
    await press(page, "See what is wrong");
    await shows(page, "#report", "has the digit 4 twice");
  }));
