// The queens: long-haired, in tiaras and pearls.

import { BAIZE, BRASS, BRONZE, CRIMSON, HAIR, NAVY, PAPER, SKIN, SUIT } from "../palette.js";
import { beads, discs, flat, line, mirrored, moved, shape, symmetric } from "../svg.js";
import { woven } from "./cloths.js";
import { front, hair, profile, throat, turned } from "./faces.js";
import { badge, braid, GIRDLE, pearls, ribbon, SLOPED } from "./wardrobe.js";

const { gold, copper, raven } = HAIR;

/** @type {(angles: number[], markup: string) => string} */
const fanned = (angles, markup) =>
  angles.map((angle) => moved(`rotate(${angle})`, markup)).join("");

/** @type {Record<string, import("./figures.js").Court>} */
export const QUEENS = {
  QS: {
    skin: SKIN.fair.base,
    join: GIRDLE,
    behind: [
      shape(PAPER, "M0 24L-46 14Q-43 22-50 27Q-43 32-46 39L-30 50H30L44 42Q38 38 40 32L6 38z"),
      line("M-42 18L-16 44M-45 29L-20 46M-28 20L-12 40M36 36L18 45", BRONZE, 0.8),
    ],
    robe: [
      woven("stars", SUIT, SLOPED),
      shape(CRIMSON, "M-36-48H36L22 0H-22z"),
      throat(SKIN.fair, "Q20-30 0-20"),
      braid("M-35-49Q-22-28 0-17Q22-28 35-49", NAVY),
      pearls("M-11-57Q0-48 12-57", 3),
      badge("S", 0, -41, 0.14),
    ],
    head: [
      hair(raven, discs(14, [-31, 4]), "M-32-5C-46 0-40 16-30 13M-32 0C-39 2-37 10-30 8"),
      profile(SKIN.fair, { lady: true }),
      hair(
        raven,
        "M21-18C18-40-30-42-31-8Q-30 12-14 18Q-6 12-5 2Q10-4 13-17z",
        "M8-18Q2-4-22 0M1-20Q-6-10-26-8M-10 5Q-16 10-23 7",
      ),
      pearls("M-29-10Q-22 4-24 17", 3),
      shape(PAPER, "M-6 8q-7 11 0 12q6-1 0-12z"),
      shape(
        BRASS,
        "M-27-19L-33-38L-20-31L-19-47L-9-34L-1-54L6-35L17-47L17-31L28-37L21-19Q-2-26-27-19z",
      ),
      beads("M-21-25Q-2-31 18-25", CRIMSON, 3.6, 7.5),
      shape(PAPER, discs(2.3, [-33, -39], [-19, -48], [17, -48], [28, -38])),
    ],
    held: [
      ribbon("M0-76V20", BRASS, 3),
      mirrored(shape(BRASS, "M2-78C4-102 24-100 20-84Q13-92 6-77Q13-74 10-66Q7-72 0-72z")),
      shape(PAPER, symmetric("M0-118C12-102 7-92 3-78L0-78")),
      shape(CRIMSON, "M-8-80H8V-74H-8z"),
    ],
  },
  QH: {
    skin: SKIN.fair.base,
    join: GIRDLE,
    robe: [
      woven("scales", SUIT, SLOPED),
      shape(NAVY, "M-38-46H38L20 0H-20z"),
      ribbon("M-36-40L-21-2M36-40L21-2", PAPER, 5),
      hair(gold, "M-26-110H24Q36-90 30-60H-30z", "M20-80V-62"),
      throat(SKIN.fair, "C38-24 10-22 0-28"),
      ribbon("M-33-48C-38-24-10-21 0-27C10-21 38-24 33-48", BRASS, 4),
      pearls("M-14-55Q0-38 15-55", 3),
      badge("H", 0, -38, 0.11),
    ],
    head: [
      turned(SKIN.fair, { lady: true }),
      hair(
        gold,
        "M7-21C0-10-14-14-18 0C-21 14-12 24-17 36C-22 46-16 54-26 62Q-26 56-30 54C-50 46-36 32-38 20C-40 8-33 2-32-10C-30-42 30-42 29-10" +
          "C29 2 37 10 35 22C33 32 44 46 27 56C30 46 19 42 21 30C23 20 27 10 23-4Q21-14 7-21z",
        "M-2-20C-26-16-22 0-25 10S-20 28-24 38S-22 50-25 54M-22-16C-30-6-28 4-31 14S-28 30-32 38Q-34 45-30 49M25-12C28 0 32 10 29 22S32 40 31 47",
      ),
      shape(BRASS, symmetric("M0-50Q4-34 11-35Q16-36 17-45Q20-32 29-38L24-22Q12-27 0-27")),
      shape(PAPER, discs(3.2, [0, -51], [17, -47], [-17, -47], [30, -40], [-30, -40])),
      badge("H", 0, -33, 0.09),
      flat(NAVY, discs(2, [-17, -30], [17, -30])),
    ],
    held: [
      line("M0 20V-30Q-4-56 0-76", BAIZE, 3),
      shape(BAIZE, "M-1-44Q2-62 20-62Q16-44-1-44zM-2-30Q-18-34-18-50Q-2-46-2-30z"),
      moved(
        "translate(0 -90)",
        fanned([0, 72, 144, 216, 288], shape(CRIMSON, "M0 0L-11-11C-12-24 12-24 11-11z")),
        shape(CRIMSON, discs(11, [0, 0])),
        line("M0 0c4-3 5 4 0 5c-8 0-7-11 1-11q6 1 8 6M-9 3q6 9 14 4", BRASS),
      ),
    ],
  },
  QD: {
    skin: SKIN.olive.base,
    join: GIRDLE,
    behind: [
      shape(PAPER, symmetric("M0-20L34-14Q38 24 54 52L0 52")),
      line("M32 10Q34 32 42 50M-32 10Q-34 32-42 50M24 20L29 48M-24 20L-29 48", BRASS),
    ],
    robe: [
      woven("lozenges", SUIT, SLOPED),
      shape(PAPER, "M-22-30H22L28 0H-28z"),
      shape(NAVY, symmetric("M0-54L20-55L50-46C42-22 16-16 0-16")),
      braid("M-49-45C-36-8 36-8 49-45", CRIMSON),
      throat(SKIN.olive, "Q22-32 0-32"),
      pearls("M-31-49C-18-26 18-26 32-49"),
      ribbon("M-10-56Q0-50 10-56", BRASS, 2.5),
      badge("D", 0, -44, 0.14),
    ],
    head: [
      shape(BRASS, symmetric("M0-55C14-44 44-42 38-6L0-6")),
      shape(SUIT, symmetric("M0-48C12-39 37-38 33-10L0-10")),
      beads("M0-42C10-35 30-34 29-14M0-42C-10-35-30-34-29-14", PAPER, 3.2, 6),
      front(SKIN.olive, { lady: true }),
      mirrored(
        hair(copper, "M0-30C18-32 28-20 28-4L22 4C20-10 6-12 0-21z", "M4-23Q18-18 24-6"),
        hair(copper, discs(9, [29, 3]), "M29 3c3 1 4-4 0-4c-6 1-5 9 1 9c5-1 7-6 4-10"),
        pearls("M27 15V30", 3),
      ),
      ribbon("M-26-15C-18-34 18-34 26-15", BRASS, 3),
      shape(PAPER, "M0-36l5 8-5 8-5-8z"),
    ],
    held: [
      ribbon("M0-56V18", BRASS, 4),
      shape(BRASS, symmetric("M0-114Q4-106 10-104C26-92 20-66 6-60L3-48L0-48")),
      shape("#c9d6dc", "M0-101c17 0 17 36 0 36s-17-36 0-36z"),
      line("M-6-82L4-93M-4-75L7-87", PAPER, 2),
    ],
  },
  QC: {
    skin: SKIN.brown.base,
    left: true,
    join: GIRDLE,
    robe: [
      woven("sprigs", SUIT, SLOPED),
      shape(CRIMSON, "M-40-48H40L30 0H-30z"),
      line("M-12-26L12-16L-12-8M12-26L-12-16L12-8", BRASS, 1.5),
      throat(SKIN.brown, "L28-30L0-28"),
      braid("M-34-48L-29-29H29L34-48", CRIMSON),
      ribbon("M-10-57Q0-52 10-57M-14-52Q0-42 14-52", BRASS, 2),
      badge("C", 0, -40, 0.11),
    ],
    head: [
      shape(raven.base, "M-30-10C-40-46 36-46 29-10Q32 8 22 16H-20z"),
      turned(SKIN.brown, { lady: true }),
      hair(
        raven,
        "M10-22C4-10-14-14-18 4L-22 16C-44 6-36-30-10-32Q26-36 26-6Q20-16 10-22z",
        "M0-19Q-22-16-25 6M-20-18Q-32-8-30 4",
      ),
      ...[54, 44, 34, 24, 14].map((y) =>
        hair(raven, `M-29 ${y - 8}c12 2 10 14 0 18c-10-4-12-16 0-18z`, `M-34 ${y - 2}q2 5 7 7`),
      ),
      shape(BRASS, "M-33 61h8l3 11h-14z"),
      line(discs(4.5, [-19, 17]), BRASS, 2),
      shape(
        BRASS,
        symmetric(
          "M0-54C10-46 8-38 4-32Q8-44 20-46Q22-36 15-30Q22-38 32-35Q31-26 25-20Q12-27 0-26",
        ),
      ),
      line("M0-46V-32M16-40L10-30M-16-40L-10-30", BRONZE),
      pearls("M-25-21Q0-31 26-21", 3),
    ],
    held: [
      line("M0 20V-84", BAIZE, 3),
      shape(BAIZE, "M0-24Q2-52 20-60Q18-36 0-24zM0-40Q-16-48-15-68Q-2-60 0-40z"),
      line("M0-92V-114M0-92L-8-111M0-92L8-111", BRONZE),
      flat(CRIMSON, discs(2.2, [0, -115], [-8, -112], [8, -112])),
      mirrored(shape(PAPER, "M0-70C4-84 8-92 22-92C18-108 0-102 0-84z")),
      shape(PAPER, symmetric("M0-106C11-96 5-84 0-70")),
    ],
  },
};
