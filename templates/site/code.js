// Puts the app in the place of the exercise before this script. Until the app answers, the exercise stays as it is.
{
  const plain = /** @type {HTMLElement} */ (document.currentScript?.previousElementSibling);
  const frame = Object.assign(document.createElement("iframe"), { loading: "lazy", className: "screen-only" });
  plain.before(Object.assign(frame, { title: plain.dataset.title, src: plain.dataset.app }));
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || !data.benchHeight) return;
    frame.style.height = `${Number(data.benchHeight)}px`;
    plain.classList.add("print-only");
  });
}
