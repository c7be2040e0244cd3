// Runs a JavaScript program, with as much of Node.js as it takes to read a puzzle and print.

serve((host) => {
  const { source, input, tracedCells } = host.task;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  /** The program's own lines in the stack of an error. @param {any} error */
  const linesOf = (error) => String(error?.stack).split(`${address}:`).slice(1).map((rest) => parseInt(rest));
  const currentLine = () => linesOf(new Error())[0] ?? 0;

  const watched = new WeakSet();

  /** Has each change to a cell of `board` reported, with its line. @type {(board: unknown[], part?: unknown[]) => void} */
  function watch(board, part = board) {
    if (watched.has(part)) return;
    watched.add(part);
    part.forEach((held, index) => {
      if (Array.isArray(held)) return watch(board, held);
      /** @param {unknown} digit */
      const set = (digit) => {
        if (digit === held) return;
        held = digit;
        host.traceChange(JSON.stringify(board), currentLine());
      };
      Reflect.defineProperty(part, index, { get: () => held, set });
    });
  }

  /** @param {unknown} text */
  function write(text) {
    host.write(String(text));
    if (tracedCells) host.tracePrint(String(text), currentLine());
  }

  /** @param {unknown} value */
  function format(value) {
    if (tracedCells && Array.isArray(value) && value.flat().length === tracedCells) {
      watch(value);
      host.traceChange(JSON.stringify(value), 0);
    }
    if (typeof value !== "object" || value instanceof Error) return String(value);
    return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
  }

  /** @param {unknown[]} values */
  const log = (...values) => write(`${values.map(format).join(" ")}\n`);
  const exited = Symbol();
  const process = {
    argv: [],
    stdin: { fd: 0 },
    stdout: { write },
    exit() {
      throw exited;
    },
  };
  /** @type {Record<string, object>} */
  const modules = { fs: { readFileSync: () => input }, process };

  /** @param {string} name */
  function require(name) {
    const module = modules[name.replace(/^node:/, "")];
    if (!module) throw Object.assign(new Error(`Cannot find module '${name}'`), { missing: name });
    return module;
  }

  Object.assign(globalThis, { require, process });
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });

  /** @type {(error: any, line?: number) => void} */
  function fail(error, line) {
    if (error === exited) return host.end("fine");
    const lines = linesOf(error);
    const message = String(error).replace(/Failed to execute 'importScripts'.*?: /, "");
    host.end("crash", { message, lines: lines.length > 0 || !line ? lines : [line], missing: error?.missing });
  }

  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.filename === address ? event.lineno : undefined);
  });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  setTimeout(() => {
    host.begin();
    const load = () => /** @type {any} */ (globalThis).importScripts(address);
    try {
      load();
    } catch (error) {
      // Only an error that nothing catches tells the line of a mistake of syntax. Nothing has run, so it can be had again.
      if (error instanceof SyntaxError && linesOf(error).length === 0) load();
      fail(error);
    }
    setTimeout(() => host.end("fine"));
  });
});
