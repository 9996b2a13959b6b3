// Dobon.
import { PLAYED } from "../helpers/data.js";
import { opens, shows, tap } from "./steps.js";

/** Nothing fits the king of hearts until the sixteenth card drawn. */
const TWENTY_CARDS =
  "dobon?stack=3C,4C,5C,6C,7C,2H,3H,4H,5H,6H,7H,9H,TH,JH,AH,8C,8D,8H,8S,KC,KH," +
  "9C,TC,QC,3D,4D,5D,6D,7D,9D,TD,QD,3S,4S,5S,6S,QH";
const COUNTER = "dobon?stack=9H,2C,2S,3C,2D,QC,QS,QD,QH,5D,KD,KS,KC,KH,TC,AS,AD,AC,AH,5H,JH";

export const DOBON_WALKS = [
  {
    path: "dobon",
    steps: [shows(".choosing"), "Dobon's guide", ...opens("rules"), "Dobon's rules"],
  },
  {
    path: "dobon",
    saves: PLAYED,
    steps: [shows(".choosing"), "Dobon, five players", ...opens("game"), "Dobon's match"],
  },
  {
    path: TWENTY_CARDS,
    steps: [
      tap(".main:not([aria-disabled])"),
      shows(".own-hand > :nth-child(20)"),
      "Dobon, twenty cards",
    ],
  },
  {
    path: COUNTER,
    steps: [
      tap('[data-card="9H"]'),
      shows(".round-result"),
      "Dobon's result",
      tap("summary"),
      "Dobon's arithmetic",
    ],
  },
];
