// The tabs under the stage. Only the view that is showing is kept up to date.

const ENTRIES_PER_LIST = 16;

const tabs = all("[role=tab]");
let shownTab = tabs[0];

/** @type {HTMLElement | null} */
let clickedTab = null;

/** @param {HTMLElement} tab */
const viewOf = (tab) => byId(tab.getAttribute("aria-controls") ?? "");

/** @param {HTMLElement} chosen */
function chooseTab(chosen) {
  shownTab = chosen;
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    viewOf(tab).classList.toggle("shown", tab === chosen);
  }
  drawView(current);
}

/** @param {number} by */
function turnTab(by) {
  chooseTab(tabs[(tabs.indexOf(shownTab) + by + tabs.length) % tabs.length]);
}

/** @param {Step} step */
function drawView(step) {
  const view = viewOf(shownTab).id;
  if (view === "tree") drawTree(step);
  else if (view === "work") drawIcicle(step);
  else if (view === "transcript") drawTranscript(step);
}

/** @type {HTMLElement | undefined} */
let litEntry;

/** @param {Step} step */
function drawTranscript({ entry }) {
  litEntry?.removeAttribute("aria-current");
  litEntry?.parentElement?.classList.remove("current");
  litEntry = entry;
  entry.parentElement?.classList.add("current");
  entry.setAttribute("aria-current", "step");
  reveal(byId("steps"), entry);
}

/** The browser lays out and paints only the lists that are in view, so one long list becomes many. */
function splitTranscript() {
  const lists = [];
  for (let start = 0; start < steps.length; start += ENTRIES_PER_LIST) {
    const entries = steps.slice(start, start + ENTRIES_PER_LIST).map(({ entry }) => entry);
    lists.push(html("ol", { class: "entries" }, ...entries));
  }
  byId("steps").replaceChildren(...lists);
}

function setUpViews() {
  splitTranscript();
  for (const tab of tabs) {
    fill(viewOf(tab), { role: "tabpanel", "aria-labelledby": tab.id }, []);
    tab.addEventListener("click", () => chooseTab(tab));
    tab.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      // After a click the arrows still step, as someone at a lectern expects.
      if (!by || tab === clickedTab) return;
      event.preventDefault();
      turnTab(by);
      shownTab.focus();
    });
    tab.addEventListener("pointerup", () => (clickedTab = tab));
    tab.addEventListener("blur", () => (clickedTab = null));
  }
  chooseTab(shownTab);
}
