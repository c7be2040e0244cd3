// Every screen, for every kind of visitor.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, audit } from "../harness.js";
import { CLASSIC, HARD } from "../puzzles.js";
import { address, box, player, press, settled, shows, visit, withApp } from "./harness.js";

const SCREENS = {
  "a laptop": { colorScheme: "light" },
  "a phone, in the dark": { colorScheme: "dark", viewport: PHONE },
};

for (const [name, options] of Object.entries(SCREENS)) {
  test(`every view and dialog passes the audit on ${name}`, () =>
    withApp({ p: CLASSIC, e: `..1${".".repeat(78)}` }, async (page) => {
      for (const view of ["Puzzle", "Watch", "Practise", "Why", "Compare", "My solver", "Play"]) {
        await visit(page, view);
        await settled(page);
        await audit(page);
      }
      for (const control of ["Hint", "Open", "New", "Download", "Share"]) {
        await press(page, control);
        await settled(page);
        await audit(page);
        await page.keyboard.press("Escape");
      }
    }, { ...options, reducedMotion: "reduce" }));
}

test("on a phone, a hint's first words are in view with the whole board", () =>
  withApp({ p: HARD, view: "play" }, async (page) => {
    for (const level of [1, 2, 3]) {
      await page.keyboard.press("?");
      await settled(page);
      const [board, words, bar] = [await box(page, "#board"), await box(page, "#hint p"), await box(page, "nav")];
      assert.ok(board.y >= 0 && board.y + board.height <= words.y && words.y + words.height <= bar.y, `level ${level}`);
    }
  }, { viewport: PHONE }));

test("on a phone, Erase and Undo are in view with a mistake", () =>
  withApp({ p: CLASSIC, e: `..1${".".repeat(78)}`, view: "play" }, async (page) => {
    for (const control of ["Hint", "Show what is right"]) {
      await press(page, control);
      await settled(page);
      for (const selector of ["#erase", "#undo", "#hint-actions button"]) {
        const [{ y, height }, bar] = [await box(page, selector), await box(page, "nav")];
        assert.ok(y >= 0 && y + height <= bar.y, `${selector} after ${control}`);
      }
    }
  }, { viewport: PHONE }));

test("on a phone, Watch has room for the board and its sentence", () =>
  withApp({ p: CLASSIC, a: "backtrack", step: "6" }, async (page) => {
    await shows(player(page), "#position", "Step 6");
    const parts = ["#board", "#sentence", "[data-action=next]"];
    const [board, words, next] = await Promise.all(parts.map((part) => box(player(page), part)));
    assert.ok(board.height >= 300 && words.height >= 100, `${board.height} and ${words.height}`);
    assert.ok(board.y >= 0 && next.y + next.height <= (await box(page, "nav")).y);
  }, { viewport: PHONE }));

test("a browser that is too old is told so, and no other", async () => {
  await withApp({}, async (page) => assert.ok(await page.locator("#old-browser").isHidden()));
  const before = () => (CSS.supports = (feature) => !feature.includes(":has"));
  await withApp({}, (page) => shows(page, "#old-browser:visible", "Firefox 121"), { before });
});

test("on a projector, the board and the type grow", () =>
  withApp({}, async (page) => {
    assert.ok((await page.locator("#board").boundingBox()).height > 700);
    assert.ok(await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize) > 20));
  }, { viewport: { width: 1920, height: 1080 } }));

test("the keyboard alone gets from the first screen to a hint, a cell's reason and a search", () =>
  withApp({ p: "4......3..3.32.." }, async (page) => {
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 80; presses++) {
        await page.keyboard.press("Tab");
        if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      }
      assert.fail(`${selector} cannot be reached`);
    };
    const choose = (selector) => tabTo(selector).then(() => page.keyboard.press("Enter")).then(() => settled(page));
    await choose("[data-start=play]");
    await choose("#ask-hint");
    for (let level = 1; level <= 3; level++) await page.keyboard.press("Enter").then(() => settled(page));
    assert.ok(address(page).e);
    await choose("nav [data-view=why]");
    await tabTo("[role=gridcell]");
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await shows(page, "#report h1", "Why r2c2 is");
    await choose("nav [data-view=watch]");
    await shows(player(page), "#position", /^Steps: /);
    await page.keyboard.press("ArrowRight");
    await shows(player(page), "#position", "Step 1 of");
  }));
