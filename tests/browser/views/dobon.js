// Dobon.
import { PLAYED } from "../helpers/data.js";
import { opens, shows, tap } from "./steps.js";

/** Nothing fits the king of hearts until the sixteenth card drawn. */
const TWENTY_CARDS =
  "dobon?stack=3C,4C,5C,6C,7C,2H,3H,4H,5H,6H,7H,9H,TH,JH,AH,8C,8D,8H,8S,KC,KH," +
  "9C,TC,QC,3D,4D,5D,6D,7D,9D,TD,QD,3S,4S,5S,6S,QH";
const COUNTER = "dobon?stack=9H,2C,2S,3C,2D,QC,QS,QD,QH,5D,KD,KS,KC,KH,TC,AS,AD,AC,AH,5H,JH";
/** Six players, and nothing fits the king of hearts until the seventeenth card drawn. */
const SIX_WITH_TWENTY =
  "dobon?players=6&cards=4&calling=manual&stack=3C,4C,5C,6C,2H,3H,4H,5H,6H,7H,9H,TH,JH,AH,8C,8D," +
  "8H,8S,KC,KD,KS,AC,AD,AS,KH,7C,9C,TC,QC,3D,4D,5D,6D,7D,9D,TD,QD,3S,4S,5S,6S,QH";
const SEVENS =
  "dobon?together=yes&stack=7H,7C,7S,8D,AH,QS,QH,QD,QC,KS,TS,TH,TD,TC,KC,9S,9H,9D,9C,KH,4H";
const MISSED = "dobon?players=2&cards=4&calling=manual&stack=3H,AS,4C,4D,9H,KS,KC,KD,4H";

export const DOBON_WALKS = [
  {
    path: "dobon",
    steps: [shows(".choosing"), "Dobon's guide", ...opens("rules"), "Dobon's rules"],
  },
  {
    path: "dobon?table=Class%203B&together=yes&calling=manual&skip=5",
    steps: [
      ...opens("rules"),
      tap(".fold:nth-child(1) summary"),
      "Dobon's further rules",
      tap(".fold:nth-child(1) summary"),
      tap(".fold:nth-child(2) summary"),
      "Dobon's special cards",
    ],
  },
  {
    path: SIX_WITH_TWENTY,
    steps: [
      tap(".main:not([aria-disabled])"),
      shows(".own-hand > :nth-child(20)"),
      "Dobon, six players",
    ],
  },
  {
    path: `${TWENTY_CARDS.replace("7H,9H,TH,JH,AH,8C,8D,8H,8S,KC,", "")}&players=2`,
    steps: [
      tap(".main:not([aria-disabled])"),
      shows(".own-hand > :nth-child(20)"),
      "Dobon, two players",
    ],
  },
  {
    path: SEVENS,
    steps: [tap('[data-card="7H"]'), tap('[data-card="7S"]'), "Dobon, cards picked"],
  },
  {
    path: MISSED,
    steps: [tap('[data-card="3H"]'), shows(".call:not([aria-disabled])"), "Dobon, a call to spot"],
  },
  {
    path: "dobon?people=6&calling=manual&seed=1",
    steps: [shows(".hand-over"), "Dobon, six callers"],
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
