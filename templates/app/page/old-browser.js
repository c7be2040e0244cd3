// Tells a browser that is too old. It stands apart from the other scripts, which such a browser may not even parse.
//
// These are the last things that each browser gained: subgrid in Chrome 117, :has() in Firefox 121, and
// DecompressionStream, with WebAssembly's vectors, in Safari 16.4.
if (!(window.DecompressionStream && CSS.supports("selector(:has(a))") && CSS.supports("grid-template-rows", "subgrid"))) {
  /** @type {HTMLElement} */ (document.getElementById("old-browser")).hidden = false;
}
