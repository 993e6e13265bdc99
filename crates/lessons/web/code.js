// The two source panes: the lines of a step, and the tabs for the book's listings.
/* exported lightLines, showFile, connectListings */

/** @param {string} file @param {string} inside A selector. @returns {HTMLElement | null} */
const inFile = (file, inside) =>
  document.querySelector(`.scroller:not(.original) [data-file="${CSS.escape(file)}"] ${inside}`);

/** @param {Moment} moment */
function lightLines({ search, kind, node, why = "" }) {
  const { cues } = search.run;
  const isDeeper = kind === "expand" && node.parent && "deeper" in cues;
  const places = cues[why] ?? cues[isDeeper ? "deeper" : kind] ?? [];
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const place of places) {
    const [file, number] = place.split(":");
    const line = inFile(file, `[data-line="${number}"]`);
    line?.classList.add("lit");
    line?.setAttribute("data-kind", kind);
  }
  for (const language of ["pascal", "rust"]) {
    const pane = byId(language);
    const lines = /** @type {HTMLElement[]} */ ([...pane.querySelectorAll(".lit")]);
    const heading = lines.at(0)?.parentElement?.previousElementSibling;
    byId(`${language}-place`).textContent = [...(heading?.childNodes ?? [])]
      .map((part) => part.textContent)
      .join("· ");
    if (lines.length)
      reveal(pane, lines[0].offsetTop, lastOf(lines).offsetTop + lastOf(lines).offsetHeight);
  }
}

/**
 * Scrolls the pane, but not the page, and only if it must: text that stays still is easier to follow.
 * @param {HTMLElement} pane @param {number} top @param {number} bottom
 */
function reveal(pane, top, bottom) {
  const [margin, height] = [8, pane.clientHeight];
  if (top < pane.scrollTop + margin || bottom > pane.scrollTop + height - margin) {
    pane.scrollTop = Math.min((top + bottom - height) / 2, top - margin);
  }
}

/** @param {string} file */
function showFile(file) {
  inFile(file, "")?.previousElementSibling?.scrollIntoView();
}

/** @param {() => void} onChange */
function connectListings(onChange) {
  const tabs = [...document.querySelectorAll("#listings button")];
  for (const chosen of tabs) {
    chosen.addEventListener("click", () => {
      for (const tab of tabs) {
        tab.setAttribute("aria-pressed", String(tab === chosen));
        byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
      }
      byId("pascal-place").hidden = chosen !== tabs[0];
      onChange();
    });
  }
}
