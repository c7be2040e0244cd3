// My solver.

import assert from "node:assert/strict";
import test from "node:test";
import { whydoku } from "../harness.js";
import { address, drop, paste, player, press, saved, shows, withApp } from "./harness.js";

const TINY = "4......3..3.32..";
const CLASHING_RUN = `${TINY}\ntrying 4\n44.....3..3.32..\n441....3..3.32..\n`;

test("a pasted run opens at its fault, survives a reload, and can be saved", () =>
  withApp({ view: "solver" }, async (page) => {
    await paste(page, CLASHING_RUN);
    await shows(player(page), "#sentence", /board 2/i);
    await page.reload();
    await shows(player(page), "#sentence", /board 2/i);
    assert.ok((await saved(page, () => press(page, "Save page"))) === whydoku(["check", "--format", "html"], CLASHING_RUN));
  }));

test("the example has a bug, and what is no run is refused", () =>
  withApp({ view: "solver" }, async (page) => {
    await press(page, "Try a buggy example");
    await shows(player(page), "#sentence", /erase/);
    await press(page, "Another run");
    assert.equal(await page.inputValue("#printed"), "");
    await drop(page, Buffer.from("no boards here"));
    await page.locator("#run .fault").waitFor();
  }));

test("a log that is dropped anywhere plays", () =>
  withApp({}, async (page) => {
    await drop(page, Buffer.from(whydoku(["trace", "-a", "backtrack", TINY])));
    await player(page).locator("[data-action=last]").click();
    await shows(player(page), "#sentence", "22 guesses");
    assert.equal(address(page).view, "solver");
  }));
