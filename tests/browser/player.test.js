// The player, used as a reader uses it.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { HOSTILE_TITLE, PHONE, audit, checkPage, render, whydoku, withPage } from "./harness.js";
import { AGAINST_BACKTRACKING, CLASSIC, HARD, sparse } from "./puzzles.js";
import { replay } from "./replay.js";

const log = whydoku(["trace", "-a", "backtrack", "--max-events", "2000", CLASSIC]);
const [steps, classic] = [replay(log), render(["render"], log)];

const stepShown = async (page) => (await page.getAttribute("#position", "href")).replace("#step=", "");

/** Does each of `moves`, and checks the step that it leads to. */
async function follow(page, move, moves) {
  for (const [what, expected] of moves) {
    await move(what);
    assert.equal(await stepShown(page), String(expected), `after ${what}`);
  }
}

// In this search a dead end at step 6 undoes two guesses, and the guess at step 9 is taken back at 11.
const MOVES = [
  ["next", "ArrowRight", 1], ["next", "ArrowRight", 2], ["back", "ArrowLeft", 1], ["dead-end", "d", 6],
  ["out", "u", 7], ["out", "u", 8], ["over", "o", 11], ["last", "End", "end"], ["next", "ArrowRight", "end"],
  ["first", "Home", 0], ["back", "ArrowLeft", 0],
];

test("the buttons step and leap", () =>
  withPage(classic, {}, (page) => {
    const click = (action) => page.click(`[data-action=${action}]`, { force: true });
    return follow(page, click, MOVES.map(([action, , step]) => [action, step]));
  }));

test("the keys do the same", () =>
  withPage(classic, {}, (page) => follow(page, (key) => page.keyboard.press(key), MOVES.map(([, ...rest]) => rest))));

test("a step has a link, and the address follows the step", () =>
  withPage(classic, { hash: "#step=6" }, async (page) => {
    assert.match(await page.innerText("#sentence"), /^Dead end at r1c9/);
    assert.deepEqual(await page.locator("#board [data-square]:has([data-pen^=ring])").allTextContents(), ["6"]);
    assert.deepEqual(await page.locator("#stack li:last-child .untried i").allTextContents(), ["2", "4"]);
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/#step=7$/);
  }));

test("it plays to the end at the chosen speed, and pauses", () =>
  withPage(classic, {}, async (page) => {
    await page.keyboard.press("Space");
    await page.waitForSelector('#position:not([href="#step=0"]):not([href="#step=1"])');
    await page.getByRole("button", { name: "Pause" }).click();
    assert.notEqual(await stepShown(page), "end");
    await page.selectOption("#speed", "1000");
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForSelector('#position[href="#step=end"]');
    assert.match(await page.innerText("#sentence"), /^Solved/);
    assert.deepEqual([await page.innerText("#guesses"), await page.innerText("#backtracks")], ["4,208", "4,157"]);
  }));

test("the scrubber and the transcript jump, and the transcript follows", () =>
  withPage(classic, {}, async (page) => {
    await page.locator("#scrubber").fill("200");
    assert.equal(await stepShown(page), String(steps[199].number));
    await page.getByRole("tab", { name: "Transcript" }).click();
    await page.locator("#scrubber").fill("30");
    await page.click('#steps [href="#step=31"] + div');
    assert.equal(await stepShown(page), "31");
    for (const position of ["400", "90"]) {
      await page.locator("#scrubber").fill(position);
      await page.waitForFunction(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        const [pane, entry] = [box("#steps"), box("#steps [aria-current]")];
        return entry.height > 0 && entry.top >= pane.top - 1 && entry.top < pane.bottom;
      });
    }
  }));

test("the tree grows, collapses what failed, and goes where it is clicked", () =>
  withPage(classic, { hash: "#step=13" }, async (page) => {
    const nodes = () => page.locator("#branches .node").count();
    assert.equal(await nodes(), 5);
    await page.keyboard.press("c");
    assert.equal(await nodes(), 8);
    await page.getByRole("link", { name: "r1c8=9, guessed at step 5, failed" }).locator("circle").click();
    assert.equal(await stepShown(page), "5");
    assert.equal(await nodes(), 6);
  }));

test("the charts give exact counts, and lead to their steps", () =>
  withPage(classic, {}, async (page) => {
    const end = JSON.parse(log.trim().split("\n").at(-1));
    await page.getByRole("tab", { name: "Where the work went" }).click();
    const busiest = end.guesses_by_cell.r5c5.toLocaleString("en");
    assert.equal(await page.locator(`#heat [title="r5c5: ${busiest} guesses"]`).count(), 1);
    const undone = steps.find(({ event, guesses }) => event.event === "backtrack" && guesses.length === 0);
    await page.click("#icicle .failed >> nth=0");
    assert.equal(await stepShown(page), "1");
    assert.match(await page.innerText("#readout"), new RegExp(`^r1c3=1.* Steps: ${undone.number.toLocaleString("en")}\\.$`));
  }));

