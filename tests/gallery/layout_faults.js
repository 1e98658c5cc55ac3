// Lists the text on a page that is cut off, split inside a word, or lies under or over something else.
// An element says with `data-window` that it shows a moving part of something longer, and with `data-layer`
// that it is meant to lie over the page. Whatever is fixed, sticky or a dialog is such a layer too.
() => {
  const SLACK = 1.5;
  const LONGEST_WORD = 22; // a longer one is an address or a key, which may break anywhere
  const faults = new Set();
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const chainOf = (element) => (element ? [element, ...chainOf(element.parentElement)] : []);
  const isLayer = (element) =>
    element.matches("[data-layer], dialog") || /fixed|sticky/.test(styleOf(element).position);
  const layerOf = (element) => chainOf(element).find(isLayer);
  const isPainted = (element) => !/^rgba\(.*, 0(\.[0-4]\d*)?\)$/.test(styleOf(element).backgroundColor);
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const quote = (text) => JSON.stringify(text.trim().slice(0, 40));

  /** A line's box is taller than its letters, and tightly set lines share that margin. */
  function inkOf({ left, right, top, bottom, width, height }, isOnItsSide) {
    const [across, down] = isOnItsSide ? [width * 0.25, 0] : [0, height * 0.25];
    return { left: left + across, right: right - across, top: top + down, bottom: bottom - down };
  }

  function isTurned(element) {
    const turn = chainOf(element).reduce((sum, each) => {
      const { transform, rotate, writingMode } = styleOf(each);
      const { a, b } = new DOMMatrix(transform);
      return (
        sum +
        Math.atan2(b, a) +
        ((parseFloat(rotate) || 0) * Math.PI) / 180 +
        (each === element && writingMode.startsWith("vertical") ? Math.PI / 2 : 0)
      );
    }, 0);
    return Math.abs(Math.sin(turn)) > 0.7;
  }

  /** What is left in sight of `ink`, after noting each box that cuts it. */
  function clipped(ink, element, text) {
    let [escapes, isBoxed] = ["", false];
    const scrolls = { x: false, y: false };
    for (const each of chainOf(element)) {
      const style = styleOf(each);
      const contains = style.transform !== "none" || (escapes === "absolute" && style.position !== "static");
      if (escapes && !contains) continue;
      escapes = /absolute|fixed/.test(style.position) ? style.position : "";
      if (/^(inline|contents)$/.test(style.display) || each === document.body || !each.parentElement)
        continue;
      if (each instanceof SVGElement && each.localName !== "svg") continue;
      const box = each.getBoundingClientRect();
      for (const [axis, overflow, start, end] of [
        ["x", style.overflowX, "left", "right"],
        ["y", style.overflowY, "top", "bottom"],
      ]) {
        const sticksOut = ink[start] < box[start] - SLACK || ink[end] > box[end] + SLACK;
        if (/auto|scroll/.test(overflow) || each.matches("[data-window]")) scrolls[axis] = true;
        if (sticksOut && !scrolls[axis]) {
          if (overflow !== "visible") faults.add(`${quote(text)} is cut by ${nameOf(each)}`);
          else if (!isBoxed && isPainted(each)) faults.add(`${quote(text)} spills out of ${nameOf(each)}`);
        }
        if (overflow !== "visible")
          ink = { ...ink, [start]: Math.max(ink[start], box[start]), [end]: Math.min(ink[end], box[end]) };
      }
      isBoxed ||= isPainted(each) || escapes !== "";
    }
    if (ink.right - ink.left < SLACK || ink.bottom - ink.top < SLACK) return undefined;
    const isStuck = escapes === "fixed" || styleOf(document.documentElement).overflowY === "hidden";
    const isOff =
      ink.left < -SLACK ||
      ink.right > innerWidth + SLACK ||
      (isStuck && (ink.top < -SLACK || ink.bottom > innerHeight + SLACK));
    if (isOff) faults.add(`${quote(text)} runs off the screen`);
    return ink;
  }

  function noteSplitWords(node, range) {
    if (styleOf(node.parentElement).hyphens === "auto" || /\S{23}/.test(node.data)) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      const isHyphenated = node.data[index - 1] === "\u00ad";
      if (parts.length > (isHyphenated ? 2 : 1) && word.length <= LONGEST_WORD)
        faults.add(`the word ${quote(word)} is split`);
    }
  }

  function noteCover({ ink, element, text, layer }) {
    const middle = (ink.top + ink.bottom) / 2;
    for (const x of [ink.left + 2, (ink.left + ink.right) / 2, ink.right - 2]) {
      const pile = document.elementsFromPoint(x, middle);
      const above = pile.slice(
        0,
        Math.max(
          0,
          pile.findIndex((each) => each.contains(element)),
        ),
      );
      const cover =
        pile.includes(element) &&
        above.find(
          (each) =>
            !element.contains(each) &&
            layerOf(each) === layer &&
            isPainted(each) &&
            each.checkVisibility({ opacityProperty: true }),
        );
      if (cover) faults.add(`${quote(text)} is covered by ${nameOf(cover)}`);
    }
  }

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden, option, textarea, title");
  const root = document.querySelector("dialog:modal") ?? document.body;
  const lines = [];
  const range = document.createRange();
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode;
    const element = chainOf(node.parentElement).find((each) => styleOf(each).display !== "contents");
    if (!node.data.trim() || !isShown(element)) continue;
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()].filter(({ width, height }) => width > SLACK && height > SLACK);
    const inks = boxes
      .map((box) => clipped(inkOf(box, isTurned(element)), element, node.data))
      .filter(Boolean);
    for (const ink of inks) lines.push({ ink, element, node, text: node.data, layer: layerOf(element) });
    if (boxes.length > 1) noteSplitWords(node, range);
  }

  for (const [place, line] of lines.entries()) {
    noteCover(line);
    for (const other of lines.slice(0, place)) {
      const shared = (start, end) =>
        Math.min(line.ink[end], other.ink[end]) - Math.max(line.ink[start], other.ink[start]);
      const overlaps = shared("left", "right") > SLACK && shared("top", "bottom") > SLACK;
      if (overlaps && line.layer === other.layer && line.element !== other.element)
        faults.add(`${quote(line.text)} overlaps ${quote(other.text)}`);
    }
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(field);
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : (field.placeholder ?? ""));
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(text).width > room + SLACK)
      faults.add(`${quote(text)} is cut by its ${field.localName}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
