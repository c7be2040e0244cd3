// Opens the app in Chromium, from the disk or, with FROM=server, from a static server.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after } from "node:test";
import { launch } from "../tools.js";
import { built, fromDisk, fromServer } from "./places.js";

export const home = process.env.FROM === "server" ? await fromServer(built) : fromDisk(built);

let browser;
after(async () => (await browser)?.close());

/**
 * Opens the app with `settings` in its address, and hands Playwright's page to `use`. It fails on any console error,
 * dialog or request. The options are Playwright's for a context, and:
 * - `folder`, an address to open it from;
 * - `expects`, a pattern for the errors that are no failure;
 * - `before`, a function that runs first in every page and frame.
 */
export async function withApp(settings, use, { folder = home, expects, before, ...options } = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const problems = [];
  const isAllowed = (request) =>
    request.url().startsWith("blob:") || (request.isNavigationRequest() && request.url().startsWith(folder));
  context.on("request", (request) => isAllowed(request) || problems.push(`request: ${request.url()}`));
  context.on("console", (message) => message.type() === "error" && problems.push(`console: ${message.text()}`));
  context.on("weberror", (error) => problems.push(`script: ${error.error().stack}`));
  context.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  try {
    if (before) await context.addInitScript(before);
    await use(await openTab(context, settings, folder));
  } finally {
    await context.close();
    assert.deepEqual(problems.filter((problem) => !expects?.test(problem)), []);
  }
}

/** Opens the app in a new tab of a browser's context. */
export async function openTab(context, settings, folder = home) {
  const page = await context.newPage();
  await page.goto(`${folder}index.html#${new URLSearchParams(settings)}`);
  await page.locator("#count[aria-busy=false]").waitFor({ state: "attached" });
  return page;
}

/** Waits until the page has nothing left to ask the library. */
export function settled(page) {
  const isIdle = () => !document.querySelector("#busy:not([hidden]), :is(#board, #count, #ticks)[aria-busy=true]");
  return page.waitForFunction(isIdle, null, { timeout: 120_000 });
}

/** Waits until `selector`, in a page or a frame, shows `text`. */
export const shows = (within, selector, text) => within.locator(selector).filter({ hasText: text }).first().waitFor();

export const address = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

/** Waits until the address has this setting. */
export const addressHas = (page, name, value) =>
  page.waitForFunction(([key, wanted]) => new URLSearchParams(location.hash.slice(1)).get(key) === wanted, [name, value]);

/** The digits on the board, as one line. */
export const digits = (page) =>
  page.evaluate(() => {
    const side = Number(document.querySelector("#board [data-side]").dataset.side);
    const line = Array(side * side).fill(".");
    for (const text of document.querySelectorAll("#board [data-pen^=digit] :not([data-words]) > text")) {
      // The app's own board has a group for each cell, and a diagram has one text for many digits.
      const [xs, ys] = ["x", "y"].map((name) => text.getAttribute(name).split(" ").map((at) => Math.floor(at / 60)));
      const symbols = xs.length > 1 ? [...text.textContent] : [text.textContent];
      symbols.forEach((it, nth) => (line[text.closest("[data-square]")?.dataset.square ?? ys[nth] * side + xs[nth]] = it));
    }
    return line.join("");
  });

export const box = (page, selector) => page.locator(selector).first().boundingBox();
export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
export const label = async (page, index) => (await cell(page, index).getAttribute("aria-label")).split(": ")[1];
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const visit = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
export const player = (page) => page.frameLocator("iframe:visible");

/** Clicks a cell, and presses some keys. */
export async function typeIn(page, index, ...keys) {
  await cell(page, index).click();
  for (const key of keys) await page.keyboard.press(key);
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** `contents` is a buffer, or the size of a file of zeros. */
export function drop(page, contents) {
  return page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, typeof contents === "number" ? contents : [...contents]);
}

/** The text of the file that `action` saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), action()]);
  return fs.readFileSync(await download.path(), "utf8");
}
