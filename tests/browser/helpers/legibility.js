// Finds what a player could not read or hit: text that is tiny, clipped or covered, and small targets.
import { settled } from "./waiting.js";

/** Runs in the page. Under a dialog only the dialog counts, and under a plaque nothing does. */
function inspect() {
  const SMALLEST_TEXT = 12;
  const SMALLEST_TARGET = 44;
  // A chart's cells, a hand's cards, many seats and the solitaire's columns are as wide as they can be.
  const MINOR_TARGETS =
    ".cell, .own-hand button, .many .plate, .pile > button, p a, .field > input[role=switch]";
  // Their totals can be read, and their cards grow with their turn or at a tap.
  const SMALL_HANDS = ".rival, .many .seat:not(.open), .many .tight .hand:not(.in-play)";
  const OVERLAYS = ".plaque, .shout, .celebration, .toast";
  for (const animation of document.getAnimations()) animation.finish();
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const style = (element) => getComputedStyle(element);
  const upwards = (element) => (element ? [element, ...upwards(element.parentElement)] : []);
  const label = (it) => `<${it.localName} class="${it.getAttribute("class") ?? ""}">`;

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    style(element).fontSize !== "0px" &&
    upwards(element).every((it) => style(it).clipPath !== "inset(50%)");

  function paints(element) {
    if (element instanceof SVGElement) return element.localName !== "svg";
    const { backgroundColor, backgroundImage } = style(element);
    const alpha = backgroundColor.match(/rgba\(.*, (.*)\)/)?.[1] ?? 1;
    return alpha > 0.3 || backgroundImage !== "none";
  }

  function coverOf(element, x, y) {
    const stack = document.elementsFromPoint(x, y);
    const own = stack.findIndex((it) => it.contains(element) || element.contains(it));
    const above = stack.slice(0, Math.max(own, 0)).filter(isShown);
    return above.some((it) => it.closest(OVERLAYS)) ? undefined : above.find(paints);
  }

  /** Whatever cuts it off for good, or "scrolled" if it is only out of view. */
  function clipperOf(element, box) {
    const slack = box.height * 0.2;
    for (const parent of upwards(element).filter((it) => it instanceof HTMLElement)) {
      const { overflowX, overflowY, textOverflow, position } = style(parent);
      const frame = parent.getBoundingClientRect();
      const isPlayersName = textOverflow === "ellipsis" && parent.closest("[dir=auto]");
      const sideways = box.left < frame.left - 1 || box.right > frame.right + 1;
      const upright = box.top + slack < frame.top || box.bottom - slack > frame.bottom;
      if (sideways && overflowX !== "visible") return isPlayersName ? "scrolled" : parent;
      if (upright && overflowY !== "visible")
        return overflowY === "auto" && !parent.matches(".coach, main:has(.game)")
          ? "scrolled"
          : parent;
      if (sideways && parent.matches("button, .button, .radio")) return parent;
      if (position === "fixed") break;
    }
    return box.left < -1 || box.right > innerWidth + 1 ? document.documentElement : undefined;
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    const words = `“${node.data.trim().slice(0, 30)}”`;
    if (!node.data.trim() || element.closest("option") || !isShown(element)) continue;
    // These are pictures, with words beside them or a link to the same at full size.
    if (element.closest(".picture, .pocket-card")) continue;
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const size = Number.parseFloat(style(element).fontSize) * Math.hypot(a, b);
    if (size < SMALLEST_TEXT - 0.05) faults.push(`${words} is set at ${size.toFixed(1)} px`);
    if (element.localName === "textPath") continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const box of [...range.getClientRects()].filter((it) => it.width > 1)) {
      const clipper = clipperOf(element, box);
      if (clipper && clipper !== "scrolled") faults.push(`${words} is cut by ${label(clipper)}`);
      if (clipper) continue;
      const points = [box.left + 2, box.left + box.width / 2, box.right - 2].flatMap((x) =>
        [0.35, 0.65].map((share) => coverOf(element, x, box.top + box.height * share)),
      );
      const cover = points.find(Boolean);
      // The page scrolls out from under a sticky bar.
      if (cover && upwards(cover).some((it) => style(it).position === "sticky")) continue;
      if (cover) faults.push(`${words} is under ${label(cover)}`);
      lines.push({ words, box, element, layer: element.closest(OVERLAYS) });
    }
  }
  for (const [place, one] of lines.entries()) {
    for (const other of lines.slice(place + 1).filter((it) => it.layer === one.layer)) {
      // An ellipsis makes two boxes of one line.
      if (one.element === other.element && one.box.top === other.box.top) continue;
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > 2 && down > 0.45 * Math.min(one.box.height, other.box.height))
        faults.push(`${one.words} runs into ${other.words}`);
    }
  }

  // A card's index is its text. Only the next card of its own pile may lie on it.
  for (const card of [
    ...scope.querySelectorAll(
      ".hand [data-card], .own-hand [data-card], .discard-pile > :last-child",
    ),
  ]) {
    if (!isShown(card) || card.matches(".crosswise")) continue;
    const { left, top, width, height } = card.getBoundingClientRect();
    const cover = coverOf(card, left + width * 0.14, top + height * 0.13);
    const isOwn = cover?.closest(".hand") === card.closest(".hand") && card.closest(SMALL_HANDS);
    if (cover && !isOwn) faults.push(`${card.dataset.card} is under ${label(cover)}`);
    if (width < 24 && !card.closest(SMALL_HANDS))
      faults.push(`${card.dataset.card} is ${width.toFixed()} px wide`);
  }

  for (const target of scope.querySelectorAll("button, a, input, select, summary")) {
    const shown = target.matches(".radio input") ? target.parentElement : target;
    if (!isShown(shown) || target.matches(MINOR_TARGETS)) continue;
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    const name = target.ariaLabel ?? target.textContent;
    if (Math.min(width, height) < SMALLEST_TARGET - 0.5)
      faults.push(`“${name}” is a target of ${width.toFixed()} by ${height.toFixed()} px`);
  }
  return [...new Set(faults)];
}

/** Runs `look` while a hit test finds everything. It restyles the page, so once serves many sizes. */
export async function withAllSolid(page, look) {
  const sheet = await page.addStyleTag({ content: "* { pointer-events: auto !important }" });
  const seen = await look();
  await sheet.evaluate((it) => it.remove());
  return seen;
}

/** What is wrong with the page, as it is once nothing moves. Call it within `withAllSolid`. */
export async function illegible(page) {
  await settled(page);
  return page.evaluate(inspect);
}
