// Links and downloads.

const answers = () => (inputById("answers").checked ? "after" : "none");

/** Each is given the chosen format's extension. @type {Record<string, (download: string) => Job>} */
const DOWNLOADS = {
  page: (download) => ({ job: "explain", ...watchedSearch(), download }),
  article: (download) => ({ job: "explain", ...watchedSearch({ layout: "article" }), download }),
  worksheet: (download) => ({ job: "explain", ...watchedSearch({ layout: "worksheet", answers: answers() }), download }),
  trace: (download) => ({ job: "explain", ...watchedSearch({ layout: "trace", answers: answers() }), download }),
  log: () => ({ job: "trace", ...watchedSearch() }),
  post() {
    const { techniques, path } = state.settings.watch;
    return { job: "explain", position: subjectOf("watch"), options: { techniques, path }, download: "eureka" };
  },
  why: (download) => ({ ...whyRequest(), download }),
  compare: (download) => ({ ...compareRequest(), download }),
  runs: () => ({ ...compareRequest(), download: "csv" }),
  picture() {
    const { step, focus } = state.settings.watch;
    const line = currentPlayer()?.dataset.line?.replace(/^0$/, "") || undefined;
    return { job: "figure", ...watchedSearch({ step: step ?? focus, line }) };
  },
  tree: () => ({ job: "figure", ...watchedSearch({ step: state.settings.watch.step?.replace(/^0$/, "end"), tree: true }) }),
};

/** Of the downloads that have one format only. @type {Record<string, string>} */
const EXTENSIONS = { log: "jsonl", post: "txt", runs: "csv", picture: "svg", tree: "svg" };

/** @type {(name: string, contents: BlobPart) => void} */
function save(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notify(say("saved", { name }));
}

/** @param {string} kind */
async function download(kind) {
  const format = /** @type {HTMLInputElement} */ (all("#formats :checked")[0]).value;
  const title =
    state.position.title
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 40) ?? "sudoku";
  const name = `${title}-${kind}.${EXTENSIONS[kind] ?? format}`;
  closeDialogs();
  // The library refuses rules that are half drawn, which the board's own drawing leaves out.
  const isOnBoard = kind === "picture" && board.offsetParent && !ruling()?.faults.length;
  if (isOnBoard) return save(name, boardView.toSvg(byId("heading").textContent ?? ""));
  const input = ["compare", "runs"].includes(kind) ? comparedCollection()?.input : undefined;
  save(name, (await waitFor(runners.errand, DOWNLOADS[kind](format), input)).document);
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copy-result").textContent = say("copied");
  } catch {
    byId("copy-result").textContent = say("copy_by_hand");
  }
}

/** Brings the dialogs for sharing up to date. */
function drawSharing() {
  inputById("link").value = location.href.split("#")[0] + addressOfState(sharedCode());
  inputById("converted").value = "";
  runners.conversion.run({ job: "convert", position: state.position }).then(({ facts }) => {
    for (const option of all("#form option")) option.toggleAttribute("disabled", !facts[option.getAttribute("value") ?? ""]);
    const form = inputById("form");
    if (!facts[form.value]) form.value = "givens";
    inputById("converted").value = facts[form.value].trimEnd();
  }, notifyOf);
  all("[data-download=picture]")[0].toggleAttribute("disabled", ["compare", "solver"].includes(state.view));
  byId("local-link").hidden = location.protocol !== "file:";
  byId("copy-result").replaceChildren();
  const { a } = state.settings.watch;
  byId("download-algorithm").textContent =
    all("[name=a] option").find((each) => each.getAttribute("value") === a)?.textContent ?? a;
}

function setUpSharing() {
  byId("form").addEventListener("change", drawSharing);
  for (const id of ["save-step", "save-board"]) onClick(id, () => download("picture").catch(notifyOf));
  onClick("save-runs", () => download("runs").catch(notifyOf));
  for (const each of all("[data-download]"))
    each.addEventListener("click", () => download(each.dataset.download ?? "").catch(notifyOf));
  for (const each of all("[data-copy]")) each.addEventListener("click", () => copy(inputById(each.dataset.copy ?? "")));
}
