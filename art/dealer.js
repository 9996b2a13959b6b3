// The blackjack dealer: a face from the courts, over a vest and a bow tie.

import { front, hair } from "./courts/faces.js";
import { BRASS, CRIMSON, HAIR, INK, NAVY, PAPER, SKIN } from "./palette.js";
import { at, discs, line, mirrored, shape, symmetric, tag } from "./svg.js";

/** Around the origin in a 100 by 100 space, as the players' portraits are. */
export const dealer = () =>
  tag(
    "g",
    {
      id: "portrait-dealer",
      transform: at(0, -9, 0.8),
      stroke: INK,
      "stroke-width": 1.1,
      "stroke-linejoin": "round",
    },
    hair(HAIR.raven, discs(14, [22, -33]) + discs(30, [0, -8]), "M18-42Q32-42 31-28"),
    shape(SKIN.olive.shade, "M-10 20H10V46H-10z"),
    shape(PAPER, symmetric("M0 43L11 35L17 43Q52 47 58 76L0 76")),
    mirrored(
      shape(NAVY, "M18 43L37 49L42 76H3z"),
      line("M21 45L7 76", BRASS, 1.6),
      shape(CRIMSON, "M0 46L14 40V54z"),
    ),
    shape(CRIMSON, discs(3.4, [0, 46.5])),
    front(SKIN.olive, { lady: true }),
    hair(
      HAIR.raven,
      "M-9-22Q-20-16-23 4C-38-14-24-39 0-39S38-14 23 4Q18-16-9-22z",
      "M-8-27Q18-24 25-8M-6-33Q16-33 25-20M-14-27Q-24-20-26-8",
    ),
    shape(BRASS, discs(3, [-24, 12], [24, 12])),
  );
