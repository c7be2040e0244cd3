// What a program has around it in its worker, in any language. The other side is scripts/sandbox.js.

/**
 * @typedef {object} Task
 * @property {string} source
 * @property {string} input Its standard input.
 * @property {number} mostOutput In characters.
 * @property {number} [tracedCells] The size of its board, if the run is to find out which line makes each board.
 * @property {{wasm: Uint8Array<ArrayBuffer>, files: Record<string, string>}} [python]
 */

/**
 * @typedef {object} Crash
 * @property {string} message
 * @property {number[]} lines Those of the calls that were open, the innermost first.
 * @property {string} [missing] The module that could not be imported.
 */

/** Early prints are sent at once, so that none is lost if the program then hangs. Later ones go in batches. */
const PROMPT_PRINTS = 2000;
const BATCH = 1 << 13;

/** Tracing is slow, so it ends after this many changes to the board. */
const MOST_TRACED = 4000;

class Host {
  #unsent = "";
  #prints = 0;
  #size = 0;
  #traced = 0;

  /** The last cells that were printed, and those of the board that is watched. @type {[number[], number[]]} */
  #cells = [[], []];

  /**
   * @param {Task} task
   * @param {MessagePort} port
   */
  constructor(task, port) {
    this.task = task;
    this.port = port;
  }

  /** The limit of time counts from here. */
  begin() {
    this.port.postMessage({ hasBegun: true });
  }

  /** @param {string} text */
  write(text) {
    if (this.#size > this.task.mostOutput) return;
    this.#size += text.length;
    this.#unsent += text;
    if (this.#size > this.task.mostOutput) this.end("output");
    else if (++this.#prints < PROMPT_PRINTS || this.#unsent.length > BATCH) this.#send({});
  }

  /** @type {(ending: "fine" | "crash" | "output", crash?: Crash) => void} */
  end(ending, crash) {
    this.#send({ ending, crash });
  }

  /**
   * A board may be printed a row at a time, so the latest cells are taken for one.
   * @type {(text: string, line: number) => void}
   */
  tracePrint(text, line) {
    this.#cells[0] = [...this.#cells[0], ...this.#cellsIn(text)].slice(-(this.task.tracedCells ?? 0));
    this.#trace("print", this.#cells[0], line);
  }

  /**
   * The watched board has become `text`. Without a line, it is only now being watched.
   * @type {(text: string, line: number) => void}
   */
  traceChange(text, line) {
    const [before, after] = [this.#cells[1], (this.#cells[1] = this.#cellsIn(text))];
    if (line) this.#trace(after.filter(Boolean).length < before.filter(Boolean).length ? "erase" : "write", after, line);
  }

  /** @type {(deed: string, cells: number[], line: number) => void} */
  #trace(deed, cells, line) {
    if (++this.#traced > MOST_TRACED) this.end("fine");
    else if (cells.length === this.task.tracedCells) this.port.postMessage({ traced: [`${deed} ${cells}`, line] });
  }

  /** @param {string} text */
  #cellsIn(text) {
    const cells = text.match((this.task.tracedCells ?? 0) > 81 ? /\d+|\.|None|null/g : /\d|\.|None|null/g) ?? [];
    return cells.map((cell) => Number(cell) || 0);
  }

  /** @param {object} news */
  #send(news) {
    this.port.postMessage({ output: this.#unsent, ...news });
    this.#unsent = "";
  }
}

/** @param {(host: Host) => unknown} run */
function serve(run) {
  addEventListener("message", async ({ data, ports: [port] }) => {
    postMessage("started");
    const host = new Host(data, port);
    try {
      await run(host);
    } catch (error) {
      host.end("crash", { message: String(error), lines: [] });
    }
  });
}
