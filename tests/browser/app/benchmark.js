// How soon the app is ready, how long a hint and a photograph take, and how its library compares with the native one.
// It is not a test. Run: WHYDOKU=target/release/whydoku node tests/browser/app/benchmark.js

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { AGAINST_BACKTRACKING, CLASSIC, HARD } from "../puzzles.js";
import { launch, program } from "../tools.js";
import { photograph } from "./camera.js";
import { built, fromDisk } from "./places.js";

const RUNS = 5;
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const browser = await launch();
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const spread = (times) => `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;

/** Runs in the page before its own scripts: notes when it is ready, and how long each job takes in its worker. */
function instrument() {
  window.jobs = [];
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    const note = ({ data }) => {
      if (!data.reply) return;
      window.jobs.push({ job: message.request.job, time: performance.now() - start, end: performance.now() });
      this.removeEventListener("message", note);
    };
    if (message.request) this.addEventListener("message", note);
    send.call(this, message);
  };
}

async function finished(page, job) {
  await page.waitForFunction((name) => window.jobs.some((each) => each.job === name), job, { polling: 50, timeout: 300_000 });
  return page.evaluate((name) => window.jobs.splice(window.jobs.findIndex((each) => each.job === name), 1)[0], job);
}

/** Opens the app with nothing cached. It is ready when the library has counted the solutions. */
async function open(settings) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(instrument);
  await page.goto(`${fromDisk(built)}index.html#${new URLSearchParams(settings)}`);
  return { page, ready: (await finished(page, "count")).end };
}

/** Runs in the page: from the click to the frame that shows the hint. */
function timeHint() {
  const start = performance.now();
  document.getElementById("quick-hint").click();
  return new Promise((done) => {
    const shown = () => requestAnimationFrame(() => done(performance.now() - start));
    new MutationObserver(shown).observe(document.getElementById("hint"), { childList: true });
  });
}

// The browser's own start, and its search for fonts, are not the app's doing.
await (await open({})).page.close();

const ready = [];
for (let run = 0; run < RUNS; run++) {
  const opened = await open({ p: CLASSIC });
  ready.push(opened.ready);
  await opened.page.close();
}
console.log(`ready: ${spread(ready)}`);

for (const [name, p] of [["an expert puzzle", HARD], ["Inkala's puzzle", INKALA]]) {
  const [{ page }, times] = [await open({ p, view: "play" }), []];
  for (let step = 0; step < 30; step++) {
    for (let level = 1; level <= 3; level++) times.push(await page.evaluate(timeHint));
    if (!(await page.locator("#hint-actions button").count())) break;
    while (await page.locator("#hint-card").isVisible()) await page.click("#hint-actions button");
  }
  console.log(`${times.length} hints on ${name}: the first ${times[0].toFixed(0)} ms, ${spread(times)}`);
  await page.close();
}

/** In megabytes, the most that any page's process has held, by Linux's count. `reset` starts the count again. */
async function peakMemory(reset) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => {
    if (reset) fs.writeFileSync(`/proc/${id}/clear_refs`, "5");
    return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1024;
  });
  return Math.max(...peaks);
}

const studio = await browser.newPage();
const photo = await photograph(studio, CLASSIC, { width: 4000, height: 3000, turn: 0.1, grain: 24, type: "image/jpeg" });
await studio.close();
const [readings, memories] = [[], []];
for (let run = 0; run < RUNS; run++) {
  const { page } = await open({});
  const before = await peakMemory(true);
  await page.evaluate(() => addEventListener("change", () => (window.chosen = performance.now()), true));
  await page.locator("#photo").setInputFiles(photo);
  readings.push((await finished(page, "read")).end - (await page.evaluate(() => window.chosen)));
  memories.push((await peakMemory()) - before);
  if (!page.url().includes(CLASSIC)) throw new Error(`the photograph was misread: ${page.url()}`);
  await page.close();
}
console.log(`a 12-megapixel photograph: ${spread(readings)}, and at most ${Math.max(...memories).toFixed(0)} MB more memory`);

for (const [p, a, runs] of [[INKALA, "logic", RUNS], [INKALA, "dlx", RUNS], [AGAINST_BACKTRACKING, "backtrack", 3]]) {
  const [{ page }, web, native] = [await open({ p }), [], []];
  for (let run = 0; run < runs; run++) {
    // A new limit, which is never reached, makes it a new request.
    const limit = `${100_000_000 - run}`;
    await page.evaluate((hash) => (location.hash = hash), `${new URLSearchParams({ p, a, "max-guesses": limit })}`);
    web.push((await finished(page, "explain")).time);
    await page.frameLocator("iframe").locator("#position").waitFor();
    const start = performance.now();
    execFileSync(program, ["explain", "-a", a, "--max-guesses", limit, "--format", "html", p], { stdio: "ignore" });
    native.push(performance.now() - start);
  }
  const ratio = (median(web) / median(native)).toFixed(2);
  console.log(`the page for ${a}: ${spread(web)}; natively ${spread(native)}; ratio ${ratio}`);
  await page.close();
}
await browser.close();
