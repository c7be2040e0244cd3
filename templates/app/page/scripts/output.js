// Shows work in progress, failures, and the documents that the library returns.

/**
 * The jobs that the user is waiting for, the latest last.
 * @type {{runner: Runner, job: string, since: number, done: number, total: number}[]}
 */
let waits = [];
let waitTimer = 0;

function drawWait() {
  const wait = waits.at(-1);
  clearTimeout(waitTimer);
  byId("busy").hidden = !wait;
  if (!wait) return;
  const { job, since, done, total } = wait;
  const words = (done && say(`${job}_progress`, { done, total })) || say(job);
  const seconds = Math.floor((performance.now() - since) / 1000);
  byId("busy-words").textContent = seconds > 1 ? say("elapsed", { words, seconds }) : words;
  const [bar] = all("#busy progress");
  if (total) bar.setAttribute("value", String(done / total));
  else bar.removeAttribute("value");
  waitTimer = setTimeout(drawWait, 200);
}

/**
 * Runs a job, with its progress in view and a way to cancel it.
 * @param {Runner} runner
 * @param {Job} request
 * @param {Uint8Array} [input]
 */
async function waitFor(runner, request, input) {
  const wait = { runner, job: request.job, since: performance.now(), done: 0, total: 0 };
  waits.push(wait);
  drawWait();
  try {
    return await runner.run(request, { input, onProgress: (done, total) => Object.assign(wait, { done, total }) });
  } finally {
    waits = waits.filter((other) => other !== wait);
    drawWait();
  }
}

function cancelWait() {
  waits.at(-1)?.runner.stop(new Failure("cancelled"));
}

/**
 * An option, as its control is labelled in the open dialog or the current view.
 * @type {(option: string, name: string, value?: string) => string}
 */
function asLabelled(option, name, value) {
  const [control] = all(`:is(dialog[open], [data-settings=${state.view}]) [name="${name}"]`);
  const legend = control?.closest("fieldset")?.querySelector("legend");
  const nodes = [...((legend ?? control?.closest("label"))?.childNodes ?? [])];
  const label = nodes.map((node) => node.textContent?.trim()).find(Boolean)?.split(":")[0];
  const isLoneTick = !legend && control?.matches("[type=checkbox]");
  return label ? `“${label}${value && !isLoneTick ? `: ${value}` : ""}”` : option;
}

/** The library's messages are written to follow "error:". A cell's name keeps its case. @param {string} message */
function asSentence(message) {
  const sentence = message.replace(/“([a-z-]+)(?:: ([^”]*))?”/g, asLabelled) + (/[.?)]$/.test(message) ? "" : ".");
  return sentence.replace(/^(?!r\d)./, (first) => first.toUpperCase());
}

/** A fault, with the line that it is in. @param {Fault} fault */
function describeFault({ message, suggestion, place }) {
  const notice = html("div", { class: "notice fault" }, html("p", {}, html("b", {}, asSentence(message))));
  if (place) {
    const { line, column, before, at, after } = place;
    const [head, tail] = [
      before.length > 30 ? `…${before.slice(-30)}` : before,
      after.length > 30 ? `${after.slice(0, 30)}…` : after,
    ];
    notice.append(html("p", {}, say("place", { line, column })), html("pre", {}, head, html("mark", {}, at || " "), tail));
  }
  if (suggestion) notice.append(html("p", {}, asSentence(suggestion)));
  return notice;
}

/** For a job with no place of its own on the page. @param {unknown} error */
function notifyOf(error) {
  if (!(error instanceof Failure)) throw error;
  if (error.kind !== "replaced") notify(asSentence(error.message));
}

/** A part of the page that shows the answer to one request. */
class Output {
  /** What it shows or waits for. */
  #key = "";

  /** @param {string} id */
  constructor(id) {
    this.element = byId(id);
  }

  forget() {
    this.#key = "";
  }

  /**
   * Does nothing if the request is the one before.
   * @param {Job} request
   * @param {(reply: Reply) => void} show
   * @param {Uint8Array} [input]
   */
  async update(request, show, input) {
    const key = JSON.stringify(request);
    if (key === this.#key) return;
    this.#key = key;
    const waiting = waitFor(runners.view, request, input);
    this.element.setAttribute("aria-busy", "true");
    try {
      show(await waiting);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.kind === "replaced") {
        if (this.#key === key) this.forget();
        return;
      }
      const notice =
        error.kind === "cancelled" ? html("div", { class: "notice" }, html("p", {}, error.message)) : describeFault(error.fault);
      const again = () => {
        this.forget();
        this.update(request, show, input);
      };
      if (error.kind !== "refused") notice.append(button(say("again"), again));
      else if (state.view !== "why" && !input)
        notice.append(button(say("ask_why"), () => go({ view: "why" }), "needs-clash"));
      notice.setAttribute("role", "alert");
      this.element.replaceChildren(notice);
      notice.scrollIntoView({ block: "nearest" });
    }
    this.element.setAttribute("aria-busy", "false");
  }
}

/**
 * A report, to flow with the page. A shadow root keeps its styles and the app's apart.
 * @param {Reply} reply
 */
function reportIn(reply) {
  const page = new DOMParser().parseFromString(textOf(reply), "text/html");
  const host = html("div", {});
  const root = host.attachShadow({ mode: "open" });
  root.append(...all("style, main", page));
  all("main", root)[0]?.setAttribute("role", "none");
  return { host, root };
}
