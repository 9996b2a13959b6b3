// Rank lettering: one stroke per glyph, 100 units tall and centred on the origin.

import { tag } from "./svg.js";

export const RANKS = [..."A23456789TJQK"];

const SIX =
  "M15-38C11-42 7-44 2-44C-12-44-19-26-19 4C-19 30-13 44 0 44C12 44 19 32 19 17" +
  "C19 1 12-10 1-10C-9-10-17-1-19 14";

/** @type {Record<string, string>} */
export const STROKES = {
  A: "M-19 44L-2-44H2L19 44M-13 17H13M-29 44H-8M8 44H29",
  2: "M-17-18C-18-35-10-44 0-44C11-44 17-35 17-23C17 2-16 13-17 44H18V26",
  3: "M-16-27V-44H15L-3-9C11-10 19 1 19 16C19 33 11 44-1 44C-10 44-17 37-19 25",
  4: "M10 44V-44H7L-20 16V20H27M-3 44H23",
  5: "M19-44H-12L-15-2C-10-8-5-11 1-11C12-11 19 0 19 16C19 33 11 44-1 44C-10 44-17 37-19 25",
  6: SIX,
  7: "M-18-25V-44H18V-40C5-14-3 14-4 50",
  8: "M0-4C-10-4-16-12-16-24S-10-44 0-44S16-36 16-24S10-4 0-4C-12-4-19 6-19 20S-12 44 0 44S19 34 19 20S12-4 0-4z",
  9: SIX,
  T: "M-33-33Q-26-36-24-44H-22V50M13-44C3-44 0-26 0 0S3 44 13 44S26 26 26 0S23-44 13-44z",
  J: "M-5-44H25M11-44V20C11 36 6 44-4 44S-19 36-19 18",
  Q: "M0-44C-14-44-21-27-21-2S-14 41 0 41S21 23 21-2S14-44 0-44zM-6 16C10 16 8 53 28 50",
  K: "M-15-44V44M-27-44H-3M-27 44H-3M5-44H27M7 44H29M17-44L-15 11M-2-10L19 44",
};

/** Stretching the pen sideways makes stems heavier than bars, as a broad nib does. */
export const ranks = () =>
  RANKS.map((rank) =>
    tag("path", {
      id: `rank-${rank}`,
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 12,
      "stroke-miterlimit": 2.4,
      transform: rank === "9" ? "scale(-1.42 -1)" : "scale(1.42 1)",
      d: STROKES[rank],
    }),
  ).join("");
