// The aces, centred on the origin.

import { BRASS, BRONZE, PAPER } from "./palette.js";
import { OUTLINES } from "./suits.js";
import {
  at,
  beads,
  define,
  discs,
  flat,
  line,
  mirrored,
  moved,
  symmetric,
  tag,
  use,
} from "./svg.js";

const setting = () =>
  define(
    "deck-setting",
    line(discs(76, [0, 0]), BRASS, 1.6),
    beads(discs(70, [0, 0]), BRASS, 2.4, 6.108),
    ...["scale(1)", "scale(-1)"].map((turn) =>
      moved(
        turn,
        flat(BRASS, symmetric("M0-112Q2-98 8-91Q2-87 0-80") + discs(2.5, [-15, -85], [15, -85])),
      ),
    ),
  );

/** A palmette and scrolls inlaid in brass, between a crown and a laurel. */
const spades = () =>
  moved(
    at(0, -6, 1.6),
    use("suit-S"),
    line(symmetric("M0-42C13-23 39-11 39 11C39 30 15 35 4 13L0 9"), BRASS, 0.9),
    mirrored(
      line("M0 8C4-6 14-9 23-4C37 4 35 24 23 24C14 24 12 12 20 10C26 9 27 17 22 17", BRASS, 1.2),
      flat(
        BRASS,
        "M2-3Q3-17 12-20Q12-9 2-3M8 5Q12-3 21 1Q15 6 8 5" + discs(1.8, [22, 16], [17, -12]),
      ),
    ),
    flat(PAPER, symmetric("M0-32Q8-19 0-5")),
    flat(BRASS, symmetric("M0 34L3 41L0 47")),
  ) +
  flat(
    BRASS,
    symmetric("M0-123L8-107L20-116L15-98L0-98") + discs(3, [0, -126], [-22, -119], [22, -119]),
  ) +
  line("M-14-94H14", BRONZE, 2) +
  moved(
    at(0, 18, 0.76),
    mirrored(
      line("M-8 116Q50 104 76 64", BRONZE, 1.4),
      ...[
        [14, 110, -8],
        [30, 103, -16],
        [45, 94, -26],
        [59, 83, -36],
        [70, 72, -46],
      ].map(([x, y, angle]) =>
        moved(
          `${at(x, y)}rotate(${angle})`,
          flat(BRASS, "M0 0Q2-11 14-12Q12-2 0 0Q12-1 17 8Q5 10 0 0"),
        ),
      ),
    ),
  );

export const aces = () =>
  setting() +
  Object.keys(OUTLINES)
    .map((suit) =>
      tag(
        "g",
        { id: `deck-ace-${suit}`, "stroke-linecap": "round" },
        suit === "S"
          ? spades()
          : use("deck-setting") +
              use(`suit-${suit}`, at(0, { C: -4, H: 5, D: 0 }[suit] ?? 0, 1.05)),
      ),
    )
    .join("");
