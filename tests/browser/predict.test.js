// The call stack, and Predict.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, audit, render, whydoku, withPage } from "./harness.js";
import { HARD } from "./puzzles.js";

/** Plain backtracking guesses r1c1=1 and r1c2=4, meets a dead end at r1c4, and takes both back. */
const SMALL = "..3...2..1...2..";
const small = render(["explain", "-a", "backtrack", SMALL]);

const stepShown = async (page) => (await page.getAttribute("#position", "href")).replace("#step=", "");
const cellAt = (page, row, column) => page.locator(`#board [role=row]:nth-child(${row + 1}) > [data-cell] >> nth=${column - 1}`);

test("the call stack says which call runs, and what each returns", () =>
  withPage(small, { hash: "#step=2" }, async (page) => {
    assert.deepEqual(await page.locator("#stack small").allTextContents(), ["call 2", "call 1"]);
    const calls = [/Call 3 starts/, /Call 3 .* returns failure/, /Call 2 .* returns failure too/, /Call 1 .* goes on/];
    for (const call of calls) {
      assert.match(await page.innerText("#call"), call);
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("End");
    assert.match(await page.innerText("#call"), /Call 13 .* returns solved/);
    assert.equal(await page.locator("#stack .returns").count(), 12);
  }));

test("by touch, each wrong answer is told why, and a right one goes on", () =>
  withPage(small, { hash: "#embed&predict", viewport: PHONE, hasTouch: true }, async (page) => {
    const answers = [
      [2, 1, "1", 0, /first empty cell/], [1, 1, "3", 0, /row already has 3/], [1, 1, "2", 0, /smaller digit/],
      [1, 1, "Dead end", 0, /still fits/], [1, 1, "1", 1, /^Right/], [1, 1, "Take back", 1, /only after a dead end/],
      [1, 2, "2", 1, /column already has 2/], [1, 2, "4", 2, /^Right/], [1, 4, "Dead end", 3, /^Right/],
      [1, 1, "Take back", 3, /newest first/], [2, 1, "3", 3, /cannot go on/], [1, 2, "Take back", 4, /^Right/],
      [1, 1, "Take back", 5, /^Right/], [1, 1, "1", 5, /tried there already/],
    ];
    for (const [row, column, name, step, verdict] of answers) {
      await cellAt(page, row, column).tap();
      await page.locator("#pad").getByRole("button", { name, exact: true }).tap();
      assert.match(await page.innerText(".verdict"), verdict);
      assert.equal(await stepShown(page), String(step));
    }
    assert.equal(await page.innerText("#score"), "2 of 6 right");
    await audit(page);
  }));

test("by keyboard it works the same, and Play stops to ask", () =>
  withPage(small, {}, async (page) => {
    const keys = "q ArrowRight 1 ArrowRight 4 ArrowRight ArrowRight x ArrowLeft ArrowLeft Backspace".split(" ");
    for (const key of keys) await page.keyboard.press(key);
    assert.deepEqual([await stepShown(page), await page.innerText("#score")], ["4", "4 of 4 right"]);
    await page.keyboard.press("Space");
    assert.deepEqual([await stepShown(page), await page.locator(".playing").count()], ["5", 0]);
    await page.keyboard.press("q");
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepShown(page), "6");
  }));

/** Answers each question with what the log says happens, and returns the first that is not accepted. */
function answerAll(moves) {
  const cells = document.querySelectorAll("#board [data-cell]");
  for (const { cell, buttons } of moves) {
    cells[cell].click();
    for (const button of buttons) document.querySelector(button).click();
    const verdict = document.querySelector(".verdict").textContent;
    if (verdict.trim() !== "Right.") return `${document.querySelector("#position").textContent}: ${verdict}`;
  }
  return document.querySelector("#position").getAttribute("href");
}

/** The move that each step of a log makes. It ends at a dead end that is not in one cell. */
function movesOf(log) {
  const events = log.trim().split("\n").map((line) => JSON.parse(line));
  const index = (name) => (name[1] - 1) * 9 + (name[3] - 1);
  const moves = [];
  events.forEach(({ event, cell, digit, cause, broken }, at) => {
    const isFirst = events[at - 1]?.event === "deduction";
    const write = [`[data-digit="${digit}"]`];
    if (event === "guess" || event === "fold" || (event === "place" && (isFirst || cause !== "deduction"))) {
      moves.push({ cell: index(cell), buttons: write });
    } else if (event === "eliminate" && isFirst) moves.push({ cell: index(cell), buttons: ["#strike", ...write] });
    else if (event === "backtrack") moves.push({ cell: index(cell), buttons: ["[data-answer=take-back]"] });
    else if (event === "contradiction") {
      moves.push(/^r\dc\d$/.test(broken) ? { cell: index(broken), buttons: ["[data-answer=dead-end]"] } : null);
    }
  });
  return moves.slice(0, Math.min(60, [...moves, null].indexOf(null)));
}

for (const algorithm of ["backtrack", "backjump", "mrv", "propagate", "ac3", "dlx", "logic"]) {
  test(`what the log does is the right answer: ${algorithm}`, () => {
    const log = whydoku(["trace", "-a", algorithm, "--max-events", "2000", HARD]);
    const moves = movesOf(log);
    assert.ok(moves.length > 10);
    return withPage(render(["render"], log), { hash: "#predict" }, async (page) => {
      assert.match(await page.evaluate(answerAll, moves), /^#step=[1-9]/);
    });
  });
}

test("a single that the solver takes later is right too", () =>
  withPage(render(["explain", "12..34..21434321"]), { hash: "#predict" }, async (page) => {
    await cellAt(page, 2, 4).click();
    await page.keyboard.press("2");
    assert.match(await page.innerText(".verdict"), /^Right. r2c4=2 is forced too/);
  }));

test("Predict is in the address, whichever of the two changes", () =>
  withPage(small, { hash: "#step=2" }, async (page) => {
    await page.check("#predict");
    assert.equal(await page.evaluate(() => location.hash), "#predict&step=2");
    await page.evaluate(() => (location.hash = "#step=3"));
    await page.locator("#pad").waitFor({ state: "hidden" });
    await page.evaluate(() => (location.hash = "#predict&step=3"));
    await page.locator("#pad").waitFor();
  }));
