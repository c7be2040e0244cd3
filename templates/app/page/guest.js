// Added to a page of the library's when the app shows it in a frame. It is all that joins the two.
//
//   to the app    {address}  the page is now at this, such as #step=7    {fold}  open the fold at this step
//                 {go}       change these settings of the app's          {text}, {file}  pasted or dropped here
//                 {line}     it is following this line of a chain, or 0
//   from the app  {address}  go to this                                  {key}   this key was pressed outside
{
  /** @param {object} message */
  const tell = (message) => parent.postMessage(message, "*");

  // The player writes its step to its address, and no event says so.
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, unused, address) => {
    const hash = String(address).replace(/^[^#]*/, "");
    tell({ address: hash });
    replaceState(state, unused, location.href.split("#")[0] + hash);
  };

  // The line of a chain that is being followed is not in its address, and a saved picture needs it.
  const lines = document.getElementById("lines");
  if (lines) new MutationObserver(() => tell({ line: lines.dataset.line })).observe(lines, { attributeFilter: ["data-line"] });

  addEventListener("popstate", () => tell({ address: location.hash || "#step=0" }));

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data.key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: data.key, bubbles: true, cancelable: true }));
    if (!data.address) return;
    // A sandboxed frame may not navigate to its own address, so the move is announced by hand.
    replaceState(null, "", location.href.split("#")[0] + data.address);
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
  });

  addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest("[data-go], [data-fold]");
      if (!(button instanceof HTMLElement)) return;
      event.stopPropagation();
      tell({ go: button.dataset.go, fold: button.dataset.fold });
    },
    true,
  );

  addEventListener("paste", ({ clipboardData }) => tell({ text: clipboardData?.getData("text") }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    tell({ file: event.dataTransfer?.files[0] });
  });
}
