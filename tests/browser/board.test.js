// The board that the player draws, against an independent replay of the log.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { PHONE, checkPage, render, whydoku, withPage } from "./harness.js";
import { CLASSIC, HARD, sparse } from "./puzzles.js";
import { candidates, replay } from "./replay.js";

/** Goes to a step by its link, and reads what the page then shows. */
function look(page, number) {
  return page.evaluate(async (number) => {
    location.hash = `step=${number}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    const values = (pens, square) =>
      [...square.querySelectorAll(`:is(${pens.map((pen) => `[data-pen${pen}]`)}) :not([data-words]) > text`)]
        .flatMap((text) => [...text.textContent].map((symbol) => parseInt(symbol, 17)));
    const cells = [...document.querySelectorAll("#board [data-square]")].map((square) => {
      const [wiped, struck] = [values(['="digit removed"'], square), values(['="candidate removed"'], square)];
      const [large, small] = [values(['^="digit"'], square), values(['^="candidate"'], square)];
      return {
        digit: (wiped.length > 0 ? 0 : large[0]) ?? values(['="candidate deduced"'], square)[0] ?? 0,
        isCovered: wiped.length > 0,
        marks: small.filter((digit) => !struck.includes(digit)).sort((a, b) => a - b),
        struck,
      };
    });
    const count = (selector) => document.querySelectorAll(selector).length;
    const outlines = (pen) => [...document.querySelectorAll(`#board [data-pen^="${pen}"] path`)].map((it) => it.outerHTML);
    const [strong, weak, houses] = ["link strong", "link weak", "house"].map((pen) => `${outlines(pen)}`.split("M").length - 1);
    return { cells, strong, weak, houses, depth: count("#stack li"), running: count("#code [aria-current=step]") };
  }, number);
}

/** The first step of each kind, and a dozen more from all over the search, in no order. */
function sample(steps) {
  const kindOf = ({ event }) => event.technique ?? event.event;
  const firsts = steps.filter((step, index) => steps.findIndex((other) => kindOf(other) === kindOf(step)) === index);
  const others = Array.from({ length: 12 }, (_, index) => steps[(index * 7919) % steps.length]);
  return new Set([...firsts, ...others, steps.at(-1)]);
}

function checkStep(shown, step) {
  const where = `at step ${step.number}`;
  assert.deepEqual(shown.cells.map(({ digit }) => digit), step.digits, `digits ${where}`);
  assert.equal(shown.depth, step.guesses.length, `open guesses ${where}`);
  assert.equal(shown.running, 1, `lit lines ${where}`);
  // A pattern that places a digit is drawn before the digit wipes out candidates.
  if (step.event.event === "deduction" && !/single|full-house/.test(step.event.technique) && step.places) return;
  const expected = candidates(step).map((marks, cell) => (shown.cells[cell].isCovered ? [] : marks));
  assert.deepEqual(shown.cells.map(({ marks }) => marks), expected, `candidates ${where}`);
}

const CASES = [
  ...["backtrack", "blocks", "forward", "mrv", "propagate", "dlx", "logic"].map((name) => [name, "9×9", HARD]),
  ["logic", "9×9 with singles alone", HARD, "--techniques", "singles"],
  ["backtrack", "4×4", sparse(4, 2)],
  ["blocks", "6×6", sparse(6, 2)],
  ["mrv", "12×12", sparse(12, 3), "--shuffle", "1"],
  ["dlx", "16×16", sparse(16, 4)],
];

for (const [algorithm, size, puzzle, ...flags] of CASES) {
  test(`the board follows the log: ${algorithm}, ${size}`, async () => {
    const log = whydoku(["trace", "-a", algorithm, "--max-events", "3000", "--max-guesses", "100000", ...flags, puzzle]);
    await withPage(render(["render"], log), {}, async (page) => {
      await page.check("#marks");
      for (const step of sample(replay(log))) checkStep(await look(page, step.number), step);
    });
  });
}

const variant = (name) => fs.readFileSync(new URL(`../fixtures/drawn/${name}.txt`, import.meta.url), "utf8");

for (const name of ["killer", "jigsaw", "knight", "windoku", "pieces"]) {
  test(`the board of a variant loses the candidates that its log takes: ${name}`, async () => {
    const log = whydoku(["trace", "-a", "mrv", "--max-events", "3000"], variant(name));
    const first = JSON.parse(log.split("\n")[0]).candidates.split(" ").map((digits) => [...digits].map(Number));
    await withPage(render(["render"], log), {}, async (page) => {
      for (const step of sample(replay(log))) {
        const { cells } = await look(page, step.number);
        const isOpen = (cell) => (digit) =>
          !step.digits[cell] && !cells[cell].isCovered && !step.gone.includes(`${cell}=${digit}`);
        const left = first.map((digits, cell) => digits.filter(isOpen(cell)));
        assert.deepEqual(cells.map(({ marks }) => marks), left, `at step ${step.number}`);
      }
    });
  });
}

