// Watch and Compare.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, whydoku } from "../harness.js";
import { CLASSIC, HARD } from "../puzzles.js";
import { address, addressHas, box, paste, player, press, saved, settled, shows, withApp } from "./harness.js";

const TINY = "4......3..3.32..";

test("every algorithm plays in the command line's player", () =>
  withApp({ p: TINY, a: "logic" }, async (page) => {
    const options = await page.locator("[name=a] option").evaluateAll((all) => all.map((each) => [each.value, each.text]));
    assert.ok(options.length >= 9);
    for (const [algorithm, name] of options) {
      await page.locator("[name=a]").selectOption(algorithm);
      await player(page).locator(".player > header", { hasText: name }).waitFor({ state: "attached" });
      await player(page).locator("[data-action=last]").click();
      await shows(player(page), "#sentence", "Solved");
    }
  }));

test("an option reaches the search, and is dropped for an algorithm that does not take it", () =>
  withApp({ p: HARD, a: "logic", step: "end" }, async (page) => {
    await shows(player(page), "#sentence", "without a guess");
    await page.getByText("Options").first().click();
    await page.locator("[data-settings=watch] [name=techniques]").selectOption("singles");
    await player(page).locator("[data-action=out]").waitFor();
    await page.locator("[name=a]").selectOption("dlx");
    assert.deepEqual(address(page), { p: HARD, a: "dlx" });
  }));

test("a fold opens with a click, and closes again", () =>
  withApp({ p: HARD, a: "backtrack", step: "end" }, async (page) => {
    const open = player(page).locator("#sentence").getByRole("button", { name: "Open the fold" }).last();
    const fold = await open.getAttribute("data-fold");
    await open.click();
    await addressHas(page, "focus", fold);
    await shows(player(page), "#kind", "Guess");
    await shows(player(page), "#position", `Step ${Number(fold).toLocaleString("en")} of`);
    await press(page, "Close the fold");
    await shows(player(page), "#kind", "Fold");
  }));

test("after an algorithm is picked, the arrows step", () =>
  withApp({ p: TINY, a: "backtrack" }, async (page) => {
    await page.locator("[name=a]").focus();
    await page.keyboard.press("ArrowDown");
    const { a } = address(page);
    assert.notEqual(a, "backtrack");
    await settled(page);
    await shows(player(page), "#position", /^Steps: /);
    await page.keyboard.press("ArrowRight");
    await addressHas(page, "step", "1");
    assert.equal(address(page).a, a);
  }));

test("Predict is in the address, from the moment that it is ticked", () =>
  withApp({ p: TINY, a: "backtrack", step: "2" }, async (page) => {
    await player(page).locator("#predict").check();
    await addressHas(page, "predict", "yes");
    await page.reload();
    await shows(player(page), "#position", "Step 2 of");
    assert.ok(await player(page).locator("#predict").isChecked());
    await player(page).locator("#predict").uncheck();
    await addressHas(page, "predict", null);
  }));

test("Back undoes a click in the transcript, even after the player has been replaced", () =>
  withApp({ p: TINY, a: "backtrack", step: "2" }, async (page) => {
    await player(page).locator("#transcript-tab").click();
    await player(page).locator('.entries a[href="#step=5"]').first().click();
    await addressHas(page, "step", "5");
    await page.locator("[name=a]").selectOption("dlx");
    await settled(page);
    for (const step of [5, 2]) {
      await page.evaluate(() => history.back());
      await shows(player(page), "#position", `Step ${step} of`);
    }
  }));

test("the address follows a player whose frame may not touch the history, as in Safari", () => {
  const before = () => {
    const refuse = () => { throw new DOMException("sandboxed", "SecurityError"); };
    if (top !== self) Object.assign(History.prototype, { replaceState: refuse, pushState: refuse });
  };
  return withApp({ p: TINY, a: "backtrack", step: "2" }, async (page) => {
    for (const [action, step] of [["next", "3"], ["back", "2"]]) {
      await player(page).locator(`[data-action=${action}]`).click();
      await addressHas(page, "step", step);
    }
  }, { before });
});

test("an error is in view while Options is open, and names the option by its label", async () => {
  for (const [settings, field] of [[{ a: "mrv" }, "Shuffle, with seed"], [{ view: "compare" }, "Shuffled runs of each"]]) {
    await withApp({ p: TINY, ...settings }, async (page) => {
      await press(page, "Options");
      await page.getByLabel(field).fill("many");
      await page.keyboard.press("Enter");
      const [fault, panel] = [await box(page, ".output .fault"), await box(page, ".options:visible")];
      assert.ok(fault.y >= panel.y + panel.height);
      assert.ok(fault.y >= 0 && fault.y + fault.height <= (await box(page, "nav")).y, field);
      await shows(page, ".output .fault", `“${field}”`);
    }, { viewport: PHONE });
  }
});

test("Compare runs the algorithms that are ticked", () =>
  withApp({ p: CLASSIC, view: "compare", algorithms: "backtrack,dlx" }, async (page) => {
    await shows(page, "#comparison table", "4,208");
    await page.getByRole("checkbox", { name: /backjump/i }).check();
    await shows(page, "#comparison table", /backjump/i);
    assert.equal(await page.locator("#comparison .trees figure").count(), 3);
  }));

test("Compare runs an experiment over orderings, shuffles and a collection", () =>
  withApp({ p: CLASSIC, view: "compare", algorithms: "forward", cells: "first,degree", seeds: "5" }, async (page) => {
    await shows(page, "#comparison table", /median/i);
    await paste(page, `${CLASSIC}\n${HARD}`);
    await page.locator("#entries button").first().click();
    await page.getByLabel("Over the whole collection").check();
    await press(page, "Download");
    const flags = ["-a", "forward", "--cells", "first,degree", "--seeds", "5", "--format", "html"];
    const file = await saved(page, () => page.click("[data-download=compare]"));
    assert.ok(file === whydoku(["compare", ...flags], `${CLASSIC}\n${HARD}`));
  }));

test("the ticks are of what ran, and the CSV has those runs", () =>
  withApp({ p: TINY, view: "compare" }, async (page) => {
    for (const flags of [{ algorithms: "all" }, { algorithms: "all", cells: "degree" }, { algorithms: "mrv:degree,dlx" }]) {
      await page.evaluate((hash) => (location.hash = hash), `${new URLSearchParams({ p: TINY, view: "compare", ...flags })}`);
      await settled(page);
      const command = ["compare", TINY, ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`), "--format"];
      const ran = JSON.parse(whydoku([...command, "json"])).runs.map(({ algorithm }) => algorithm);
      const ticked = await page.locator("[name=algorithms]:checked").evaluateAll((all) => all.map((each) => each.value));
      assert.deepEqual(ticked.sort(), ran.sort());
      const file = await saved(page, () => press(page, "Save as CSV"));
      assert.equal(file.replace(/^\uFEFF/, ""), whydoku([...command, "csv"]).replace(/^\uFEFF/, ""));
    }
    for (const name of ["mrv", "dlx"]) await page.locator(`[name=algorithms][value=${name}]`).uncheck();
    await shows(page, "#no-algorithms:visible", "Tick the algorithms");
    assert.equal(await page.locator("[name=algorithms]:checked, #comparison:visible").count(), 0);
  }));
