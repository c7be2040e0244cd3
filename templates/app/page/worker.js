// Runs the library, away from the page's thread. The other side is src/web/exports.rs.
// The block keeps its names apart from those of the page's scripts, which are checked with it.
{
  /**
   * @typedef {object} Library
   * @property {WebAssembly.Memory} memory
   * @property {(size: number) => number} reserve
   * @property {() => void} start
   * @property {(requestSize: number) => void} answer
   */

  const MILLISECONDS_PER_REPORT = 100;
  let lastReport = 0;

  /** @type {Library} */
  let library;

  /** @type {Promise<void>} */
  let started;

  /** @type {{facts: {error?: {message: string}}, document: Uint8Array<ArrayBuffer>} | undefined} */
  let reply;

  /** Addresses and sizes come as signed numbers. @type {(start: number, size: number) => Uint8Array} */
  const bytes = (start, size) => new Uint8Array(library.memory.buffer, start >>> 0, size >>> 0);

  const worker = {
    /** @type {(done: number, total: number) => void} */
    progress(done, total) {
      if (performance.now() - lastReport < MILLISECONDS_PER_REPORT) return;
      lastReport = performance.now();
      postMessage({ done, total });
    },
    /** @type {(facts: number, factsSize: number, document: number, documentSize: number) => void} */
    reply(facts, factsSize, document, documentSize) {
      const json = new TextDecoder().decode(bytes(facts, factsSize));
      reply = { facts: JSON.parse(json), document: bytes(document, documentSize).slice() };
    },
  };

  /**
   * Copies a message into the library, and returns the size of its JSON.
   * @type {(json: unknown, input?: Uint8Array) => number}
   */
  const write = (json, input = new Uint8Array()) => {
    const head = new TextEncoder().encode(JSON.stringify(json));
    const message = bytes(library.reserve(head.length + input.length), head.length + input.length);
    message.set(head);
    message.set(input, head.length);
    return head.length;
  };

  /** @type {(module: WebAssembly.Module, templates: object) => Promise<void>} */
  const start = async (module, templates) => {
    const { exports } = await WebAssembly.instantiate(module, { worker });
    library = /** @type {Library} */ (/** @type {unknown} */ (exports));
    write(templates);
    library.start();
    if (reply?.facts.error) throw new Error(reply.facts.error.message);
  };

  addEventListener("message", async ({ data }) => {
    if (data.module) {
      started = start(data.module, data.templates);
      return;
    }
    try {
      await started;
      reply = undefined;
      library.answer(write(data.request, data.input));
      postMessage({ reply });
    } catch (error) {
      // A panic has replied with its cause just before the trap.
      postMessage({ crash: reply?.facts.error?.message ?? String(error) });
    }
  });
}
