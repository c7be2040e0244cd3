// What the tests of running code share.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { scratch, whydoku } from "../harness.js";
import { built } from "./places.js";

/** `within` is a page or a frame of Playwright's. */
export const writeCode = (within, code) => within.getByLabel("Your code").fill(code);

/** Runs `code`, or what the editor holds, and returns the verdict: passed, failed or ran. */
export async function runCode(within, code, button = "Run") {
  if (code !== undefined) await writeCode(within, code);
  await within.getByRole("button", { name: button, exact: true }).click();
  const ended = within.locator("#bench:is([data-verdict=passed], [data-verdict=failed], [data-verdict=ran])");
  return ended.getAttribute("data-verdict", { timeout: 120_000 });
}

/** Hands `use` the address of a new server on this machine, and fails if any request reaches it. */
export async function withServer(use) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", connection: "close" }).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${server.address().port}/`;
  try {
    await use(address);
    await fetch(`${address}control`);
    assert.deepEqual(requests, ["/control"]);
  } finally {
    server.close();
  }
}

/** A program that tries to reach a server of the test's own, and the page's storage, and prints how each went. */
export const attemptsToReach = (address) => `
const attempt = (deed) => { try { deed(); return "done"; } catch { return "refused"; } };
fetch("${address}fetch").catch(() => {});
attempt(() => new WebSocket("${address.replace("http", "ws")}socket"));
const request = () => { const it = new XMLHttpRequest(); it.open("GET", "${address}xhr", false); it.send(); };
const results = [request, () => importScripts("${address}script"), () => indexedDB.open("any")].map(attempt);
console.log(origin, ...results, typeof document, typeof localStorage);`;

export const STARTER = `def solve(board):
    print(board)
    return False`;

export const ANSWER = `def solve(board):
    print(board)
    for cell in range(16):
        if board[cell] == 0:
            for digit in range(1, 5):
                if fits(board, cell, digit):
                    board[cell] = digit
                    if solve(board):
                        return True
                    board[cell] = 0
            return False
    return True`;

const exercise = (settings) => `\`\`\`sudoku
show: code
${settings}
.....324.....24.
4......3..3.32..
--- before
def fits(board, cell, digit):
    houses = lambda it: (it // 4, it % 4, it // 8 * 2 + it % 4 // 2)
    peers = [it for it in range(16) if any(a == b for a, b in zip(houses(it), houses(cell)))]
    return all(board[it] != digit for it in peers)
--- starter
${STARTER}
--- after
board = [int(digit) for digit in input()]
print(board if solve(board) else "no solution")
--- answer
${ANSWER}
\`\`\``;

const TESTS = `\`\`\`sudoku
show: code
--- starter
def double(n):
    return n
--- after
assert double(0) == 0
assert double(2) == 4, "twice 2 is 4"
--- answer
def double(n):
    return 2 * n
\`\`\``;

/** Builds a site with its own copy of the app, and returns a folder that holds it as site/, and the app too. */
export function buildLessons() {
  const [source, site] = ["lessons", "site"].map((name) => path.join(scratch, name));
  fs.mkdirSync(source);
  for (const copy of ["index.html", "lessons/whydoku.html"])
    fs.copyFileSync(path.join(built, "index.html"), path.join(scratch, copy));
  const lessons = { solver: exercise(""), quick: exercise("max-guesses: 20"), tests: TESTS };
  for (const [name, block] of Object.entries(lessons))
    fs.writeFileSync(path.join(source, `${name}.md`), `# Try it\n\n${block}\n`);
  whydoku(["site", source, "-o", site]);
  return scratch;
}
