// Keyboards other than the English one, and numbers of two figures.

import assert from "node:assert/strict";
import test from "node:test";
import { address, cell, label, shows, typeIn, visit, withApp } from "./harness.js";

const EMPTY = ".".repeat(81);
const LARGE = ".".repeat(256);

/** A key as the browser reports it. */
const strike = (page, key, code, held = {}) =>
  page.evaluate(
    (event) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true, cancelable: true })),
    { key, code, ...held },
  );

const [SHIFT, NUM_LOCK] = [{ shiftKey: true }, { modifierNumLock: true }];

test("a digit's key writes it, and with Shift marks it", () =>
  withApp({ p: EMPTY, view: "play" }, async (page) => {
    for (const [keyboard, key, code, held, contents] of [
      ["French", "è", "Digit7", {}, "7"],
      ["French", "7", "Digit7", SHIFT, "pencil marks 7"],
      ["Russian", "?", "Digit7", SHIFT, "pencil marks 7"],
      ["Russian", "№", "Digit3", SHIFT, "pencil marks 3"],
      ["a number pad", "7", "Numpad7", NUM_LOCK, "7"],
      ["a number pad on Windows", "Home", "Numpad7", NUM_LOCK, "pencil marks 7"],
      ["a number pad on Linux", "ArrowDown", "Numpad2", { ...SHIFT, ...NUM_LOCK }, "pencil marks 2"],
      ["a number pad on a Mac", "5", "Numpad5", SHIFT, "pencil marks 5"],
    ]) {
      await typeIn(page, 40, "Delete");
      await strike(page, key, code, held);
      assert.equal(await label(page, 40), contents, `${key} on ${keyboard}`);
    }
    await strike(page, "ArrowDown", "Numpad2");
    assert.equal(await cell(page, 49).getAttribute("aria-selected"), "true");
  }));

test("a Russian keyboard undoes, redoes, writes letters and asks for a hint, and a French one undoes", () =>
  withApp({ p: LARGE, view: "play" }, async (page) => {
    await cell(page, 0).click();
    for (const [key, code, held, contents] of [
      ["ф", "KeyA", {}, "A"],
      ["я", "KeyZ", { ctrlKey: true }, "empty"],
      ["н", "KeyY", { ctrlKey: true }, "A"],
      ["z", "KeyW", { ctrlKey: true }, "empty"],
    ]) {
      await strike(page, key, code, held);
      assert.equal(await label(page, 0), contents, key);
    }
    await strike(page, ",", "Slash", SHIFT);
    await page.locator("#hint-card").waitFor();
  }));

test("12 is typed as 1 and 2, as a given, a digit or a mark, and is undone at once", () =>
  withApp({ p: LARGE, symbols: "1-16" }, async (page) => {
    await typeIn(page, 0, "1", "2", "1", "0", "1", "1", "1", "7", "g");
    assert.equal(address(page).p.slice(0, 7), "CAB17G.");
    await visit(page, "Play");
    await typeIn(page, 20, "1", "3", "ArrowRight", "Shift+Digit1", "Shift+Digit4", "ArrowRight", "1", "ArrowRight", "2");
    assert.deepEqual(await Promise.all([20, 21, 22, 23].map((each) => label(page, each))), ["13", "pencil marks 14", "1", "2"]);
    await typeIn(page, 24, "1", "5", "Control+z");
    assert.equal(await label(page, 24), "empty");
    await shows(page, "#announcer", "Undone");
  }));
