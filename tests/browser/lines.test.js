// Chains and nets, followed line by line.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { PHONE, audit, render, whydoku, withPage } from "./harness.js";
import { replay } from "./replay.js";

const INK = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const CHAINS = fs.readFileSync(new URL("../../examples/puzzles/chains.txt", import.meta.url), "utf8");

/** The links on the board, each as the names of the cells at its ends, and the cells with marks. */
function look(page) {
  return page.evaluate(() => {
    const name = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
    const cellAt = ([x, y]) => name(Math.floor(y / 60) * 9 + Math.floor(x / 60));
    const ends = (curve) => [cellAt(curve.match(/\d+/g).slice(0, 2)), cellAt(curve.match(/\d+/g).slice(-2))];
    const curves = (path) => path.getAttribute("d").split("M").slice(1);
    const links = (which) => [...document.querySelectorAll(`#board [data-pen^=link]${which} path`)].flatMap(curves).map(ends);
    const cells = [...document.querySelectorAll("#board [data-square]")];
    const isMarked = (cell) => cell.querySelector('[data-pen^=candidate]:not([data-pen$=plain])');
    return {
      lit: links(":not(.dimmed)"),
      dimmed: links(".dimmed"),
      marked: cells.flatMap((cell, index) => (isMarked(cell) ? [name(index)] : [])),
      strong: document.querySelectorAll('#board [data-pen="link strong"]').length,
      tags: document.querySelectorAll("#board [data-pen^=tag]").length,
      line: [...document.querySelectorAll("#sentence .followed")].map((block) => block.textContent).join(" "),
    };
  });
}

test("a long net opens on its supposition, and each line adds only what it says", async () => {
  const log = whydoku(["trace", INK]);
  const { figure } = replay(log).find((step) => step.number === 12).event;
  await withPage(render(["render"], log), { hash: "#step=12" }, async (page) => {
    const outline = await look(page);
    assert.ok(outline.tags > 0 && outline.lit.length === 0);
    await page.keyboard.press("l");
    const drawn = new Set();
    let said = "";
    for (let line = 1; line <= figure.lines.length; line++) {
      assert.equal(await page.textContent("#line-position"), `Line ${line} of ${figure.lines.length}`);
      const shown = await look(page);
      said += shown.line;
      assert.equal(shown.strong, 0);
      assert.equal(shown.lit.length, figure.lines[line - 1].links?.length ?? 0);
      for (const cell of shown.marked) assert.ok(said.includes(cell), `${cell} is marked before line ${line} names it`);
      for (const link of shown.lit) drawn.add(String(link));
      await page.keyboard.press("ArrowDown");
    }
    assert.deepEqual(drawn, new Set(figure.links.map(({ from, to }) => String([from, to].map((end) => end.split("@")[1])))));
    await audit(page);
    await page.keyboard.press("ArrowRight");
    assert.equal((await look(page)).line, "");
  });
});

test("pointing at a line of a chain lights its own links, and dims the others", async () => {
  const log = whydoku(["trace"], CHAINS);
  const chains = replay(log).filter(({ event }) => event.figure?.lines);
  assert.ok(chains.length >= 3);
  const file = render(["render"], log);
  for (const { number, event } of chains) {
    await withPage(file, { hash: `#step=${number}` }, async (page) => {
      for (const [index, link] of event.roles.links.entries()) {
        await page.locator("#sentence li").nth(index).hover();
        const { lit, dimmed } = await look(page);
        assert.ok(lit.map(String).includes(String([link.off[0], link.on[0]].map((end) => end.split("@")[1]))));
        assert.equal(lit.length, index === 0 ? 1 : 2);
        assert.equal(lit.length + dimmed.length, event.figure.links.length);
      }
    });
  }
});

test("a line can be reached by touch alone", async () => {
  await withPage(render(["explain"], CHAINS), { hash: "#step=21", viewport: PHONE, hasTouch: true }, async (page) => {
    await page.tap("#follow");
    await page.tap("#next-line");
    assert.match(await page.textContent("#line-position"), /^Line 2 of/);
    assert.equal((await look(page)).lit.length, 1);
    await audit(page);
  });
});
