// Rouge et Noir.
import { PLAYED } from "../helpers/data.js";
import { SOLUTION, saveAfter } from "../helpers/solitaire.js";
import { closes, opens, shows, tap, types } from "./steps.js";

export const SOLITAIRE_WALKS = [
  {
    path: "rouge-et-noir?deal=1",
    steps: [
      shows(".board"),
      "Solitaire",
      ...opens("game"),
      "Solitaire's menu",
      ...closes,
      ...opens("rules"),
      "Solitaire's rules",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: PLAYED,
    steps: [shows(".board"), ...Array(4).fill(tap(".stock")), "Solitaire, under way"],
  },
  {
    path: "rouge-et-noir",
    steps: [
      shows(".banner .primary"),
      "Solitaire's guide, offered",
      tap(".banner .primary"),
      shows(".target"),
      "Solitaire's first lesson",
      types("213110"),
      shows(".foundation.target"),
      "Solitaire's lesson on the left",
      types("1f40d"),
      tap(".banner .primary"),
      shows(".plaque"),
      "Solitaire's guide, won",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: saveAfter(Array(7).fill("D"), 3),
    steps: [
      shows(".board"),
      ...opens("game"),
      tap("dialog .actions ~ .actions button"),
      shows(".banner button + button"),
      "Solitaire's dead end",
      tap(".banner button"),
      shows(".reviewed"),
      "Solitaire's losing move",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: saveAfter(SOLUTION),
    steps: [shows(".plaque button:nth-child(2):not([aria-disabled])"), "Solitaire, won"],
  },
];
