// Runs in a sandboxed frame, which has no origin and may make no request. Its workers inherit both.
// Each message from the page ends the worker before, and may start another, which answers through a port.
{
  /** @type {Worker | undefined} */
  let worker;

  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent) return;
    worker?.terminate();
    if (!port) return;
    const address = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
    worker = new Worker(address);
    worker.addEventListener("message", () => URL.revokeObjectURL(address));
    worker.postMessage(data.task, [port]);
  });
}
