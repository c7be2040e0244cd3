// What every browser test needs: the program, a real Chromium, and the checks that any page must pass.
//
//   const file = render(["why", puzzle]);
//   test("the report is a sound page", () => checkPage(file));

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { launch, program } from "./tools.js";

/** A folder for this test file's pages. It is removed afterwards. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "whydoku-browser-"));

let browser;
after(async () => {
  await (await browser)?.close();
  fs.rmSync(scratch, { recursive: true });
});

/** Runs whydoku and returns what it prints. Only bad usage or bad input is a failure. */
export function whydoku(args, input = "") {
  const run = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
  assert.ok([0, 1, 3].includes(run.status), `whydoku ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

let pages = 0;

/** Runs whydoku with `-o` a new HTML file, and returns its path. */
export function render(args, input = "") {
  const file = path.join(scratch, `${++pages}.html`);
  whydoku([...args, "-o", file], input);
  return file;
}

/**
 * Opens a file and hands Playwright's page to `use`. It fails on any console error, dialog or
 * request. The options are Playwright's for a context, and:
 * - `hash`, to add to the address;
 * - `folder`, from which the page may load other files, as a site's pages do.
 */
export async function withPage(file, { hash = "", folder, ...options }, use) {
  browser ??= launch();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const [page, address, problems] = [await context.newPage(), pathToFileURL(file).href, []];
  const isAllowed = (url) => url.split("#")[0] === address || (folder && url.startsWith(`${pathToFileURL(folder)}/`));
  await context.route((url) => url.protocol !== "file:", (route) => route.abort());
  page.on("request", (request) => isAllowed(request.url()) || problems.push(`request: ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`script: ${error.stack}`));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  try {
    await page.goto(address + hash);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(problems, []);
  }
}

/** Checks an open page as it stands: no sideways scroll, and no serious finding by axe-core. */
export async function audit(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page scrolls sideways by ${overflow} px`);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}\n${nodes[0].failureSummary}`), []);
}

export const PHONE = { width: 375, height: 667 };

/** Audits a file in the light on a laptop, and in the dark on a phone. See `withPage` for options. */
export async function checkPage(file, options = {}) {
  await withPage(file, { colorScheme: "light", ...options }, audit);
  await withPage(file, { colorScheme: "dark", viewport: PHONE, ...options }, audit);
}

/** A title that runs a script if any page takes it for markup. */
export const HOSTILE_TITLE = "</script><img src=x onerror=alert(1)>";
