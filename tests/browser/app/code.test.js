// The editor of My solver, and the sandbox that runs its code.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { player, press, shows, withApp } from "./harness.js";
import { attemptsToReach, runCode, withServer, writeCode } from "./workbench.js";

const TINY = "..3...2..1...2..";
const SOLVER = { view: "solver", p: TINY };
const GAP = /^ *(#|\/\/) Your search.*\n.*\n\n/m;

const SEARCHES = {
  python: `    for digit in range(1, SIDE + 1):
        if fits(board, row, column, digit):
            board[row][column] = digit
            if solve(board):
                return True
            board[row][column] = 0
`,
  javascript: `  for (let digit = 1; digit <= SIDE; digit++) {
    if (!fits(board, row, column, digit)) continue;
    board[row][column] = digit;
    if (solve(board)) return true;
    board[row][column] = 0;
  }
`,
};

const codeIn = (page) => page.getByLabel("Your code").inputValue();
const verdictIn = (page) => page.locator("#bench-verdict").innerText();

for (const [language, search] of Object.entries(SEARCHES)) {
  test(`in ${language}, a search plays with its own lines, and is tested`, () =>
    withApp({ ...SOLVER, language }, async (page) => {
      const right = (await codeIn(page)).replace(GAP, search);
      await runCode(page, right);
      await shows(player(page), "#sentence", "correct on this puzzle");
      await player(page).locator("[data-action=first]").click();
      const marked = [/print\(board\)|log\(board\)/, /\] = digit/, /\] = digit/, undefined, /\] = 0/];
      for (const line of marked) {
        if (line) await shows(page, ".pce-line.running", line);
        await player(page).locator("[data-action=next]").click();
      }
      assert.equal(await runCode(page, right, "Test it"), "passed");
      assert.match(await verdictIn(page), /passes all \d+ puzzles/);

      assert.equal(await runCode(page, right.replace(/^ *board\[row\]\[column\] = 0.*\n/m, ""), "Test it"), "failed");
      assert.match(await verdictIn(page), /erase/);
    }));
}

test("while a variant is open, a program is judged by its rules", () =>
  withApp({ view: "solver", language: "javascript", p: "1.....4......... rules: diagonal" }, async (page) => {
    const classic = (await codeIn(page)).replace(GAP, SEARCHES.javascript);
    await runCode(page, classic);
    await shows(player(page), "#sentence", "diagonal");
    assert.equal(await runCode(page, classic, "Test it"), "failed");
    const onDiagonals = "(row === column && board[i][i] === digit) || (row + column === 3 && board[i][3 - i] === digit)";
    assert.equal(await runCode(page, classic.replace(".includes(digit)", `$& || ${onDiagonals}`), "Test it"), "passed");
  }));

test("ordinary Python works", () =>
  withApp(SOLVER, async (page) => {
    const code = `import copy, itertools, random, sys
from collections import defaultdict, deque
from typing import List
Board = list[list[int]]
def depth(n: int) -> List[int]:
    return n and 1 + depth(n - 1)
class State:
    def __init__(self): self.cells = [{1}]
sys.setrecursionlimit(5000)
first = State()
second = copy.deepcopy(first)
second.cells[0].add(2)
assert first.cells == [{1}] and second.cells == [{1, 2}]
queue = deque([1])
queue.append(2)
assert (queue.popleft(), len(queue), depth(140)) == (1, 1, 140)
groups = defaultdict(list)
groups[1].append(2)
assert list(groups.items()) == [(1, [2])]
assert list(itertools.combinations("abc", 2)) == [("a", "b"), ("a", "c"), ("b", "c")]
assert len(set(itertools.permutations(range(4)))) == 24 and len(list(itertools.product("ab", repeat=3))) == 8
assert sorted(random.sample(range(5), 5)) == [0, 1, 2, 3, 4]
sys.stdout.write(f"{[line.strip() for line in sys.stdin][0]:>17}")`;
    assert.equal(await runCode(page, code), "ran", await verdictIn(page));
    assert.equal(await page.locator(".printed pre").textContent(), ` ${TINY.replaceAll(".", "0")}`);
    const example = fs.readFileSync(new URL("../../../examples/solvers/right.py", import.meta.url), "utf8");
    await runCode(page, example);
    await shows(player(page), "#sentence", "correct on this puzzle");
  }));

const ERRORS = {
  python: [
    ["x = 1\nif x\n    pass", 2, /SyntaxError/],
    ["def f():\n    return [][1]\nf()", 2, /IndexError/],
    ["\nimport numpy as np", 2, /has no module numpy/],
    ["def f():\n    f()\nf()", 2, /base case/],
    ["x = [1,\n", 1, /SyntaxError/],
  ],
  javascript: [
    ["let a;\nlet b = ;\nb", 2, /SyntaxError: Unexpected token/],
    ["function f() {\n  null.x;\n}\nf();", 2, /TypeError/],
    ["\nrequire('lodash');", 2, /has no module lodash/],
    ["function f() { f(); }\nf();", 1, /base case/],
  ],
};

for (const [language, errors] of Object.entries(ERRORS)) {
  test(`in ${language}, an error points at its line`, () =>
    withApp({ ...SOLVER, language }, async (page) => {
      for (const [code, line, words] of errors) {
        assert.equal(await runCode(page, code), "failed");
        assert.match(await verdictIn(page), new RegExp(`^Line ${line}:[^]*${words.source}`));
        assert.equal(await page.locator(".pce-line.failing").textContent(), `${code.split("\n")[line - 1]}\n`);
      }
    }));
}

test("an endless program can be stopped, and has limits of time and output", () =>
  withApp({ ...SOLVER, language: "javascript" }, async (page) => {
    await writeCode(page, "for (;;);");
    await press(page, "Run");
    await press(page, "Stop");
    await shows(page, "#bench-verdict", "Stopped");
    await runCode(page, "for (;;);", "Test it");
    assert.match(await verdictIn(page), /stopped after 10 seconds[^]*not run/);
    await runCode(page, "for (;;) console.log('x'.repeat(1e6));");
    assert.match(await verdictIn(page), /when it had printed/);
  }));

test("code reaches neither a server nor the page's storage", () =>
  withServer((address) =>
    withApp({ ...SOLVER, language: "javascript" }, async (page) => {
      await runCode(page, attemptsToReach(address));
      assert.equal(await page.locator(".printed pre").textContent(), "null refused refused refused undefined undefined\n");
    }, { expects: /127\.0\.0\.1/ })));

test("code is kept, and a link's code neither runs by itself nor replaces it", () =>
  withApp(SOLVER, async (page) => {
    await writeCode(page, "print('mine')");
    await page.reload();
    assert.equal(await codeIn(page), "print('mine')");
    await writeCode(page, "print('shared')");
    await press(page, "Share");
    const link = await page.locator("#link").inputValue();
    await page.keyboard.press("Escape");
    await writeCode(page, "print('mine')");

    await page.goto(link);
    await page.reload();
    await shows(page, "#bench", "came in a link");
    assert.equal(await codeIn(page), "print('shared')");
    assert.equal(await page.locator("iframe").count(), 0);
    await press(page, "Run");
    await page.locator(".printed pre", { hasText: "shared" }).waitFor({ state: "attached" });
    await press(page, "My own code");
    await shows(page, "#editor-box", "mine");
  }));
