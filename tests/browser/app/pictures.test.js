// Reading a picture, and checking what was read against it.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, audit } from "../harness.js";
import { CLASSIC, HARD } from "../puzzles.js";
import { photograph } from "./camera.js";
import { address, addressHas, box, cell, digits, label, press, settled, shows, visit, withApp } from "./harness.js";

const choose = async (page, file) => page.locator("#photo").setInputFiles(await file);
const ENTRIES = `..41${".".repeat(77)}`;

/** Hands a file to the page, as a paste or a drop does. */
function deliver(page, how, { buffer, mimeType }) {
  return page.evaluate(([type, bytes, fileType]) => {
    const [data, flags] = [new DataTransfer(), { bubbles: true, cancelable: true }];
    data.items.add(new File([new Uint8Array(bytes)], "picture", { type: fileType }));
    const [paste, drop] = [{ clipboardData: data, ...flags }, { dataTransfer: data, ...flags }];
    document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, paste) : new DragEvent(type, drop));
  }, [how, [...buffer], mimeType]);
}

test("each format is read, however it comes, and the picture is kept nowhere", () =>
  withApp({ view: "solver" }, async (page) => {
    await deliver(page, "drop", await photograph(page, CLASSIC));
    await addressHas(page, "p", CLASSIC);
    await deliver(page, "paste", await photograph(page, HARD, { type: "image/webp" }));
    await addressHas(page, "p", HARD);
    await page.locator("#camera").setInputFiles(await photograph(page, CLASSIC, { type: "image/jpeg", turn: 0.2, grain: 20 }));
    await addressHas(page, "p", CLASSIC);
    assert.deepEqual(address(page), { p: CLASSIC, view: "picture" });
    assert.ok(await page.locator("#straightened").isVisible());
    assert.ok((await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length)) < 3000);
    await press(page, "All is right");
    await shows(page, "#count", "One solution");
    await press(page, "See your picture again");
    assert.ok(await page.locator("#straightened").isVisible());
  }));

test("a player's digits stay theirs, and their mistake is found", () =>
  withApp({}, async (page) => {
    await choose(page, photograph(page, CLASSIC, { entries: ENTRIES }));
    await addressHas(page, "e", ENTRIES);
    await cell(page, 2).click();
    await page.getByLabel("Given", { exact: true }).check();
    assert.equal(await label(page, 2), "4, given");
    await page.getByLabel("Mine", { exact: true }).check();
    assert.equal(address(page).p, CLASSIC);
    await press(page, "All is right");
    await press(page, "Hint");
    await shows(page, "#hint-title", "First, a mistake");
  }));

test("while a cell is in doubt there is no verdict, even after a reload", () =>
  withApp({}, async (page) => {
    await choose(page, photograph(page, CLASSIC, { blots: [0, 13] }));
    await shows(page, "#doubts", "2 marked cells");
    for (const place of ["#board", "#straightened"]) assert.equal(await page.locator(`${place} .doubtful`).count(), 2);
    await audit(page);
    await visit(page, "Why");
    await shows(page, "#message", "First check the board");
    await page.reload();
    await shows(page, "#no-picture:visible", "never kept");
    await shows(page, "#count", "Not yet checked");
    await press(page, "Next in doubt");
    await page.getByLabel("Given", { exact: true }).check();
    await page.keyboard.press("5");
    await page.getByLabel("Given", { exact: true }).check();
    await page.keyboard.press("9");
    await settled(page);
    assert.equal(address(page).p, CLASSIC);
  }));

test("on a phone the picture, the board and the pad are in view together, and a tap puts a cell right", () =>
  withApp({}, async (page) => {
    await choose(page, photograph(page, CLASSIC, { blots: [13] }));
    await shows(page, "#doubts", "One marked cell");
    for (const part of ["#straightened", "#board", "#pad", "#all-is-right"]) {
      const [{ y, height }, bar] = [await box(page, part), await box(page, "nav")];
      assert.ok(y >= 0 && y + height <= bar.y, part);
    }
    await audit(page);
    await page.getByLabel("Given", { exact: true }).tap();
    await page.locator("#pad").getByRole("button", { name: "9" }).tap();
    await press(page, "All is right");
    assert.deepEqual(address(page), { p: CLASSIC });
  }, { viewport: PHONE, hasTouch: true, colorScheme: "dark" }));

test("where the wrong grid or none is found, its corners are set by pointer and by key", () =>
  withApp({ p: HARD }, async (page) => {
    await choose(page, photograph(page, ".".repeat(81), { hasLines: false }));
    await shows(page, "#corners-error", "No Sudoku was found");
    await audit(page);
    await page.keyboard.press("Escape");
    assert.equal(await digits(page), HARD);

    await choose(page, photograph(page, CLASSIC, { hasLines: false, width: 1000, height: 700 }));
    await settled(page);
    await page.locator("#corners[open], #wrong-grid:visible").first().waitFor();
    if (await page.locator("#corners").isHidden()) await page.click("#wrong-grid");
    await page.locator("#framed img").evaluate((image) => image.decode());
    const [frame, handles] = [await box(page, "#framed img"), await page.locator("#framed button").all()];
    for (const [index, [x, y]] of [[0.248, 0.14], [0.752, 0.14], [0.752, 0.86], [0.248, 0.7]].entries()) {
      await handles[index].hover();
      await page.mouse.down();
      await page.mouse.move(frame.x + x * frame.width, frame.y + y * frame.height);
      await page.mouse.up();
    }
    for (let presses = 0; presses < 4; presses++) await handles[3].press("Shift+ArrowDown");
    const last = await handles[3].boundingBox();
    assert.ok(Math.abs((last.y + last.height / 2 - frame.y) / frame.height - 0.86) < 0.01);
    await press(page, "Read it");
    await settled(page);
    await addressHas(page, "p", CLASSIC);
  }));

test("what cannot be read is named, and the game stays", () =>
  withApp({ p: CLASSIC, e: ENTRIES, view: "play" }, async (page) => {
    const whole = (await photograph(page, CLASSIC)).buffer;
    const files = {
      "HEIC picture": ["image/heic", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
      "PDF document": ["application/pdf", Buffer.from("%PDF-1.7\n1 0 obj\n<<>>\nendobj\n")],
      damaged: ["image/png", whole.subarray(0, 200)],
      "50 megapixels": ["image/jpeg", withSize((await photograph(page, CLASSIC, { type: "image/jpeg" })).buffer, 9000)],
    };
    for (const [words, [mimeType, buffer]] of Object.entries(files)) {
      await deliver(page, "drop", { mimeType, buffer });
      await shows(page, "#open-error", words);
      await page.keyboard.press("Escape");
      assert.deepEqual(address(page), { p: CLASSIC, e: ENTRIES, view: "play" });
    }
  }));

/** A JPEG whose header says that each side is `pixels`. */
function withSize(jpeg, pixels) {
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0, 0x00, 0x11]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(pixels, frame + offset);
  return jpeg;
}
