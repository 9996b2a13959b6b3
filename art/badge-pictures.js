// The picture on each achievement's badge. It fits a circle of radius 33, and inherits a dark outline.

import { BRASS, BRONZE, CREAM, CRIMSON, INK, NAVY, PAPER } from "./palette.js";
import { STROKES } from "./ranks.js";
import { OUTLINES } from "./suits.js";
import { at, discs, flat, line, mirrored, moved, plaque, round, shape, symmetric } from "./svg.js";

export const GOLD = "url(#gilt)";
const GLINT = "#f6e2ab";
const GREEN = "#3f9d6b";
const SKY = "#7fb4dc";

/**
 * Path data for a star centred on the origin, with a point upward.
 * @type {(points: number, outer: number, inner: number) => string}
 */
export function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${round(radius * Math.sin(angle))} ${round(-radius * Math.cos(angle))}`;
  });
  return `M${corners.join(" ")}z`;
}

/** @type {(x: number, y: number, size: number) => string} */
const sparkle = (x, y, size) => moved(at(x, y), flat(GLINT, star(4, size, size * 0.28)));

/**
 * A line with the outline that shapes have.
 * @type {(d: string, color: string, width: number) => string}
 */
const rod = (d, color, width) => line(d, INK, width + 2) + line(d, color, width);

/** @type {(suit: string) => string} */
const inkOf = (suit) => ("HD".includes(suit) ? CRIMSON : INK);

/** @type {(suit: string, x: number, y: number, scale: number) => string} */
const pip = (suit, x, y, scale) => moved(at(x, y, scale), flat(inkOf(suit), OUTLINES[suit]));

/**
 * Cards fanned by `spread` degrees each, with a rank over a suit at the left of each.
 * @type {(codes: string[], spread: number) => string}
 */
const fan = (codes, spread) =>
  codes
    .map(([rank, suit], i) =>
      moved(
        `rotate(${(i - (codes.length - 1) / 2) * spread} 0 34)`,
        moved(at(0, -5), shape(PAPER, plaque(12, 18, 3))),
        moved(`${at(-5.5, -14)}scale(.15 .12)`, line(STROKES[rank], inkOf(suit), 16)),
        pip(suit, -5.5, -3, 0.08),
        i === codes.length - 1 ? pip(suit, 4, 5, 0.12) : "",
      ),
    )
    .join("");

const laurel = () =>
  mirrored(
    line("M-3 28A27 27 0 0 0 22-16", BRASS, 1.6),
    ...[-18, -42, -66, -90, -114].map((angle) =>
      moved(
        `rotate(${angle})${at(0, 26)}`,
        shape(GOLD, "M0 0Q3-8 12-7Q9 1 0 0zM0 0Q7-2 12 4Q3 7 0 0z"),
      ),
    ),
  );

const cup = () =>
  mirrored(rod("M12-17H21Q22-3 10-1", BRASS, 2.4)) +
  shape(GOLD, symmetric("M0-22L14-22Q15 2 3 6L3 14L10 17L10 22L0 22"));

/** A corner of a strategy chart, in the colours of its moves. */
const chart = () =>
  ["0022", "0112", "1112", "1133"]
    .flatMap((row, y) =>
      [...row].map((move, x) =>
        moved(
          at(x * 9 - 13.5, y * 9 - 16.5),
          flat([CRIMSON, BRASS, GREEN, NAVY][Number(move)], plaque(4, 4, 1)),
        ),
      ),
    )
    .join("");

/** @type {Record<string, () => string[]>} By the achievement's name in the code. */
export const PICTURES = {
  steady: () => [
    mirrored(line("M19-15L10 5M19-15L28 5", GLINT, 1), shape(GOLD, "M9 5H29Q27 13 19 13T9 5z")),
    shape(GOLD, symmetric("M0-22L2-22L3 18Q12 20 13 26L0 26")),
    rod("M-20-15Q-10-14 0-19Q10-14 20-15", BRASS, 2.6),
    shape(CRIMSON, discs(4, [0, -22])),
  ],
  experts: () => [cup(), pip("S", 0, -10, 0.13)],
  champion: () => [laurel(), moved(at(0, -2, 0.78), cup()), sparkle(0, -27, 5)],
  "all-stars": () => [
    moved(at(-17, 9), shape(GOLD, star(5, 12, 5))),
    moved(at(17, 9), shape(GOLD, star(5, 12, 5))),
    moved(at(0, -8), shape(GOLD, star(5, 18, 7.5))),
    sparkle(0, 22, 5),
  ],
  hundred: () => [laurel(), rod("M-11 0L-3 9L12-12", PAPER, 6), sparkle(0, -24, 6)],
  "long-21": () => [moved(at(0, 4, 0.92), fan(["2C", "3H", "4S", "5D", "7S"], 14))],
  sevens: () => [moved(at(0, 4), fan(["7D", "7S", "7H"], 20)), sparkle(0, 25, 5)],
  sweep: () => [
    moved(
      "rotate(35)",
      rod("M0-29V2", BRONZE, 3.5),
      shape(GOLD, symmetric("M0-1L6-1Q13 12 14 27Q7 30 0 30")),
      line("M-7 27L-4 12M0 28V12M7 27L4 12", BRONZE, 1),
      shape(CRIMSON, "M-7 2H7L9 7H-9z"),
    ),
    sparkle(-16, -13, 8),
    sparkle(19, 9, 7),
    sparkle(10, 23, 4),
  ],
  naturals: () => [
    moved(at(-10, -5, 0.85), fan(["KH", "AS"], 16)),
    moved(at(10, 14, 0.85), fan(["JC", "AH"], 16)),
    sparkle(19, -18, 6),
    sparkle(-19, 18, 5),
  ],
  graduate: () => [
    shape(CREAM, "M-16-5V11Q0 21 16 11V-5z"),
    shape(PAPER, "M0-22L30-9L0 4L-30-9z"),
    rod("M0-9L22-4V9", BRASS, 1.4),
    shape(GOLD, `M20 9H24L26 20H18z${discs(2.6, [0, -9])}`),
  ],
  placed: () => [
    ...[23, 17.5, 12, 6].map((r, i) => shape(i % 2 ? CRIMSON : PAPER, discs(r, [-1, 0]))),
    moved(
      `${at(-1, 0)}rotate(45)`,
      shape(GOLD, symmetric("M0-32L6-37L6-26L0-20")),
      rod("M0 0V-31", BRASS, 2),
    ),
  ],
  charted: () => [
    moved(at(0, -3), shape(PAPER, plaque(21, 21, 3))),
    chart(),
    moved(at(0, 18, 0.22), line(OUTLINES.H, PAPER, 20), flat(CRIMSON, OUTLINES.H)),
  ],
  deck: () => [
    mirrored(line("M0-21V-27M12-18L15-24M22-12L26-17", GLINT, 2.2)),
    shape(PAPER, "M-30 3Q0-31 30 3Q0 35-30 3z"),
    shape(GOLD, discs(13, [0, 2])),
    pip("S", 0, 2, 0.17),
  ],
  "true-counts": () => [
    line("M-21-11H21M-21 0H21M-21 11H21", GLINT, 1.4),
    rod(plaque(24, 21, 3), BRASS, 3.4),
    shape(CRIMSON, discs(4.2, [-16, -11], [-7.5, -11], [16, -11])),
    shape(PAPER, discs(4.2, [-16, 0], [7.5, 0], [16, 0])),
    shape(SKY, discs(4.2, [-16, 11], [-7.5, 11], [1, 11])),
  ],
  deviations: () => [
    line(discs(21, [0, 0]), BRASS, 2),
    moved("rotate(45)", shape(GOLD, star(4, 21, 6))),
    shape(PAPER, star(4, 31, 8)),
    ...[CRIMSON, NAVY, NAVY, NAVY].map((color, i) =>
      moved(`rotate(${i * 90})`, flat(color, "M0 0V-31L5.7-5.7z")),
    ),
    shape(GOLD, discs(3, [0, 0])),
  ],
  unaided: () => [
    shape(PAPER, "M2-29Q21-13 22 9H2z"),
    shape(CREAM, "M-2-22Q-8-3-21 9H-2z"),
    pip("S", 10, -2, 0.11),
    shape(GOLD, "M-24 12H25L17 22H-16z"),
    rod("M-21 23q5-4 10.5 0t10.5 0t10.5 0t10.5 0", SKY, 2.4),
  ],
  "hard-deal": () => [
    shape(NAVY, "M2 20L16-2L28 20z"),
    shape(SKY, "M-27 20L-4-14L19 20z"),
    shape(PAPER, "M-4-14L6 1L0-1L-4 5L-8-1L-14 1z"),
    shape(GOLD, "M-4-31L13-26L-4-20z"),
    rod("M-4-14V-31", PAPER, 1),
  ],
  swift: () => [
    rod("M0-19V-26M-5-27H5M16-15L20-19", BRASS, 3.4),
    shape(GOLD, discs(24, [0, 4])),
    shape(PAPER, discs(19, [0, 4])),
    shape(CRIMSON, "M5-12L-10 7H-1L-5 20L10 1H1z"),
  ],
  "five-deals": () => [
    ...[0, 1, 2, 3, 4].map((i) =>
      moved(`rotate(${i * 72})${at(0, -20)}`, shape(GOLD, star(5, 11.5, 5.2))),
    ),
    moved("scale(.15)", flat(PAPER, OUTLINES.S)),
  ],
  deep: () => [
    rod(`${discs(4.5, [0, -23])}M0-18V24M-11-11H11M-21 7Q-17 23 0 25Q17 23 21 7`, BRASS, 4),
    mirrored(shape(GOLD, "M23-1L27 12L14 9z")),
    line(discs(2.4, [-21, -12]) + discs(1.6, [-17, -20], [20, -15]), SKY, 1.2),
  ],
  call: () => [
    shape(PAPER, "M-14 14C-36 3-28-24 0-24S36 13-2 17L-18 27z"),
    flat(CRIMSON, `M-4.5-18H4.5L2.5 2H-2.5z${discs(3.6, [0, 8.5])}`),
  ],
  counter: () => [
    shape(GOLD, "M-6-29V-20H3C33-20 33 24 3 24H-16V13H3C18 13 18-9 3-9H-6V0L-25-14.5z"),
    sparkle(-21, 6, 5),
  ],
  "normal-match": () => [
    mirrored(rod("M14-17H24Q24-2 10 1", BRASS, 2.4)),
    shape(GOLD, symmetric("M0-23L16-23Q17 3 3 8L3 15L10 19L0 19")),
    moved(at(0, 22), shape(PAPER, plaque(14, 3.5, 1.5))),
    moved(at(0, -10), flat(CRIMSON, star(5, 8, 3.5))),
  ],
  "hard-match": () => [
    shape(CRIMSON, "M-18 5C-20-20 20-20 18 5z"),
    shape(GOLD, symmetric("M0-21L10 1L25-13L20 13L0 13")),
    moved(at(0, 16), shape(PAPER, plaque(21, 4, 2))),
    shape(PAPER, discs(3.4, [0, -23], [-25, -14], [25, -14])),
    flat(INK, discs(1.3, [-13, 16], [0, 16], [13, 16])),
    pip("D", 0, 3, 0.13),
  ],
};
