// The jacks: young, beardless, in caps and doublets.

import { BRASS, BRONZE, CRIMSON, HAIR, NAVY, PAPER, SKIN, SUIT } from "../palette.js";
import { beads, discs, line, mirrored, shape, symmetric } from "../svg.js";
import { woven } from "./cloths.js";
import { curls, front, hair, neck, profile, turned } from "./faces.js";
import { badge, braid, PUFFED, ribbon, STRAP } from "./wardrobe.js";

const { gold, copper, raven, chestnut, silver } = HAIR;

const DOUBLET = symmetric("M0-60L18-60L48-49Q38-26 42 0L0 0");
const SEAMS = ribbon("M48-48Q38-26 42-2M-48-48Q-38-26-42-2", BRASS, 4);

/** @type {Record<string, import("./figures.js").Court>} */
export const JACKS = {
  JS: {
    skin: SKIN.olive.base,
    join: STRAP,
    robe: [
      woven("chevrons", SUIT, PUFFED),
      shape(CRIMSON, DOUBLET),
      SEAMS,
      braid("M-34-51L28-3", NAVY),
      neck(SKIN.olive),
      shape(PAPER, symmetric("M0-54L16-66L30-54L14-38L0-54")),
    ],
    head: [
      hair(raven, "M-26-20H24Q34 6 31 22Q26 28 16 26H-30Q-40 10-26-20z", "M27 0Q29 12 27 21"),
      turned(SKIN.olive, {}),
      hair(
        raven,
        "M24-20V-13Q4-17-15-12Q-20 6-15 26Q-28 32-35 22Q-36 0-26-20z",
        "M-21-10Q-26 8-21 24M-27-6Q-31 8-29 22",
      ),
      hair(
        { base: PAPER, shade: BRONZE },
        "M-14-30C-12-56-42-62-50-34Q-46-38-43-37Q-48-26-45-16C-38-34-28-38-14-30z",
        "M-16-33C-24-48-36-48-42-40",
      ),
      shape(SUIT, "M-24-24C-26-52 20-54 25-24z"),
      shape(CRIMSON, "M-28-14L-32-31L-14-29L-11-35L10-31L14-35L32-29L27-16Q0-22-28-14z"),
      ribbon("M-27-15Q0-22 26-17", BRASS, 2.5),
      shape(BRASS, discs(4.5, [-16, -27])),
    ],
    held: [
      ribbon("M0-80V22", BRONZE, 4),
      shape(CRIMSON, "M-4-74L-9-54H9L4-74z"),
      shape(silver.base, symmetric("M0-121Q4-106 10-96L4-86Q12-84 17-91Q16-76 0-76")),
      line("M0-112V-80", silver.shade),
      shape(BRASS, discs(5, [0, -74])),
    ],
  },
  JH: {
    skin: SKIN.fair.base,
    left: true,
    join: STRAP,
    robe: [
      woven("stripes", SUIT, PUFFED),
      shape(NAVY, DOUBLET),
      SEAMS,
      shape(PAPER, "M-18-56H18L6-4H-6z"),
      line("M-13-40L10-30L-8-20L6-12M13-40L-10-30L8-20L-6-12", CRIMSON, 1.4),
      badge("H", -26, -28, 0.14, BRASS),
      badge("H", 26, -28, 0.14, BRASS),
      neck(SKIN.fair),
      shape(BRASS, "M-17-60Q0-54 18-66L20-54Q0-43-18-51z"),
    ],
    head: [
      profile(SKIN.fair, {}),
      hair(
        gold,
        "M22-20Q16-8 4-13Q2 0-5 4L-8 22H-30Q-36 0-26-22z",
        "M-3-14Q-4-4-11 2M-12-14Q-14-4-20 2M-22-12L-27 2",
      ),
      curls(gold, [-30, 10], [-19, 11], [-8, 10], [-28, 21], [-16, 22]),
      shape(SUIT, "M22-22C46-32 22-48-4-45C-34-42-50-22-28-13z"),
      ribbon("M-27-13Q-4-23 22-21", BRASS, 4),
      hair(
        { base: PAPER, shade: BRONZE },
        "M12-26C8-58-34-62-48-38Q-40-42-35-40L-37-35Q-28-40-22-37L-22-33Q-4-38 12-26z",
        "M9-29C-2-46-20-50-36-45",
      ),
      shape(NAVY, discs(4, [11, -25])),
    ],
    held: [
      shape(
        BRASS,
        symmetric("M0-30C28-30 6-64 13-86Q22-98 27-85Q18-89 19-76C32-40 26-16 6-11L6 8L0 8"),
      ),
      line("M-7.5-78V-22M-2.5-78V-22M2.5-78V-22M7.5-78V-22", undefined, 0.6),
      ribbon("M-18-78H18M-9-22H9", CRIMSON, 3),
    ],
  },
  JD: {
    skin: SKIN.fair.base,
    left: true,
    join: STRAP,
    robe: [
      woven("checks", NAVY, PUFFED),
      shape(SUIT, DOUBLET),
      SEAMS,
      beads("M0-40V-10", BRASS, 5, 8),
      line("M-24-38Q-18-24-22-12M24-38Q18-24 22-12", PAPER, 3),
      neck(SKIN.fair),
      shape(
        PAPER,
        "M-20-66Q0-58 20-66L31-54Q27-46 20-48Q14-41 7-45Q0-39-7-45Q-14-41-20-48Q-27-46-31-54z",
      ),
      line("M-14-62L-20-48M-5-60L-7-45M5-60L7-45M14-62L20-48", BRONZE, 0.8),
    ],
    head: [
      shape(chestnut.base, "M-26-20H24Q33-2 24 14L-20 20z"),
      turned(SKIN.fair, {}),
      hair(
        chestnut,
        "M22-20Q8-9-12-14Q-19-6-17 8Q-22 12-20 20Q-30 26-38 16Q-30 14-31 2Q-33-10-26-20z",
        "M-20-12Q-26 2-25 10Q-26 18-31 18",
      ),
      shape(chestnut.base, "M8 16Q2 15-4 20Q3 20 8 18Q13 20 18 18Q14 15 8 16z"),
      hair(
        { base: SUIT, shade: BRASS },
        "M22-30C24-56-22-58-36-42Q-46-26-46 6L-39 1L-35 9L-31-1L-22-28z",
        "M12-38Q4-52-16-49M-4-38Q-16-48-30-40Q-39-24-40-6",
      ),
      shape(NAVY, "M-27-14C-38-18-34-32-22-34Q0-40 22-35C35-32 34-19 24-17Q0-23-27-14z"),
      line(
        "M-27-16Q-26-28-17-34M-15-18Q-13-30-4-36M-2-20Q0-31 9-36M10-20Q12-29 20-34M22-18Q24-25 29-28",
        BRASS,
        2,
      ),
    ],
    held: [
      shape(SUIT, "M-10-106H24V-56L13-66L2-56H-10z"),
      badge("D", 9, -86, 0.24, BRASS),
      ribbon("M0 22L-9-108", BRASS, 3.5),
      shape(BRASS, "M-10-122l5 9-4 6-5-6z"),
    ],
  },
  JC: {
    skin: SKIN.fair.base,
    join: STRAP,
    robe: [
      woven("studs", CRIMSON, PUFFED),
      shape(PAPER, DOUBLET),
      SEAMS,
      line("M0-30V-6M-6-20H6M-6-14H6", BRONZE, 1.5),
      shape(SUIT, symmetric("M0-62L20-63L54-49L50-34L39-38L32-24L21-31L11-19L0-27")),
      line("M-48-43L-38-44L-31-32L-20-38L-11-27L0-34L11-27L20-38L31-32L38-44L48-43", BRASS, 1.5),
      neck(SKIN.fair),
      ribbon("M-18-60Q0-42 18-60", BRASS, 6),
    ],
    head: [
      mirrored(hair(copper, "M0-22H25Q33-6 29 6Q30 14 35 17Q24 24 16 16z", "M26-6Q25 10 28 16")),
      front(SKIN.fair, {}),
      hair(
        copper,
        "M-25-22H25L23 0Q20-8 17-14Q10-10 4-16Q-6-9-17-13Q-21-8-23 0z",
        "M0-19Q-6-14-13-15",
      ),
      hair(
        { base: CRIMSON, shade: PAPER },
        "M16-28C14-44 28-54 46-54C42-40 32-30 16-28z",
        "M20-31Q28-44 40-50",
      ),
      shape(SUIT, "M-25-22C-22-40-12-48-2-53C10-48 22-40 25-22z"),
      shape(NAVY, "M-29-13Q-34-20-29-27Q0-35 29-27Q34-20 29-13Q0-22-29-13z"),
      beads("M-24-20.5Q0-28 25-20.5", BRASS, 3, 7),
      badge("C", 0, -40, 0.13, BRASS),
    ],
    held: [
      ribbon("M0-104V22", BRONZE, 2.5),
      shape(silver.base, symmetric("M0-121L10-96L0-101")),
      mirrored(
        hair({ base: CRIMSON, shade: PAPER }, "M2-58L11-46V-18L2-28z", "M3-48L10-40M3-39L10-31"),
      ),
    ],
  },
};
