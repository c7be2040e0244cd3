// The player, for the chosen algorithm.

const watchOutput = new Output("watched");

/** @param {string} name */
const choicesOf = (name) => all(`[data-settings=watch] [name="${name}"] [data-for]`);

/** @type {(choice: HTMLElement, algorithm: string) => boolean} */
const isFor = (choice, algorithm) => (choice.dataset.for ?? "").split(" ").includes(algorithm);

/** Drops the options that the algorithm does not take, which were chosen for another. @param {Settings} settings */
function withoutMisfits(settings) {
  /** @param {[string, string]} setting */
  const fits = ([name, value]) => {
    const listed = choicesOf(name).filter((choice) => choice.getAttribute("value") === value);
    const choices = listed.length > 0 ? listed : choicesOf(name);
    return choices.length === 0 || choices.some((choice) => isFor(choice, settings.a));
  };
  return Object.fromEntries(Object.entries(settings).filter(fits));
}

/** What a request needs to make the search that is watched. @param {object} [more] Further options. */
function watchedSearch(more) {
  const { a, ...others } = state.settings.watch;
  const options = Object.entries(others).filter(([name]) => ![...PLAYER_SETTINGS, "from"].includes(name));
  return { position: subjectOf("watch"), options: { algorithm: a, ...Object.fromEntries(options), ...more } };
}

function drawWatch() {
  const settings = state.settings.watch;
  for (const select of all("[data-settings=watch] .options select")) {
    const choices = all("[data-for]", select);
    for (const choice of choices) choice.toggleAttribute("disabled", !isFor(choice, settings.a));
    select.closest("label")?.toggleAttribute("hidden", !choices.some((choice) => isFor(choice, settings.a)));
  }
  byId("close-fold").hidden = !settings.focus;
  watchOutput.update({ job: "explain", ...watchedSearch() }, (reply) => showPlayer(watchOutput, reply));
  placePlayer();
}

function setUpWatch() {
  onClick("close-fold", () => go({ view: "watch", focus: "", step: state.settings.watch.focus }));
}
