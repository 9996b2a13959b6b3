// Suit signs, 100 units tall and centred on the origin.

import { symmetric, tag } from "./svg.js";

export const SUITS = [..."CSHD"];

/** @type {Record<string, string>} */
export const OUTLINES = {
  C: symmetric("M0-50C20-50 29-28 14-11C30-20 48-10 48 9C48 33 16 40 4 16Q5 39 17 47L17 50L0 50"),
  S: symmetric("M0-51C12-28 43-14 43 11C43 34 15 40 4 20Q5 39 17 47L17 50L0 50"),
  H: symmetric("M0-27C4-40 12-47 23-47C37-47 46-36 46-22C46 4 14 22 0 50"),
  D: symmetric("M0-52Q17-23 40 0Q17 23 0 52"),
};

export const suits = () =>
  SUITS.map((suit) =>
    tag("path", { id: `suit-${suit}`, fill: "currentColor", stroke: "none", d: OUTLINES[suit] }),
  ).join("");
