// `show: code` in a lesson.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { home, shows, withApp } from "./harness.js";
import { built, fromDisk } from "./places.js";
import { ANSWER, STARTER, buildLessons, runCode } from "./workbench.js";

const folder = fromDisk(buildLessons());

/** Opens a lesson, and hands over its page and the frame of its first exercise. */
const withLesson = (name, use) =>
  withApp(
    {},
    async (page) => {
      await page.goto(`${folder}site/${name}.html`);
      await use(page, page.frameLocator(".show-code iframe"));
    },
    { folder, viewport: { width: 390, height: 800 } },
  );

test("a student writes a solver with a bug, is told the cause, mends it and passes", () =>
  withLesson("solver", async (page, bench) => {
    assert.equal(await bench.getByLabel("Your code").inputValue(), STARTER);
    await page.locator(".on-your-own").waitFor({ state: "hidden" });
    const wrong = ANSWER.replace(/ +board\[cell\] = 0\n/, "");
    assert.equal(await runCode(bench, wrong), "failed");
    await shows(bench, "#bench-verdict", /is still there[^]*erase/);
    await shows(bench.frameLocator("#bench-player iframe"), "#position", /Step/);

    await page.reload();
    assert.equal(await bench.getByLabel("Your code").inputValue(), wrong);
    assert.equal(await runCode(bench, ANSWER), "passed");
    await shows(bench, "#bench-verdict", "Guesses in all: 40");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    await page.emulateMedia({ media: "print" });
    await shows(page, ".on-your-own", "whydoku check --run");
  }));

test("right answers with too many guesses, or with none to count, do not pass", () =>
  withLesson("quick", async (_, bench) => {
    assert.equal(await runCode(bench, ANSWER), "failed");
    await shows(bench, "#bench-verdict", "40 guesses in all. Get that down to 20");
    assert.equal(await runCode(bench, ANSWER.replace("print(board)", "pass")), "failed");
    await shows(bench, "#bench-verdict", "cannot be counted");
  }));

test("a test that fails is shown with its message", () =>
  withLesson("tests", async (_, bench) => {
    assert.equal(await runCode(bench), "failed");
    await shows(bench, "#bench-verdict", /A test fails: twice 2 is 4\s*assert double\(2\)/);
    assert.equal(await runCode(bench, "def double(n):\n    return (n"), "failed");
    await shows(bench, "#bench-verdict", "Line 2: SyntaxError");
    assert.equal(await runCode(bench, "def double(n): return n + n"), "passed");
  }));

test("in the example course, every model answer passes and no starter does", () =>
  withApp({}, async (page) => {
    const course = path.join(built, "course");
    const hasCode = (name) => name.endsWith(".html") && fs.readFileSync(path.join(course, name), "utf8").includes("data-app=");
    const lessons = fs.readdirSync(course, { recursive: true }).filter(hasCode);
    assert.ok(lessons.length > 0);
    for (const lesson of lessons) {
      await page.goto(`${home}course/${lesson}`);
      for (const [index, block] of (await page.locator(".show-code").all()).entries()) {
        const [bench, answer] = [block.frameLocator("iframe"), await block.locator("details code").textContent()];
        await block.scrollIntoViewIfNeeded();
        await bench.getByLabel("Your code").waitFor();
        assert.equal(await runCode(bench), "failed", `the starter of exercise ${index + 1} of ${lesson}`);
        const verdict = await runCode(bench, answer);
        const words = await bench.locator("#bench-verdict").innerText();
        assert.equal(verdict, "passed", `exercise ${index + 1} of ${lesson}: ${words}`);
      }
    }
  }));
