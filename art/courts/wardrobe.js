// What the courts share below the chin: robe cuts, trims and the fist.

import { BRASS, CRIMSON, INK, NAVY, PAPER } from "../palette.js";
import { at, beads, define, discs, line, shape, symmetric, use } from "../svg.js";

// Every cut reaches the frame, which anchors the figure in its panel.
export const BROAD = symmetric("M0-66L24-64L66-48Q96-41 109-20L109 0L0 0");
export const SLOPED = symmetric("M0-56L14-58Q30-50 54-46Q94-40 109-12L109 0L0 0");
export const PUFFED = symmetric("M0-60L18-60L48-49Q92-54 109-24L109 0L0 0");

/**
 * An outlined ribbon along a path.
 * @type {(d: string, color: string, width: number) => string}
 */
export const ribbon = (d, color, width) => line(d, INK, width + 2.2) + line(d, color, width);

/**
 * A brass ribbon set with stones.
 * @type {(d: string, stones: string) => string}
 */
export const braid = (d, stones) => ribbon(d, BRASS, 7) + beads(d, stones, 3.4, 7);

/** @type {(d: string, size?: number) => string} */
export const pearls = (d, size = 4) =>
  beads(d, INK, size + 1.6, size + 1) + beads(d, PAPER, size, size + 1);

/** @type {(suit: string, x: number, y: number, scale: number, color?: string) => string} */
export const badge = (suit, x, y, scale, color) => use(`suit-${suit}`, at(x, y, scale), color);

export const BELT = use("deck-belt");
export const GIRDLE = use("deck-girdle");
export const STRAP = use("deck-strap");

export const wardrobe = () =>
  define(
    "deck-fist",
    shape(PAPER, "M-10 3L-19 8Q-18 20-6 25L0 13z"),
    shape(
      "currentColor",
      "M-12 7Q-13-5-6-9Q0-12 6-9Q11-8 9-4Q12-2 10 1Q12 4 9 6Q10 11 4 11L-3 15z",
    ),
    line("M9-4H0M10 1H1M9 6H1M-6-3Q-1-3 1-8", undefined, 0.8),
    ribbon("M-19 9Q-17 20-7 25", BRASS, 3),
  ) +
  define(
    "deck-belt",
    shape(BRASS, "M-109-5H109V5H-109z"),
    beads("M21 0H104M-21 0H-104", NAVY, 4, 9),
    shape(BRASS, discs(12, [0, 0])),
    shape(CRIMSON, discs(7, [0, 0])),
  ) +
  define(
    "deck-girdle",
    shape(BRASS, "M-109-3H109V3H-109z"),
    shape(BRASS, "M0-12L14 0L0 12L-14 0z"),
    shape(PAPER, discs(4.5, [0, 0])),
  ) +
  define(
    "deck-strap",
    shape(NAVY, "M-109-4H109V4H-109z"),
    beads("M16 0H106M-16 0H-106", BRASS, 3, 8),
    shape(BRASS, "M-9-8H9V8H-9z"),
    shape(NAVY, "M-4-4H4V4H-4z"),
  );
