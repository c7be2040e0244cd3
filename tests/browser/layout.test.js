// The player on small screens and on paper, and under a reader who mixes clicks with keys.

import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { render, withPage } from "./harness.js";
import { CLASSIC, HARD, sparse } from "./puzzles.js";

const classic = render(["explain", "-a", "backtrack", "--max-events", "2000", CLASSIC]);
const blocks = render(["explain", "-a", "blocks", HARD]);
const logic = render(["explain", "--techniques", "singles,pointing", HARD]);

const at = (width, height, hash = "") => ({ viewport: { width, height }, hash });
const stepShown = async (page) => (await page.getAttribute("#position", "href")).replace("#step=", "");

/** The elements that match, but are not wholly on the screen. */
const offScreen = (page, selector) =>
  page.$$eval(selector, (all) => {
    const isOn = ({ top, left, bottom, right, height }) =>
      height > 0 && top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
    const off = all.filter((each) => !isOn(each.getBoundingClientRect()));
    return all.length ? off.map((each) => each.outerHTML.slice(0, 60)) : ["nothing matches"];
  });

const isCut = (page, selector) =>
  page.$eval(selector, (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);

for (const [width, height] of [[375, 553], [360, 640], [844, 340], [568, 320], [1024, 768]]) {
  test(`the board, the sentence and every button are on the screen at ${width}×${height}`, async () => {
    for (const file of [classic, logic]) {
      await withPage(file, at(width, height, "#step=6"), async (page) => {
        assert.deepEqual(await offScreen(page, "#board, #sentence, button[data-action]"), []);
      });
    }
  });
}

test("the three panels of blocks are whole at 1024×768", () =>
  withPage(blocks, at(1024, 768, "#step=60"), async (page) => {
    assert.deepEqual(await offScreen(page, "#table, #code, #stack"), []);
    const heights = await page.$$eval("#code li, #stack li", (all) => all.map((each) => each.offsetHeight));
    assert.ok(Math.max(...heights) < 30, "a line wraps");
  }));

test("logic's pseudocode is never cut off", async () => {
  for (const [width, height] of [[1280, 800], [1024, 768], [1920, 1080], [375, 667]]) {
    await withPage(logic, at(width, height, "#step=3"), async (page) => assert.equal(await isCut(page, "#code"), false));
  }
});

test("no candidate of a 16×16 grid is too small to read on a phone", () =>
  withPage(render(["explain", "-a", "dlx", "--max-events", "300", sparse(16, 4)]), at(360, 640, "#step=2"), async (page) => {
    const sizes = () =>
      page.$$eval("#board [data-pen^=candidate] text", (all) =>
        all.flatMap((it) => Array.from(it.textContent, () => it.parentNode.getAttribute("font-size") * it.getScreenCTM().a)));
    const labels = await page.$eval("#board [data-labels]", (each) => each.getAttribute("font-size") * each.getScreenCTM().a);
    assert.ok(labels >= 10, `labels of ${labels} px`);
    const involved = await sizes();
    await page.keyboard.press("m");
    const every = await sizes();
    assert.ok(involved.length > 0 && every.length > 200);
    assert.ok(Math.min(...involved) >= 7 && Math.min(...every) >= 9, `${Math.min(...involved)}, ${Math.min(...every)}`);
    assert.deepEqual(await offScreen(page, "#board [data-pen^=outline]"), []);
  }));

test("an embedded player on a phone shows the open guesses", () =>
  withPage(classic, at(360, 672, "#embed&step=3"), async (page) => {
    assert.deepEqual(await offScreen(page, "#board, [data-action=next], #stack li:nth-child(-n + 2)"), []);
  }));

test("plain backtracking starts without pencil marks", async () => {
  await withPage(classic, {}, async (page) => assert.equal(await page.isChecked("#marks"), false));
  await withPage(blocks, {}, async (page) => assert.equal(await page.isChecked("#marks"), true));
});

test("PageDown and Space still work after a click on anything", () =>
  withPage(classic, {}, async (page) => {
    await page.selectOption("#speed", "0.5");
    for (const target of ["[data-action=back]", "#sentence", "#marks", "#transcript-tab", "#code"]) {
      await page.click(target, { force: true });
      const before = Number(await stepShown(page));
      await page.keyboard.press("PageDown");
      assert.equal(await stepShown(page), String(before + 1), target);
      await page.keyboard.press("Space");
      assert.equal(await page.locator(".playing").count(), 1, target);
      await page.keyboard.press("Space");
    }
  }));

test("Space still presses a button that was reached by Tab", () =>
  withPage(classic, { hash: "#step=5" }, async (page) => {
    await page.click("[data-action=next]");
    for (const key of ["Shift+Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
    assert.deepEqual([await stepShown(page), await page.locator(".playing").count()], ["5", 0]);
  }));

test("a link below the stage brings the stage into view, and Back undoes it", () =>
  withPage(classic, at(375, 667, "#step=3"), async (page) => {
    await page.getByRole("tab", { name: "Where the work went" }).click();
    for (const link of [".ranking a >> nth=0", "#icicle .failed >> nth=0"]) {
      await page.click(link);
      assert.notEqual(await stepShown(page), "3");
      assert.deepEqual(await offScreen(page, "#board, #sentence"), []);
      await page.goBack();
      await page.waitForSelector('#position[href="#step=3"]');
    }
  }));

test("the address keeps up with fast play", () =>
  withPage(classic, {}, async (page) => {
    await page.selectOption("#speed", "20");
    await page.click("[data-action=play]");
    await page.waitForFunction(() => /step=\d/.test(location.hash) && document.querySelector(".playing"));
    await page.click("[data-action=play]");
    assert.equal(await page.evaluate(() => location.hash), `#step=${await stepShown(page)}`);
  }));

test("the costliest wrong guess has a command that opens it", async () => {
  let command, step;
  await withPage(classic, {}, async (page) => {
    await page.getByRole("tab", { name: "Where the work went" }).click();
    step = (await page.innerText(".ranking.guessed a >> nth=0")).replace(",", "");
    command = (await page.innerText(".ranking.guessed code")).split(" ").slice(1, -2);
  });
  await withPage(render(command), {}, async (page) => assert.equal(await stepShown(page), step));
});

test("a line lights when a cell is exhausted, and when there is no solution", async () => {
  await withPage(classic, { hash: "#step=7" }, async (page) => {
    assert.match(await page.innerText("#code .lit"), /return failure/);
  });
  await withPage(render(["explain", "12....3....4...."]), { hash: "#step=end" }, async (page) => {
    assert.match(await page.innerText("#code [aria-current=step]"), /return failure/);
  });
});

test("on paper a heading stays with its board, and the sentence is whole", () =>
  withPage(classic, at(700, 1000, "#step=6"), async (page) => {
    await page.keyboard.press("v");
    await page.emulateMedia({ media: "print" });
    const style = (selector, name) => page.$eval(selector, (each, name) => getComputedStyle(each)[name], name);
    assert.equal(await style(".player > header", "breakAfter"), "avoid");
    assert.equal(await style(".heat-chart", "breakInside"), "avoid");
    assert.equal(await isCut(page, ".narration"), false);
  }));

test("in a frame the size of the app's on a phone, the board is 300 px wide and the sentence has five lines", async () => {
  for (const [file, step] of [[classic, 6], [render(["explain", HARD]), 30]]) {
    await withPage(file, at(375, 525, `#step=${step}`), async (page) => {
      await page.addStyleTag({ path: fileURLToPath(new URL("../../templates/app/theme/html/theme.css", import.meta.url)) });
      const [board, sentence] = await Promise.all(["#board", "#sentence"].map((it) => page.locator(it).boundingBox()));
      assert.ok(board.width >= 300 && sentence.height >= 99, `${board.width}, ${sentence.height}`);
    });
  }
});
