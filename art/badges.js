// The achievements' badges: a picture on enamel, in a brass frame whose shape tells its game.

import { GOLD, PICTURES, star } from "./badge-pictures.js";
import { CREAM, INK } from "./palette.js";
import { beads, discs, line, moved, shape, symmetric, tag } from "./svg.js";

const ENAMEL = "url(#enamel)";

const RING = discs(36.5, [0, 0]);
const SHIELD = symmetric("M0-48Q20-39 42-40L42 2Q41 34 0 49");
const HEXAGON = star(3, 49, 49);

/** @type {(outline: string) => string} */
const bordered = (outline) => shape(GOLD, outline) + moved("scale(.86)", shape(ENAMEL, outline));

/** Each frame, the light and the dark of its enamel, and the achievements that it holds. */
const FAMILIES = [
  {
    frame:
      shape(GOLD, discs(48, [0, 0])) +
      tag("circle", {
        r: 42.3,
        fill: "none",
        stroke: "#0f4a35",
        "stroke-width": 8,
        "stroke-linecap": "butt",
        "stroke-dasharray": "12 21.2",
        "stroke-dashoffset": 6,
      }) +
      shape(ENAMEL, RING),
    enamel: ["#238a62", "#083223"],
    names: ["steady", "hundred", "long-21", "sevens", "sweep", "naturals"],
  },
  {
    frame: bordered(SHIELD),
    enamel: ["#3d66a8", "#15264a"],
    names: ["graduate", "placed", "charted"],
  },
  {
    frame: shape(GOLD, star(8, 49, 42)) + shape(ENAMEL, RING),
    enamel: ["#3a3f4a", "#0f1116"],
    names: ["experts", "champion", "all-stars"],
  },
  {
    frame: bordered(HEXAGON),
    enamel: ["#23808f", "#0a3038"],
    names: ["deck", "true-counts", "deviations"],
  },
  {
    frame:
      shape(GOLD, star(24, 49, 45)) +
      beads(discs(40.5, [0, 0]), CREAM, 2.6, 5.3) +
      shape(ENAMEL, RING),
    enamel: ["#b92b3c", "#4d0c16"],
    names: ["unaided", "hard-deal", "swift", "five-deals", "deep"],
  },
  {
    frame: shape(GOLD, star(12, 49, 40)) + shape(ENAMEL, RING) + line(RING, CREAM, 0.6),
    enamel: ["#7449a8", "#2a1548"],
    names: ["call", "counter", "normal-match", "hard-match"],
  },
];

/** @type {(colors: string[]) => string[]} */
const stops = (colors) =>
  colors.map((color, i) => tag("stop", { offset: i / (colors.length - 1), "stop-color": color }));

/** @type {(family: (typeof FAMILIES)[number], name: string) => string} */
const badge = ({ frame, enamel }, name) =>
  tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: "-50 -50 100 100",
      stroke: INK,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    },
    tag(
      "linearGradient",
      { id: "gilt", x2: 0.4, y2: 1 },
      ...stops(["#fbecbc", "#dcb86c", "#ad8236"]),
    ),
    tag("radialGradient", { id: "enamel", cy: 0.3, r: 0.75 }, ...stops(enamel)),
    frame,
    ...PICTURES[name](),
  );

/** Each achievement's name, with its badge. */
export const badges = () =>
  FAMILIES.flatMap((family) => family.names.map((name) => [name, badge(family, name)]));
