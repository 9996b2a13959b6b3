// The kings: bearded, in full crowns and fur.

import { BRASS, BRONZE, CRIMSON, HAIR, INK, NAVY, PAPER, SKIN, SUIT } from "../palette.js";
import { beads, discs, flat, line, mirrored, shape, symmetric } from "../svg.js";
import { woven } from "./cloths.js";
import { curls, front, hair, profile, turned } from "./faces.js";
import { BELT, BROAD, badge, braid, pearls, ribbon } from "./wardrobe.js";

/** @type {(stones: string) => string} */
const circlet = (stones) =>
  shape(BRASS, "M-27-25Q0-30 27-25L26-16Q0-21-26-16z") +
  beads("M-20-21.5Q0-25 21-21.5", stones, 4.4, 8);

const { silver, copper, raven, chestnut } = HAIR;

/** @type {Record<string, import("./figures.js").Court>} */
export const KINGS = {
  KS: {
    skin: SKIN.fair.base,
    join: BELT,
    robe: [
      woven("trellis", SUIT, BROAD),
      shape(CRIMSON, "M-34-60H34L26 0H-26z"),
      mirrored(woven("ermine", PAPER, "M22-66L52-55Q54-24 40 0H20Q32-30 22-66z")),
      braid("M-24-30Q0-6 24-30", NAVY),
    ],
    head: [
      mirrored(
        hair(
          silver,
          "M0-20H26C34-6 30 6 36 18C42 34 26 42 14 34z",
          "M27-8C30 4 28 10 32 20Q35 32 26 32M25 12Q30 22 26 27",
        ),
      ),
      front(SKIN.fair, { stern: true }),
      hair(
        silver,
        symmetric("M0 26Q8 26 10 19Q20 16 23 4C28 30 14 50 0 66"),
        "M0 32V58M6 31Q8 42 4 52M-6 31Q-8 42-4 52M13 28Q14 36 10 44M-13 28Q-14 36-10 44",
      ),
      shape(silver.base, symmetric("M0 15C8 12 12 20 20 25C12 28 5 22 0 18")),
      shape(CRIMSON, "M-26-24C-28-48 28-48 26-24z"),
      shape(BRASS, symmetric("M0-55L9-33L17-48L22-32L34-46L27-23L0-23")),
      badge("S", 0, -36, 0.12, INK),
      shape(PAPER, discs(2.6, [17, -49], [-17, -49], [34, -47], [-34, -47])),
      circlet(CRIMSON),
    ],
    held: [
      shape(silver.base, symmetric("M0-120L7-104L6-16L0-16")),
      flat(silver.shade, "M0-118L6.5-104L5.5-16H0z"),
      ribbon("M0-12V16", NAVY, 5),
      shape(BRASS, symmetric("M0-24L5-19Q14-18 20-25Q22-11 0-11") + discs(5, [0, 19])),
    ],
  },
  KH: {
    skin: SKIN.fair.base,
    join: BELT,
    robe: [
      woven("rings", SUIT, BROAD),
      shape(NAVY, "M-30-40H30L34 0H-34z"),
      ribbon("M-30-30L-34-2M30-30L34-2", BRASS, 4),
      woven("ermine", PAPER, symmetric("M0-66L24-65L66-49C56-28 28-20 0-20")),
      braid("M-42-54C-30-24 30-24 42-54", CRIMSON),
      shape(BRASS, discs(10, [0, -27])),
      badge("H", 0, -26, 0.12),
    ],
    head: [
      hair(copper, "M-26-20H25Q33 0 28 24H-30Q-38 0-26-20z", "M-27-10Q-31 0-29 10M27-8V8"),
      turned(SKIN.fair, {}),
      curls(copper, [-31, 14], [-33, 25], [-23, 30]),
      hair(
        copper,
        "M-25-18H-17Q-21 8-6 17Q0 28 8 26Q16 26 18 17L24 9Q29 22 25 30Q27 40 18 42Q14 51 6 47Q-3 50-7 42Q-17 41-18 31Q-28 18-25-18z",
        "M-19 16q1 8 7 9M-12 29q0 7 6 7M-1 32q-2 7 3 10M8 31q4 6 0 11M18 29q2 6-3 9",
      ),
      shape(
        copper.base,
        "M8 15C0 12-3 21-11 17C-8 26 3 23 8 18C12 23 22 24 24 16C18 20 15 12 8 15z",
      ),
      shape(CRIMSON, symmetric("M0-43C22-54 40-42 25-24L0-24")),
      ribbon("M-26-25C-38-44-16-50 0-42C16-50 38-44 26-25M0-26V-44", BRASS, 4),
      beads("M-26-25C-38-44-16-50 0-42C16-50 38-44 26-25", PAPER, 2.2, 5),
      shape(BRASS, discs(4.5, [0, -50]) + "M-20-25l6-10 6 9zM20-25l-6-10-6 9z"),
      circlet(NAVY),
    ],
    held: [
      ribbon("M0-80V22", BRASS, 5),
      shape(BRASS, symmetric("M0-119L4-110C22-112 20-88 5-80L9-74L0-70") + discs(5, [0, -44])),
      badge("H", 0, -95, 0.2),
    ],
  },
  KD: {
    skin: SKIN.brown.base,
    left: true,
    join: BELT,
    robe: [
      woven("fret", SUIT, BROAD),
      shape(PAPER, "M-30-62H30L22 0H-22z"),
      shape(NAVY, symmetric("M0-66L24-65L56-52C46-10 10-14 0-14")),
      braid("M-55-51C-42-6 42-6 55-51", CRIMSON),
      pearls("M-40-55C-30-22 30-22 40-55"),
      shape(BRASS, "M-28-62Q0-72 28-62Q0-24-28-62z"),
    ],
    head: [
      hair(raven, "M10-20H-25C-36-4-30 12-36 30L0 36z", "M-25-12Q-29 2-27 16M-19-12Q-23 2-21 16"),
      profile(SKIN.brown, { stern: true }),
      hair(raven, "M4-20H-20V26L-8 20Q-12-8 4-20z", "M-8-14Q-17-2-15 16"),
      curls(raven, [-32, 22], [-20, 23], [-34, 33], [-22, 35]),
      hair(
        raven,
        "M-6-8L0-10Q0 12 13 19Q16 26 23 24Q29 38 27 54Q12 58 0 52Q-2 36-10 22z",
        "M4 27q-3 4 0 8t1 8 0 7M11 29q-3 4 0 8t1 8 0 7M18 29q-2 4 1 8t1 8 0 7M-4 8q0 8 5 13",
      ),
      shape(raven.base, "M24 14Q14 12 10 25Q17 19 25 18z"),
      shape(SKIN.brown.base, "M-5-1C-14-8-15 8-6 11z"),
      line(discs(3.5, [-8, 14]), BRASS, 1.8),
      shape(BRASS, symmetric("M0-55L6-40L12-53L17-39L24-51L26-37L33-47L27-23L0-23")),
      flat(SUIT, "M0-42l4 6-4 6-4-6zM-16-38l3 5-3 5-3-5zM16-38l3 5-3 5-3-5z"),
      circlet(NAVY),
    ],
    held: [
      ribbon("M0-106V22", BRONZE, 4.5),
      shape(silver.base, "M-3-98Q10-98 17-110C30-96 28-76 15-64Q11-80-3-80L-16-89z"),
      line("M18-103Q26-88 17-72", silver.shade),
      shape(BRASS, "M-5-101H5V-77H-5zM0-120l5 10-5 6-5-6z"),
      badge("D", 12, -88, 0.11),
    ],
  },
  KC: {
    skin: SKIN.olive.base,
    left: true,
    join: BELT,
    robe: [
      woven("crosses", SUIT, BROAD),
      shape(PAPER, "M-24-60H24V0H-24z"),
      mirrored(
        shape(CRIMSON, "M18-66L58-52L42-36L50-28L24 0H12Q24-30 18-66z"),
        braid("M56-51L40-36L48-28L25-3", PAPER),
      ),
      line("M-14-24H14M-13-17H13", BRONZE, 2.5),
    ],
    head: [
      hair(
        chestnut,
        "M-26-20H25C33-4 28 8 33 18Q36 32 20 34H-26C-44 34-34 16-34 10Q-34-8-26-20z",
        "M-27-8C-32 6-26 14-31 22Q-33 30-25 29M27 0Q27 12 30 22",
      ),
      turned(SKIN.olive, { stern: true }),
      hair(
        chestnut,
        "M-24-18H-17Q-19 10-4 18Q1 27 8 26Q15 26 18 18L24 9C28 28 26 44 20 62Q11 56 7 45Q2 57-8 61C-16 42-26 26-24-18z",
        "M-17 18Q-12 36-6 52M-7 29Q-4 38-2 47M2 32V42M13 31Q13 44 18 53M20 29V44",
      ),
      hair(
        chestnut,
        "M8 15C-2 12-8 22-9 34C-2 24 4 21 8 18C13 21 18 24 22 33C23 20 16 12 8 15z",
        "M3 17Q-3 19-6 26M13 17Q18 20 20 26",
      ),
      shape(NAVY, "M-26-24C-24-52 24-52 26-24z"),
      shape(BRASS, symmetric("M0-42L3-42Q4-31 12-31Q21-31 24-41L29-39L27-23L0-23")),
      shape(
        BRASS,
        discs(
          4.5,
          [0, -51],
          [-5, -44],
          [5, -44],
          [29, -48],
          [-29, -48],
          [23, -43],
          [-23, -43],
          [32, -40],
          [-32, -40],
        ),
      ),
      flat(CRIMSON, discs(2.6, [0, -46], [28, -43], [-28, -43])),
      circlet(CRIMSON),
    ],
    held: [
      ribbon("M0-84V22", BRASS, 5),
      shape(BRASS, "M2-36H19V-30H13V-26H19V-20H2zM-7-78H7V-72H-7z"),
      ribbon(discs(8, [0, -107], [-10, -91], [10, -91]), BRASS, 4),
      shape(CRIMSON, discs(4.5, [0, -96])),
    ],
  },
};
