// Keeps games in the browser, and offers them again.
//
// A game is stored under a name that is the whole of its position, givens first. A move stores the new position and
// drops the one that it was made from, and nothing else drops one. So no link and no other tab can write over a game:
// two ways on from one position are two games.

/** @typedef {{position: Position, time: number}} Game */

const GAME_PREFIX = "game.";
const MOST_GAMES_OFFERED = 3;

/** @param {Position} position */
const gameName = (position) => GAME_PREFIX + new URLSearchParams(toSettings(position));

/** @param {Position} position */
const isKept = (position) => recall("localStorage", gameName(position)) !== null;

let hasStorageFailed = false;

/**
 * Returns whether the position is safe.
 * @param {Position} position
 * @param {Position} [before] The position that a move has led on from.
 */
function keepGame(position, before) {
  if (hasProgress(position) && !position.doubts && !remember("localStorage", gameName(position), Date.now())) {
    if (!hasStorageFailed) notify(say("no_storage"));
    hasStorageFailed = true;
    return false;
  }
  if (before) discard("localStorage", gameName(before));
  return true;
}

/** The latest first. @returns {Game[]} */
function keptGames() {
  const games = storedNames("localStorage")
    .filter((name) => name.startsWith(GAME_PREFIX))
    .map((name) => ({
      position: fromSettings(parseSettings(name.slice(GAME_PREFIX.length))),
      time: Number(recall("localStorage", name)),
    }));
  return games.filter(({ position }) => isWellFormed(position)).sort((one, other) => other.time - one.time);
}

/** Version 0.1 stored only the last position, as settings of the address. */
function migrateGames() {
  const settings = recall("localStorage", "position");
  if (!settings || !isWellFormed(fromSettings(settings))) return;
  if (keepGame(fromSettings(settings)) && remember("localStorage", "last", settings)) discard("localStorage", "position");
}

/** @param {Game} game */
function gameButton({ position, time }) {
  const { givens, entries, title } = position;
  const [filled, cells] = [(entries ?? "").replaceAll(BLANK, "").length, givens.split(BLANK).length - 1];
  const date = new Date(time).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const choice = button(html("b", {}, title || say("untitled")), () => openPuzzle(position, "play"), "game");
  choice.append(" ", html("small", {}, say(filled > 0 ? "game" : "game_of_marks", { filled, cells, date })));
  return choice;
}

/** Puzzle offers the latest games, its own first. Play offers the puzzle's other games, until the player moves on. */
function gamesToOffer() {
  const { position, view, past } = state;
  if (view !== "puzzle" && view !== "play") return [];
  const games = keptGames();
  const own = games.filter((game) => isSamePuzzle(game.position, position));
  if (view === "puzzle") return [...new Set([...own, ...games])];
  return past.at(-1)?.isMove && isKept(position) ? [] : own.filter((game) => !isSame(game.position, position));
}

function drawGames() {
  const games = gamesToOffer().slice(0, MOST_GAMES_OFFERED);
  byId("games").hidden = games.length === 0;
  byId("games-title").textContent = say(state.view === "play" ? "other_games" : "games");
  byId("offered-games").replaceChildren(...games.map((game) => html("li", {}, gameButton(game))));
}

/** Every game, in the dialog. */
function listGames() {
  /** @param {Game} game */
  const item = (game) => {
    const forget = () => {
      discard("localStorage", gameName(game.position));
      listGames();
      drawGames();
      inputById("pasted").focus({ preventScroll: true });
    };
    return html("li", {}, gameButton(game), button(say("forget"), forget, "quiet"));
  };
  const games = keptGames();
  byId("all-games").hidden = games.length === 0;
  all("#all-games ul")[0].replaceChildren(...games.map(item));
}

function setUpGames() {
  // Another tab may have played on meanwhile.
  for (const type of ["storage", "pageshow"]) addEventListener(type, drawGames);
}
