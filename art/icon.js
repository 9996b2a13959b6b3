// The app icon: two fanned cards on baize.

import { BAIZE, BRASS, PAPER } from "./palette.js";
import { OUTLINES } from "./suits.js";
import { at, flat, moved, plaque, tag } from "./svg.js";

export const icon = () =>
  tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: "0 0 512 512" },
    tag("rect", { width: 512, height: 512, rx: 112, fill: BAIZE }),
    moved(`${at(206, 256)}rotate(-14)`, flat(BRASS, plaque(104, 146, 26))),
    moved(
      `${at(292, 258)}rotate(9)`,
      flat(BAIZE, plaque(121, 165, 38)),
      flat(PAPER, plaque(112, 156, 28)),
      moved("scale(1.85)", flat(BAIZE, OUTLINES.S)),
    ),
  );
