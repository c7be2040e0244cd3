// Sends requests to the library, which runs in workers.

/** @typedef {{job: string} & Record<string, unknown>} Job A request: see `Message` in src/web/request.rs. */
/** @typedef {{facts: any, document: Uint8Array<ArrayBuffer>}} Reply */
/** @typedef {(done: number, total: number) => void} OnProgress */

/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {string | null} [suggestion]
 * @property {{line: number, column: number, before: string, at: string, after: string} | null} [place]
 */

class Failure extends Error {
  /**
   * @param {"refused" | "crashed" | "cancelled" | "replaced"} kind
   * @param {Fault} fault
   */
  constructor(kind, fault = { message: say("cancelled") }) {
    super(fault.message);
    this.kind = kind;
    this.fault = fault;
  }
}

/** @param {ReadableStream} packed @returns {ReadableStream} */
const inflate = (packed) => packed.pipeThrough(new DecompressionStream("deflate"));

/** What an element of the page holds, compressed and in base 64. @param {string} id */
function unpack(id, decompress = inflate) {
  const text = atob(byId(id).textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new Response(decompress(new Blob([packed]).stream()));
}

/** What packages/xz.js provides. @type {{unpack: typeof inflate}} */
const xz = /** @type {any} */ (globalThis).xzPackage;

const compileLibrary = async () => WebAssembly.compile(await unpack("library", xz.unpack).arrayBuffer());

const compiledLibrary = compileLibrary();
const workerAddress = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

/** One worker, doing one job at a time. The library cannot be interrupted, so to stop it the worker is replaced. */
class Runner {
  /** @type {Promise<Worker> | undefined} */
  #worker;

  /** Fails the job that is running. @type {((failure: Failure) => void) | undefined} */
  #fail;

  /** Gets the worker ready, ahead of its first job. */
  start() {
    this.#worker ??= compiledLibrary.then((module) => {
      const worker = new Worker(workerAddress);
      worker.postMessage({ module, templates: setup.templates });
      return worker;
    });
    return this.#worker;
  }

  /** @param {Failure} failure What the running job, if any, fails with. */
  stop(failure) {
    if (!this.#fail) return;
    this.#fail(failure);
    this.#fail = undefined;
    this.retire();
  }

  /** Ends the worker if it is idle. The next job gets a new one. */
  retire() {
    if (this.#fail) return;
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = undefined;
  }

  /**
   * Runs a job, in place of the one that is running.
   * @param {Job} request
   * @param {{input?: Uint8Array, onProgress?: OnProgress}} extras
   * @returns {Promise<Reply>}
   */
  run(request, { input, onProgress } = {}) {
    this.stop(new Failure("replaced"));
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      /** @type {(phrase: string, reason: string) => void} */
      const crash = (phrase, reason) => {
        if (this.#fail === reject) this.stop(new Failure("crashed", { message: say(phrase, { reason }) }));
      };
      /** @param {MessageEvent} event */
      const receive = ({ data }) => {
        if (this.#fail !== reject) return;
        if (data.crash) crash("crashed", data.crash);
        else if (!data.reply) onProgress?.(data.done, data.total);
        else {
          this.#fail = undefined;
          if (data.reply.facts.error) reject(new Failure("refused", data.reply.facts.error));
          else resolve(data.reply);
        }
      };
      /** @param {Worker} worker */
      const send = (worker) => {
        if (this.#fail !== reject) return;
        worker.onmessage = receive;
        worker.onerror = (event) => crash("crashed", event.message ?? event.type);
        worker.postMessage({ request, input });
      };
      this.start().then(send, (error) => crash("unsupported", String(error)));
    });
  }
}

/** Jobs on different runners never wait for each other. */
const runners = {
  /** Clashes, which must keep up with typing. */
  inspection: new Runner(),
  /** The count of solutions, which on a large grid may take seconds. */
  count: new Runner(),
  /** A variant's board, and edits to its rules. */
  rules: new Runner(),
  /** What the current view shows. */
  view: new Runner(),
  /** The puzzle in other programs' forms. */
  conversion: new Runner(),
  /** Reading, generating and downloads, which go on when the view changes. */
  errand: new Runner(),
  /** The marks of a student's program. */
  marking: new Runner(),
};

/** @param {Reply} reply */
const textOf = (reply) => new TextDecoder().decode(reply.document);
