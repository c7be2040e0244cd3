// The page of drills: what it accepts, and what it tells a wrong answer.

import assert from "node:assert/strict";
import test from "node:test";
import { checkPage, render, withPage } from "./harness.js";

const page = (technique) => render(["drill", "--technique", technique, "--count", "2", "--seed", "1"]);
const index = (name) => Number(name.at(-3)) * 9 + Number(name.at(-1)) - 10;

/** The first drill of a page, and ways to answer it. Each gives the verdict. */
async function first(opened) {
  const drill = opened.locator(".drill").first();
  const data = JSON.parse(await drill.locator(".pad").getAttribute("data-exercise"));
  const tap = (name) => drill.locator(`[data-cell="${index(name)}"]`).click();
  const verdict = () => drill.locator(".verdict").textContent();
  const strike = async (answer) => {
    await tap(answer);
    await drill.locator(`[data-digit="${answer[1]}"]`).click();
    return verdict();
  };
  const mark = async (cells) => {
    await drill.locator(".mark").click();
    for (const name of cells) await tap(name);
    await drill.locator(".check").click();
    const said = await verdict();
    await drill.locator(".mark").click();
    return said;
  };
  return { ...data, strike, mark };
}

test("a page of drills is sound", () => checkPage(page("x-wing,xy-chain")));

test("an X-Wing is answered by its cells or by what it rules out, and a near miss is told what spoils it", () =>
  withPage(page("x-wing"), {}, async (opened) => {
    const { exercise, strike, mark } = await first(opened);
    const [nearly] = Object.keys(exercise.flaws);
    assert.match(await mark(nearly.split(" ")), /^Not quite.*(row|column)\s\d has a third place for \d, in r\dc\d\.$/);
    const spoiled = Object.keys(exercise.notes).find(
      (it) => exercise.notes[it].includes("third") && exercise.wrong["not-shown"].includes(it),
    );
    assert.match(await strike(spoiled), /^Not quite.*has a third place/);
    assert.match(await mark(exercise.patterns[0].slice(1)), /it has 1 more/);
    assert.match(await mark(exercise.patterns[0]), /^Right/);
    assert.match(await strike(exercise.right.exact.split(" ")[0]), /^Right/);
    assert.match(await opened.locator("#score").textContent(), /^0 of 1 right/);
  }));

test("cells that are no naked pair are told their candidates", () =>
  withPage(page("naked-pair"), {}, async (opened) => {
    const { candidates, cells, mark } = await first(opened);
    const crowded = [...candidates.keys()].filter((cell) => candidates[cell].length > 2);
    const [a, b] = crowded.flatMap((cell, at) =>
      Math.floor(cell / 9) === Math.floor(crowded[at + 1] / 9) ? [cell, crowded[at + 1]] : [],
    );
    const digits = [...new Set([...candidates[a], ...candidates[b]])].sort().join(", ");
    assert.ok((await mark([cells[a], cells[b]])).includes(`have the candidates ${digits}.`));
  }));
