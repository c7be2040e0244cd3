// Gets puzzles in, from a paste or a file.

/** @typedef {{position?: Position, notices?: string[], error?: Fault}} Entry One puzzle of some input, or its fault. */

const LARGEST_INPUT = 16 * MEGABYTE;
const LARGEST_PICTURE = 200 * MEGABYTE;
const ENTRIES_PER_PAGE = 24;

/**
 * The last input that held several puzzles, how it is read, the first of them on show, and a number that tells it from the last.
 * @type {{input: Uint8Array, options: object, skip: number, number: number} | undefined}
 */
let collection;

/**
 * The bytes of a paste or a file. Too many are refused before any is read.
 * @param {string | Blob} source
 * @param {number} most
 */
async function bytesOf(source, most) {
  const blob = typeof source === "string" ? new Blob([source]) : source;
  if (blob.size > most) {
    throw new Failure("refused", { message: say("too_large", { size: Math.ceil(blob.size / MEGABYTE), most: most / MEGABYTE }) });
  }
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Failure("refused", { message: say("unreadable_file") });
  }
}

/** Only for routing and for its limit: the library goes by a file's bytes. @param {string | Blob} source */
const seemsPicture = (source) => typeof source !== "string" && /^(image\/|application\/pdf)/.test(source.type);

/** Takes what was pasted or dropped anywhere on the page. @param {string | Blob} source */
function receive(source) {
  if (state.view === "solver" && assignment().isExercise) return;
  const isLink = typeof source === "string" && ownLinkIn(source);
  if (state.view === "solver" && !dialogById("open").open && !isLink && !seemsPicture(source)) checkRun(source);
  else openPuzzles(source);
}

/** @type {(skip: number, options: object) => Job} */
const readRequest = (skip, options) => ({ job: "read", options: { skip, take: ENTRIES_PER_PAGE, ...options } });

/** @returns {object} */
const readingOptions = () => (dialogById("open").open && inputById("tall").checked ? { boxes: "tall" } : {});

/** @param {string | Blob} source */
async function openPuzzles(source, options = readingOptions()) {
  // Or a dialog would stand between the user and Cancel.
  if (seemsPicture(source)) closeDialogs();
  try {
    const input = await bytesOf(source, seemsPicture(source) ? LARGEST_PICTURE : LARGEST_INPUT);
    const link = input.length <= LONGEST_ADDRESS && ownLinkIn(new TextDecoder().decode(input));
    if (link) return await openLink(link);
    const reply = await waitFor(runners.errand, readRequest(0, options), input);
    const { facts } = reply;
    if (facts.picture && typeof source !== "string") return openPicture(source, reply);
    if (facts.is_log) return setRun(input);
    /** @type {Entry[]} */
    const entries = facts.entries;
    const [{ error }] = entries;
    if (error && entries.every((entry) => entry.error)) throw new Failure("refused", error);
    if (facts.count === 1) return openEntry(entries[0]);
    collection = { input, options, skip: 0, number: (collection?.number ?? 0) + 1 };
    byId("last-collection").hidden = false;
    listCollection(facts.count, entries);
    showDialog("collection");
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.kind === "refused" || error.kind === "crashed") showReadingFault(error.fault, source);
  } finally {
    // A worker never gives back the memory that it took for the pixels.
    if (seemsPicture(source)) runners.errand.retire();
  }
}

/**
 * Text goes into the box with the fault selected, so that it can be mended there.
 * @type {(fault: Fault, source: string | Blob) => Promise<void>}
 */
async function showReadingFault(fault, source) {
  const box = inputById("pasted");
  const isSmall = (typeof source === "string" ? source.length : source.size) < MEGABYTE / 8;
  if (isSmall && (typeof source === "string" || fault.place))
    box.value = typeof source === "string" ? source : await source.text();
  showDialog("open");
  byId("open-error").replaceChildren(describeFault(fault));
  box.focus();
  if (!isSmall || !fault.place) return;
  const { line, column, at } = fault.place;
  const lines = box.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  box.setSelectionRange(before.length, before.length + at.length);
}

/** @param {Entry} entry */
function openEntry({ position, notices }) {
  if (position) openPuzzle(position);
  if (notices?.length) notify(rendered(notices.join(" ")).textContent ?? "");
}

/** Clears away what was used to choose a puzzle. */
function putAwayOpening() {
  closeDialogs();
  inputById("pasted").value = "";
  cursor = -1;
  scrollTo(0, 0);
}

