// Woven patterns, laid over a robe's plain colour. Each court has its own.

import { BRASS, INK, PAPER } from "../palette.js";
import { discs, flat, line, shape, tag } from "../svg.js";

/** @type {Record<string, [width: number, height: number, motif: string]>} */
const CLOTHS = {
  trellis: [
    16,
    20,
    line("M0 0L16 20M16 0L0 20", BRASS) +
      flat(PAPER, discs(1.5, [8, 0], [8, 20], [0, 10], [16, 10])),
  ],
  rings: [18, 18, line(discs(9, [0, 0], [18, 0], [0, 18], [18, 18], [9, 9]), BRASS)],
  fret: [14, 14, line("M0 12H11V2H4V8H7M11 12H14", BRASS, 1.3)],
  crosses: [
    20,
    20,
    flat(BRASS, discs(2, [10, 7], [10, 13], [7, 10], [13, 10], [0, 0], [20, 0], [0, 20], [20, 20])),
  ],
  stars: [
    18,
    20,
    flat(BRASS, "M9 3q1 6 5 7q-4 1-5 7q-1-6-5-7q4-1 5-7") +
      flat(PAPER, discs(1.2, [0, 0], [18, 0], [0, 20], [18, 20])),
  ],
  scales: [14, 14, line("M0 0a7 7 0 0 0 14 0M-7 7a7 7 0 0 0 14 0a7 7 0 0 0 14 0", BRASS)],
  lozenges: [12, 20, flat(BRASS, "M6 3l4 7-4 7-4-7z")],
  sprigs: [16, 18, flat(BRASS, "M8 15q-7-1-6-7q5 1 6 7q1-6 6-7q1 6-6 7M8 10q-4-4 0-9q4 5 0 9")],
  chevrons: [16, 10, line("M0 2l8 6 8-6", BRASS, 1.8)],
  stripes: [12, 8, flat(BRASS, "M4 0h4v8H4z")],
  checks: [16, 16, flat(BRASS, "M8 0l8 8-8 8-8-8z")],
  studs: [12, 12, line("M0 6H12M6 0V12", BRASS, 0.7) + flat(BRASS, discs(2.2, [6, 6]))],
  ermine: [20, 18, flat(INK, "M5 1l2 7-2-1-2 1zM15 10l2 7-2-1-2 1z")],
};

export const cloths = () =>
  Object.entries(CLOTHS)
    .map(([name, [width, height, motif]]) =>
      tag("pattern", { id: `deck-${name}`, patternUnits: "userSpaceOnUse", width, height }, motif),
    )
    .join("");

/** @type {(cloth: string, color: string, d: string) => string} */
export const woven = (cloth, color, d) => flat(color, d) + shape(`url(#deck-${cloth})`, d);
