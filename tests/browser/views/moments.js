// What sets one blackjack round apart from another: a rare hand, and the line of progress.
import { plays, STANDING, shows, until } from "./steps.js";

const ROUND = [...plays("Enter"), until(".betting", STANDING)];

export const MOMENT_WALKS = [
  {
    path: "blackjack?bet=500&stack=7S,9H,7D,TC,7C",
    paid: true,
    steps: [...plays("Enter", "H"), shows(".ribbon.rare"), "A rare hand"],
  },
  {
    path: "blackjack",
    settings: { coach: "off", gestures: true },
    steps: [...ROUND, ...ROUND, ...ROUND, shows(".progress-line"), "The line between rounds"],
  },
];
