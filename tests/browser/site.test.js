// Articles, worksheets and a site's pages, on a screen and on paper.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { HOSTILE_TITLE, PHONE, audit, checkPage, render, scratch, whydoku, withPage } from "./harness.js";

const EXPERT = ".75826...4...3....6..4....8.......4..4...36.....9....7....7135.5........9.6.5..2.";

/** Builds a site from `source`, a name in the scratch folder, and returns the site's folder. */
function build(source) {
  const folder = path.join(scratch, `${source}-site`);
  whydoku(["site", path.join(scratch, source), "-o", folder]);
  return folder;
}

const article = render(["explain", "--layout", "article", EXPERT]);
const worksheet = render(["explain", "--layout", "worksheet", "-a", "blocks", EXPERT]);

test("an article is a sound page", () => checkPage(article));
test("a worksheet is a sound page", () => checkPage(worksheet));

test("on paper no diagram can be split, and the answers start a page", async () => {
  const printable = { width: 680, height: 1000 };
  for (const file of [article, worksheet]) {
    await withPage(file, { viewport: printable }, async (page) => {
      await page.emulateMedia({ media: "print" });
      const measure = (all) => all.map((each) => [getComputedStyle(each).breakInside, each.offsetHeight]);
      const figures = await page.$$eval("figure", measure);
      assert.ok(figures.length >= 10);
      assert.deepEqual(figures.filter(([rule, height]) => rule !== "avoid" || height > printable.height), []);
      if (file === worksheet) assert.equal(await page.$eval("#answers", (each) => getComputedStyle(each).breakBefore), "page");
    });
  }
});

test("a collection's front page, lists and puzzles are sound pages", async () => {
  fs.writeFileSync(path.join(scratch, "set.csv"), `title,puzzle\n${HOSTILE_TITLE},${EXPERT}\nSmall,4......3..3.32..\n`);
  const folder = build("set.csv");
  for (const name of ["index.html", "lists/all.html", "puzzles/1.html"]) await checkPage(path.join(folder, name));
});

test("the course is sound, with its answers open and its players running", async () => {
  whydoku(["site", "--init", path.join(scratch, "course")]);
  const folder = build("course");
  await checkPage(path.join(folder, "index.html"));
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  const lessons = names.map((name) => path.join(folder, name));
  const firstWith = (kind) => lessons.find((file) => fs.readFileSync(file, "utf8").includes(`class="block show-${kind}`));
  for (const file of new Set(["board", "steps", "technique", "exercise", "player", "compare"].map(firstWith))) {
    for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: PHONE }]) {
      await withPage(file, { folder, ...options }, async (page) => {
        await page.$$eval("details", (all) => all.forEach((each) => (each.open = true)));
        for (const frame of await page.locator("iframe").all()) {
          await frame.scrollIntoViewIfNeeded();
          await frame.contentFrame().locator("[data-action=next]").click();
          assert.match(await frame.contentFrame().locator("#position").getAttribute("href"), /step=1$/);
        }
        await audit(page);
      });
    }
  }
});

test("an exercise says whether an answer is right, and why not, and without scripts only folds away", async () => {
  const puzzle = ".......96.3....2....24..5......35..29..7...8..48.9......6...7..7..2.94...1...6...";
  const blocks = [`puzzle: ${puzzle}\ntechnique: x-wing`, "puzzle: .....3.4..4.4.2.\nalgorithm: backtrack\nstep: 4"];
  fs.mkdirSync(path.join(scratch, "asks"));
  fs.writeFileSync(path.join(scratch, "asks/a.md"), blocks.map((it) => `~~~sudoku\nshow: exercise\n${it}\n~~~\n`).join(""));
  const file = path.join(build("asks"), "a.html");
  await withPage(file, { viewport: PHONE }, async (page) => {
    const [xWing, search] = await page.locator(".show-exercise").all();
    const said = async (block, cell, button) => {
      await block.getByRole("gridcell", { name: cell }).click();
      await block.getByRole("button", { name: button, exact: true }).click();
      return block.getByRole("status").textContent();
    };
    assert.match(await said(xWing, "r1c9", "3"), /^Not quite. r1c9 already has a digit/);
    assert.equal(await xWing.locator("details[open]").count(), 0);
    for (const cell of ["r3c9", "r9c9"]) assert.match(await said(xWing, cell, "3"), /^Right/);
    assert.equal(await xWing.locator("details[open]").count(), 1);
    assert.match(await said(search, "r1c4", "4"), /^Not quite. r1c4 cannot be 4, because its column already has one/);
    assert.match(await said(search, "r1c4", "Dead end"), /^Right/);
    await audit(page);
  });
  await withPage(file, { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator(".pad:visible").count(), 0);
    assert.equal(await page.locator(".show-exercise > .spread svg.diagram:visible").count(), 2);
  });
});

test("a track remembers the lessons that were read to their end", async () => {
  const lessons = { "index.md": "---\nneeds: Nothing\n---\n# A track", "1.md": "# One", "2.md": "# Two" };
  fs.mkdirSync(path.join(scratch, "tracks/a"), { recursive: true });
  for (const [name, text] of Object.entries(lessons)) fs.writeFileSync(path.join(scratch, "tracks/a", name), text);
  const folder = build("tracks");
  await withPage(path.join(folder, "index.html"), { folder }, async (page) => {
    await page.getByRole("link", { name: "Start" }).click();
    await page.locator("[rel=next]").click();
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith("/1.html")));
    await page.locator(".trail").getByRole("link", { name: "A track" }).click();
    await page.locator("li", { hasText: "One" }).locator(".read").waitFor();
    assert.equal(await page.locator(".read:visible").count(), 1);
    await page.locator(".trail a").click();
    await page.getByRole("link", { name: "Continue" }).click();
    await page.waitForURL(/a\/2\.html$/);
  });
});
