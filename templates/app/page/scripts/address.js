// The page's address, which holds the puzzle, the view and its settings. And the browser's history of them.

/** Enough for the code of the longest exercise that a lesson may have. */
const LONGEST_ADDRESS = 100_000;

/** In milliseconds. Safari throws if the address changes more than 100 times in 30 seconds. */
const ADDRESS_INTERVAL = 350;

/** How far into the history we are. Each entry that the app has written has this as its state. */
let historyPlace = 0;
let addressTimer = 0;

/** @param {string} query */
const parseSettings = (query) => Object.fromEntries(new URLSearchParams(query.replace(/^#/, "")));

/** @param {Settings} more Settings that only a shared link has. */
function addressOfState(more = {}) {
  const { position, view, settings } = state;
  // An algorithm is enough to say that it is watched.
  const named = view === "puzzle" || view === "watch" ? [] : [["view", view]];
  const pairs = [...Object.entries(toSettings(position)), ...named, ...Object.entries({ ...settings[view], ...more })];
  const query = new URLSearchParams(pairs).toString().replace(/%2C|%2F|%3A/g, decodeURIComponent);
  // Mail and chat programs take punctuation at the end of a link for part of the sentence.
  return `#${query.replace(/[^\dA-Za-z]$/, (last) => encodeCharacter(last === "+" ? " " : last))}`;
}

/** @param {string} character */
const encodeCharacter = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** @param {"push" | "replace"} how Whether Back returns to the state before. */
function writeAddress(how) {
  stopAddressTimer();
  const address = addressOfState();
  if (address === location.hash && history.state === historyPlace) return;
  try {
    if (how === "push" && address !== location.hash) history.pushState(historyPlace + 1, "", address);
    else history.replaceState(historyPlace, "", address);
    historyPlace = history.state;
  } catch {
    writeAddressSoon(how);
  }
}

/** For changes that come in a stream. @param {"push" | "replace"} how */
function writeAddressSoon(how) {
  addressTimer ||= setTimeout(() => writeAddress(how), ADDRESS_INTERVAL);
}

function stopAddressTimer() {
  clearTimeout(addressTimer);
  addressTimer = 0;
}

/** An address's puzzle may be in any form that the library reads. @param {Settings} settings */
async function positionIn(settings) {
  const position = fromSettings(settings);
  if (isWellFormed(position) && (!position.rules || isSamePuzzle(position, state.position))) return position;
  // Half-drawn rules are no puzzle to the reader.
  const known = isWellFormed(position) && (await runners.errand.run(rulesRequest(position)).catch(() => {}));
  if (known) return { ...position, rules: known.facts.text || null };
  const { facts } = await runners.errand.run({ job: "read" }, { input: new TextEncoder().encode(lineOf(position)) });
  const [{ position: read, error }] = facts.entries ?? [{}];
  if (!read) throw new Failure("refused", error ?? { message: say("is_log") });
  const whole = fromSettings({ ...toSettings(read), ...settings, p: lineOf(read), rules: "" });
  if (!isWellFormed(whole)) throw new Failure("refused", { message: say("misfit") });
  return whole;
}

/** Takes the view, and that view's settings, from an address. @param {Settings} settings */
function adoptView(settings) {
  state.view = viewIn(settings);
  state.settings[state.view] = settingsFor(state.view, settings);
}

/** Makes the state what the address says. If it cannot be read, the puzzle stays. */
async function followAddress() {
  stopAddressTimer();
  const [address, isOwn] = [location.hash, history.state !== null];
  historyPlace = isOwn ? Number(history.state) || 0 : historyPlace + 1;
  if (address.length > LONGEST_ADDRESS) {
    notify(say("long_address"));
  } else {
    const settings = parseSettings(address);
    try {
      const position = settings.p ? await positionIn(settings) : state.position;
      if (location.hash !== address) return;
      if (!isOwn && settings.p) bringIn(position);
      // Back leads to the view before, and must not cost the digits that were written since.
      else if (!isSamePuzzle(position, state.position)) advanceTo(position, false);
      adoptView(settings);
    } catch (error) {
      if (location.hash !== address) return;
      notify(say("bad_address", { reason: /** @type {Error} */ (error).message }));
    }
  }
  writeAddress("replace");
  render();
}

/** Back and Forward pass over an entry that would change nothing, such as one that Undo has made like the next. */
async function onHistoryMove() {
  const [from, shown, isOwn] = [historyPlace, addressOfState(), history.state !== null];
  await followAddress();
  if (isOwn && historyPlace !== from && addressOfState() === shown) history.go(Math.sign(historyPlace - from));
}

/** The settings of the one link to the app that `text` holds, if it does. @param {string} text */
function ownLinkIn(text) {
  const links = text.length > LONGEST_ADDRESS ? [] : [...text.matchAll(/#((?:[^\s<>"#]*&)?p=[^\s<>"]+)/g)];
  if (links.length !== 1) return undefined;
  // Punctuation after it is the sentence's, except for dots that are cells.
  const query = links[0][1].replace(/[),;:!?]+\.?$/, "");
  return parseSettings(/(^|&)[pemx]=[^&]*$/.test(query) ? query : query.replace(/\.$/, ""));
}

/** @param {Settings} settings */
async function openLink(settings) {
  const position = await positionIn(settings);
  if (viewIn(settings) === "puzzle") return openPuzzle(position);
  putAwayOpening();
  writeAddress("replace");
  bringIn(position);
  adoptView(settings);
  writeAddress("push");
  render();
}
