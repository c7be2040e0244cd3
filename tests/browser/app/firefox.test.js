// The app's main path and the command line's pages, in Firefox.

import assert from "node:assert/strict";
import path from "node:path";
import test, { after } from "node:test";
import { render, scratch } from "../harness.js";
import { CLASSIC, HARD } from "../puzzles.js";
import { launchFirefox } from "./bidi.js";
import { built, fromDisk, fromServer } from "./places.js";
import { ANSWER, attemptsToReach, buildLessons, withServer } from "./workbench.js";

const RIGHT_ARROW = "\uE014";
const IN_FRAME = { inFrame: true };

const firefox = await launchFirefox();
after(() => firefox.close());

const pages = {
  player: render(["explain", "-a", "backtrack", CLASSIC]),
  article: render(["explain", "--layout", "article", HARD]),
  worksheet: render(["explain", "--layout", "worksheet", HARD]),
  hint: render(["hint", HARD]),
  why: render(["why", HARD]),
  compare: render(["compare", CLASSIC]),
};

for (const [name, from] of [["the disk", fromDisk], ["a server", fromServer]]) {
  test(`from ${name}, a puzzle is opened, watched, played and asked about`, async () => {
    await firefox.open(`${await from(built)}index.html`);
    await firefox.shows("#count", /One solution/);
    await firefox.click(".paste");
    await firefox.type("4......3..3.32..");
    await firefox.click("#open-form .primary");
    await firefox.shows("#count", /5 givens/);

    await firefox.click("[data-start=tree]");
    await firefox.shows("#position", /Steps: 37/, IN_FRAME);
    await firefox.type(RIGHT_ARROW.repeat(3));
    await firefox.until("location.hash", /a=backtrack&step=3$/);
    await firefox.reload();
    await firefox.shows("#position", /Step 3 of/, IN_FRAME);
    await firefox.value("location.hash = location.hash.replace('step=3', 'step=5')");
    await firefox.shows("#position", /Step 5 of/, IN_FRAME);

    await firefox.click("nav [data-view=play]");
    await firefox.click('[data-cell="1"]');
    await firefox.type("1?");
    await firefox.shows("#hint", /r1c2/);
    await firefox.click("#undo");
    await firefox.click("nav [data-view=why]");
    await firefox.click('[data-cell="1"]');
    await firefox.until("document.querySelector('#report > div').shadowRoot.querySelector('h1').innerText", /Why r1c2 is 3/);
    await firefox.value("history.back()");
    await firefox.until("location.hash", /view=why$/);
    assert.deepEqual(firefox.errors, []);
  });

  test(`from ${name}, a cage is drawn`, async () => {
    await firefox.open("about:blank");
    await firefox.open(`${await from(built)}index.html#p=................&view=rules`);
    await firefox.shows("#count", /empty grid/);
    await firefox.click("#drawn-kinds [value=cages]");
    for (const cell of [0, 1]) {
      await firefox.click(`[data-cell="${cell}"]`);
      await firefox.until("String(document.querySelectorAll(':is(#board, #ticks)[aria-busy=true]').length)", /^0$/);
    }
    await firefox.type("3");
    await firefox.until("decodeURIComponent(location.hash)", /cages:.aa\.\..*a=3/);
    assert.deepEqual(firefox.errors, []);
  });

  test(`from ${name}, the command line's pages and a lesson work`, async () => {
    const folder = await from(scratch);
    const addresses = Object.values(pages).map((file) => folder + path.basename(file));
    for (const address of [...addresses, `${await from(built)}course/2-search/01-backtracking.html`]) {
      await firefox.open(address);
      const widest = "Math.max(...[...document.querySelectorAll('svg')].map((each) => each.getBoundingClientRect().width))";
      assert.ok((await firefox.value(widest)) > 100, address);
      assert.ok(await firefox.value("document.documentElement.scrollWidth <= innerWidth"), address);
    }
    await firefox.open(`${addresses[0]}#step=5`);
    await firefox.type(RIGHT_ARROW);
    await firefox.shows("#sentence", /Dead end at r1c9/);
    for (const view of ["work", "transcript", "tree"]) await firefox.click(`#${view}-tab`);
    await firefox.click("[data-action=last]");
    await firefox.shows("#sentence", /Solved/);
    assert.deepEqual(firefox.errors, []);
  });
}

/** A script that puts `code` in the editor, as a paste does, and presses Run. It gives "run" once it could. */
const running = (code) => `(() => {
  document.querySelector("#editor-box textarea").focus();
  document.querySelector("#editor-box textarea").select();
  if (!document.execCommand("insertText", false, ${JSON.stringify(code)})) return "no editor";
  document.querySelector("#run-code").click();
  return "run";
})()`;

test("from the disk, a lesson tells a student the cause of a bug, and passes the mended solver", async () => {
  await firefox.open(`${fromDisk(buildLessons())}site/solver.html`);
  await firefox.until("document.querySelector('.on-your-own').offsetHeight", /^0$/);
  await firefox.click(".show-code iframe");
  await firefox.until(running(ANSWER.replace(/ +board\[cell\] = 0\n/, "")), /^run$/, IN_FRAME);
  await firefox.shows("#bench-verdict", /is still there[^]*erase/, IN_FRAME);
  await firefox.shows("#bench-line", /Line 2 prints/, IN_FRAME);
  await firefox.until(running(ANSWER), /^run$/, IN_FRAME);
  await firefox.shows("#bench-verdict", /^Passed/, IN_FRAME);
  assert.deepEqual(firefox.errors, []);
});

test("JavaScript's errors have their lines, and it reaches neither a server nor the page's storage", async () => {
  await firefox.open(`${fromDisk(built)}index.html#view=solver&language=javascript`);
  for (const code of ["\nlet a = ;", "\nconst f = () => f();\nf();"]) {
    await firefox.until(running(code), /^run$/);
    await firefox.shows("#bench-verdict", /^Line 2: (SyntaxError|InternalError)/);
  }
  await withServer(async (address) => {
    await firefox.until(running(attemptsToReach(address)), /^run$/);
    await firefox.until("document.querySelector('.printed pre').textContent", /^null refused refused refused undefined/);
  });
});
