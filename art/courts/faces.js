// Faces in three views. The origin is between the eyes, the brow at -20 and the chin near 33.

import { CRIMSON, INK, PAPER } from "../palette.js";
import { at, define, discs, flat, line, moved, shape, symmetric, tag, use } from "../svg.js";

/** @typedef {import("../palette.js").Tone} Tone */

/**
 * @typedef {object} Look
 * @property {boolean} [lady] A finer jaw, lashes and painted lips.
 * @property {boolean} [stern] Heavy, level brows.
 * @property {boolean} [lowered] Eyes cast down.
 */

const LIP = "#b0604c";

export const features = () =>
  define(
    "deck-eye",
    flat(PAPER, "M-7 0Q0-6 6 1Q-1 4.5-7 0"),
    flat(INK, discs(2.6, [0, -0.4]) + "M-8.5 0Q0-8 6.5 1.2Q0-4.5-8.5 0"),
    line("M-7 0Q-1 4.5 6 1M-6-3.6Q0-7.5 5-3", undefined, 0.5),
  ) +
  define("deck-lashes", use("deck-eye"), flat(INK, "M-10-2.5Q-7-1-3-3.5L-2-2Q-8 2-10-2.5")) +
  define("deck-lid", flat(INK, "M-9-1Q-1 3 6 0Q-1 7-9-1"), line("M-6-3Q0-6 5-2", undefined, 0.5)) +
  define(
    "deck-lips",
    flat("currentColor", symmetric("M0-1.5Q2-3.5 6.5 0Q4 4 0 4")),
    line("M-7-.4Q-3 .8 0 .5Q3 .8 7-.4", undefined, 0.7),
  );

/** @type {(look: Look, transform: string) => string} */
const eye = ({ lady, lowered }, transform) =>
  use(lowered ? "deck-lid" : lady ? "deck-lashes" : "deck-eye", transform);

/**
 * An eye and its brow, with the nose to the right.
 * @type {(look: Look, transform: string) => string}
 */
const gaze = (look, transform) =>
  moved(
    transform,
    eye(look, at(0, 0)),
    flat(
      INK,
      look.stern
        ? "M-10-7Q-4-14 8-8L7-5Q-3-10-10-7"
        : look.lady
          ? "M-9-7Q-3-13 7-8L7-7Q-3-11-9-7"
          : "M-9-7Q-3-13 7-9L7-7Q-3-10-9-7",
    ),
  );

/** @type {(look: Look, transform: string) => string} */
const lips = ({ lady }, transform) =>
  use("deck-lips", transform + (lady ? "" : "scale(1 .7)"), lady ? CRIMSON : LIP);

/** @type {(look: Look, ...centres: [number, number][]) => string} */
const blush = ({ lady }, ...centres) =>
  lady
    ? tag("path", { stroke: "none", fill: CRIMSON, opacity: 0.14, d: discs(5, ...centres) })
    : "";

/** @type {(skin: Tone, look: Look) => string} */
export const front = (skin, look) =>
  shape(
    skin.base,
    symmetric(
      look.lady
        ? "M0-26L22-24C25 2 21 16 12 26Q6 32 0 32"
        : "M0-26L23-24C25 2 23 16 16 26Q8 34 0 34",
    ),
  ) +
  flat(skin.shade, "M-3-7Q-1 2-4 11L0 14L-5 13Q-7 11-5 7Q-3 0-6-7") +
  blush(look, [-13, 12], [13, 12]) +
  gaze(look, at(-11, -1)) +
  gaze(look, `${at(11, -1)}scale(-1 1)`) +
  line("M3-6Q2 3 4.5 10M-4 12Q0 15 4 12", undefined, 0.8) +
  lips(look, at(0, 20.5));

/** @type {(skin: Tone, look: Look) => string} */
export const turned = (skin, look) =>
  shape(
    skin.base,
    look.lady
      ? "M-22-26H21Q25-12 23-2C26 10 17 31 7 32C-4 32-19 22-22 6z"
      : "M-22-26H22Q25-12 23-2C26 6 22 16 19 24Q16 34 7 34C-2 34-19 25-22 10z",
  ) +
  flat(skin.shade, "M-21-24H-15C-20 2-15 20 0 31C-10 27-19 19-21 6z") +
  blush(look, [-7, 12]) +
  gaze(look, at(-6, -1)) +
  gaze(look, `${at(16, -1)}scale(-.72 1)`) +
  line(
    look.lady
      ? "M11-8C7-3 11 6 12.5 10Q12 13.5 8 13.5M6 12.5L4 12"
      : "M11-8C7-4 12 5 14 11Q12 14 8 14M6 13Q2 13 4 10",
    undefined,
    0.9,
  ) +
  lips(look, `${at(7, 21)}scale(.92 1)`);

/** @type {(skin: Tone, look: Look) => string} */
export const profile = (skin, look) =>
  shape(
    skin.base,
    look.lady
      ? "M-18-26H17Q23-14 22-5Q22 0 28 9Q28 12 23 13L24 17L22 19L23 22Q20 23 21 27C21 34 12 33 4 30Q-14 24-18 6z"
      : "M-18-26H19Q24-14 23-6L22-3L30 10Q29 13 24 14L25 18L23 20L24 22Q21 24 22 27C24 36 12 36 4 33Q-14 27-18 8z",
  ) +
  blush(look, [7, 11]) +
  gaze(look, `${at(13, -2)}scale(.8 1)`) +
  flat(
    look.lady ? CRIMSON : LIP,
    look.lady ? "M16 18.5L23.5 16L22 19L23 22Q19 23 16 18.5" : "M17 20L24 18L23 20L23.5 22z",
  ) +
  line(
    look.lady ? "M23 11Q19 11 21 8M22 19L16 18.5" : "M25 12Q19 13 21 9M23 20L16 19.5",
    undefined,
    0.8,
  );

/**
 * A neck in shadow, to go under the collar. It is drawn in robe space.
 * @type {(skin: Tone) => string}
 */
export const neck = (skin) => shape(skin.shade, "M-14-80H13V-50H-14z");

/**
 * A lady's neck and the skin above her bodice, in robe space.
 * @type {(skin: Tone, neckline: string) => string}
 */
export const throat = (skin, neckline) =>
  shape(skin.base, symmetric(`M0-80L11-80C9-58 12-55 32-50${neckline}`)) +
  flat(skin.shade, "M-10-76H10V-62Q0-56-10-66z");

/**
 * A mass of hair and the strands combed through it.
 * @type {(tone: Tone, outline: string, strands: string) => string}
 */
export const hair = (tone, outline, strands) =>
  shape(tone.base, outline) + line(strands, tone.shade, 0.9);

/**
 * Tight curls, each a disc with a spiral in it.
 * @type {(tone: Tone, ...centres: [number, number][]) => string}
 */
export const curls = (tone, ...centres) =>
  hair(
    tone,
    discs(6, ...centres),
    centres.map(([x, y]) => `M${x} ${y}c3 1 3-4-1-3c-4 2-2 7 3 6`).join(""),
  );
