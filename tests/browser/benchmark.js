// How long the player takes to open and to jump, on the page for 69 million guesses or on the pages
// named. It is not a test. Run: WHYDOKU=target/release/whydoku node tests/browser/benchmark.js

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AGAINST_BACKTRACKING } from "./puzzles.js";
import { launch, program } from "./tools.js";

const JUMPS = 100;

/** Runs in the page: a jump by the scrubber, with the styles and the layout that it calls for. */
function jump(share) {
  const scrubber = document.getElementById("scrubber");
  const start = performance.now();
  scrubber.value = Math.round(scrubber.max * share);
  scrubber.dispatchEvent(new Event("input"));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** Runs in the page: waits until a frame has been drawn, and gives the time since the page was asked for. */
function nextFrame() {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
}

function spread(times) {
  times.sort((a, b) => a - b);
  return `median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`;
}

async function measure(browser, file) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const meter = await page.context().newCDPSession(page);
  await meter.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () => {
    const { metrics } = await meter.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const frame = () => page.evaluate(nextFrame);

  await page.goto(pathToFileURL(file).href);
  const opened = await frame();
  console.log(`${path.basename(file)}: ${fs.statSync(file).size} bytes`);
  console.log(`  opening: ${opened.toFixed(0)} ms by the clock, ${(await cpu()).toFixed(0)} ms of the page's thread`);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await frame();
    const [clock, thread] = [[], []];
    for (let index = 1; index <= JUMPS; index++) {
      const before = await cpu();
      // Multiples of the golden ratio land far apart, and all over the search.
      clock.push(await page.evaluate(jump, (index * 0.618034) % 1));
      await frame();
      thread.push((await cpu()) - before);
    }
    console.log(`  jumps with "${await tab.innerText()}" showing`);
    console.log(`    by the clock: ${spread(clock)}\n    of the thread, painting too: ${spread(thread)}`);
  }
  await page.close();
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "whydoku-benchmark-"));
const files = process.argv.slice(2);
if (files.length === 0) {
  files.push(path.join(scratch, "69-million.html"));
  execFileSync(program, ["explain", "-a", "backtrack", AGAINST_BACKTRACKING, "-o", files[0]]);
}
const browser = await launch();
// The browser's own start, and its search for fonts, are not the page's doing.
const blank = await browser.newPage();
await blank.setContent("<p>whydoku</p>");
await blank.screenshot();
for (const file of files) await measure(browser, path.resolve(file));
await browser.close();
fs.rmSync(scratch, { recursive: true });
