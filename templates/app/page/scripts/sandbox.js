// Runs a student's program where it can reach nothing: in a worker of a frame that has no origin. See sandbox/.

/** @typedef {"python" | "javascript"} Language */

/**
 * @typedef {object} ProgramRun
 * @property {"fine" | "crash" | "time" | "output"} ending
 * @property {string} output
 * @property {Crash} [crash]
 * @property {Map<string, number>} lines Of a traced run: the line that first did each deed, such as `write 1,0,3,…`.
 */

const MOST_SECONDS = 10;
const MOST_OUTPUT = 64 * MEGABYTE;

/** The frame inherits the page's policy too. This one holds whatever becomes of that. */
const SANDBOX_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/** @param {string} name */
const sandboxFile = (name) => byId(`sandbox/${name}`).textContent ?? "";

/** @returns {Promise<Window>} */
function openSandbox() {
  const policy = html("meta", { "http-equiv": "Content-Security-Policy", content: SANDBOX_POLICY });
  const srcdoc = policy.outerHTML + html("script", {}, sandboxFile("frame.js")).outerHTML;
  const frame = /** @type {HTMLIFrameElement} */ (html("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc }));
  document.body.prepend(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(/** @type {Window} */ (frame.contentWindow))));
}

/** @param {string} build */
async function unpackPython(build) {
  const [loader, wasm] = await Promise.all([unpack("python-loader").text(), unpack(build).arrayBuffer()]);
  const files = Object.fromEntries(["runner.py", "library.py"].map((name) => [name, sandboxFile(name)]));
  return { loader, python: { wasm: new Uint8Array(wasm), files } };
}

/** It is made on first use. @type {Promise<Window> | undefined} */
let sandbox;

/**
 * Runs a program in a new worker, in place of the one that is running. It fails with the reason of `signal`.
 * @param {Language} language
 * @param {{source: string, input: string, tracedCells?: number}} task
 * @param {AbortSignal} signal
 * @returns {Promise<ProgramRun>}
 */
async function runProgram(language, task, signal) {
  const frame = await (sandbox ??= openSandbox());
  const build = task.tracedCells ? "python-tracer" : "python";
  const { loader = "", python = undefined } = language === "python" ? await unpackPython(build) : {};
  signal.throwIfAborted();
  // The function keeps the host's names apart from the program's.
  const script = `${loader}\n(() => {\n${sandboxFile("host.js")}\n${sandboxFile(`${language}.js`)}})();`;
  const { port1: port, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    let [output, timer] = ["", 0];
    const lines = new Map();
    const close = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      port.onmessage = null;
      port.close();
      frame.postMessage({}, "*");
    };
    const abort = () => {
      close();
      reject(signal.reason);
    };
    /** @type {(ending: ProgramRun["ending"], crash?: Crash) => void} */
    const end = (ending, crash) => {
      close();
      resolve({ ending, crash, output, lines });
    };
    port.onmessage = ({ data }) => {
      output += data.output ?? "";
      if (data.hasBegun) timer ||= setTimeout(() => end("time"), MOST_SECONDS * 1000);
      if (data.traced && !lines.has(data.traced[0])) lines.set(data.traced[0], data.traced[1]);
      if (data.ending) end(data.ending, data.crash);
    };
    signal.addEventListener("abort", abort);
    frame.postMessage({ script, task: { ...task, python, mostOutput: MOST_OUTPUT } }, "*", [port2]);
  });
}
