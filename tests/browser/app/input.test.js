// The first screen, and every way to get a puzzle in.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { HOSTILE_TITLE, PHONE, scratch, whydoku } from "../harness.js";
import { CLASSIC, HARD, sparse } from "../puzzles.js";
import { address, addressHas, cell, digits, drop, paste, player, press, settled, shows, visit, withApp } from "./harness.js";
import { built, fromDisk } from "./places.js";

test("the app is at most 2.8 MB gzipped", (context) => {
  const size = gzipSync(fs.readFileSync(path.join(built, "index.html"))).length;
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 2_800_000, `${size} bytes`);
});

test("alone and offline, it starts with a puzzle and says what it is for", () => {
  fs.copyFileSync(path.join(built, "index.html"), path.join(scratch, "index.html"));
  return withApp({}, async (page) => {
    assert.match(await digits(page), /^(?=.*\d)[\d.]{81}$/);
    await shows(page, "h1", "shows its work");
    await shows(page, "#count", "One solution · Easy");
  }, { folder: fromDisk(scratch), offline: true });
});

test("every example opens with a click, and the tiny one has a handful of backtracks", () =>
  withApp({}, async (page) => {
    for (const example of await page.locator(".side [data-example]").all()) {
      await example.click();
      await settled(page);
      await shows(page, "#count", (await example.innerText()) === "Has a typo" ? "No solution" : "One solution");
    }
    await page.locator(".side").getByText("Tiny").click();
    const [{ backtracks }] = JSON.parse(whydoku(["compare", "-a", "backtrack", "--format", "json", address(page).p])).runs;
    assert.ok(backtracks >= 3 && backtracks <= 8);
  }));

test("clashes and the number of solutions follow the typing", () =>
  withApp({ p: "4......3..3.32.." }, async (page) => {
    await press(page, "Clear all");
    await page.keyboard.type("1");
    await shows(page, "#count", "72 solutions");
    await page.keyboard.type("0.1");
    await shows(page, "#count", "Row 1 has 1 twice");
    await settled(page);
    assert.equal(await cell(page, 3).getAttribute("aria-label"), "Row 1, column 4: 1, given, clashes");
    assert.equal(await page.locator(".clashes").count(), 2);
    await page.keyboard.press("Backspace");
    await page.keyboard.type("43..2 .43");
    assert.equal(await digits(page), "1..43..2..43....");
  }));

test("on a phone, the pad types", () =>
  withApp({ p: "................" }, async (page) => {
    await cell(page, 5).tap();
    for (const name of ["3", "2"]) await page.locator("#pad").getByRole("button", { name }).tap();
    assert.equal(address(page).p, ".....32.........");
  }, { viewport: PHONE, hasTouch: true }));

test("every size can be pasted, typed on and watched", () =>
  withApp({}, async (page) => {
    for (const [side, boxHeight] of [[4, 2], [6, 2], [9, 3], [12, 3], [16, 4]]) {
      const puzzle = sparse(side, boxHeight);
      await paste(page, puzzle);
      await addressHas(page, "p", puzzle);
      const [blank, highest] = [puzzle.indexOf("."), "123456789ABCDEFG"[side - 1]];
      await cell(page, blank).click();
      await page.keyboard.type(highest.toLowerCase());
      assert.equal(await digits(page), puzzle.replace(".", highest));
      await press(page, "Undo");
      await page.evaluate(() => (location.hash += "&a=dlx"));
      await player(page).locator("#board [role=rowheader]").nth(side - 1).waitFor();
      await visit(page, "Puzzle");
    }
  }));

test("a dropped file is read as the command line reads it", () =>
  withApp({}, async (page) => {
    const folder = new URL("../../formats/ok/", import.meta.url);
    const files = fs.readdirSync(folder).map((name) => fs.readFileSync(new URL(name, folder)));
    for (const bytes of files.filter((_, index) => index % 4 === 0)) {
      const [first, second] = whydoku(["convert", "--to", "givens"], bytes).trim().split("\n");
      await page.evaluate(() => (location.hash = "p=................"));
      await drop(page, bytes);
      if (second) await page.locator("#entries button").first().click();
      await addressHas(page, "p", first);
    }
  }));