/** The view to open a position in, if none is asked for. @param {Position} position */
function viewFor(position) {
  if (!["puzzle", "rules", "picture", "solver"].includes(state.view)) return state.view;
  // A game in progress would look like a fresh puzzle.
  return hasProgress(position) ? "play" : "puzzle";
}

/** @param {Position} position */
function openPuzzle(position, view = viewFor(position)) {
  putAwayOpening();
  if (!isSamePuzzle(position, state.position) && isKept(state.position)) notify(say("game_kept"));
  writeAddress("replace");
  state.view = view;
  bringIn(position);
  writeAddress("push");
  render();
}

/** @type {(count: number, entries: Entry[]) => void} */
function listCollection(count, entries) {
  const skip = collection?.skip ?? 0;
  /** @type {(entry: Entry, index: number) => HTMLElement} */
  const item = (entry, index) => {
    const { position, error } = entry;
    const number = html("small", {}, say("numbered", { number: skip + index + 1 }));
    if (!position) return html("li", { class: "faulty" }, number, describeFault(error ?? { message: "" }));
    const choice = button(thumbnail(position), () => openEntry(entry));
    choice.append(number, " ", html("b", {}, position.title ?? (position.rules ? say("variant") : "")));
    return html("li", {}, choice);
  };
  byId("collection-count").textContent = say("collection", { count });
  byId("entries").replaceChildren(...entries.map(item));
  byId("paging").hidden = count <= ENTRIES_PER_PAGE;
  byId("earlier").toggleAttribute("disabled", skip === 0);
  byId("later").toggleAttribute("disabled", skip + ENTRIES_PER_PAGE >= count);
  inputById("entry-number").max = String(count);
}

/** @param {Position} position */
function thumbnail(position) {
  const cells = [...position.givens].map((digit) => (digit === BLANK ? html("i", {}) : html("b", {}, symbolOf(position, digit))));
  return html("span", { class: "thumbnail", style: `--side:${sizeOf(position).side}`, "aria-hidden": "true" }, ...cells);
}

/** @param {number} skip */
async function turnCollectionTo(skip) {
  if (!collection) return;
  const { facts } = await waitFor(runners.errand, readRequest(Math.max(skip, 0), collection.options), collection.input);
  collection.skip = Math.max(skip, 0);
  listCollection(facts.count, facts.entries);
  all("#entries button")[0]?.focus();
}

/**
 * A spreadsheet's cells come with a picture of them, and a copied file or picture with its name or address.
 * @type {(text: string | undefined, file: File | undefined) => string | File | undefined}
 */
const pastedIn = (text, file) => (file && (!text || text.trim().endsWith(file.name) || /^https?:\S+$/.test(text)) ? file : text);

function setUpOpening() {
  onSubmit("open-form", () => openPuzzles(inputById("pasted").value));
  for (const each of all("[data-choose]")) each.addEventListener("click", () => byId(each.dataset.choose ?? "").click());
  for (const chooser of ["file", "photo", "camera"].map(inputById)) {
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) receive(chooser.files[0]);
      chooser.value = "";
    });
  }
  onClick("earlier", () => turnCollectionTo((collection?.skip ?? 0) - ENTRIES_PER_PAGE).catch(notifyOf));
  onClick("later", () => turnCollectionTo((collection?.skip ?? 0) + ENTRIES_PER_PAGE).catch(notifyOf));
  onSubmit("paging", () => turnCollectionTo(inputById("entry-number").valueAsNumber - 1).catch(notifyOf));

  document.addEventListener("paste", (event) => {
    const pasted = pastedIn(event.clipboardData?.getData("text"), event.clipboardData?.files[0]);
    const boxes = "input:not([type=checkbox], [type=radio]), textarea";
    const field = /** @type {HTMLInputElement | undefined} */ (around(event, boxes));
    // A box takes a paste as usual, unless it is empty and there is nothing more to wait for.
    const isForField = field && typeof pasted === "string" && (field.tagName === "INPUT" || field.value !== "");
    if (!pasted || around(event, "#editor-box") || isForField) return;
    event.preventDefault();
    receive(pasted);
  });
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").hidden = false;
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => (byId("drop").hidden ||= !relatedTarget));
  document.addEventListener("drop", (event) => {
    byId("drop").hidden = true;
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
}
