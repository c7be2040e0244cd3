// Variants: opening them, ticking and drawing their rules, and every view under them.

import assert from "node:assert/strict";
import test from "node:test";
import { HOSTILE_TITLE, PHONE, audit, whydoku } from "../harness.js";
import { CLASSIC } from "../puzzles.js";
import {
  address, addressHas, cell, label, openTab, paste, player, press, saved, settled, shows, typeIn, visit, withApp,
} from "./harness.js";

const EMPTY = ".".repeat(16);
const make = (rules, ...more) => whydoku(["generate", "--rules", rules, "--seed", "1", ...more]).trim();
const centre = (page, index) => cell(page, index).boundingBox().then((it) => [it.x + it.width / 2, it.y + it.height / 2]);

async function drag(page, first, ...others) {
  // A change of rules draws the board afresh.
  await settled(page);
  await page.mouse.move(...(await centre(page, first)));
  await page.mouse.down();
  for (const index of others) await page.mouse.move(...(await centre(page, index)));
  await page.mouse.up();
  await settled(page);
}

/** The rules that the command line finds in the page's address. */
const rulesIn = (page) => JSON.parse(whydoku(["trace", "-a", "dlx", page.url()]).split("\n")[0]).rules;

test("a ticked rule changes the clashes, the marks and the count, and Undo takes it back", () =>
  withApp({ p: "1.........1....." }, async (page) => {
    await press(page, "Rules");
    await page.getByLabel("Diagonal ╲").check();
    await shows(page, "#count", "The diagonal has 1 twice");
    await settled(page);
    assert.equal(await label(page, 10), "1, given, clashes");
    await press(page, "Undo");
    await settled(page);
    assert.deepEqual([address(page).p, await label(page, 10)], ["1.........1.....", "1, given"]);

    await page.locator("#ticks").getByLabel("Anti-knight").check();
    await settled(page);
    await visit(page, "Play");
    await shows(page, "#rule-words", "knight’s move");
    await press(page, "Fill marks");
    await typeIn(page, 1, "2");
    await settled(page);
    assert.equal(await label(page, 7), "pencil marks 1 3 4");
  }));

test("cages are drawn by mouse and by key, and a sum that cannot be is pointed at", () =>
  withApp({ p: EMPTY, view: "rules" }, async (page) => {
    await page.getByLabel("Killer cages").check();
    await drag(page, 0, 3);
    await page.keyboard.type("10");
    await drag(page, 4, 8);
    await page.keyboard.type("9");
    await shows(page, "#rule-faults", "cannot add up to 9");
    assert.equal(await page.locator("#board .broken").count(), 2);
    await audit(page);
    await page.keyboard.type("7");
    await settled(page);
    for (const key of ["ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown", "6"]) await page.keyboard.press(key);
    await settled(page);
    const cages = [["r1c1 r1c2 r1c3 r1c4", 10], ["r2c1 r3c1", 7], ["r3c2 r3c3 r4c3", 6]];
    assert.deepEqual(rulesIn(page).cages.map(({ cells, sum }) => [cells.join(" "), sum]), cages);
    await shows(page, "#count", "solution");
    await page.keyboard.press("Shift+Delete");
    await settled(page);
    assert.equal(rulesIn(page).cages.length, 2);

    await visit(page, "Play");
    await typeIn(page, 4, "1");
    await settled(page);
    assert.equal(await label(page, 4), "1, clashes, in the 7 cage at r2c1");
  }));

test("on a phone, a finger draws a cage or taps one, and the pad types its sum", () =>
  withApp({ p: EMPTY, view: "rules" }, async (page) => {
    await page.getByLabel("Killer cages").tap();
    const session = await page.context().newCDPSession(page);
    for (const [type, index] of [["touchStart", 0], ["touchMove", 4], ["touchMove", 5], ["touchEnd", 5]]) {
      const [x, y] = await centre(page, index);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x, y }] });
    }
    await page.locator("#sum-pad").getByRole("button", { name: "8" }).tap();
    for (const index of [2, 3]) await settled(page).then(() => cell(page, index).tap());
    await settled(page);
    assert.deepEqual(rulesIn(page).cages, [{ cells: ["r1c1", "r2c1", "r2c2"], sum: 8 }, { cells: ["r1c3", "r1c4"] }]);
    await audit(page);
  }, { viewport: PHONE, hasTouch: true, colorScheme: "dark" }));