test("a puzzle is picked from any page of a collection", () =>
  withApp({}, async (page) => {
    const lines = Array.from({ length: 100 }, (_, index) => `${index === 70 ? HARD : CLASSIC} number ${index + 1}`);
    await press(page, "Open");
    await page.locator("#file").setInputFiles({ name: "all.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
    await shows(page, "#collection-count", "100 puzzles");
    await page.getByLabel("Go to number").fill("70");
    await press(page, "Go");
    await page.getByRole("button", { name: "number 71" }).click();
    assert.equal(await digits(page), HARD);
  }));

test("the tick for tall boxes is for one puzzle", () =>
  withApp({}, async (page) => {
    const six = `.1${".".repeat(33)}2`;
    await press(page, "Open");
    await paste(page, "14253625361436142541526352634163415.");
    await shows(page, "#open-error", "tick “Boxes are tall”");
    await page.fill("#pasted", "");
    await page.getByLabel("Boxes are tall").check();
    await paste(page, six);
    await addressHas(page, "p", `${six} rules: tall`);
    await paste(page, six);
    await addressHas(page, "p", six);
    await press(page, "Open");
    assert.ok(!(await page.getByLabel("Boxes are tall").isChecked()));
  }));

test("a reading error points at its place, and the puzzle stays", () =>
  withApp({ p: HARD }, async (page) => {
    await paste(page, "4...\n..O3\n..3.\n32..");
    await shows(page, "#open-error", "Line 2, character 3");
    assert.equal(await page.locator("#open-error mark").innerText(), "O");
    assert.equal(await digits(page), HARD);
    await page.keyboard.type(".");
    await page.locator("#open-form").getByRole("button", { name: "Open" }).click();
    await addressHas(page, "p", "4......3..3.32..");
  }));

test("a puzzle is generated by level or by technique", () =>
  withApp({}, async (page) => {
    for (const [column, target] of [["level", "medium"], ["technique", "xy-wing"]]) {
      await press(page, "New");
      await page.locator("[name=target]").selectOption(`${column}=${target}`);
      await press(page, "Make a puzzle");
      await settled(page);
      assert.equal(JSON.parse(whydoku(["rate", "--format", "json", address(page).p]))[0][column], target);
    }
  }));

test("a puzzle is generated to order, or what is in the way is named", () =>
  withApp({}, async (page) => {
    await press(page, "New");
    await page.getByText("More conditions").click();
    await page.getByLabel("Symmetry").selectOption("rotational");
    await page.getByLabel("Clues").fill("5-9");
    await press(page, "Make a puzzle");
    await shows(page, "#new-error", "“Clues: 5-9” cannot be met");
    await page.getByLabel("Clues").fill("32-34");
    await press(page, "Make a puzzle");
    await shows(page, "#count", /3[234] givens/);
    const pattern = [...address(page).p].map((symbol) => symbol === ".");
    assert.deepEqual(pattern, pattern.toReversed());
  }));

test("a user's text stays text, from a paste, a file or the address", () =>
  withApp({ p: CLASSIC, t: HOSTILE_TITLE, a: "dlx", step: HOSTILE_TITLE }, async (page) => {
    await shows(player(page), "#position", /^Steps: /);
    for (const view of ["Why", "Compare", "Play"]) {
      await visit(page, view);
      await settled(page);
    }
    assert.equal(await page.locator("#heading").textContent(), HOSTILE_TITLE);
    await drop(page, Buffer.from(`${CLASSIC} ${HOSTILE_TITLE}\n${HARD} other`));
    await shows(page, "#entries", HOSTILE_TITLE);
    await paste(page, `${CLASSIC.slice(1)} ${HOSTILE_TITLE}`);
    await page.locator("#open-error .fault").waitFor();
    await page.evaluate((title) => (location.hash = new URLSearchParams({ a: title, cell: title })), HOSTILE_TITLE);
    await shows(page, "#watched", "There is no algorithm");
    assert.equal(await page.locator("img:not(#framed img)").count(), 0);
  }));

test("what is too large or no puzzle is refused, and the puzzle stays", () =>
  withApp({ p: HARD }, async (page) => {
    await drop(page, 100 << 20);
    await shows(page, "#open-error", "That is 100 MB");
    await page.keyboard.press("Escape");
    const refusals = { "too long": `p=${"1".repeat(100_000)}`, "does not hold": "p=12345", "do not fit": `p=${CLASSIC}&e=1` };
    for (const [words, hash] of Object.entries(refusals)) {
      await page.evaluate((to) => (location.hash = to), hash);
      await shows(page, "#message", words);
      assert.equal(address(page).p, HARD);
    }
  }));