test("a link into a fold shows the fold, whose command opens it", async () => {
  const fold = steps.find(({ event }) => event.event === "fold" && event.guesses > 5);
  let command;
  await withPage(classic, { hash: `#step=${fold.number + 1}` }, async (page) => {
    assert.equal(await stepShown(page), String(fold.number));
    assert.match(await page.innerText("#sentence"), new RegExp(`hides ${fold.event.guesses} guesses`));
    command = (await page.innerText("#sentence code")).split(" ").slice(1, -2);
  });
  await withPage(render(command), {}, async (page) => {
    assert.equal(await stepShown(page), String(fold.number));
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepShown(page), String(fold.number + 1));
  });
});

test("blocks shows the table of the box in play", () =>
  withPage(render(["explain", "-a", "blocks", "--notation", "a1", CLASSIC]), {}, async (page) => {
    while (!/A6 is 8/.test(await page.innerText("#sentence"))) {
      assert.notEqual(await stepShown(page), "end");
      await page.keyboard.press("ArrowRight");
    }
    assert.deepEqual(await page.locator("#table [scope=col]").allTextContents(), ["2", "3", "4", "6", "8"]);
    assert.deepEqual(await page.locator("#table tr:has(.lit i) th").allTextContents(), ["A6"]);
  }));

test("without scripts, the transcript reads", () =>
  withPage(classic, { javaScriptEnabled: false, viewport: PHONE }, async (page) => {
    const text = await page.innerText("main");
    for (const words of ["r1c3 is the first empty cell", "Dead end at r1c9", "Solved in"]) assert.ok(text.includes(words), words);
    assert.equal(await page.locator("button:visible").count(), 0);
  }));

test("#embed leaves only the stage, and survives stepping", () =>
  withPage(classic, { hash: "#embed&step=6", viewport: { width: 700, height: 670 } }, async (page) => {
    assert.equal(await page.getByRole("tab").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/#embed&step=7$/);
  }));

test("a log with an unknown algorithm or an unknown label still plays", async () => {
  const changes = [['"algorithm":"backtrack"', '"algorithm":"annealing"'], ['"line":"guess"', '"line":"jiggle"']];
  for (const [known, unknown] of changes) {
    await withPage(render(["render"], log.replaceAll(known, unknown)), { hash: "#step=1" }, async (page) => {
      assert.equal(await page.locator('#board [data-pen="digit guessed"]').count(), 1);
      assert.equal(await page.locator("#code [aria-current=step]").count(), 0);
    });
  }
});

test("a link to a step leaves the board in view", () =>
  withPage(render(["explain", HARD]), { hash: "#step=30" }, async (page) => {
    assert.equal(await stepShown(page), "30");
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("a hostile title is text, in the player and in a comparison", async () => {
  for (const command of ["explain", "compare"]) {
    await withPage(render([command], `${CLASSIC} # ${HOSTILE_TITLE}\n`), {}, async (page) => {
      assert.equal(await page.innerText("h1"), HOSTILE_TITLE);
      assert.ok((await page.title()).startsWith(HOSTILE_TITLE));
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

test("the page for 69 million guesses is under 2 MB, and counts them all", () => {
  const file = render(["explain", "-a", "backtrack", AGAINST_BACKTRACKING]);
  assert.ok(fs.statSync(file).size < 2_000_000);
  return withPage(file, { hash: "#step=end" }, async (page) => assert.equal(await page.innerText("#guesses"), "69,175,316"));
});

const BRIEF = ["--max-events", "300"];
const SOUND_PAGES = [
  ["backtrack", ["-a", "backtrack", ...BRIEF, CLASSIC], "d"],
  ["blocks", ["-a", "blocks", ...BRIEF, HARD], "ArrowRight"],
  ["logic", [HARD], "t"],
  ["16×16", ["-a", "dlx", ...BRIEF, sparse(16, 4)], "ArrowRight"],
];

for (const [name, args, key] of SOUND_PAGES) {
  test(`every view is sound, light on a laptop and dark on a phone: ${name}`, async () => {
    const file = render(["explain", ...args]);
    for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: PHONE }]) {
      await withPage(file, options, async (page) => {
        for (let view = 0; view < 4; view++) {
          await page.keyboard.press(key);
          await audit(page);
          await page.keyboard.press("v");
        }
      });
    }
  });
}

test("a grid that is already full, and one with no solution, are sound pages", async () => {
  await checkPage(render(["explain", "1234341221434321"]));
  await checkPage(render(["explain", "-a", "mrv", "12....3....4...."]), { hash: "#step=end" });
});

test("a comparison is a sound page, with its puzzle and a tree for each algorithm", async () => {
  const file = render(["compare", "--max-guesses", "5000", HARD]);
  await checkPage(file);
  await withPage(file, {}, async (page) => assert.equal(await page.getByRole("img").count(), 1 + 9));
});