test("the cells lie over a board that has a caption", async () => {
  const file = render(["explain", "-a", "mrv"], variant("pieces"));
  await checkPage(file);
  await withPage(file, { viewport: PHONE }, async (page) => {
    await page.getByRole("tab", { name: "Where the work went" }).click();
    for (const board of ["#board", "#heat"]) {
      const boxOf = (part) => page.locator(`${board} ${part}`).boundingBox();
      const [paper, cell] = [await boxOf(".d-paper"), await boxOf(".cells > :last-child > :last-child")];
      assert.ok(Math.abs(paper.y + paper.height - cell.y - cell.height) < 1, board);
    }
  });
});

test("a pattern is drawn with its houses, its links and its eliminations", async () => {
  const log = whydoku(["trace", HARD]);
  const steps = replay(log);
  const isPattern = ({ event }) => event.technique && !/single|full-house/.test(event.technique);
  assert.ok(steps.some(({ event }) => event.figure?.links), "the puzzle needs a technique with links");
  await withPage(render(["render"], log), {}, async (page) => {
    for (const step of steps.filter(isPattern)) {
      const { links = [], houses = [] } = step.event.figure;
      const shown = await look(page, step.number);
      const strong = links.filter((link) => link.strong).length;
      assert.deepEqual([shown.strong, shown.weak, shown.houses], [strong, links.length - strong, houses.length]);
      const before = steps[steps.indexOf(step) - 1] ?? { digits: step.digits, gone: [] };
      if (String(before.digits) !== String(step.digits)) continue;
      const struck = shown.cells.flatMap(({ struck }, cell) => struck.map((digit) => `${cell}=${digit}`));
      assert.deepEqual(struck.sort(), step.gone.slice(before.gone.length).sort());
    }
  });
});

/** Runs in the page: every shape and symbol of a board, with its colour and where it is on the grid. */
function drawnIn(selector) {
  const svg = document.querySelector(selector);
  const toGrid = svg.getScreenCTM().inverse();
  const drawn = [];
  for (const part of svg.querySelectorAll("[data-pen] :is(path, text)")) {
    const { color, strokeWidth, fillOpacity, fontSize, fontWeight } = getComputedStyle(part);
    const look = [part.closest("[data-pen]").dataset.pen, color, strokeWidth, fillOpacity];
    const at = (x, y) => {
      const point = new DOMPoint(x, y).matrixTransform(toGrid.multiply(part.getScreenCTM()));
      return [point.x, point.y].map(Math.round);
    };
    if (part.matches("path")) {
      for (const [, x, y, rest] of part.getAttribute("d").matchAll(/M(-?\d+),(-?\d+)([^M]*)/g)) {
        drawn.push([...look, at(x, y), rest.trim()].join(" "));
      }
    } else {
      for (const run of part.children.length > 0 ? part.children : [part]) {
        const [xs, ys] = ["x", "y"].map((name) => run.getAttribute(name).split(" "));
        const symbols = xs.length > 1 ? [...run.textContent] : [run.textContent];
        xs.forEach((x, nth) => drawn.push([...look, fontSize, fontWeight, at(x, ys[nth]), symbols[nth]].join(" ")));
      }
    }
  }
  return drawn.sort();
}

// The first has guesses, a dead end and backtracks. Of the second, the steps with links are compared.
for (const [flags, numbers] of [[["-a", "backtrack", "..3...2..1...2.."], [1, 2, 3, 4]], [["-a", "logic", HARD], null]]) {
  test(`the player draws a step just as a figure does: ${flags[1]}`, async () => {
    const log = whydoku(["trace", ...flags]);
    const patterns = replay(log).filter(({ event }) => event.figure?.links).map(({ number }) => number);
    await withPage(render(["render"], log), {}, async (page) => {
      for (const number of numbers ?? patterns) {
        await look(page, number);
        const figure = whydoku(["figure", ...flags, "--step", String(number)]);
        await page.evaluate((figure) => document.body.insertAdjacentHTML("beforeend", `<p>${figure}</p>`), figure);
        const played = await page.evaluate(drawnIn, "#board svg");
        assert.ok(played.length > 8);
        assert.deepEqual(played, await page.evaluate(drawnIn, "body > p:last-child > svg"), `step ${number}`);
      }
    });
  });
}

test("a screen reader is told what is in each cell", () =>
  withPage(render(["explain", "-a", "backtrack", "--max-events", "2000", CLASSIC]), { hash: "#step=6" }, async (page) => {
    const row = (nth) => page.getByRole("table", { name: "The board" }).getByRole("row").nth(nth).getByRole("cell");
    assert.deepEqual((await row(1).allTextContents()).slice(1, 3), ["3 given", "1 guessed"]);
    assert.equal(await row(1).last().textContent(), "6 ruled out");
    assert.equal(await row(3).nth(7).textContent(), "6 given, reason");
  }));

test("the legend explains only what its page draws", async () => {
  const legendOf = async (algorithm, step) => {
    let entries;
    await withPage(render(["explain", "-a", algorithm, "--max-events", "300", CLASSIC]), { hash: step }, async (page) => {
      entries = await page.$$eval(".legend li:not([hidden])", (all) => all.map((each) => each.lastChild.textContent));
    });
    return entries;
  };
  assert.deepEqual(await legendOf("backtrack", "#step=1"), ["given", "guessed", "ruled out", "reason"]);
  assert.deepEqual(await legendOf("ac3", "#step=2"), ["ruled out", "reason", "arc"]);
});
