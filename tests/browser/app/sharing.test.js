// Downloads, addresses and the course.

import assert from "node:assert/strict";
import test from "node:test";
import { whydoku } from "../harness.js";
import { CLASSIC, HARD } from "../puzzles.js";
import {
  address, addressHas, cell, digits, home, paste, player, press, saved, settled, shows, visit, withApp,
} from "./harness.js";

test("each download has the command line's bytes", () =>
  withApp({ p: HARD, a: "mrv", shuffle: "7" }, async (page) => {
    const search = ["-a", "mrv", "--shuffle", "7", HARD];
    for (const [kind, format, command] of [
      ["page", "html", ["explain", ...search, "--format", "html"]],
      ["article", "html", ["explain", ...search, "--format", "html", "--layout", "article"]],
      ["worksheet", "md", ["explain", ...search, "--format", "markdown", "--layout", "worksheet"]],
      ["log", "html", ["trace", ...search]],
      ["post", "txt", ["explain", "--format", "eureka", HARD]],
      ["why", "txt", ["why", HARD]],
    ]) {
      await press(page, "Download");
      await page.locator(`#formats [value=${format}]`).check();
      assert.ok((await saved(page, () => page.click(`[data-download=${kind}]`))) === whydoku(command), kind);
    }
  }));

test("the picture in view is saved", () =>
  withApp({ p: CLASSIC, a: "backtrack", step: "6" }, async (page) => {
    const picture = await saved(page, () => press(page, "Save picture"));
    assert.equal(picture, whydoku(["figure", "-a", "backtrack", "--step", "6", CLASSIC]));
    await visit(page, "Why");
    await page.locator(".pictured #board").waitFor();
    assert.match(await saved(page, () => page.click("#save-board")), /^<svg[^>]*xmlns=/);
  }));

test("in Play, the saved picture has the digits and notes in view, and no others", () =>
  withApp({ p: "4......3..3.32..", e: ".3".padEnd(16, "."), m: `. 1 123${" .".repeat(13)}`, view: "play" }, async (page) => {
    await settled(page);
    await press(page, "Download");
    const picture = await saved(page, () => page.click("[data-download=picture]"));
    const written = await page.evaluate((file) => {
      const drawing = new DOMParser().parseFromString(file, "image/svg+xml");
      const inCell = (index) => [...drawing.querySelectorAll(`[data-square="${index}"] text`)].map((text) => text.textContent);
      return [0, 1, 2, 3].map((index) => inCell(index).join("").trim());
    }, picture);
    assert.deepEqual(written, ["4", "3", "12", ""]);
  }));

test("a link opens at its step, the address follows the player, and reload and Back work", () =>
  withApp({ p: CLASSIC, a: "backtrack", step: "120" }, async (page) => {
    await shows(player(page), "#position", "Step 120 of");
    await page.keyboard.press("ArrowRight");
    await addressHas(page, "step", "121");
    await page.reload();
    await shows(player(page), "#position", "Step 121 of");
    await page.evaluate(() => (location.hash = location.hash.replace("step=121", "step=7")));
    await shows(player(page), "#position", "Step 7 of");
    await visit(page, "Why");
    await shows(page, "#report h1", /Easy/);
    await page.evaluate(() => history.back());
    await shows(player(page), "#position", "Step 7 of");
    await page.evaluate(() => history.back());
    await shows(player(page), "#position", "Step 121 of");
    await press(page, "Share");
    assert.equal(await page.inputValue("#link"), `${home}index.html#p=${CLASSIC}&a=backtrack&step=121`);
  }));

test("work in progress survives a reload with its undo, and a visit with no address", () =>
  withApp({ p: HARD, view: "play" }, async (page) => {
    await cell(page, 1).click();
    for (const key of ["2", "ArrowRight", "Shift+Digit4"]) await page.keyboard.press(key);
    const before = address(page);
    await page.reload();
    assert.equal(await cell(page, 2).getAttribute("aria-label"), "Row 1, column 3: pencil marks 4");
    await press(page, "Undo");
    assert.equal(address(page).m, undefined);
    await press(page, "Redo");
    await page.goto(`${home}index.html`);
    await visit(page, "Play");
    assert.deepEqual(address(page), before);
  }));

