// Runs a Python program in MicroPython, whose loader comes before this script. The other side is runner.py.

/** In bytes. This build collects garbage only between runs, and a phone would close the page before it refused more. */
const MOST_MEMORY = 1 << 30;

/** In words: room for the variables of the deepest recursion that the interpreter allows. */
const PYTHON_STACK = 1 << 17;

serve(async (host) => {
  const { source, input, tracedCells, python } = host.task;
  // The loader can only fetch its interpreter.
  globalThis.fetch = async () => new Response(python?.wasm, { headers: { "content-type": "application/wasm" } });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  console.error = () => {};

  const interpreter = await /** @type {any} */ (globalThis).loadMicroPython({ pystack: PYTHON_STACK });
  for (const [name, text] of Object.entries(python?.files ?? {})) interpreter.FS.writeFile(name, text);
  interpreter.registerJsModule("host", {
    write: host.write.bind(host),
    trace_print: host.tracePrint.bind(host),
    trace_change: host.traceChange.bind(host),
  });
  const { run } = interpreter.pyimport("runner");
  host.begin();
  /** @type {string} */
  const traceback = run(source, input, Boolean(tracedCells));
  if (!traceback) return host.end("fine");
  const lines = [...traceback.matchAll(/^ {2}File "solver\.py", line (\d+)/gm)].map(([, line]) => Number(line)).reverse();
  const message = traceback.replace(/^(Traceback \(.*| {2}File ".*)\n/gm, "").trim().replace(/:$/, "");
  host.end("crash", { message, lines, missing: /^ImportError: no module named '(.*)'/.exec(message)?.[1] });
});
