// Added to a page of the library's when the app shows it in a frame. It is all that joins the two.
//
//   to the app    {address, isLink}  the player is now at this, such as #step=7; after a link, Back should return
//                 {fold}             open the fold at this step          {go}    change these settings of the app's
//                 {text}, {file}     pasted or dropped here              {line}  it follows this line of a chain, or 0
//                 {scored}           how the first try at a drill went
//                 {shown}            the kind of the step in view, and the digits of its board
//   from the app  {address}          go to this                          {key}   this key was pressed outside
{
  /** @param {object} message */
  const tell = (message) => parent.postMessage(message, "*");

  const predict = /** @type {HTMLInputElement | null} */ (document.getElementById("predict"));
  const place = () => document.getElementById("full-page")?.getAttribute("href") + (predict?.checked ? "&predict" : "");

  /** The place that the app knows of, and whether a link has been followed since. */
  let [told, isLink] = ["", false];

  // It waits for the end of the click, when the player has said whether that was a link.
  const tellPlace = () =>
    setTimeout(() => {
      if (place() !== told) tell({ address: (told = place()), isLink });
      isLink = false;
    });

  // The history is the app's. Entries of the frame's would outlive it, and Safari throws if a sandboxed frame makes one.
  history.replaceState = () => {};
  history.pushState = () => (isLink = true);

  document.addEventListener("step", (event) => tell({ shown: /** @type {CustomEvent} */ (event).detail }));

  addEventListener("DOMContentLoaded", () => {
    told = place();
    document.addEventListener("step", tellPlace);
    predict?.addEventListener("change", tellPlace);
  });

  // The line of a chain that is being followed is not in its address, and a saved picture needs it.
  const lines = document.getElementById("lines");
  if (lines) new MutationObserver(() => tell({ line: lines.dataset.line })).observe(lines, { attributeFilter: ["data-line"] });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data.key) document.body.dispatchEvent(new KeyboardEvent("keydown", { ...data, bubbles: true, cancelable: true }));
    if (!data.address) return;
    // A sandboxed frame may not navigate to its own address, so the move is announced by hand.
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href.split("#")[0] + data.address }));
    told = place();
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

  document.addEventListener("scored", (event) => tell({ scored: /** @type {CustomEvent} */ (event).detail }));

  addEventListener("paste", ({ clipboardData }) => tell({ text: clipboardData?.getData("text"), file: clipboardData?.files[0] }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    tell({ file: event.dataTransfer?.files[0] });
  });
}
