// A box that scrolls may end cleanly between two rows, and so look whole. This has it say where there is more.

/** @param {HTMLElement} box */
function mark(box) {
  const { scrollLeft, scrollTop } = box;
  const hidden = {
    "←": scrollLeft,
    "↑": scrollTop,
    "↓": box.scrollHeight - box.clientHeight - scrollTop,
    "→": box.scrollWidth - box.clientWidth - scrollLeft,
  };
  const arrows = Object.entries(hidden).flatMap(([arrow, pixels]) => (pixels > 2 ? [arrow] : []));
  if (arrows.length) box.dataset.more = `Scroll for more ${arrows.join(" ")}`;
  else delete box.dataset.more;
}

for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".scrolls"))) {
  // The mark takes room, and an observer of sizes may not change any.
  const markSoon = () => requestAnimationFrame(() => mark(box));
  new ResizeObserver(markSoon).observe(box);
  new MutationObserver(markSoon).observe(box, { childList: true, subtree: true });
  box.addEventListener("scroll", markSoon);
}
