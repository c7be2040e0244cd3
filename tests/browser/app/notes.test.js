// Pencil marks that are only notes, and those that rule digits out.

import assert from "node:assert/strict";
import test from "node:test";
import { address, addressHas, label, paste, press, settled, shows, typeIn, withApp } from "./harness.js";

const TINY = "4......3..3.32..";
const X_WING = ".......96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...";

const areNotes = async (page) => {
  await settled(page);
  return page.getByLabel("My marks are only notes").isChecked();
};

async function takeStep(page) {
  await press(page, "List the moves");
  await press(page, "Take this step");
}

test("a digit's two places in a box are no mistake, unless the player says that they are marks", () =>
  withApp({ p: X_WING, view: "play" }, async (page) => {
    await typeIn(page, 11, "Shift+Digit9");
    await typeIn(page, 19, "Shift+Digit9");
    assert.ok(await areNotes(page));
    await press(page, "Get a hint");
    await shows(page, "#hint-title", "Where to look");
    await page.getByLabel("My marks are only notes").uncheck();
    await shows(page, "#hint-title", "a mistake");
    await page.locator("#hint-actions").getByRole("button", { name: "only notes" }).click();
    await shows(page, "#hint-title", "Where to look");
  }));

test("a hinted elimination is struck out beside the notes, is not hinted again, and outlasts Fill marks", () => {
  const m = Array.from(X_WING, (_, index) => ([11, 19].includes(index) ? "9" : ".")).join(" ");
  return withApp({ p: X_WING, m, view: "play" }, async (page) => {
    const takeElimination = async () => {
      await press(page, "List the moves");
      const move = page.locator(".move", { hasText: "removes" }).first();
      const words = await move.locator("summary").innerText();
      await move.evaluate((details) => (details.open = true));
      await move.getByRole("button", { name: "Take this step" }).click();
      return words;
    };
    assert.notEqual(await takeElimination(), await takeElimination());
    assert.equal(address(page).m, m);
    const removed = address(page).x.split(" ");
    const index = removed.findIndex((digits) => digits !== ".");
    assert.match(await label(page, index), new RegExp(`${[...removed[index]].join(" ")} struck out`));
    await press(page, "Fill marks");
    await addressHas(page, "marks", "complete");
    assert.doesNotMatch(await label(page, index), new RegExp(`[${removed[index]}]|struck`));
  });
});

test("Fill marks fills a cell that has a note, and later only a cell that has no marks", () =>
  withApp({ p: TINY, view: "play" }, async (page) => {
    await typeIn(page, 6, "Shift+Digit4");
    await press(page, "Fill marks");
    await addressHas(page, "marks", "complete");
    assert.equal(await label(page, 6), "pencil marks 1 2 4");
    await typeIn(page, 6, "Shift+Digit1", "ArrowLeft", "ArrowLeft", "Delete");
    await press(page, "Fill marks");
    await settled(page);
    assert.deepEqual([await label(page, 6), await label(page, 4)], ["pencil marks 2 4", "pencil marks 1 2"]);
  }));

test("an erased digit leaves every candidate that it hid, whether it was typed, hinted or pasted", () =>
  withApp({ p: TINY, view: "play" }, async (page) => {
    const erase = async (index, marks) => {
      await typeIn(page, index, "Delete");
      assert.ok(!(await areNotes(page)));
      for (const [each, digits] of Object.entries(marks)) assert.equal(await label(page, each), `pencil marks ${digits}`);
    };
    await typeIn(page, 2, "1");
    await press(page, "Fill marks");
    await addressHas(page, "marks", "complete");
    await erase(2, { 2: "1 2", 6: "1 2 4" });
    const marks = address(page).m;
    await takeStep(page);
    assert.equal(address(page).m, marks);
    await paste(page, ":0000:x:..+1....96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...:511::");
    await addressHas(page, "p", X_WING);
    await erase(2, { 0: "1 4 8", 2: "1 4 5 7" });
  }));

test("marks in every empty cell rule digits out, but notes stay notes when the cells without one are filled", () =>
  withApp({ p: "123434122143....", m: ". . . . . . . . . . . . 4 3 2 .", view: "play" }, async (page) => {
    assert.ok(await areNotes(page));
    await typeIn(page, 15, "Shift+Digit1");
    assert.ok(!(await areNotes(page)));
    await press(page, "Undo");
    await typeIn(page, 15, "1");
    assert.ok(await areNotes(page));
  }));