test("a link never ends in punctuation", async () => {
  const endings = [{ p: `4${".".repeat(15)}` }, ...["Why?", "a_", "(a)", "a-", "a*", "a,", "a "].map((t) => ({ p: HARD, t }))];
  await withApp({}, async (page) => {
    for (const settings of endings) {
      await page.evaluate((hash) => (location.hash = hash), `${new URLSearchParams(settings)}`);
      await press(page, "Share");
      assert.match(await page.inputValue("#link"), /[\dA-Za-z]$/);
      assert.equal(await page.inputValue("#link"), page.url());
      assert.deepEqual(address(page), settings);
      await page.keyboard.press("Escape");
    }
  });
});

test("our own link keeps its state when it is pasted, in a sentence or in any view", () =>
  withApp({}, async (page) => {
    const game = { p: "4......3..3.32..", e: ".3..............", m: ". . 1 1 . . . . . . . . . . . .", marks: "partial" };
    const link = (settings) => `${home}index.html#${new URLSearchParams(settings)}`;
    const watched = { p: CLASSIC, a: "mrv", shuffle: "3", step: "4" };
    await paste(page, `Look at this (${link(watched)}).`);
    await shows(player(page), "#position", "Step 4 of");
    assert.deepEqual(address(page), watched);
    await visit(page, "My solver");
    await paste(page, link({ ...game, view: "why", cell: "r2c1" }));
    await shows(page, "#report h1", "Why r2c1 is");
    assert.deepEqual(address(page), { ...game, view: "why", cell: "r2c1" });
    await paste(page, link({ p: HARD }));
    await addressHas(page, "p", HARD);
  }));

test("every press of Back changes something", () =>
  withApp({ p: CLASSIC, view: "play" }, async (page) => {
    await visit(page, "Puzzle");
    await page.locator(".side").getByText("Tiny").click();
    await press(page, "Undo");
    await page.evaluate(() => history.back());
    await addressHas(page, "view", "play");
  }));

test("an address that the browser refuses is shared all the same, and written when it may be", () =>
  withApp({ p: HARD, view: "play" }, async (page) => {
    await page.evaluate(() => (history.replaceState = () => { throw new DOMException("too often", "SecurityError"); }));
    await cell(page, 1).click();
    await page.keyboard.press("2");
    await press(page, "Share");
    assert.match(await page.inputValue("#link"), /&e=\.2/);
    await page.evaluate(() => delete history.replaceState);
    await addressHas(page, "e", `.2${".".repeat(79)}`);
  }));

test("Back keeps the digits that were written since", () =>
  withApp({ p: HARD }, async (page) => {
    await visit(page, "Play");
    await cell(page, 1).click();
    await page.keyboard.press("2");
    await page.goBack();
    await visit(page, "Play");
    assert.equal((await digits(page))[1], "2");
  }));

test("the course is beside the app, and a lesson's puzzle opens in it", () =>
  withApp({}, async (page) => {
    await page.getByRole("link", { name: "Course", exact: true }).click();
    await page.locator(".track .start").nth(1).click();
    await page.locator(".contents a").first().click();
    const link = page.getByRole("link", { name: "Open in the app" }).first();
    const wanted = new URLSearchParams((await link.getAttribute("href")).split("#")[1]).get("p");
    await link.click();
    await page.locator("#count[aria-busy=false]").waitFor({ state: "attached" });
    await visit(page, "Puzzle");
    assert.equal(await digits(page), wanted);
  }));

test("a newcomer's first search has a few dozen steps", () =>
  withApp({}, async (page) => {
    await page.getByRole("link", { name: "Watch a search" }).click();
    await page.frameLocator("iframe:visible").locator("#position", { hasText: "54" }).waitFor();
  }));
