// Remembers which lessons of a track the reader has finished, in this browser, and shows that wherever they are listed.
{
  /** @param {string} href */
  const keyOf = (href) => `whydoku read ${new URL(href, location.href).pathname}`;

  /** @param {string} href */
  const isRead = (href) => localStorage.getItem(keyOf(href)) !== null;

  /** @param {Element} card */
  const showTrack = (card) => {
    const [start, bar] = [card.querySelector(".start"), card.querySelector("progress")];
    if (!(start instanceof HTMLAnchorElement) || !bar) return;
    /** @type {string[]} */
    const lessons = start.dataset.lessons?.split(" ") ?? [];
    const left = lessons.filter((href) => !isRead(href));
    bar.value = lessons.length - left.length;
    bar.hidden = bar.value === 0;
    if (bar.value > 0 && left.length > 0) Object.assign(start, { href: left[0], textContent: start.dataset.resume });
  };

  const show = () => {
    for (const item of document.querySelectorAll(".contents li")) {
      item.querySelector(".read")?.toggleAttribute("hidden", !isRead(item.querySelector("a")?.href ?? ""));
    }
    document.querySelectorAll(".track").forEach(showTrack);
  };

  // A lesson is finished when its end has come into view.
  const watchEnd = () => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) localStorage.setItem(keyOf(location.href), "");
    });
    document.querySelectorAll(".turn").forEach((end) => observer.observe(end));
  };

  try {
    show();
    watchEnd();
    // Back may bring the page out of a cache, as it was before the lesson.
    addEventListener("pageshow", show);
  } catch {
    // Storage is switched off. The course reads as well without it.
  }
}
