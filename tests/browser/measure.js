// What is too small, or cut off, on a board as it is rendered.
(/** @type {HTMLElement} */ board) => {
  const isShown = (/** @type {Element} */ part) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest(".to-unseen");
  const name = (/** @type {Element} */ part) =>
    (part.closest("[class]")?.getAttribute("class") ?? "").split(" ")[0];
  const [text, targets, cut] = [new Set(), new Set(), new Set()];
  for (const part of [...board.querySelectorAll("*")].filter(isShown)) {
    const box = part.getBoundingClientRect();
    const style = getComputedStyle(part);
    const hasWords = [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (hasWords && style.fontSize === "0px") text.add(`${name(part)} 0`);
    if (!box.width || !box.height) continue;
    if (hasWords) {
      const matrix = part instanceof SVGGraphicsElement ? part.getScreenCTM() : null;
      const size = Number.parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      if (size < 10.95) text.add(`${name(part)} ${size.toFixed(1)}`);
    }
    if (part.matches("button, [role=button], summary, select, input")) {
      const { width, height } = (part.closest("label") ?? part).getBoundingClientRect();
      if (Math.min(width, height) < 31.5)
        targets.add(`${name(part)} ${Math.round(Math.min(width, height))}`);
    }
  }
  for (const part of board.querySelectorAll(".to-frame, .to-frame > *, .to-table > *")) {
    if (!isShown(part) || getComputedStyle(part).overflowY === "auto") continue;
    if (part.scrollHeight > part.clientHeight + 2) cut.add(`${name(part)} is too tall`);
    if (part.scrollWidth > part.clientWidth + 2) cut.add(`${name(part)} is too wide`);
  }
  return { text: [...text], targets: [...targets], cut: [...cut] };
};
