// No game is lost.

import assert from "node:assert/strict";
import test from "node:test";
import { CLASSIC, HARD } from "../puzzles.js";
import { address, addressHas, label, openTab, paste, press, settled, shows, typeIn, visit, withApp } from "./harness.js";

const TINY = "4......3..3.32..";
const MINE = { p: TINY, t: "Mine", view: "play" };

/** The player's digits in each game under Open, the latest first. It opens them one by one. */
async function keptGames(context) {
  const page = await openTab(context, { p: CLASSIC });
  await press(page, "Open");
  const games = await page.locator("#all-games .game").elementHandles();
  const entries = [];
  for (const game of games) {
    await game.evaluate((button) => button.click());
    entries.push(address(page).e);
  }
  await page.close();
  return entries;
}

const entries = (start) => start.padEnd(16, ".");

test("a game outlives a link that is opened and reloaded, and is offered on return", () =>
  withApp(MINE, async (page) => {
    await typeIn(page, 1, "3", "ArrowRight", "Shift+Digit1");
    const [context, game] = [page.context(), address(page)];
    await page.close();
    const linked = await openTab(context, { p: HARD, a: "dlx" });
    await linked.reload();
    await linked.close();
    const returned = await openTab(context, {});
    await returned.locator("#games").getByRole("button", { name: "Mine 1 of 11 cells" }).click();
    assert.deepEqual(address(returned), game);
  }));

test("a game outlives an example, a paste and an empty grid, and its bare puzzle offers it", () =>
  withApp(MINE, async (page) => {
    await typeIn(page, 1, "3");
    await visit(page, "Puzzle");
    await page.locator(".side").getByText("One X-Wing").click();
    await shows(page, "#message", "Your game is kept");
    await press(page, "Clear all");
    await paste(page, TINY);
    await addressHas(page, "p", TINY);
    await visit(page, "Play");
    await shows(page, "#games", "another game of this puzzle");
    await page.locator("#games button").click();
    assert.equal(await label(page, 1), "3");
  }));

test("an older tab is offered the newer game, and what it writes is a game of its own", () =>
  withApp(MINE, async (older) => {
    await typeIn(older, 1, "3");
    const newer = await openTab(older.context(), address(older));
    await typeIn(newer, 2, "2", "ArrowRight", "1");
    await shows(older, "#games", "3 of 11 cells");
    await visit(older, "Why");
    await older.reload();
    assert.deepEqual(await keptGames(older.context()), [entries(".321")]);
    await visit(older, "Play");
    await typeIn(older, 4, "2");
    assert.deepEqual(await keptGames(older.context()), [entries(".3..2"), entries(".321")]);
  }));

test("another game of the same puzzle, an edited given and Undo cost no game", () =>
  withApp(MINE, async (page) => {
    await typeIn(page, 1, "3");
    await page.evaluate((hash) => (location.hash = hash), `p=${TINY}&e=${entries("..2")}&view=play`);
    await shows(page, "#games", "Mine");
    await press(page, "Undo");
    await visit(page, "Puzzle");
    await typeIn(page, 1, "1", "2", "3");
    assert.deepEqual((await keptGames(page.context())).sort(), [entries("..2"), entries(".3")]);
  }));

test("the player alone discards a game, by starting again or by forgetting it", () =>
  withApp(MINE, async (page) => {
    await typeIn(page, 1, "3");
    await press(page, "Start again");
    assert.deepEqual(await keptGames(page.context()), []);
    await press(page, "Undo");
    assert.deepEqual(await keptGames(page.context()), [entries(".3")]);
    await press(page, "Open");
    await press(page, "Forget");
    assert.deepEqual(await keptGames(page.context()), []);
  }));

test("a full storage keeps the game as it last was, and says so", () =>
  withApp(MINE, async (page) => {
    await typeIn(page, 1, "3");
    await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }));
    await typeIn(page, 2, "2");
    await shows(page, "#message", "will not keep your game");
    assert.deepEqual(await keptGames(page.context()), [entries(".3")]);
  }));

// What version 0.1 wrote. Never change these.
const RELEASED_GAME =
  '{"p":"4......3..3.32..","e":".3..............","m":". . 12 1 . . . . . . . . . . . .","marks":"partial","t":"Été & co"}';
const RELEASED_ADDRESSES = [
  "p=4......3..3.32..&e=.3..............&m=.+.+12+12+12+1+124+.+1+14+.+124+.+.+14+14&t=A+tiny+one&view=play&techniques=basics",
  "p=4......3..3.32..&e=.3..............&a=mrv&digits=high&max-guesses=all&from=givens&predict=yes&step=3",
  "p=4......3..3.32..&view=why&cell=r2c1",
  "p=4......3..3.32..&view=compare&algorithms=forward,mrv&cells=first,degree&seeds=5",
  `p=1G${".".repeat(254)}&symbols=0-F`,
];

test("the game that version 0.1 saved is whole, even if the next visit is by a link", () =>
  withApp({}, async (old) => {
    await old.evaluate((game) => [localStorage.clear(), localStorage.setItem("whydoku.position", game)], RELEASED_GAME);
    const page = await openTab(old.context(), { p: HARD });
    await page.reload();
    await page.locator("#games button").click();
    assert.deepEqual(address(page), { ...JSON.parse(RELEASED_GAME), view: "play" });
    await typeIn(page, 4, "2");
    await page.reload();
    assert.deepEqual(await keptGames(page.context()), [entries(".3..2")]);
  }));

test("the addresses that version 0.1 wrote open whole", () =>
  withApp({}, async (page) => {
    for (const hash of RELEASED_ADDRESSES) {
      await page.evaluate((to) => (location.hash = to), hash);
      await settled(page);
      assert.deepEqual(address(page), Object.fromEntries(new URLSearchParams(hash)));
      assert.equal(await page.locator(".fault:visible, #message:not(:empty)").count(), 0, hash);
    }
  }));