test("a half-drawn jigsaw is kept, and is solved as nothing else", () =>
  withApp({ p: "4......3..3.32..", view: "rules" }, async (page) => {
    await page.getByLabel("Jigsaw regions").check();
    await drag(page, 4, 0, 2);
    await drag(page, 3, 7, 5);
    await shows(page, "#rule-faults", "r3c1 is in no region");
    const other = await openTab(page.context(), { ...address(page), view: "watch", a: "logic" });
    await shows(other, "#watched", "The rules are not finished");
    await visit(other, "Play");
    await shows(other, "#count", "Rules not finished");
    await other.close();
    await drag(page, 8, 9, 13, 12);
    await drag(page, 10, 11, 15, 14);
    assert.deepEqual(rulesIn(page).regions[0], ["r1c1", "r1c2", "r1c3", "r2c1"]);

    await page.getByLabel("Extra regions").check();
    for (const index of [0, 3, 12]) await drag(page, index);
    await shows(page, "#rule-faults", "has 3 cells");
    await drag(page, 15);
    assert.deepEqual(rulesIn(page).extra_regions, [["r1c1", "r1c4", "r4c1", "r4c4"]]);
  }));

test("every view takes a pasted killer, and its downloads are the command line's", () =>
  withApp({}, async (page) => {
    const killer = make("killer", "--size", "6");
    await paste(page, whydoku(["convert", "--to", "f-puzzles", killer]));
    await addressHas(page, "p", killer);
    await shows(page, "#count", "One solution");
    await visit(page, "Watch");
    await player(page).locator("#board [data-pen^=cage]").first().waitFor({ state: "attached" });
    for (const [view, output] of [["Why", "#report"], ["Compare", "#comparison"]]) {
      await visit(page, view);
      await settled(page);
      assert.deepEqual([await page.locator(`${output} h1`).count(), await page.locator(`${output} .fault`).count()], [1, 0]);
    }
    await press(page, "Download");
    const log = await saved(page, () => page.click("[data-download=log]"));
    assert.equal(log, whydoku(["trace", "-a", "backtrack", killer]));
    await visit(page, "Play");
    await press(page, "List the moves");
    await page.locator("#hint .move").first().waitFor();
    await press(page, "Share");
    await page.waitForFunction((line) => document.getElementById("converted").value.trim() === line, killer);
  }));

test("a game is kept with its rules, apart from one of the same givens without them", () =>
  withApp({ p: CLASSIC, view: "play" }, async (page) => {
    await typeIn(page, 2, "4");
    await visit(page, "Puzzle");
    await press(page, "Rules");
    await page.locator("#ticks").getByLabel("Windoku").check();
    await settled(page);
    await visit(page, "Play");
    await typeIn(page, 3, "6");
    const later = await openTab(page.context(), {});
    assert.equal(address(later).p, address(page).p);
    assert.equal(rulesIn(later).extra_regions.length, 4);
    assert.equal(await later.locator("#offered-games li").count(), 2);
  }));

test("New makes a variant, or an empty grid to draw one on", () =>
  withApp({}, async (page) => {
    await press(page, "New");
    for (const name of ["6×6", "Diagonals", "Jigsaw"]) await page.locator("#new").getByLabel(name, { exact: true }).check();
    await press(page, "Make a puzzle");
    await shows(page, "#rule-words", "diagonals");
    assert.equal(rulesIn(page).regions.length, 6);
    await press(page, "New");
    await press(page, "Start from an empty grid");
    await settled(page);
    assert.deepEqual(rulesIn(page), { size: 6, diagonal_down: true, diagonal_up: true });
    assert.ok(await page.getByLabel("Jigsaw regions").isChecked());
  }));

test("what a link says of its rules stays in view, as text", () =>
  withApp({ p: CLASSIC, words: HOSTILE_TITLE, a: "logic" }, async (page) => {
    await shows(page, "#stated:visible", HOSTILE_TITLE);
    await visit(page, "Play");
    await press(page, "Put these words away");
    assert.deepEqual([await page.locator("#stated").isHidden(), address(page).words], [true, undefined]);
  }));
